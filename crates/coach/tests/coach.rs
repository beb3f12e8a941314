use std::cell::{Cell, RefCell};

use coach::Coach;
use protocol::{Answer, FailureReason, HintReason, OtherWin, PuzzleReply, Question};
use puzzles::{Goal, Task, ThreatLevel};
use rules::{Foul, Game, Level, Moves, Point, Rule};

fn game(rule: Rule, moves: &str) -> Game {
    Game::read(rule, moves).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn ask(question: Question) -> Answer {
    follow(&question).1
}

/// The progress reports, and the final answer.
fn follow(question: &Question) -> (Vec<Answer>, Answer) {
    let progress = RefCell::new(Vec::new());
    let last = Coach::default().answer(question, &|| 0, &|it| progress.borrow_mut().push(it));
    (progress.into_inner(), last)
}

/// Black, to move, wins by f3 (a four), f6 (a four-three) and an open four.
const VCF: &str = "c3b3d3a15e3d15f4o15g6o12e6o9f7f8";
/// White, to move, makes a four on h5 that Black is forbidden to block on h8.
const TRAP: &str = "f8h4g8h6f10h7g9a1h3";

#[test]
fn a_hint_says_why() {
    for (rule, moves, points, reason) in [
        (Rule::Freestyle, "", "h8", HintReason::Centre),
        (Rule::Freestyle, "h8g8i8a1j8a3k8a5", "l8", HintReason::Five),
        (Rule::Freestyle, "h8g8i8a1j8a3k8", "l8", HintReason::BlockFour),
        (Rule::Freestyle, "h8a1i8a3j8a7", "g8k8", HintReason::OpenFour),
        (Rule::Freestyle, "h8h9i8i9j8", "g8k8", HintReason::BlockThree),
        (Rule::Freestyle, "e8d8f8a1g8a5h9a9h10a13", "h8", HintReason::FourThree),
        (Rule::Freestyle, VCF, "f3", HintReason::Vcf),
        (Rule::Renju, TRAP, "h5", HintReason::Trap),
        (Rule::Freestyle, "setup.h8i8j8k8.g8.b.", "l8", HintReason::Five),
        (Rule::Freestyle, "setup.h8i8j8k8.g8.w.", "l8", HintReason::BlockFour),
        (Rule::Renju, "setup.f8g8f10g9h3.h4h6h7.w.", "h5", HintReason::Trap),
    ] {
        let Answer::Hint(hint) = ask(Question::Hint(game(rule, moves))) else { panic!("{moves}") };
        assert_eq!(hint.reason, reason, "{moves}");
        assert!(points.parse::<Moves>().unwrap().contains(&hint.point), "{moves}: {}", hint.point);
    }
}

#[test]
fn under_exactly_five_a_hint_counts_no_row_that_would_be_six() {
    for (stones, others, points, reason) in [
        // Six at d1 wins nothing, so the four is blocked.
        ("a1b1c1e1f1", "a15b15c15d15", "e15", HintReason::BlockFour),
        // Nor does theirs need a block.
        ("g8h8i8", "a1b1c1e1f1", "f8j8", HintReason::OpenFour),
        // One end of their four would make six, so the other is a block.
        ("o1", "c8e8f8g8h8", "i8", HintReason::BlockFour),
        // Of the three's two ends, only one gives a four that is open.
        ("d8g8h8i8", "o1", "j8", HintReason::OpenFour),
        // Two fours in one line, which renju would forbid.
        ("e8g8i8k8", "o1", "h8", HintReason::DoubleFour),
    ] {
        for moves in [format!("setup.{stones}.{others}.b."), format!("setup.{others}.{stones}.w.")]
        {
            let game = game(Rule::Standard, &moves);
            let Answer::Hint(hint) = ask(Question::Hint(game)) else { panic!("{moves}") };
            assert_eq!(hint.reason, reason, "{moves}");
            assert!(points.parse::<Moves>().unwrap().contains(&hint.point), "{moves}");
        }
    }
}

#[test]
fn a_hint_owns_up_to_what_cannot_be_stopped() {
    let forbidden = HintReason::ForbiddenBlock { point: point("h8"), foul: Foul::DoubleThree };
    for (rule, moves, reason) in [
        (Rule::Freestyle, "h8a1i8a3j8a5k8", HintReason::UnstoppableFour),
        (Rule::Freestyle, "setup.a1b1c1d1o1o2o3o4..w.", HintReason::UnstoppableFour),
        (Rule::Renju, &format!("{TRAP}h5"), forbidden),
        (Rule::Freestyle, "setup.c3d3e3k11l11m11..w.", HintReason::UnstoppableThree),
    ] {
        let game = game(rule, moves);
        let Answer::Hint(hint) = ask(Question::Hint(game.clone())) else { panic!("{moves}") };
        assert_eq!((hint.reason, game.check(hint.point)), (reason, Ok(())), "{moves}");
    }
    assert_eq!(ask(Question::Hint(game(Rule::Freestyle, "h8a1i8a3j8a5k8a7l8"))), Answer::Nothing);
}

/// The reply to the last of `moves`, in the puzzle that starts at `position`.
fn defence(rule: Rule, position: &str, task: Task, moves: &str) -> PuzzleReply {
    let goal = Goal { task, given: game(rule, position).moves().len() };
    match ask(Question::Defend { game: game(rule, &format!("{position}{moves}")), goal }) {
        Answer::PuzzleReply(defence) => defence,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_defender_accepts_winning_fours_and_refutes_the_rest() {
    let free = |position, moves| defence(Rule::Freestyle, position, Task::Vcf, moves);
    assert_eq!(free(VCF, "f3"), PuzzleReply::Block(point("g3")));
    assert_eq!(free(VCF, "f3g3f6f5h6"), PuzzleReply::Solved);
    assert_eq!(free(VCF, "g3"), PuzzleReply::Refute(FailureReason::FoursRunOut, point("f3")));
    assert!(matches!(free("h8g8i8k8", "a1"), PuzzleReply::Refute(FailureReason::NotAFour, _)));
    assert_eq!(
        free("h8a1i8a2j8a3c9a4", "k8"),
        PuzzleReply::Refute(FailureReason::OwnFive, point("a5"))
    );
    let counter = free("setup.h8i8j8.g8l9l10l11.b.", "k8");
    assert_eq!(counter, PuzzleReply::Refute(FailureReason::CounterFour, point("l8")));
    assert_eq!(defence(Rule::Renju, TRAP, Task::Trap, "h5"), PuzzleReply::Solved);
}

#[test]
fn a_win_that_strays_from_the_task_is_no_wrong_move() {
    let (open_four, two_ways) = ("h8a1i8a3j8a5k8a7", "setup.h8i8j8b1c1d1e2e3e4.a1e6.b.");
    for (position, task, moves, other_win) in [
        (open_four, Task::Five, "o15", OtherWin::Slower),
        (open_four, Task::Vcf, "o15", OtherWin::Slower),
        (VCF, Task::VcfWithin(2), "f3", OtherWin::Slower),
        (VCF, Task::FourThree, "f3", OtherWin::Slower),
        (two_ways, Task::OpenFour, "e1", OtherWin::OtherShape),
        (two_ways, Task::FourThree, "f1", OtherWin::OtherShape),
        ("setup.f8g8h6h7..b.", Task::Vcf, "h8", OtherWin::NotAFour),
    ] {
        let said = defence(Rule::Freestyle, position, task, moves);
        assert_eq!(said, PuzzleReply::StillWins(other_win), "{task:?} {position} {moves}");
    }
    assert_eq!(
        defence(Rule::Freestyle, VCF, Task::VcfWithin(3), "f3"),
        PuzzleReply::Block(point("g3"))
    );
}

#[test]
fn a_trap_is_asked_for_even_where_an_open_four_would_win() {
    let position = "setup.f8g8f10g9h3.h4h6h7l12m12k12.w.";
    let defence = |moves| defence(Rule::Renju, position, Task::Trap, moves);
    assert_eq!(defence("j12"), PuzzleReply::StillWins(OtherWin::OtherShape));
    let goal = Goal { task: Task::Trap, given: 0 };
    let Answer::Solution(solution) =
        ask(Question::SolveFor { game: game(Rule::Renju, position), goal })
    else {
        panic!()
    };
    assert_eq!((solution.line.to_string(), defence("h5")), ("h5".to_owned(), PuzzleReply::Solved));
}

#[test]
fn a_defence_that_fails_is_punished_to_the_five_and_a_four_only_puts_it_off() {
    let position = "setup.a1b1c1h9g7i7.g8h8i8.b.";
    let hold = |moves| defence(Rule::Freestyle, position, Task::Hold(ThreatLevel::Fours), moves);
    assert_eq!([hold("f8"), hold("j8")], [PuzzleReply::Solved, PuzzleReply::Solved]);
    assert_eq!(hold("d1"), PuzzleReply::Refute(FailureReason::PutOff, point("e1")));
    let PuzzleReply::Punish(line) = hold("k8") else { panic!() };
    let end = game(Rule::Freestyle, &format!("{position}k8{line}"));
    assert_eq!(end.outcome(), Some(rules::Outcome::Win(rules::Color::White)));
}

#[test]
fn a_block_in_a_position_that_nothing_holds_is_not_called_a_solution() {
    let reply =
        defence(Rule::Freestyle, "setup.a1b1c1.g8h8i8.b.", Task::Hold(ThreatLevel::Fours), "f8");
    assert_eq!(reply, PuzzleReply::StillLoses);
}

#[test]
fn a_move_that_is_not_proven_to_win_by_threats_is_not_called_wrong() {
    let attack =
        |moves| defence(Rule::Freestyle, "setup.f8g8h6h7.g7i9e10j6.b.", Task::Threats, moves);
    assert!(matches!(attack("h8"), PuzzleReply::Block(_)));
    assert!(matches!(attack("a1"), PuzzleReply::Refute(FailureReason::NoWinFound, _)));
}

#[test]
fn filling_the_board_solves_nothing() {
    let is_black = |point: &Point| (point.column() + 2 * point.row()) % 4 < 2;
    let (black, white): (Vec<_>, Vec<_>) = Point::all().skip(1).partition(is_black);
    let position = format!("setup.{}.{}.b.", Moves(black), Moves(white));
    assert_eq!(defence(Rule::Freestyle, &position, Task::Vcf, "a1"), PuzzleReply::Draw);
}

#[test]
fn a_move_and_a_hint_report_each_depth() {
    let game = game(Rule::Renju, "h8h9j10g7i7g9");
    let as_move = Question::Move { game: game.clone(), level: Level::EXPERT, seed: 1 };
    for question in [as_move, Question::Hint(game.clone())] {
        let (progress, last) = follow(&question);
        assert!(progress.len() > 8 && matches!(last, Answer::Move(_) | Answer::Hint(_)));
        for (answer, due) in progress.into_iter().zip(1..) {
            let Answer::Searching { depth, best } = answer else { panic!("{answer:?}") };
            assert_eq!((depth, game.check(best)), (due, Ok(())));
        }
    }
}

#[test]
fn a_hint_comes_after_a_second_and_a_half_on_a_slow_clock() {
    let (now, question) = (Cell::new(0), Question::Hint(game(Rule::Renju, "h8h9j10g7i7g9")));
    let answer = Coach::default().answer(&question, &|| now.replace(now.get() + 50), &|_| {});
    assert!(matches!(answer, Answer::Hint(_)));
    assert!((1500..1700).contains(&now.get()), "{}", now.get());
}
