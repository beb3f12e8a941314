//! What is written as SGF is read back as it was, and what is read is written with nothing lost.

use fastrand::Rng;
use records::{
    Library, Opened, Record, SgfWriter, open, property_text, read, read_libraries, read_library,
    write_library, write_library_as, write_sgf,
};
use rules::{Color, Line, Point, Rule, Setup, Step, Tree, TreeBuilder};

const HEADER: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]";

fn awkward_text(rng: &mut Rng) -> String {
    let pieces = [
        "]", "[", ";W[aa", "AB[hh", "\\", ";B[aa]", "(;", ")", "\n", "\r\n", " ", ":", "<b>", "妙",
        "△", "A", "renju",
    ];
    (0..rng.u8(..6)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
}

fn random_point(rng: &mut Rng) -> Point {
    Point::from_index(rng.u8(..12)).unwrap()
}

fn edit_at_random(tree: &mut Tree, rng: &mut Rng) {
    let mut place = tree.end_from(&[]);
    for _ in 0..rng.usize(..30) {
        place.truncate(rng.usize(..=2 * place.len()));
        match rng.u8(..12) {
            0 => tree.set_note(&place, None, &awkward_text(rng)),
            1 => tree.set_note(&place, Some(random_point(rng)), &awkward_text(rng)),
            2 => place.push(tree.add(&place, Step::Pass)),
            3 => tree.mirror(rng.u8(..8)),
            4 => {
                tree.promote(&place);
                place.fill(0);
            }
            5 => {
                tree.remove(&place);
                place.pop();
            }
            _ => place.push(tree.add(&place, Step::Stone(random_point(rng)))),
        }
    }
}

#[track_caller]
fn assert_comes_back(library: &Library) {
    let sgf = write_library(library);
    let again = read_library(&sgf).unwrap();
    assert_eq!(write_library(&again), sgf);
    assert_eq!(Library { start: library.start.clone(), ..again }, *library, "{sgf}");
}

#[test]
fn any_library_comes_back_from_its_sgf() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..500 {
        let [black, white] =
            [0, 100].map(|at| (at..at + rng.u8(..3)).filter_map(Point::from_index).collect());
        let setup = Setup { black, white, turn: Color::BOTH[rng.usize(..2)] };
        let mut tree = Tree::from(&Line::new(&setup, &[]));
        edit_at_random(&mut tree, rng);
        let [title, black, white, result] = [(); 4].map(|()| awkward_text(rng));
        let rule = Rule::ALL.get(rng.usize(..5)).copied();
        assert_comes_back(&Library { rule, title, players: [black, white], result, ..tree.into() });
    }
    assert_comes_back(&Tree::from(&Line::default()).into());
}

/// A sequence of nodes and its variations, in the order and spelling that the writer uses.
fn random_sgf(sgf: &mut String, mut depth: usize, rng: &mut Rng) {
    let kept =
        ["N[名]", "PB[A]RE[B+R]", "BL[59]", "AR[aa:bb][cc:dd]", "DO[]", r"XY[a\:b\]]", "PL[B]"];
    let drawn = ["", "", "C[注]", "LB[gg:△]TR[gg]", "C[a]LB[aa:A][zz:B]MA[ab]"];
    let properties =
        |rng: &mut Rng| rng.choice(kept).unwrap().to_owned() + rng.choice(drawn).unwrap();
    for _ in 0..rng.u8(1..3) {
        if rng.u8(..4) == 0 {
            *sgf += &format!(";{}", properties(rng));
        }
        let rest = if rng.bool() { properties(rng) } else { String::new() };
        *sgf += &format!(";{}[a{}]{rest}", ["B", "W"][depth % 2], rng.char('a'..='o'));
        depth += 1;
    }
    if rng.u8(..4) == 0 {
        *sgf += &format!(";{}", properties(rng));
    }
    for _ in 0..if depth < 6 && rng.bool() { rng.u8(2..4) } else { 0 } {
        sgf.push('(');
        random_sgf(sgf, depth, rng);
        sgf.push(')');
    }
    if sgf.ends_with(')') && rng.u8(..4) == 0 {
        *sgf += &format!("(;{};{})", properties(rng), properties(rng));
    }
}

#[test]
fn every_property_stays_at_its_node_and_survives_edits() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..500 {
        let mut sgf = format!("{HEADER}RU[Yamaguchi]GC[第三轮]");
        random_sgf(&mut sgf, 0, rng);
        sgf.push(')');
        let mut library = read_libraries(sgf.as_bytes()).unwrap().remove(0).unwrap();
        assert_eq!(write_library(&library), sgf);

        // A subtree can be stored as SGF while it is out of the tree.
        let mut place = library.tree.end_from(&[0, rng.usize(..2), rng.usize(..2)]);
        place.truncate(rng.usize(1..=place.len()));
        let stored = write_library(&library.tree.subtree(&place).into());
        library.tree.remove(&place);
        let index = place.pop().unwrap();
        library.tree.insert(&place, index, &read_library(&stored).unwrap().tree);
        assert_eq!(write_library(&library), sgf);

        edit_at_random(&mut library.tree, rng);
        assert_comes_back(&library);
    }
}

