//! Whole trees: SGF with variations, RenLib's `.lib`, and binary `.pos`.

use encoding_rs::GBK;
use records::{
    Library, MOST_BYTES, MOST_RENLIB_BYTES, Opened, Refusal, open, open_file, write_library,
};
use rules::Rule;

const LIB: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn only(bytes: &[u8]) -> Result<Opened, Refusal> {
    let [opened] = open_file(bytes)?.try_into().unwrap();
    opened
}

#[track_caller]
fn library(bytes: impl AsRef<[u8]>) -> Library {
    match only(bytes.as_ref()) {
        Ok(Opened::Library(library)) => library,
        other => panic!("{other:?}"),
    }
}

/// As SGF, without what every file has.
fn written(library: &Library) -> String {
    write_library(library).replacen("(;FF[4]GM[4]CA[UTF-8]SZ[15]", "", 1)
}

fn lib(nodes: &[&[u8]]) -> Vec<u8> {
    [LIB, &nodes.concat()].concat()
}

/// As RenLib stores it.
fn text(words: &str) -> Vec<u8> {
    let mut bytes = GBK.encode(words).0.into_owned();
    bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    bytes
}

#[test]
fn sgf_keeps_variations_comments_labels_passes_and_set_up_stones() {
    for (sgf, expected) in [
        ("(;B[hh](;W[ig];B[ii])(;C[直指]W[hg]))", ";B[hh](;W[ig];B[ii])(;W[hg]C[直指]))"),
        ("(;C[首](;B[hh])(;B[aa]))", "C[首](;B[hh])(;B[aa]))"),
        ("(;B[hh];W[tt];B[];W[aa])", ";B[hh];W[];B[];W[aa])"),
        (
            "(;B[hh]LB[aa:A][bb:一:二][zz:B]TR[cc:cd];N[名]C[注])",
            ";B[hh]LB[aa:A][bb:一:二][zz:B]TR[cc][cd];N[名]C[注])",
        ),
        ("(;AB[hh][ih]AW[aa]PL[W])", "AB[hh][ih]AW[aa]PL[W])"),
        ("(;GM[4];AB[hh](;W[aa])(;W[bb]))", ";AB[hh]PL[W](;W[aa])(;W[bb]))"),
        ("(;RU[4]GN[题]PB[甲]RE[B+]PL[W];W[hh])", "GN[题]PB[甲]RE[B+]PL[W]RU[4];W[hh])"),
        ("(;EV[名人战]DT[2026-05-01]AP[x];B[])", "EV[名人战]DT[2026-05-01]AP[x];B[])"),
        // One side moves twice, and a line is illegal.
        ("(;B[hh](;B[aa])(;W[hh];B[bb]))", ";B[hh](;W[];B[aa])(;W[hh];B[bb]))"),
    ] {
        assert_eq!(written(&library(sgf)), expected);
    }
}

#[test]
fn one_plain_line_is_still_a_game_and_a_bad_variation_is_named() {
    assert!(matches!(only(b"(;B[hh]C[x](;W[ig]))"), Ok(Opened::Game(it)) if it.moves.len() == 2));
    for (sgf, cause) in [
        ("(;B[hh];B[ig])", "wrong colour"),
        ("(;B[hh];W[hh])", "occupied"),
        ("(;GM[4])", "no moves"),
    ] {
        assert!(only(sgf.as_bytes()).unwrap_err().to_string().contains(cause), "{sgf}");
    }
    for (sgf, cause) in [
        ("(;B[hh](;W[ig])\n(;W[hg];B[pp]))", "line 2: move 3, pp, is off the board"),
        ("(;B[hh](;W[ig])(;X[hg]))", "line 1: move 2, hg, cannot be read"),
    ] {
        let Ok(Opened::MainLine(_, refusal)) = only(sgf.as_bytes()) else { panic!("{sgf}") };
        assert_eq!(refusal.to_string(), cause);
    }
}

#[test]
fn stones_that_are_set_up_later_begin_another_library() {
    for (sgf, expected) in [
        // A collection of problems.
        (
            "(;RU[4](;C[一]AB[aa];B[hh])(;AW[bb]PL[W]GN[二]))",
            &["AB[aa]RU[4]C[一];B[hh])", "GN[二]AW[bb]PL[W]RU[4])"][..],
        ),
        (
            "(;B[hh](;W[ig];AW[hh]AB[aa];W[bb](;B[cc])(;AE[aa]))(;W[hg]))",
            &[";B[hh](;W[ig])(;W[hg]))", "AB[aa]AW[ig][hh]PL[W];W[bb];B[cc])", "AW[hh][ig][bb])"],
        ),
    ] {
        let libraries = records::read_libraries(sgf.as_bytes()).unwrap();
        assert_eq!(libraries.iter().flatten().map(written).collect::<Vec<_>>(), expected);
    }
    assert!(matches!(only(b"(;GM[4](;AB[aa];W[hh]))"), Ok(Opened::Game(_))));
}

#[test]
fn a_game_with_a_few_variations_starts_at_its_end_and_a_book_at_its_first_choice() {
    assert_eq!(library("(;B[hh](;W[ig];B[ii])(;W[hg]))").start, [0, 0, 0]);
    let others: String = ('a'..='o').map(|column| format!("(;W[{column}a])")).collect();
    assert_eq!(library(format!("(;B[hh](;W[ig];B[ii]){others})")).start, [0]);
}

