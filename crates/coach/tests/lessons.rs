//! Every kind of mistake, found by the real engine, and the lines that its lesson shows.

use coach::Coach;
use protocol::{Answer, PuzzleReply, Question};
use puzzles::Goal;
use review::{Judgement, Lesson, LessonRequest, MistakeKind, MistakeKind::*};
use rules::{
    Game, Level, Outcome, Point, Rule,
    Rule::{Freestyle, Renju},
};

/// In each game, the last move is the mistake.
const MISTAKES: [(MistakeKind, Rule, &str); 20] = [
    (MissedFive, Freestyle, "h8g8i8a1j8a3k8a5c3"),
    (IgnoredFour, Freestyle, "h8g8i8g9j8h9k8c3"),
    (IgnoredThree, Renju, "h8g9h10h9i9j10j8i8"),
    (IgnoredSplitThree, Renju, "h8i7h7h9i8j9j8g8i9h10i10i12k11k8"),
    (MissedVcf, Freestyle, "h8i7j8i8i6h7g6j7k7h9k6i10i9"),
    (MissedOpenFour, Freestyle, "h8i9i8j8h7j9j7h10k7g11f12h9f9"),
    (MissedFork, Freestyle, "h8g9h9h7i8g8g10j7i6i7g7f6h11h10f8j8h6j6"),
    (WrongEnd, Freestyle, "h8g9i9h10f8j10g7h6i10i8h11j9f7f6h7i7"),
    (AllowedFork, Renju, "h8i7h6h7f6g6g7i9f8e9g8"),
    (AllowedForcedFork, Renju, "h8i9i7g9g8f8h9h10i11f7f9e7d6d7g7h7j8i8g6g5"),
    (AllowedVcf, Freestyle, "h8i7j8i8i6h7g6j7k7h9k6i10"),
    (FoulTrap, Renju, "setup.f8g8f10g9h3.h4h6h7j9f7.b.a15"),
    (KeyPoint, Freestyle, "h8g9g7f6f7h7e8g6e6f8i8g8"),
    (HelpedOpponent, Freestyle, "h8i9i7g9h9h10j8g8h6g5h7h5j7"),
    (WastedFour, Freestyle, "h8i9i7g9h9h10j8g8h6g5h7"),
    (MissedThreats, Renju, "h8g9g7f6h7h6g6i8g8"),
    (Slow, Freestyle, "h8h9g7i9f8i8g9i7i10h10g11"),
    (AllowedThreats, Freestyle, "h8i7i8j8k9k7i9j7"),
    (HastyThree, Renju, "h8i7h7h9i8j9j8"),
    (GaveUpKeyPoint, Renju, "h8i7h6h7f6g6"),
];

#[test]
fn every_kind_of_mistake_is_found_and_can_be_tried_again() {
    assert_eq!(MISTAKES.map(|(kind, ..)| kind), MistakeKind::ALL);
    let coach = &mut Coach::default();
    for (kind, rule, moves) in MISTAKES {
        let mut game = Game::read(rule, moves).unwrap();
        let point = game.undo().unwrap();
        let judgement = coach.judge(&game, point, None);
        let request = LessonRequest { game, point, judgement };
        let lesson = coach.find_lesson(&request).unwrap_or_else(|| panic!("no lesson in {moves}"));
        assert_eq!(lesson.mistake, kind, "{moves}");
        check_lines(&request.game, point, &request.judgement, &lesson);
        let accepted = [lesson.line[0], point].map(|it| accepts(coach, &request.game, it, &lesson));
        assert_eq!(accepted, [true, false], "{moves}");
    }
}

#[test]
fn every_line_of_a_review_is_legal_and_one_that_is_said_to_win_does() {
    let coach = &mut Coach::default();
    let (mut lessons, mut wins) = (0, 0);
    for (seed, &rule) in (0..6).zip(Rule::ALL.iter().cycle()) {
        let game = easy_game(coach, rule, seed);
        let review = coach.review(game.clone(), None);
        for (number, &point) in (1..).zip(game.moves()) {
            let (before, judgement) =
                (game.rewound_to(number - 1), review.judgement(number).unwrap());
            assert!(game.rewound_to(number).followed_by(&judgement.continuation).is_ok());
            if let Some(other) = &judgement.other {
                let end = before.followed_by(&other.line).unwrap();
                assert!(!other.is_vcf || end.outcome() == Some(Outcome::Win(before.turn())));
            }
            assert!(judgement.verdict.is_none() || review.lesson(number).is_some());
            if let Some(lesson) = review.lesson(number) {
                wins += usize::from(check_lines(&before, point, judgement, lesson));
                lessons += 1;
            }
        }
    }
    assert!(lessons >= 10 && wins >= 5, "{lessons} lessons, {wins} with a win");
}

/// Replays the lesson for playing `point` in `game`, and returns whether it shows a win.
fn check_lines(game: &Game, point: Point, judgement: &Judgement, lesson: &Lesson) -> bool {
    let (us, context) = (game.turn(), format!("{lesson:?} after {}{point}", game.move_string()));
    let better = game.followed_by(&lesson.line).expect(&context);
    let refuted =
        game.followed_by(&[point]).unwrap().followed_by(&lesson.refutation).expect(&context);
    assert_ne!(lesson.line[0], point, "{context}");
    assert_eq!(lesson.refutation.is_empty(), judgement.after.winner == Some(us), "{context}");
    if lesson.mistake.is_miss() {
        assert_eq!(better.outcome(), Some(Outcome::Win(us)), "{context}");
    } else if lesson.mistake.is_positional()
        || lesson.mistake == WastedFour
        || (lesson.mistake == KeyPoint && judgement.after.winner.is_none())
    {
        assert!(judgement.fall(us) > 0, "{context}");
        return false;
    } else {
        assert_eq!(refuted.outcome(), Some(Outcome::Win(!us)), "{context}");
    }
    true
}

/// Whether 再试一次 accepts `point` in `game`.
fn accepts(coach: &mut Coach, game: &Game, point: Point, lesson: &Lesson) -> bool {
    let goal = Goal { task: lesson.task, given: game.moves().len() };
    let question = Question::Defend { game: game.followed_by(&[point]).unwrap(), goal };
    let answer = coach.answer(&question, &|| 0, &|_| {});
    matches!(answer, Answer::PuzzleReply(PuzzleReply::Solved | PuzzleReply::Block(_)))
        || (lesson.is_lost_anyway() && answer == Answer::PuzzleReply(PuzzleReply::StillLoses))
}

/// The first 24 moves of 入门 against itself.
fn easy_game(coach: &mut Coach, rule: Rule, seed: u32) -> Game {
    let mut game = Game::new(rule);
    while game.outcome().is_none() && game.moves().len() < 24 {
        let question = Question::Move { game: game.clone(), level: Level::EASY, seed };
        let Answer::Move(point) = coach.answer(&question, &|| 0, &|_| {}) else {
            panic!("{game:?}")
        };
        game.play(point).unwrap();
    }
    game
}
