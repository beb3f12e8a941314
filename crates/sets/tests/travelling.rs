//! A set comes back whole from its link and from its file.

use diagrams::QrCode;
use fastrand::Rng;
use puzzles::{Group, Puzzle, Task};
use rules::{Game, Rule};
use sets::{
    BadCode, BadProblem, LeftOut, PuzzleSet, SetPuzzle, is_collection, pack, read_collection,
    unpack, write_collection,
};

const BOOK: &str = "(;GM[4]SZ[15]RU[renju]GN[第一题]AB[hh][ih]AW[hg][ig]C[A 还是 B？]LB[gh:A][jh:B]
    (;B[gh]C[错了，方向不对];W[jh])(;B[jh];W[gh](;B[kh]C[正解])(;B[aa])))
  (;GM[4]SZ[15]AB[hh]AW[hg]PL[W]N[无答案])";

fn open(sgf: &str) -> (PuzzleSet, LeftOut) {
    read_collection(records::open(sgf).unwrap(), "书", Rule::Freestyle)
}

fn listed(count: usize, rng: &mut Rng) -> PuzzleSet {
    let mut all: Vec<_> = Puzzle::listed().collect();
    rng.shuffle(&mut all);
    let puzzles = all[..count].iter().map(|it| SetPuzzle::of(it).unwrap()).collect();
    PuzzleSet { name: "周六班".to_owned(), puzzles }
}

#[test]
fn a_books_problems_keep_their_words_and_verdicts() {
    let (set, left_out) = open(BOOK);
    let [first, second] = &set.puzzles[..] else { panic!("{left_out:?}") };
    assert_eq!((&*set.name, &*first.title, &*first.note), ("书", "第一题", "A 还是 B？"));
    assert_eq!((first.game.rule(), first.labels.len()), (Rule::Renju, 2));
    assert_eq!(first.variations.main_line(None).to_string(), "j8g8k8");
    let wrong = first.variations.0.iter().filter(|it| it.is_wrong).map(|it| it.point.to_string());
    assert_eq!(wrong.collect::<Vec<_>>(), ["g8", "a15"]);
    assert_eq!((second.task, &*second.title), (None, "无答案"));
    assert_eq!(second.game.move_string(), "setup.h8.h9.w.");
}

#[test]
fn a_book_in_one_tree_names_the_set_and_its_nodes_the_puzzles() {
    let (set, _) = open("(;GN[一本书](;AB[hh]AW[aa]N[题1];B[gh])(;AB[hh]AW[ab]N[题2];B[hg]))");
    let titles: Vec<_> = set.puzzles.iter().map(|it| &*it.title).collect();
    assert_eq!((&*set.name, titles), ("一本书", vec!["题1", "题2"]));
}

#[test]
fn only_problems_are_taken_for_a_collection() {
    let is = |sgf| is_collection(&records::open(sgf).unwrap());
    assert!(is(BOOK) && is("(;AB[hh]TASK[])") && is("(;TASK[variations];B[hh])"));
    assert!(is("(;AB[hh]AW[aa])(;AB[hh][ii])(;AB[hh]AW[ab])"));
    assert!(!is("(;AB[hh]AW[hg];B[aa])") && !is("(;B[hh])(;B[hh];W[aa])"));
    assert!(!is("(;AB[hh][dd];W[aa])(;AB[hh][dd];W[bb])"), "handicap games");
}

#[test]
fn a_problem_that_cannot_be_played_is_named_and_spoils_no_other() {
    let sgf = "(;AB[aa]AW[bb];B[zz])(;AB[hh]AW[hg];B[ii]BM[1])(;B[hh];W[hg])\
               (;B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])";
    let (set, left_out) = open(sgf);
    assert_eq!(set.puzzles[0].game.move_string(), "setup.h8.h9.b.");
    assert!(matches!(
        left_out[..],
        [(1, BadProblem::Unreadable(_)), (2, BadProblem::NoAnswer), (4, BadProblem::GameOver)]
    ));
}

#[test]
fn every_kind_of_puzzle_and_any_words_come_back_from_a_link_and_a_file() {
    let mut rng = Rng::with_seed(1);
    for words in ["", "a]b\\c:d[(;B[aa])", "<b>&amp;</b> 😀 %20#/?", "第一行\n第二行"] {
        let mut set = listed(20, &mut rng);
        set.puzzles.extend(open(BOOK).0.puzzles);
        let mut from_empty = open("(;TASK[variations];B[hh]C[天元];W[hg])").0.puzzles;
        let improve = Task::from_word("improve h8 i9 450");
        from_empty.extend(SetPuzzle::new(&Game::read(Rule::Standard, "a1").unwrap(), improve));
        set.puzzles.extend(from_empty);
        set.name += words;
        set.puzzles.iter_mut().for_each(|it| it.note += words);
        set.puzzles[0].title += words;
        assert_eq!(set.puzzles.len(), 24);
        assert_eq!(unpack(&pack(&set).unwrap()).as_ref(), Ok(&set));
        assert_eq!(open(&write_collection(&set)), (set, Vec::new()));
    }
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused_and_one_with_a_tail_is_not() {
    let set = listed(3, &mut Rng::with_seed(2));
    let code = pack(&set).unwrap();
    for at in 0..code.len() {
        let (start, end) = (&code[..at], &code[at + 1..]);
        let other = if &code[at..=at] == "Q" { "R" } else { "Q" };
        for bad in [start.to_owned(), format!("{start}{other}{end}"), format!("{start}{end}")] {
            assert_eq!(unpack(&bad), Err(BadCode::Damaged), "{bad}");
        }
    }
    for good in
        [code.to_lowercase(), format!("{code}?from=singlemessage"), format!("{code}%E3%80%82")]
    {
        assert_eq!(unpack(&good).as_ref(), Ok(&set));
    }
}

#[test]
fn a_printed_link_of_version_1_opens() {
    let set = unpack(concat!(
        "AEAXWAEE74B6JONGAIBAU5TBOJUWC5DJN5XHGCPHVSWOJOEA5GRJQDKBEDUL7GHGTCXSAQXPXSPQE3YBIFZACQQGABXQCFPJSSM6JOUG",
        "566IZZUWXHSZBEPEXCG6LL5ZAFZAAAAAOIAAAALPAAAAE4YAA3TK3I7IU6RQFUQBABYIAAKMAEAATZUXUDT23FHGUGEAAAAAOB7QCBZO37WBM",
    ))
    .unwrap();
    assert_eq!(set, open(BOOK).0);
}

#[test]
fn the_twenty_most_crowded_puzzles_with_titles_fit_a_code_and_two_hundred_no_link() {
    let mut all: Vec<_> = Puzzle::listed().filter(|it| it.group != Group::Five).collect();
    all.sort_by_key(|it| std::cmp::Reverse(it.position.len()));
    let mut rng = Rng::with_seed(3);
    let titled = |puzzle| SetPuzzle {
        title: (0..6).map(|_| rng.char('一'..='龥')).collect(),
        ..SetPuzzle::of(puzzle).unwrap()
    };
    let set =
        PuzzleSet { name: "周六班".to_owned(), puzzles: all[..20].iter().map(titled).collect() };
    let link = format!("https://example.github.io/gomoku/#/solve/{}", pack(&set).unwrap());
    assert!(QrCode::of(&link, QrCode::MOST_ON_SCREEN).is_some(), "{link}");
    assert_eq!(pack(&listed(200, &mut rng)), None);
}
