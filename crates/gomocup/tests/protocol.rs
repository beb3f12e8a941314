use std::{
    io::{BufRead, BufReader, Cursor, Write, pipe},
    thread,
};

use engine::{Engine, TABLE_BYTES, level_move, model::Model, network_of};
use gomocup::{PlayerOptions, coordinates, read_point, run};
use rules::{Game, Level, Moves, Rule};

fn talk_as(level: Option<Level>, script: impl Into<Vec<u8>>) -> Vec<String> {
    output_of(level, script).into_iter().filter(|line| !is_report(line)).collect()
}

fn is_report(line: &str) -> bool {
    line.starts_with("MESSAGE ")
}

fn output_of(level: Option<Level>, script: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    run(Cursor::new(script.into()), &mut output, PlayerOptions::new(level, 7)).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn talk(script: &str) -> Vec<String> {
    talk_as(None, format!("INFO max_node 2000\n{script}"))
}

/// `BOARD` for the side to move after `moves`.
fn board(moves: &str) -> String {
    let moves: Moves = moves.parse().unwrap();
    let stone =
        |(index, &point)| format!("{},{}\n", coordinates(point), 1 + (moves.len() - index) % 2);
    format!("BOARD\n{}DONE\n", moves.iter().enumerate().map(stone).collect::<String>())
}

#[test]
fn a_game_in_any_case_and_with_any_line_ends() {
    let replies = talk(
        "about\r\nStart 15 15\r\n\r\nbegin\r\ntakeback 7,7\nturn 0, 0\nRESTART\nTURN 0,0\nend\nABOUT\n",
    );
    assert!(replies[0].starts_with("name=\"gomoku\", version=\""));
    assert_eq!([&replies[1], &replies[2], &replies[3], &replies[5]], ["OK", "7,7", "OK", "OK"]);
    assert!(read_point(&replies[4]).and(read_point(&replies[6])).is_some());
    assert_eq!(replies.len(), 7);
}

#[test]
fn bad_commands_are_answered_and_the_program_goes_on() {
    for (script, reply) in [
        ("HELLO", "UNKNOWN \"HELLO\""),
        ("START 20", "ERROR only a 15x15"),
        ("START", "ERROR only a 15x15"),
        ("YXNBEST 0", "ERROR \"0\" is not a number of candidates"),
        ("YXNBEST", "ERROR \"\" is not a number of candidates"),
        ("TURN 15,0", "ERROR \"15,0\" is not a point"),
        ("TURN -1,-2147483648", "ERROR"),
        ("TURN x", "ERROR"),
        ("TAKEBACK 1,1", "ERROR there is no stone on 1,1"),
        ("YXBOARD 7,7,1 DONE\nTURN 7,7", "ERROR 7,7 is occupied"),
        ("BOARD\n7,7,1\n7,7,2\nDONE", "ERROR 7,7 is occupied"),
        ("BOARD\n7,7,3\n8,8,1\nDONE", "ERROR \"7,7,3\" is not a stone"),
        ("INFO rule 8\nINFO nonsense\nINFO\nBEGIN", "ERROR rule \"8\" is not supported"),
        (
            "INFO rule 9\nBEGIN",
            "ERROR rule \"9\" is not supported: use 0 (freestyle), 1 (exactly five) or 4 (renju)",
        ),
    ] {
        let replies = talk(&format!("{script}\nSTART 15\n"));
        assert!(replies[0].starts_with(reply), "{script}: {replies:?}");
        assert_eq!(replies[1..], ["OK"], "{script}");
    }
    assert_eq!(talk_as(None, b"\xff\xfe\0\nSTART 15\n")[1], "OK");
}

#[test]
fn an_unsupported_command_of_several_lines_gets_one_reply_at_most() {
    for (script, replies) in [
        ("yxblock\n7,7\n8,8\ndone", 0),
        ("yxblockundo\n7,7\ndone", 0),
        ("yxblockreset", 0),
        ("yxsoosorvstep1", 1),
        ("yxsoosorvstep4 3\n7,7\n8,8\n6,6\ndone", 1),
        ("yxquerydatabaseallt\n7,7\ndone", 1),
        ("yxedittvddatabase 7 0 0 0\n7,7\ndone", 1),
        ("yxsetbestmovedatabase\ndone", 1),
        ("yxhashdump\nbegin", 1),
        ("yxsetdatabase\nC:\\My games\\yixin.db", 1),
    ] {
        let mut found = talk(&format!("{script}\nSTART 15\n"));
        assert_eq!(found.pop().as_deref(), Some("OK"), "{script}");
        assert_eq!(found.len(), replies, "{script}: {found:?}");
        assert!(found.iter().all(|reply| reply.starts_with("UNKNOWN")), "{script}: {found:?}");
    }
    assert!(talk("yxblock\n7,7\nEND\nABOUT\n").is_empty());
}

#[test]
fn an_overlong_line_gets_one_short_error() {
    let commas = ",".repeat(10_000_000);
    for script in [format!("TURN {commas}"), format!("BOARD\n7,7,1\n{commas}\nDONE")] {
        let replies = talk(&format!("{script}\nSTART 15\n"));
        assert_eq!(replies, ["ERROR the line is longer than 64 KB", "OK"]);
    }
}

#[test]
fn board_gives_owners_not_colours_in_any_order() {
    assert_eq!(talk("BOARD 0,0,2 1,0,2 2,0,2 3,0,2 5,5,1 6,6,1 9,9,1 DONE\n"), ["4,0"]);
    assert_eq!(talk("BOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\nDONE\n"), ["4,0"]);
}

#[test]
fn the_rule_decides_whether_six_wins() {
    let six = board("b11e11f10g12f11h13f13g14f14i11f9o15");
    assert_eq!(talk(&format!("INFO rule 0\n{six}")), ["5,3"]);
    for renju in [2, 4] {
        assert_ne!(talk(&format!("INFO rule {renju}\nSTART 15\n{six}"))[1], "5,3");
    }
}

#[test]
fn under_rule_1_six_is_neither_a_win_nor_a_threat_for_either_colour() {
    // 3,0 would join six along the top, and 4,14 five along the bottom.
    let row =
        |xs: &[u8], y, owner| xs.iter().map(|x| format!("{x},{y},{owner} ")).collect::<String>();
    let (six, five) =
        (|owner| row(&[0, 1, 2, 4, 5], 0, owner), |owner| row(&[0, 1, 2, 3], 14, owner));
    // Whoever has the first stone is Black.
    for stones in [six(1) + &five(2), five(2) + &six(1) + "9,9,2 12,7,2 "] {
        assert_eq!(talk(&format!("INFO rule 0\nBOARD {stones}DONE\n")), ["3,0"]);
        assert_eq!(talk(&format!("INFO rule 1\nBOARD {stones}DONE\n")), ["4,14"]);
    }
    // An open three of ours wins only if their six needs no block.
    let three = row(&[6, 7, 8], 7, 1);
    for stones in [six(2) + &three + "14,14,1 ", three.clone() + &six(2) + "14,14,1 0,9,1 "] {
        assert_eq!(talk(&format!("INFO rule 0\nBOARD {stones}DONE\n")), ["3,0"]);
        let reply = talk(&format!("INFO rule 1\nBOARD {stones}DONE\n"));
        assert!(reply == ["5,7"] || reply == ["9,7"], "{reply:?}");
    }
}

#[test]
fn forbidden_points_are_shown_for_black() {
    let position = format!("YX{}YXSHOWFORBID\n", board("f9a1g9a3h7a5h8a7"));
    assert_eq!(talk(&format!("INFO rule 2\n{position}")), ["FORBID 0706."]);
    assert_eq!(talk(&position), ["FORBID ."]);
    assert_eq!(talk(&format!("INFO rule 1\n{position}")), ["FORBID ."]);
}

#[test]
fn extreme_limits_still_give_a_move() {
    for info in [
        "timeout_turn 0",
        "time_left -5",
        "max_memory 1",
        "max_depth 1",
        "timeout_turn 18446744073709551615",
    ] {
        let replies = talk(&format!("INFO {info}\nTURN 7,7\n"));
        assert!(read_point(&replies[0]).is_some(), "{info}: {replies:?}");
    }
}

#[test]
fn a_level_is_exactly_the_pages_opponent() {
    let game = Game::from_moves(Rule::Renju, &"h8i9j7".parse::<Moves>().unwrap()).unwrap();
    for level in Level::all() {
        let mut engine = Engine::with(game.rule(), Model::built_in(network_of(level)), TABLE_BYTES);
        engine.position.set(&game);
        let expected = level_move(&mut engine, level, 7, &|| 0, &|_| {}).unwrap();
        assert_eq!(
            talk_as(Some(level), format!("INFO rule 4\n{}", board("h8i9j7"))),
            [coordinates(expected)]
        );
    }
}

/// Either would search for an hour if it were not interrupted.
#[test]
fn a_search_is_ended_by_stop_and_by_end() {
    let ((input, mut commands), (replies, output)) = (pipe().unwrap(), pipe().unwrap());
    let brain =
        thread::spawn(move || run(BufReader::new(input), output, PlayerOptions::new(None, 0)));
    write!(commands, "INFO timeout_turn 3600000\n{}YXSTOP\n", board("d4e6g5c7f8")).unwrap();
    let mut replies = BufReader::new(replies).lines().filter(|it| !is_report(it.as_ref().unwrap()));
    assert!(read_point(&replies.next().unwrap().unwrap()).is_some());
    writeln!(commands, "{}END", board("k12j10m9h11i13l8")).unwrap();
    brain.join().unwrap().unwrap();
}

fn swap2(moves: &str) -> String {
    let lines = moves
        .parse::<Moves>()
        .unwrap()
        .iter()
        .map(|&it| coordinates(it) + "\n")
        .collect::<String>();
    format!("INFO max_node 40000\nSWAP2BOARD\n{lines}DONE\n")
}

#[test]
fn swap2_opens_with_three_stones_and_takes_the_better_colour() {
    let level = Some(Level::EXPERT);
    let laid: Moves = talk_as(level, swap2(""))[0].split(' ').flat_map(read_point).collect();
    assert!(laid.len() == 3 && Game::from_moves(Rule::Freestyle, &laid).is_ok());
    for (moves, takes_black) in
        [("h8a1i8", true), ("a1h8o15", false), ("h8a1i8o1i9", true), ("a1h8o15i9o1", false)]
    {
        let reply = &talk(&swap2(moves))[0];
        assert_eq!(
            (reply == "SWAP", read_point(reply).is_none()),
            (takes_black, takes_black),
            "{moves}"
        );
    }
}

#[test]
fn after_swap2_the_game_goes_on_by_board_or_by_turn() {
    let replies =
        talk(&format!("{}TURN 7,7\nTURN 0,0\n{}", swap2("h8a1i8"), board("h8a1i8a2j8a3k8a4")));
    assert_eq!(replies[..2], ["SWAP", "ERROR 7,7 is occupied"]);
    assert!(read_point(&replies[2]).is_some() && ["6,7", "11,7"].contains(&replies[3].as_str()));
}

#[test]
fn swap2_ignores_a_third_field_and_refuses_a_bad_block_once() {
    assert_eq!(talk("swap2board\r\n7, 7, 1\r\n0,14,2\r\n8,7,1\r\ndone\r\n"), ["SWAP"]);
    for (block, reply) in [
        ("7,7\n8,8", "ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 2"),
        ("7,7\n8,8\n7,7", "ERROR 7,7 is occupied"),
        ("7,7\n15,8\n1,1", "ERROR \"15,8\" is not a point: expected x,y, each from 0 to 14"),
    ] {
        assert_eq!(talk(&format!("SWAP2BOARD\n{block}\nDONE\n")), [reply]);
    }
}

/// The value after `name` in a report.
fn field<'a>(report: &'a str, name: &str) -> &'a str {
    report.split(' ').skip_while(|word| *word != name).nth(1).unwrap()
}

