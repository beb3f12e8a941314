mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::Command,
};

use common::{GOMOKU, piped, run};
use serde_json::{Value, json};

#[test]
fn solve_prints_a_line_for_each_position() {
    let input = "# a remark\r\ne8d8f8a1g8a5h9a9h10a13\tanother\r\nh8\r\n";
    let output = run("solve --rule renju -", input).unwrap();
    assert!(matches!(output.as_str(), "h8i8h11\nnone\n" | "h8i8h7\nnone\n"), "{output}");
    assert_eq!(
        run("solve -", "h8\nh8h8\n"),
        Err("gomoku: line 2: move 2, h8, is occupied\n".to_owned())
    );
}

#[test]
fn solve_takes_any_line_ends() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}"] {
        let input = ["# a remark", "h8", "h8i9", "h8h8"].join(end);
        assert_eq!(run("solve -", input.trim_end_matches("h8h8")).unwrap(), "none\nnone\n");
        assert!(run("solve -", &input).unwrap_err().contains("line 4:"), "{end:?}");
    }
}

#[test]
fn solve_takes_set_up_stones() {
    let input = "setup.a1.a8b8c8d8.w.\n\"SETUP.A8 B8 C8 D8.A1.W.O15\"\tremark\nsetup...b.\n";
    assert_eq!(run("solve -", input).unwrap(), "e8\ne8\nnone\n");
    for (input, cause) in [
        ("setup.h8.i9.x.", "line 1: expected moves, or setup.BLACK.WHITE.TURN.MOVES"),
        ("h8\nsetup.h8.h8.b.", "line 2: the set-up uses h8 twice"),
        ("setup.h8..w.z9", "z9, is not a point"),
        ("1.h8 2.i9", "line 1: not a move string"),
    ] {
        let error = run("solve -", input).unwrap_err();
        assert!(error.contains(cause), "{input}: {error}");
    }
}

#[test]
fn an_overline_wins_nothing_under_standard() {
    let position = "setup.o15.a8b8c8e8f8.w.";
    assert_eq!(run("solve -", position).unwrap(), "d8\n");
    assert_eq!(run("solve --rule standard -", position).unwrap(), "none\n");

    let game = "a1a15b1c15c1e15e1g15f1i15d1h8";
    let review = run("review --rule standard -", game).unwrap();
    assert!(review.starts_with("Rule: standard\n") && review.contains(" 12 W h8"), "{review}");
    let error = run("review --rule freestyle -", game).unwrap_err();
    assert!(error.contains("move 12, h8, comes after the end"), "{error}");
}

