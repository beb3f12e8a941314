//! Analysis of several moves at once.

use std::{cell::RefCell, collections::HashSet};

use coach::Coach;
use protocol::{Analysis, Answer, Question};
use rules::{Color, Game, Outcome, Rule};

const QUIET: &str = "d4e6g5c7f8";

fn analyse(rule: Rule, moves: &str, lines: usize) -> (Game, Analysis) {
    let game = Game::read(rule, moves).unwrap();
    let analysis = Coach::default().analyse(&game, lines, &[], 30_000, &|_| {});
    (game, analysis)
}

/// Each line's first move, and who is proven to win after it.
fn results(analysis: &Analysis) -> Vec<(String, Option<Color>)> {
    analysis.lines.iter().map(|it| (it.line[0].to_string(), it.evaluation.winner)).collect()
}

#[test]
fn lines_are_legal_different_and_best_first() {
    let positions = ["", "h8", QUIET, "h8h9i8i9j8", "h8a1i8a3j8a5k8", "setup.h8i8.j9.w.g7g8"];
    for (&rule, moves) in Rule::ALL.iter().flat_map(|rule| positions.map(|moves| (rule, moves))) {
        let (game, Analysis { lines, nodes }) = analyse(rule, moves, 4);
        let firsts: HashSet<_> = lines.iter().map(|it| it.line[0]).collect();
        assert_eq!((lines.len(), firsts.len()), (4, 4), "{moves}");
        assert!(lines.iter().all(|it| game.followed_by(&it.line).is_ok()), "{moves}");
        assert!(lines.iter().rev().is_sorted_by_key(|it| it.evaluation.chance_of(game.turn())));
        assert!(nodes <= 33_000, "{moves}: {nodes}");
    }
}

#[test]
fn only_the_block_of_a_four_is_not_lost() {
    let lines = results(&analyse(Rule::Freestyle, "h8g8i8g9j8h9k8", 3).1);
    assert_eq!(lines[0], ("l8".into(), None));
    assert!(lines[1..].iter().all(|line| line.1 == Some(Color::Black)));
}

#[test]
fn every_five_comes_first_and_ends_its_line() {
    let (game, analysis) = analyse(Rule::Freestyle, "h8h9i8i9j8j9k8k9", 3);
    for five in &analysis.lines[..2] {
        assert_eq!((five.line.len(), five.evaluation.black_chance), (1, 1000));
        assert_eq!(
            game.followed_by(&five.line).unwrap().outcome(),
            Some(Outcome::Win(Color::Black))
        );
    }
    // White has an open four too.
    assert_eq!(analysis.lines[2].evaluation.winner, Some(Color::White));
}

#[test]
fn a_sixth_stone_wins_only_where_the_rule_says_so() {
    let moves = "setup.c8d8e8g8h8.b8i8a1a3o1.b.";
    let sixth = |rule| results(&analyse(rule, moves, 1).1)[0] == ("f8".into(), Some(Color::Black));
    assert_eq!([Rule::Freestyle, Rule::Renju, Rule::Standard].map(sixth), [true, false, false]);
}

#[test]
fn a_finished_game_has_no_line_and_no_position_more_than_its_moves() {
    assert!(analyse(Rule::Freestyle, "h8a1i8a3j8a5k8a7l8", 3).1.lines.is_empty());
    assert_eq!(analyse(Rule::Freestyle, "h8a1i8a3j8a5k8", 1000).1.lines.len(), 218);
}

#[test]
fn progress_comes_as_the_search_deepens() {
    let game = Game::read(Rule::Freestyle, QUIET).unwrap();
    let answers = RefCell::new(Vec::new());
    let question = Question::Analyse { game, lines: 3, picked: Default::default(), nodes: 200_000 };
    let end =
        Coach::default().answer(&question, &|| 0, &|answer| answers.borrow_mut().push(answer));
    let spent = |answer| match answer {
        Answer::Analysis(Analysis { lines, nodes }) if lines.len() == 3 => nodes,
        other => panic!("{other:?}"),
    };
    let spent: Vec<_> = answers.take().into_iter().chain([end]).map(spent).collect();
    assert!(spent.len() >= 4 && spent.is_sorted() && spent[0] < 15_000, "{spent:?}");
    assert!((190_000..204_000).contains(&spent[spent.len() - 1]), "{spent:?}");
}

#[test]
fn the_table_is_kept_for_analysis_alone() {
    let game = Game::read(Rule::Freestyle, QUIET).unwrap();
    let (mut coach, played) = (Coach::default(), "f6".parse().unwrap());
    let judged = coach.judge(&game, played, None);
    let first = coach.analyse(&game, 3, &[], 30_000, &|_| {});
    assert_eq!(coach.judge(&game, played, None), judged);
    assert_ne!(coach.analyse(&game, 3, &[], 30_000, &|_| {}), first);
    coach.forget_analyses();
    assert_eq!(coach.analyse(&game, 3, &[], 30_000, &|_| {}), first);
}

#[test]
fn a_picked_point_is_ranked_once_among_the_best_and_an_illegal_one_is_left_out() {
    // White has an open three, and Black's move far from it loses.
    let game = Game::read(Rule::Freestyle, "a1h8o1i8a15j8").unwrap();
    let best = Coach::default().analyse(&game, 1, &[], 30_000, &|_| {}).lines[0].line[0];
    let [far, taken] = ["c3", "h8"].map(|it| it.parse().unwrap());
    let lines = Coach::default().analyse(&game, 2, &[far, best, taken], 60_000, &|_| {}).lines;
    let firsts: Vec<_> = lines.iter().map(|it| it.line[0]).collect();
    assert_eq!((firsts.len(), firsts[2], firsts.contains(&best)), (3, far, true));
    assert_eq!(lines[2].evaluation.winner, Some(rules::Color::White));
}