/// The line of a report, which must be legal after `moves`.
fn line_of(report: &str, moves: &str) -> Moves {
    let line: Moves =
        report.split_once(" pv ").unwrap().1.split(' ').map(|it| read_point(it).unwrap()).collect();
    Game::read(Rule::Freestyle, moves).unwrap().followed_by(&line).unwrap();
    line
}

#[test]
fn each_iteration_is_reported_at_full_strength_and_none_at_a_level() {
    let moves = "d4e6g5c7f8";
    let script = format!("INFO max_depth 5\n{}", board(moves));
    let output = output_of(None, script.clone());
    let (reply, reports) = output.split_last().unwrap();
    let depths: Vec<_> =
        reports.iter().map(|it| field(it, "depth").split('-').next().unwrap()).collect();
    assert_eq!(depths, ["1", "2", "3", "4", "5"]);
    assert!(reports.iter().map(|it| field(it, "n").parse::<u64>().unwrap()).is_sorted());
    let last = line_of(&reports[4], moves);
    assert_eq!((coordinates(last[0]), last.len() > 1), (reply.clone(), true));
    assert_eq!(output_of(Some(Level::nearest(10)), script).len(), 1);
}

#[test]
fn a_proven_result_is_reported_with_its_distance() {
    for (moves, value) in [("h8a1i8a3j8a5k8a7", "+M1"), ("h8a1i8a3j8a5", "+M3")] {
        assert_eq!(field(&output_of(None, board(moves))[0], "ev"), value);
    }
}

#[test]
fn candidates_are_reported_best_first_and_the_best_is_played() {
    let moves = "d4e6g5c7f8";
    let script = format!("INFO max_node 8000\nYX{}YXNBEST 4\n", board(moves));
    let output = output_of(None, script.clone());
    let (reply, reports) = output.split_last().unwrap();
    let (closing, reports) = reports.split_last().unwrap();
    let last = &reports[reports.len() - 4..];
    assert_eq!(line_of(closing, moves), line_of(&last[0], moves));
    assert_eq!(Vec::from_iter(last.iter().map(|it| field(it, "multipv"))), ["1", "2", "3", "4"]);
    assert!(last.iter().rev().map(|it| field(it, "ev").parse::<i32>().unwrap()).is_sorted());
    let firsts: Vec<_> = last.iter().map(|it| line_of(it, moves)[0]).collect();
    assert_eq!(std::collections::BTreeSet::from_iter(&firsts).len(), 4);
    assert_eq!(coordinates(firsts[0]), *reply);
    assert!(
        matches!(&output_of(Some(Level::EASY), script)[..], [reply] if read_point(reply).is_some())
    );
}
