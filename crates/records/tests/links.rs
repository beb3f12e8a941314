//! Links, pasted as text or opened as the page's address.

use records::{Opened, open, read, read_line, read_move_string, write_library};

const TAILS: [&str; 12] = [
    "",
    "。",
    ")",
    "）",
    ".",
    ",",
    "/",
    "!",
    "，你看看",
    "%E3%80%82",
    "?from=singlemessage",
    "?from=singlemessage&isappinstalled=0",
];

/// Each part as its kind and its main line, or as its refusal.
fn opened(text: &str) -> String {
    let show = |opened: Opened| {
        let kind = if let Opened::Game(_) = opened { "game" } else { "study" };
        let tree = opened.into_library().tree;
        format!("{kind} {}", tree.line(&tree.end_from(&[])))
    };
    let parts = open(text).unwrap().into_iter().map(|it| it.map_or_else(|e| e.to_string(), show));
    parts.collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_link_opens_whatever_a_sentence_or_a_chat_app_adds_to_it() {
    for (link, expected) in [
        ("#/review/renju/h8i9i7", "game h8i9i7"),
        ("#/review/renju/setup.h8..w.i9", "game setup.h8..w.i9"),
        ("#/study/renju/h8i9passi7", "study h8i9 pass i7"),
        ("#/study/renju/setup.h8..w.", "study setup.h8..w."),
        ("#g:H8I9I7,c:3", "game h8i9i7"),
        ("#g:H8I9I7", "game h8i9i7"),
    ] {
        for tail in TAILS {
            for (before, after) in [("", ""), ("看这个：", "\n谢谢"), ("(see ", "")] {
                let text = format!("{before}https://example.org/{link}{tail}{after}");
                assert_eq!(opened(&text), expected, "{text}");
            }
        }
    }
}

#[test]
fn so_does_an_address() {
    for tail in TAILS {
        for moves in ["h8i9i7", "setup.h8..w.i9"] {
            let text = format!("{moves}{tail}");
            assert_eq!(read_move_string(&text).unwrap().move_string(), moves, "{text}");
            assert_eq!(read_line(&text).unwrap().to_string(), moves, "{text}");
        }
    }
    assert_eq!(read_line("H8%20pass%20I9").unwrap().to_string(), "h8 pass i9");
}

#[test]
fn an_address_that_is_shortened_or_has_moves_after_a_sign_is_refused() {
    for text in [
        "h8i1…",
        "h8i1%E2%80%A6",
        "h8i1...",
        "h8i9,j10",
        "h8i9%2Cj10",
        "h8/i9",
        "h8i9ｊ10",
        "h8i9g。",
    ] {
        assert!(read_move_string(text).is_err() && read_line(text).is_err(), "{text}");
    }
    assert!(open("https://example.org/#/study/renju/h8i1…").unwrap()[0].is_err());
}

#[test]
fn renju_note_has_moves_stones_and_markers() {
    for (fragment, expected) in [
        ("g:H8I9I7,c:2,p:J9J10,l:H8J10", ";B[hh];W[ig]LN[hh:jf]LB[jg:A][jf:B];B[ii])"),
        ("gid:12,g:H8I9,c:2", ";B[hh];W[ig])"),
        ("g:J9,o:i,c:1,b:H8I8,w:A1", "AB[hh][ih]AW[ao]PL[W];W[jg])"),
        ("b:H8I8,w:A1", "AB[hh][ih]AW[ao])"),
        ("g%3AH8I9%2Cc%3A2", ";B[hh];W[ig])"),
    ] {
        let [Ok(read)] = &open(&format!("https://example.org/#{fragment}")).unwrap()[..] else {
            panic!("{fragment}")
        };
        let sgf = write_library(&read.clone().into_library());
        assert_eq!(sgf.strip_prefix("(;FF[4]GM[4]CA[UTF-8]SZ[15]"), Some(expected));
    }
    let marked = "https://example.org/#g:H8I9I7,c:2,p:J9J10J11J12";
    let [Ok(Opened::Library(library))] = &open(marked).unwrap()[..] else { panic!() };
    assert_eq!(library.start, [0, 0]);
    assert_eq!(read(marked).unwrap()[0].as_ref().unwrap().move_string(), "h8i9i7");
}

#[test]
fn links_stand_among_other_games_and_refusals_name_their_lines() {
    for (text, expected) in [
        (
            "h8 h9\nhttps://a.org/#g:H8I9,https://a.org/#/study/renju/g7\n\nh8 p3",
            "game h8h9 | game h8i9 | study g7 | line 4: move 2, p3, is off the board",
        ),
        ("看看 j7 这步 https://a.org/#/study/renju/g7g8", "study g7g8"),
        ("题\r\nhttps://a.org/#g:H8P9", "line 2: move 2, p9, is off the board"),
        ("https://a.org/#g:H8,x:I9", "line 1: move 2, x:i9, cannot be read"),
        ("https://a.org/#g:H8H8", "move 2, h8, is occupied"),
        ("https://a.org/#b:H8,w:H8", "the set-up uses h8 twice"),
        ("https://a.org/#gid:12", "no moves were found"),
    ] {
        assert_eq!(opened(text), expected);
    }
}