#[test]
fn errors_name_their_cause() {
    for (arguments, input, cause) in [
        ("convert -", "(;B[hh])(;B[hh];W[hh])", "game 2: move 2, h8, is occupied"),
        ("convert no-such-file", "", "cannot read no-such-file"),
        (
            "review --rule renju -",
            "f8a1g8a3h6a5h7a7h8a9",
            "move 9, h8, is forbidden (double three)",
        ),
        ("convert -", r#"{"format":"gomoku-backup"}"#, "this is a backup"),
        ("solve --rule chess -", "", "freestyle, renju or standard"),
        ("brain --level hard", "", "easy, normal, expert"),
        ("convert -", &" ".repeat(9 << 20), "larger than 8 MB"),
    ] {
        let error = run(arguments, input).unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn review_gives_an_object_for_each_move() {
    let output = run("review --json -", "d4e5e4d5f4l12g4h4c4").unwrap();
    let rows: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        rows[8].to_string(),
        r#"{"black_win_chance":1.0,"move":9,"point":"c4","verdict":"ok"}"#
    );
    assert_eq!(rows[5]["verdict"], "losing-move");
    assert_eq!((&rows[5]["key"], &rows[5]["lesson"]), (&true.into(), &"ignored-three".into()));
    assert_eq!(rows[5]["stones"].to_string(), r#"["d4","e4","f4"]"#);
    assert!(run("review --rung 16 -", "h8").unwrap_err().contains("from 1 to 15"));
    assert!(rows[5]["line"].as_str().unwrap().starts_with(rows[5]["better"].as_str().unwrap()));
    assert!(
        run("review -", "d4e5e4d5f4l12g4h4c4").unwrap().contains("  6 W l12  100.0%  losing-move")
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = piped(GOMOKU, "convert -");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"h8i9").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn a_link_named_pbrain_speaks_the_protocol() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("pbrain-gomoku");
    std::os::unix::fs::symlink(GOMOKU, &link).unwrap();
    let mut child = piped(link, "");
    child.stdin.take().unwrap().write_all(b"START 15\nBEGIN\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"OK\n7,7\n");
}

#[test]
fn serve_prints_its_address_and_never_moves_to_another_port() {
    let mut child = piped(GOMOKU, "--no-open --port 0");
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.contains("http://127.0.0.1:"), "{line}");

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert!(
        run(&format!("serve --no-open --port {port}"), "")
            .unwrap_err()
            .contains(&format!("port {port} is already in use"))
    );
}

#[test]
fn export_writes_every_file_that_the_page_names() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Command::new(GOMOKU).arg("export").arg(folder.path()).output().unwrap().status.success()
    );
    let page = fs::read_to_string(folder.path().join("index.html")).unwrap();
    let named: Vec<_> = page
        .split("href=\"")
        .chain(page.split("src=\""))
        .filter(|rest| !rest.starts_with('<'))
        .collect();
    assert!(named.len() > 4);
    for rest in named {
        let name = rest.split('"').next().unwrap();
        assert!(!name.starts_with('/') && folder.path().join(name).is_file(), "{name}");
    }
}

#[test]
fn analyse_gives_the_best_moves_of_each_position() {
    let input = "h8i9j6\nsetup.h8i8j8.a1a3a5.b.\nh8a1i8a2j8a3k8a4l8\n";
    let output = run("analyse --lines 2 --nodes 20000 --json -", input).unwrap();
    let rows: Vec<Value> = output.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    let field = |row: usize, name: &str| -> Vec<Value> {
        rows[row]["lines"].as_array().unwrap().iter().map(|line| line[name].clone()).collect()
    };
    assert!(rows[0]["opening"].as_str().unwrap().starts_with('I'));
    let chances: Vec<_> = field(0, "black_win_chance").iter().flat_map(Value::as_f64).collect();
    assert!(0.0 < chances[0] && chances[0] <= chances[1] && chances[1] < 1.0, "{chances:?}");
    for (point, line) in field(0, "point").iter().zip(field(0, "line")) {
        assert!(line.as_str().unwrap().starts_with(point.as_str().unwrap()));
    }

    let mut ends = field(1, "point");
    ends.sort_by_key(Value::to_string);
    assert_eq!(ends, ["g8", "k8"]);
    assert_eq!(field(1, "black_win_chance"), [1.0, 1.0]);
    assert_eq!(rows[2..], [json!({"opening": null, "lines": []})]);

    let text = run("analyse --nodes 20000 -", input).unwrap();
    assert!(text.contains("Black wins") && text.ends_with("the game is over\n"), "{text}");
    assert_eq!(run("analyse --nodes 20000 -", input).unwrap(), text);
    assert!(run("analyse --lines 0 -", "").unwrap_err().contains("--lines"));
    assert!(run("analyse -", "h8h8").unwrap_err().contains("line 1: move 2, h8, is occupied"));
}

#[test]
fn review_takes_set_up_stones() {
    let sgf = "(;AB[hh][ih];W[jg];B[gh])";
    assert!(run("review -", sgf).unwrap().contains("  1 W j9"));
}

#[test]
fn brain_takes_a_rung_by_number_or_by_name() {
    let reply = |level| {
        run(&format!("brain --seed 1 --level {level}"), "START 15\nTURN 3,3\nTURN 9,9\nTURN 5,9\n")
    };
    assert_eq!(reply("3").unwrap(), reply("easy").unwrap());
    assert_eq!(reply("6").unwrap(), reply("normal").unwrap());
    assert!(["0", "16", "hard"].iter().all(|it| reply(it).unwrap_err().contains("from 1 to 15")));
}
