//! `gomoku convert`.

mod common;

use std::io::Write;

use common::{GOMOKU, piped, run};
use recognition_lab::{
    drawing::{jpeg, plain},
    position::{Position, Stone},
};
use rules::Color;

#[test]
fn it_prints_no_game_if_one_is_refused() {
    let mut child = piped(GOMOKU, "convert -");
    child.stdin.take().unwrap().write_all(b"h8 i9\nh8 z9\nh8 h9\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.stdout, b"");
    assert_eq!(output.stderr, b"gomoku: game 2: line 2: move 2, z9, is off the board\n");
}

#[test]
fn it_decodes_and_goes_both_ways() {
    let sgf = run("convert - --to sgf", encoding_rs::GB18030.encode("有禁手\n1、黑 H8 2、白 I9").0)
        .unwrap();
    assert_eq!(sgf, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju];B[hh];W[ig])\n");
    assert_eq!(run("convert -", sgf.repeat(2)).unwrap(), "h8i9\nh8i9\n");
}

#[test]
fn it_gives_whole_trees_only_when_asked() {
    let sgf = "(;AB[aa];W[hh]C[天元](;B[ig]LB[aa:A])(;B[];W[hg]))(;B[hh])";
    let leaves = "setup.a15..w.h8i9\nsetup.a15..w.h8 pass h9\nh8\n";
    assert_eq!(run("convert - --variations", sgf).unwrap(), leaves);
    let whole = run("convert - --variations --to sgf", sgf).unwrap();
    assert!(whole.contains("AB[aa]PL[W];W[hh]C[天元](;B[ig]LB[aa:A])(;B[];W[hg]))\n("), "{whole}");
    assert_eq!(run("convert - --variations --to sgf", &whole).unwrap(), whole);
    assert_eq!(run("convert -", "(;B[hh](;W[ig])(;W[hg]))").unwrap(), "h8i9\n");
    assert_eq!(run("convert - --variations", "1. h8 2. i9").unwrap(), "h8i9\n");
    assert_eq!(run("convert - --variations", "(;B[hh];W[hh])").unwrap(), "h8h8\n");
    let refusal = run("convert - --variations", "(;B[aa])(;B[hh](;W[ig])(;W[zz]))").unwrap_err();
    assert_eq!(refusal, "gomoku: game 2: line 1: move 2, zz, is off the board\n");

    let lib = [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], b"\x78\x00\x68\xc0\x69\x40"].concat();
    assert_eq!(run("convert - --variations", &lib).unwrap(), "h8h9\nh8i9\n");
    assert_eq!(run("convert -", &lib).unwrap(), "h8h9\n");
    assert!(run("review -", &lib).unwrap_err().contains("RenLib library (.lib), which only"));
}

#[test]
fn it_prints_the_main_line_of_whatever_the_page_opens() {
    for (input, main_line) in [
        (&b"\x04\x70\x00\xf0\xe0"[..], "h8a15 pass o1"),
        (b"(;AB[hh][ih];W[jg])", "setup.h8i8..w.j9"),
        (b"setup.h8i8..w.j9", "setup.h8i8..w.j9"),
        (b"(;(;AB[hh]PL[W])(;AW[aa];B[bb]))", "setup.h8..w.\nsetup..a15.b.b14"),
        (b"(;B[hh](;W[ig])(;W[zz]))", "h8i9"),
        (b"https://example.org/#/study/renju/h8passi9", "h8 pass i9"),
        (b"https://example.org/#g:H8I9,c:2,p:J9J10J11", "h8i9"),
    ] {
        assert_eq!(run("convert -", input).unwrap().trim_end(), main_line);
        let sgf = run("convert - --to sgf", input).unwrap();
        assert_eq!(run("convert - --variations", sgf).unwrap().trim_end(), main_line);
    }
}

#[test]
fn a_main_line_in_sgf_keeps_its_properties() {
    let head = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Yamaguchi]EV[春季赛];B[hh]TE[1]";
    for rest in [";W[ig]BL[59])", "(;W[ig]BL[59])(;W[hg]))"] {
        let sgf = run("convert - --to sgf", format!("{head}{rest}")).unwrap();
        assert_eq!(sgf, format!("{head};W[ig]BL[59])\n"));
    }
}

#[test]
fn sgf_is_read_past_the_limit_of_other_text() {
    let sgf = format!("(;B[hh]C[{}];W[ig])", "a".repeat(9 << 20));
    assert_eq!(run("convert -", sgf).unwrap(), "h8i9\n");
}

/// A board with stones at h8, i9 and j8, which show these numbers.
fn picture(lines: i32, numbers: [u8; 3]) -> Vec<u8> {
    let mut position = Position::empty([lines; 2].into());
    for (index, point) in [[7, 7], [8, 6], [9, 7]].into_iter().enumerate() {
        let at = position.index(point.into()).unwrap();
        position.stones[at] = Some(Stone { color: Color::after(index), number: numbers[index] });
    }
    jpeg(&plain(&position, false).image, 90)
}

#[test]
fn it_reads_a_picture_as_a_game_or_a_position() {
    let game = picture(15, [1, 2, 3]);
    assert_eq!(run("convert -", &game).unwrap(), "h8i9j8\n");
    assert_eq!(run("convert - --variations", &game).unwrap(), "h8i9j8\n");
    assert!(run("convert - --to sgf", &game).unwrap().ends_with(";B[hh];W[ig];B[jh])\n"));
    assert_eq!(run("convert -", picture(15, [0; 3])).unwrap(), "setup.h8j8.i9.w.\n");
    assert!(run("review -", &game).unwrap_err().contains("a picture, which only"));
}

#[test]
fn it_refuses_a_picture_with_the_cause() {
    let refusal = |file: &[u8]| run("convert -", file).unwrap_err();
    let twice = refusal(&picture(15, [1, 2, 1]));
    assert!(twice.contains("in doubt") && twice.contains("j8"), "{twice}");
    assert!(refusal(&picture(13, [0; 3])).contains("the board is 13x13"));
    assert!(refusal(&picture(15, [0; 3])[..2000]).contains("damaged"));
}