#[test]
fn renlib_is_read_with_its_comments_labels_and_passes() {
    let read = library(lib(&[
        b"\x00\x08",
        &text("花月\u{8}黑必胜\r\n请看变化"),
        b"\x78\x00",
        b"\x01\xc3\x00\x01",
        &text("A"),
        b"\x68\x8d\x00\x01",
        &text("直指"),
        &text("一打"),
        b"\x00\x00\x69\x60ol\xe4\x00",
        b"\x69\x10\x69\x40",
    ]));
    let expected = "C[花月\n黑必胜\n请看变化];B[hh]LB[aa:A][hg:一打][ig:*](;W[hg]C[直指];B[];W[ig]C[old])(;W[ig];B[ig]))";
    assert_eq!((written(&read), read.start), (expected.to_owned(), vec![0, 0]));
}

#[test]
fn a_librarys_encoding_is_decided_once_for_all_its_text() {
    assert!(str::from_utf8(&GBK.encode("没").0).is_ok());
    let gbk = library(lib(&[b"\x78\x08", &text("没"), b"\x68\x48", &text("白棋最强的防守")]));
    assert_eq!(written(&gbk), ";B[hh]C[没];W[hg]C[白棋最强的防守])");
    let apart = [&b"\x78\x08"[..], &text("没"), b"\x68\x08", &text(&"Black wins. ".repeat(20_000))];
    let far = library(lib(&[&apart.concat(), b"\x69\x48", &text("白棋最强的防守")]));
    assert_eq!(far.tree.node(&[0]).comment(), "没");
    assert_eq!(written(&library(lib(&[b"\x78\x48", "天元\0\0".as_bytes()]))), ";B[hh]C[天元])");
}

#[test]
fn a_library_may_end_loosely_but_damage_is_named() {
    for end in [&b"\x68\x00"[..], b"\x68\xc0", b"\x68\x40\x1a", b"\x68\x40\0\0\0\0"] {
        assert_eq!(
            written(&library(lib(&[b"\x78\x00", end]))),
            ";B[hh];W[hg])".to_owned(),
            "{end:?}"
        );
    }
    for (bytes, refusal) in [
        (LIB[..12].to_vec(), Refusal::CutShort),
        (lib(&[]), Refusal::NoMoves),
        (lib(&[b"\x78\x08abc"]), Refusal::CutShort),
        (lib(&[b"\x78\x01\x00"]), Refusal::CutShort),
        (lib(&[b"\x78\x00\xf1\x40"]), Refusal::Damaged(22)),
        (lib(&[b"\x78\x00\x70\x40"]), Refusal::Damaged(22)),
        (lib(&[b"\x78\x40\x68\x40"]), Refusal::Damaged(22)),
        (lib(&[&b"\x78\x00".repeat(1000)]), Refusal::TooLong),
        (lib(&[&vec![0; MOST_RENLIB_BYTES]]), Refusal::TooLarge(32)),
    ] {
        assert_eq!(only(&bytes), Err(refusal));
    }
}

#[test]
fn the_sgf_of_the_largest_library_is_within_its_limit() {
    // Marked moves, each with a sibling, grow the most.
    fn marked_pairs(nodes: &mut Vec<u8>, depth: usize) {
        for later_sibling in [0x80, 0] {
            nodes.extend([0x78, 0x10 | later_sibling | if depth == 0 { 0x40 } else { 0 }]);
            if depth > 0 {
                marked_pairs(nodes, depth - 1);
            }
        }
    }
    let mut bytes = lib(&[]);
    marked_pairs(&mut bytes, 10);
    let sgf = write_library(&library(&bytes));
    assert!(
        sgf.len() > 7 * bytes.len() && sgf.len() <= MOST_BYTES / MOST_RENLIB_BYTES * bytes.len()
    );
    let limits = [&bytes[..], sgf.as_bytes(), b"h8i9"].map(records::size_limit);
    assert_eq!(limits, [32 << 20, 256 << 20, 8 << 20]);
}

#[test]
fn libraries_and_their_sgf_may_be_larger_than_other_records() {
    let comment = "a".repeat(records::MOST_TEXT_BYTES);
    let read = library(lib(&[b"\x78\x08", &text(&comment), b"\x68\xc0\x69\x40"]));
    assert_eq!(read.tree.node(&[0]).comment().len(), comment.len());
    assert!(library(write_library(&read)) == read);
}

#[test]
fn a_tree_without_a_rule_is_read_and_written_without_one() {
    for bytes in [lib(&[b"\x78\x40"]), b"\x01\x70".into(), b"(;B[hh](;W[ig])(;W[hg]))".into()] {
        let read = library(bytes);
        assert_eq!((read.rule, written(&read).contains("RU")), (None, false));
    }
    assert_eq!(library("(;GN[连珠];B[hh];W[])").rule, Some(Rule::Renju));
    assert_eq!(library("(;B[hh]RU[1];W[])").rule, Some(Rule::Standard));
    assert_eq!(library("(;B[hh];W[]RU[1])").rule, Some(Rule::Standard));
}

#[test]
fn binary_pos_is_read_with_its_passes() {
    let tree = library(b"\x04\x70\x00\xf0\xe0").tree;
    assert_eq!(tree.line(&tree.end_from(&[])).to_string(), "h8a15 pass o1");
}

#[test]
fn text_with_a_pass_is_a_study_only_as_it_is_shared() {
    assert!(matches!(
        &open("有禁手\r\nh8i9 pass j8\r\n").unwrap()[..],
        [Ok(Opened::SharedLine(Some(Rule::Renju), _))]
    ));
    assert!(matches!(&open("1. h8 2. pass 3. j8").unwrap()[..], [Err(_)]));
    assert!(matches!(&open("h8i9").unwrap()[..], [Ok(Opened::Game(_))]));
}

#[test]
fn a_small_file_cannot_unfold_into_millions_of_labels() {
    let sgf = "(;B[hh]TR[aa:oo])".repeat(11_200);
    assert_eq!(open(&sgf).err(), Some(Refusal::TooManyLabels));
}
