use std::cell::{Cell, RefCell};

use coach::Coach;
use messages::{
    Answer, Cause, Defence, Detour, Escape, Goal, Level, Outlook, Question, Reason, Review, Task,
    Verdict,
};
use rules::{Color, Foul, Game, Moves, Outcome, Point, Rule};

fn game(rule: Rule, moves: &str) -> Game {
    Game::read(rule, moves).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn ask(question: Question) -> Answer {
    follow(&question).1
}

/// What is reported on the way, and the answer.
fn follow(question: &Question) -> (Vec<Answer>, Answer) {
    let progress = RefCell::new(Vec::new());
    let last = Coach::default().answer(question, &|| 0, &|it| progress.borrow_mut().push(it));
    (progress.into_inner(), last)
}

fn review(moves: &str) -> Review {
    Coach::default().review(game(Rule::Freestyle, moves), None)
}

fn verdict(review: &Review, number: usize) -> Option<(Verdict, Cause)> {
    review.judgement(number).unwrap().note.as_ref().map(|note| (note.verdict, note.cause))
}

/// Black, to move, wins by f3 (a four), f6 (a four-three) and an open four.
const VCF: &str = "c3b3d3a15e3d15f4o15g6o12e6o9f7f8";
/// White, to move, makes a four on h5 that Black is forbidden to block on h8.
const TRAP: &str = "f8h4g8h6f10h7g9a1h3";

#[test]
fn a_hint_says_why() {
    for (rule, moves, points, reason) in [
        (Rule::Freestyle, "", "h8", Reason::Centre),
        (Rule::Freestyle, "h8g8i8a1j8a3k8a5", "l8", Reason::Five),
        (Rule::Freestyle, "h8g8i8a1j8a3k8", "l8", Reason::BlockFour),
        (Rule::Freestyle, "h8a1i8a3j8a7", "g8k8", Reason::OpenFour),
        (Rule::Freestyle, "h8h9i8i9j8", "g8k8", Reason::BlockThree),
        (Rule::Freestyle, "e8d8f8a1g8a5h9a9h10a13", "h8", Reason::FourThree),
        (Rule::Freestyle, VCF, "f3", Reason::Vcf),
        (Rule::Renju, TRAP, "h5", Reason::Trap),
        (Rule::Freestyle, "setup.h8i8j8k8.g8.b.", "l8", Reason::Five),
        (Rule::Freestyle, "setup.h8i8j8k8.g8.w.", "l8", Reason::BlockFour),
        (Rule::Renju, "setup.f8g8f10g9h3.h4h6h7.w.", "h5", Reason::Trap),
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
        ("a1b1c1e1f1", "a15b15c15d15", "e15", Reason::BlockFour),
        // Nor does theirs need a block.
        ("g8h8i8", "a1b1c1e1f1", "f8j8", Reason::OpenFour),
        // One end of their four would make six, so the other is a block.
        ("o1", "c8e8f8g8h8", "i8", Reason::BlockFour),
        // Of the three's two ends, only one gives a four that is open.
        ("d8g8h8i8", "o1", "j8", Reason::OpenFour),
        // Two fours in one line, which renju would forbid.
        ("e8g8i8k8", "o1", "h8", Reason::DoubleFour),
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
    let forbidden = Reason::ForbiddenBlock { point: point("h8"), foul: Foul::DoubleThree };
    for (rule, moves, reason) in [
        (Rule::Freestyle, "h8a1i8a3j8a5k8", Reason::UnstoppableFour),
        (Rule::Freestyle, "setup.a1b1c1d1o1o2o3o4..w.", Reason::UnstoppableFour),
        (Rule::Renju, &format!("{TRAP}h5"), forbidden),
        (Rule::Freestyle, "setup.c3d3e3k11l11m11..w.", Reason::UnstoppableThree),
    ] {
        let game = game(rule, moves);
        let Answer::Hint(hint) = ask(Question::Hint(game.clone())) else { panic!("{moves}") };
        assert_eq!((hint.reason, game.check(hint.point)), (reason, Ok(())), "{moves}");
    }
    assert_eq!(ask(Question::Hint(game(Rule::Freestyle, "h8a1i8a3j8a5k8a7l8"))), Answer::Nothing);
}

#[test]
fn ignoring_a_three_in_an_even_game_is_the_losing_move() {
    let review = review("d4e5e4d5f4l12g4h4c4");
    assert_eq!(verdict(&review, 6), Some((Verdict::LosingMove, Cause::AllowsOpenFour)));
    assert!((7..=9).all(|number| verdict(&review, number).is_none()));
    let note = review.judgement(6).unwrap().note.clone().unwrap();
    assert!([point("c4"), point("g4")].contains(&note.line[0]));
    let shown = game(Rule::Freestyle, "d4e5e4d5f4l12").followed_by(&note.refutation).unwrap();
    assert_eq!(shown.outcome(), Some(Outcome::Win(Color::Black)));
    assert_eq!(review.outlook(9).unwrap().black_chance, 1000);
    assert_eq!(review.outlook(5).unwrap().winner, None);
}

#[test]
fn a_win_that_is_given_up_is_missed_even_if_it_also_loses() {
    let review = review("h8a1i8a2j8a3k8a4o15a5");
    assert_eq!(verdict(&review, 9), Some((Verdict::MissedWin, Cause::MissedFive)));
    assert!(review.judgement(9).unwrap().loses_the_game());
}

#[test]
fn giving_up_a_win_that_needs_threes_is_told_as_proven() {
    // Black's h8 would be a double three.
    let start = game(Rule::Freestyle, "setup.f8g8h6h7.m13m12.b.");
    let note = Coach::default().judge(&start, point("a1"), Some(Outlook::EVEN)).note.unwrap();
    assert_eq!((note.verdict, note.cause), (Verdict::Mistake, Cause::GivesUpForcedWin));
    assert_eq!(start.followed_by(&note.line).unwrap().outcome(), Some(Outcome::Win(Color::Black)));
}

#[test]
fn a_slower_win_is_no_mistake() {
    // Black has an open four, and plays elsewhere once: White can stop only one end.
    assert_eq!(verdict(&review("h8a1i8a3j8a5k8a7o15g8l8"), 9), None);
}

#[test]
fn under_exactly_five_six_is_no_win_to_miss_and_making_it_can_lose() {
    let judged = |rule, moves: &str| {
        Coach::default()
            .review(game(rule, &format!("setup.a1b1c1e1f1.a15b15c15d15.b.{moves}")), None)
    };
    let missed = Some((Verdict::MissedWin, Cause::MissedFive));
    assert_eq!(verdict(&judged(Rule::Freestyle, "e15"), 1), missed);
    assert_eq!(verdict(&judged(Rule::Standard, "e15"), 1), None);
    let six = judged(Rule::Standard, "d1e15");
    assert_eq!(verdict(&six, 1), Some((Verdict::LosingMove, Cause::AllowsFive)));
    assert_eq!(six.judgement(1).unwrap().note.as_ref().unwrap().line[0], point("e15"));
}

#[test]
fn a_foul_ends_the_game_for_black() {
    let review = Coach::default().review(game(Rule::Renju, "f8f9g8g7h6i9h7e7"), Some(point("h8")));
    assert_eq!(verdict(&review, 9).map(|(_, cause)| cause), Some(Cause::Forbidden));
    assert_eq!(review.outlook(9).unwrap().winner, Some(Color::White));
}

/// The defence to the last of `moves`, in the puzzle that starts at `position`.
fn defence(rule: Rule, position: &str, task: Task, moves: &str) -> Defence {
    let goal = Goal { task, given: game(rule, position).moves().len() };
    match ask(Question::Defend { game: game(rule, &format!("{position}{moves}")), goal }) {
        Answer::Defence(defence) => defence,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_defender_accepts_winning_fours_and_refutes_the_rest() {
    let free = |position, moves| defence(Rule::Freestyle, position, Task::Vcf, moves);
    assert_eq!(free(VCF, "f3"), Defence::Block(point("g3")));
    assert_eq!(free(VCF, "f3g3f6f5h6"), Defence::Resign);
    assert_eq!(free(VCF, "g3"), Defence::Refute(Escape::FoursRunOut, point("f3")));
    assert!(matches!(free("h8g8i8k8", "a1"), Defence::Refute(Escape::NotAFour, _)));
    assert_eq!(free("h8a1i8a2j8a3c9a4", "k8"), Defence::Refute(Escape::OwnFive, point("a5")));
    let counter = free("setup.h8i8j8.g8l9l10l11.b.", "k8");
    assert_eq!(counter, Defence::Refute(Escape::CounterFour, point("l8")));
    assert_eq!(defence(Rule::Renju, TRAP, Task::Trap, "h5"), Defence::Resign);
}

#[test]
fn a_win_that_strays_from_the_task_is_no_wrong_move() {
    let (open_four, two_ways) = ("h8a1i8a3j8a5k8a7", "setup.h8i8j8b1c1d1e2e3e4.a1e6.b.");
    for (position, task, moves, detour) in [
        (open_four, Task::Five, "o15", Detour::Slower),
        (open_four, Task::Vcf, "o15", Detour::Slower),
        (VCF, Task::VcfWithin(2), "f3", Detour::Slower),
        (VCF, Task::FourThree, "f3", Detour::Slower),
        (two_ways, Task::OpenFour, "e1", Detour::OtherShape),
        (two_ways, Task::FourThree, "f1", Detour::OtherShape),
        ("setup.f8g8h6h7..b.", Task::Vcf, "h8", Detour::NotAFour),
    ] {
        let said = defence(Rule::Freestyle, position, task, moves);
        assert_eq!(said, Defence::StillWins(detour), "{task:?} {position} {moves}");
    }
    assert_eq!(
        defence(Rule::Freestyle, VCF, Task::VcfWithin(3), "f3"),
        Defence::Block(point("g3"))
    );
}

#[test]
fn a_trap_is_asked_for_even_where_an_open_four_would_win() {
    let position = "setup.f8g8f10g9h3.h4h6h7l12m12k12.w.";
    let defence = |moves| defence(Rule::Renju, position, Task::Trap, moves);
    assert_eq!(defence("j12"), Defence::StillWins(Detour::OtherShape));
    let goal = Goal { task: Task::Trap, given: 0 };
    let line = ask(Question::SolveFor { game: game(Rule::Renju, position), goal });
    assert_eq!((line, defence("h5")), (Answer::Solution("h5".parse().unwrap()), Defence::Resign));
}

#[test]
fn filling_the_board_solves_nothing() {
    let is_black = |point: &Point| (point.column() + 2 * point.row()) % 4 < 2;
    let (black, white): (Vec<_>, Vec<_>) = Point::all().skip(1).partition(is_black);
    let position = format!("setup.{}.{}.b.", Moves(black), Moves(white));
    assert_eq!(defence(Rule::Freestyle, &position, Task::Vcf, "a1"), Defence::Draw);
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
fn a_review_from_a_set_up_blames_the_right_colour() {
    // White moves first, and leaves Black's three standing.
    let review = review("setup.d4e4f4.e5d5.w.l12g4h4c4");
    assert_eq!(verdict(&review, 1), Some((Verdict::LosingMove, Cause::AllowsOpenFour)));
    assert_eq!(review.outlook(1).unwrap().winner, Some(Color::Black));
    assert!((2..=4).all(|number| verdict(&review, number).is_none()));
}

#[test]
fn a_hint_comes_after_a_second_and_a_half_on_a_slow_clock() {
    let (now, question) = (Cell::new(0), Question::Hint(game(Rule::Renju, "h8h9j10g7i7g9")));
    let answer = Coach::default().answer(&question, &|| now.replace(now.get() + 50), &|_| {});
    assert!(matches!(answer, Answer::Hint(_)));
    assert!((1500..1700).contains(&now.get()), "{}", now.get());
}
