//! Games written in random styles, whole and damaged.

use fastrand::Rng;
use records::{Record, write_sgf};
use rules::{Game, Point, Rule};

const CASES: usize = 3000;

fn game(rng: &mut Rng) -> Vec<Point> {
    let (mut game, length) = (Game::new(Rule::Freestyle), rng.usize(5..30));
    if rng.u8(..4) > 0 {
        game.play(Point::CENTER).unwrap();
    }
    while game.moves().len() < length && game.outcome().is_none() {
        game.play(Point::new(rng.i32(0..15), rng.i32(0..15)).unwrap()).ok();
    }
    game.moves().to_vec()
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Half the time, nothing.
fn maybe<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    if rng.bool() { "" } else { pick(rng, choices) }
}

/// `moves` as someone might paste them.
fn decorated(moves: &[String], rng: &mut Rng) -> String {
    let (per_line, in_pairs) = ([1, 1, 2, 6, 99][rng.usize(..5)], rng.u8(..4) == 0);
    let number = maybe(rng, &["#.", "#. ", "#、", "(#) ", "第#手 ", "#\t", "#,", "#) "]);
    let colors = maybe(rng, &["黑 /白 ", "●/○", "Black /White ", "黑棋：/白棋："]);
    let names = maybe(rng, &["", "", "甲: /乙: ", "[10:02] Ann: /[10:03] Bo: "]);
    let time = maybe(rng, &["", " 0:12", " (3s)", " 15秒", " [1:02:03]"]);
    let gap = pick(rng, &[" ", " ", "  ", ", ", "、", "\t", "; ", " → "]);
    let end = pick(rng, &["\n", "\n", "\r\n", "\r", "\n\n"]);
    let mut text =
        maybe(rng, &["周末对局\n", "2026 A1 组决赛\n", "Ann vs Bo, 2026-05-01\n\n", "有意思！\n"])
            .to_owned();
    for (index, point) in moves.iter().enumerate() {
        let side = |both: &'static str| both.split('/').nth(index % 2).unwrap_or_default();
        if !in_pairs || index % 2 == 0 {
            text +=
                &number.replace('#', &(1 + if in_pairs { index / 2 } else { index }).to_string());
        }
        text.extend([if per_line == 1 { side(names) } else { "" }, side(colors), point, time]);
        if rng.u8(..20) == 0 {
            text += pick(rng, &["!", "?!", " (好棋)", "（应下 a1）", " {or a1}", " [only move]"]);
        }
        let ends_line = (index + 1) % per_line == 0;
        text += if ends_line { end } else { gap };
        if ends_line && rng.u8(..25) == 0 {
            text += pick(
                rng,
                &["黑棋开始进攻\n", "What a move that was\n", "a1 更好\n", "这里可以考虑 a1\n"],
            );
        }
    }
    text +=
        maybe(rng, &["1-0", "黑胜", "\n白胜，共 20 手", "W+R", "\nBlack resigns", "\n谢谢观看"]);
    match rng.u8(..6) {
        0 => text.to_uppercase(),
        1 => text.chars().map(full_width).collect(),
        _ => text,
    }
}

fn full_width(c: char) -> char {
    if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }
}

fn names(moves: &[Point]) -> Vec<String> {
    moves.iter().map(Point::to_string).collect()
}

/// `None` if any game is refused.
fn read(text: &str) -> Option<Vec<Vec<Point>>> {
    records::read(text).ok()?.into_iter().map(|game| Some(game.ok()?.moves.0)).collect()
}

#[test]
fn a_decorated_game_is_read_as_itself_or_refused() {
    let (rng, mut were_read) = (&mut Rng::with_seed(1), 0);
    for _ in 0..CASES {
        let moves = game(rng);
        let text = decorated(&names(&moves), rng);
        if let Some(games) = read(&text) {
            assert_eq!(games, [moves], "{text}");
            were_read += 1;
        }
    }
    assert!(were_read > CASES * 8 / 10, "only {were_read} were read");
}

#[test]
fn a_mistyped_move_is_refused() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..CASES {
        let mut moves = names(&game(rng));
        let at = rng.usize(1..moves.len());
        let (letter, row) = moves[at].split_at(1);
        moves[at] = match rng.u8(..6) {
            0 => format!("{letter}{letter}{row}"),
            1 => format!("{letter}{}", pick(rng, &["l", "1O", "l0", "II", "lO"])),
            2 => format!("{}{row}", pick(rng, &["с", "е", "z"])),
            3 => format!("{letter}{row}7{}", rng.u8(..10)),
            4 if at + 1 < moves.len() => "??".to_owned(),
            _ => pick(rng, &["c", "g", "h", "j", "k"]).to_owned(),
        };
        let text = decorated(&moves, rng);
        assert_eq!(read(&text), None, "{} in\n{text}", moves[at]);
    }
}

#[test]
fn a_move_that_lost_its_letter_or_became_a_sign_is_refused() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..CASES {
        let mut moves = names(&game(rng));
        let at = rng.usize(2..moves.len() - 1);
        moves[at] = pick(rng, &[&moves[at][1..], "*", "?", "□", "xx"]).to_owned();
        let text = decorated(&moves, rng);
        assert_eq!(read(&text), None, "{} in\n{text}", moves[at]);
    }
}

#[test]
fn a_cut_file_never_gives_a_move_that_was_not_played() {
    let (rng, mut were_read) = (&mut Rng::with_seed(3), 0);
    for _ in 0..30 {
        let moves = game(rng);
        let row = |it: &Point| format!("{},{},250\n", it.column() + 1, it.row_from_top() + 1);
        let psq =
            format!("Piskvorky 15x15, 11:11, 0\n{}", moves.iter().map(row).collect::<String>());
        for cut in 0..psq.len() {
            if let Some(games) = read(&psq[..cut]) {
                // A lone `9,1` may be a whole move, in a file without times.
                assert!(moves.starts_with(&games[0]) || games[0].len() == 1, "{}", &psq[..cut]);
                were_read += 1;
            }
        }
        let sgf = write_sgf(&Record { moves: moves[..].into(), ..Record::default() });
        (0..sgf.len()).for_each(|cut| assert_eq!(read(&sgf[..cut]), None, "{}", &sgf[..cut]));
    }
    assert!(were_read > 1000);
}

#[test]
fn sgf_that_has_lost_a_character_or_an_escape_is_the_same_game_or_refused() {
    let (rng, mut were_read) = (&mut Rng::with_seed(4), 0);
    for _ in 0..60 {
        let moves = game(rng);
        let remarks =
            ["good", "see [1] (old)", "a :] b", "[队]名", "try [1];W[aa] here", "(a [b]) c"];
        let comments = [2, moves.len() - 1].map(|at| (at, pick(rng, &remarks).to_owned())).into();
        let sgf = write_sgf(&Record { moves: moves[..].into(), comments, ..Record::default() });
        let without = |(at, c): (usize, char)| [&sgf[..at], &sgf[at + c.len_utf8()..]].concat();
        for damaged in sgf.char_indices().map(without).chain([sgf.replace('\\', "")]) {
            if let Some(games) = read(&damaged) {
                assert_eq!(games, [&moves[..]], "{damaged}");
                were_read += 1;
            }
        }
    }
    assert!(were_read > 1000);
}