#[test]
fn a_game_with_one_line_keeps_its_properties() {
    for rest in [
        "RU[Yamaguchi]EV[春季赛]GC[第三轮];B[hh]N[天元];W[ig]BL[59]C[慢];B[ii])",
        "RU[Japanese];B[hh];W[hg]PB[A]RE[B+R];TE[1])",
        "AB[aa]PL[B];B[hh])",
        "PB[甲]EV[x]C[首];AB[aa]PL[W]N[题];W[hh])",
        ";GN[题]RU[4];B[hh])",
        r"PB[[队\]名]C[x\];B[aa];B[hh]C[[y;B\[aa];W[ig])",
    ] {
        let sgf = format!("{HEADER}{rest}");
        let [Ok(Opened::Game(record))] = &open(&sgf).unwrap()[..] else { panic!("{sgf}") };
        assert_eq!([write_sgf(record), write_library(&record.into())], [&*sgf; 2]);
        assert_eq!(read(&sgf).unwrap(), [Ok(record.clone())]);
    }
    let wrapped = read("(;EV[x]C[首](;AB[aa]N[题];W[hh]))").unwrap().remove(0).unwrap();
    assert_eq!(write_sgf(&wrapped), format!("{HEADER}EV[x]C[首];AB[aa]PL[W]N[题];W[hh])"));
}

#[test]
fn a_main_line_keeps_its_properties_only_while_it_has_its_moves() {
    let record = read("(;B[hh]TE[1](;W[ig]LB[aa:A])(;W[hg]DO[]))").unwrap().remove(0).unwrap();
    assert_eq!(write_sgf(&record), format!("{HEADER};B[hh]TE[1];W[ig]LB[aa:A])"));
    for sgf in ["(;B[hh](;W[ig]PB[A])(;PB[C]RE[W+R]))", "(;B[hh](;W[ig]PB[A])PB[C])"] {
        let merged = read(sgf).unwrap().remove(0).unwrap();
        assert_eq!(write_sgf(&merged), format!("{HEADER};B[hh];W[ig]PB[A])"));
    }
    let changed = Record { moves: "a1".parse().unwrap(), ..record };
    assert_eq!(write_sgf(&changed), format!("{HEADER};B[ao])"));
}

#[test]
fn the_files_own_name_for_a_rule_stays_until_the_rule_is_changed() {
    let library = read_library("(;RU[Yamaguchi];B[hh])").unwrap();
    for (rule, property) in
        [(Some(Rule::Renju), "RU[Yamaguchi]"), (Some(Rule::Standard), "RU[standard]"), (None, "")]
    {
        assert_eq!(write_library_as(&library, rule, ""), format!("{HEADER}{property};B[hh])"));
    }
}

#[test]
fn escapes_are_read_as_sgf_defines_them() {
    let library = read_library("(;N[[队]a\\]b]C[one\\\r\nline\\\\\nnext])").unwrap();
    assert_eq!(property_text(library.tree.root(), "N").as_deref(), Some("[队]a]b"));
    assert_eq!(library.tree.root().comment(), "oneline\\\nnext");
    assert_comes_back(&library);
}

#[test]
fn the_parts_of_a_large_library_make_up_its_text() {
    let (rng, mut tree) = (&mut Rng::with_seed(3), TreeBuilder::default());
    for _ in 0..150_000 {
        tree.back_to(rng.usize(..=tree.depth() + 20).min(Line::LONGEST - 1));
        tree.step(Step::Stone(random_point(rng)));
        tree.note(None, if rng.u8(..50) == 0 { "注" } else { "" });
    }
    let library = Library::from(tree.finish(Setup::default()));
    let mut writer = SgfWriter::new();
    let parts: Vec<_> = std::iter::from_fn(|| writer.next_part(&library)).collect();
    assert!(parts.len() > 3 && parts.iter().all(|part| part.len() < 257 << 10));
    assert!(parts.iter().all(|part| part.starts_with(['(', ';', ')'])));
    assert_eq!(parts.concat(), write_library(&library));
    assert_eq!(read_library(&parts.concat()), Ok(library));
}

#[test]
fn the_longest_line_comes_back_with_a_variation_at_every_step() {
    let (mut tree, mut place) = (Tree::from(&Line::default()), Vec::new());
    while place.len() < Line::LONGEST {
        tree.add(&place, Step::Stone(Point::CENTER));
        place.push(tree.add(&place, Step::Pass));
    }
    assert_comes_back(&tree.into());
}
