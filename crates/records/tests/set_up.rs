//! Games that start from set-up stones.

use records::{Record, read, under_rule, write_sgf};
use rules::Rule;

const GAME: &str = "setup.h8i8..w.j9g8";

fn only(text: &str) -> Record {
    let [game] = &read(text).unwrap()[..] else { panic!("{text}") };
    game.clone().unwrap()
}

#[test]
fn they_are_read_from_text_links_and_sgf() {
    for (text, rule) in [
        ("setup.h8i8..w.j9g8", None),
        ("有禁手\r\nSETUP.H8I8..W.J9G8.\r\n", Some(Rule::Renju)),
        (
            "看看这盘：https://example.org/#/review/standard/setup.h8i8..w.j9g8。",
            Some(Rule::Standard),
        ),
        ("http://127.0.0.1:8515/#/review/renju/setup.h8i8..w.j9g8", Some(Rule::Renju)),
        ("(;AB[hh][ih];W[jg];B[gh])", None),
        ("(;SZ[15]RU[renju];AB[hh:ih][aa]PL[W];AE[aa];W[jg];B[gh])", Some(Rule::Renju)),
    ] {
        let record = only(text);
        assert_eq!((record.move_string().as_str(), record.rule), (GAME, rule), "{text}");
    }
}

#[test]
fn a_doubtful_one_is_refused() {
    for text in [
        "setup.h8i8..w.j9g8 a1",
        "a1 setup.h8i8..w.j9g8",
        "https://example.org/#/review/renju/setup.h8i8..w.j9g8…",
        "https://example.org/#/review/renju/setup.h8i8..w.j9g8...",
        "https://example.org/#/review/renju/setup.h8i8",
        "setup.h8i8..w.j9g",
    ] {
        assert!(read(text).unwrap().iter().all(Result::is_err), "{text}");
    }
}

#[test]
fn what_is_written_is_read_back() {
    for moves in [GAME, "setup.h8.a1o15.b.j9", "setup..a1.w.j9g8h8"] {
        let record = Record { rule: Some(Rule::Renju), ..only(moves) };
        let line = rules::Line::new(&record.setup, &record.moves).to_string();
        assert_eq!(
            [only(&under_rule(Rule::Renju, true, &line)), only(&write_sgf(&record))],
            [record.clone(), record]
        );
    }
}
