//! Verdicts, lessons and key moments. `lab` confirms the lessons of whole games.

use coach::Coach;
use review::{Evaluation, LessonRequest, MistakeKind, Praise, Review, Verdict};
use rules::{Color, Fork, Game, Level, Outcome, Point, Rule, ShapeKind};

fn game(rule: Rule, moves: &str) -> Game {
    Game::read(rule, moves).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn review(moves: &str) -> Review {
    Coach::default().review(game(Rule::Freestyle, moves), None)
}

fn verdict(review: &Review, number: usize) -> Option<(Verdict, MistakeKind)> {
    review.judgement(number).unwrap().verdict.map(|it| (it, review.lesson(number).unwrap().mistake))
}

fn moments(review: &Review, color: Color, rung: i32) -> Vec<(usize, MistakeKind)> {
    let numbers = review.key_moments(Level::nearest(rung), |it| review.color_of(it) == color);
    numbers.into_iter().map(|it| (it, review.lesson(it).unwrap().mistake)).collect()
}

#[test]
fn ignoring_a_three_in_an_even_game_is_the_losing_move() {
    let review = review("d4e5e4d5f4l12g4h4c4");
    assert_eq!(verdict(&review, 6), Some((Verdict::LosingMove, MistakeKind::IgnoredThree)));
    assert!((7..=9).all(|number| verdict(&review, number).is_none()));
    let lesson = review.lesson(6).unwrap();
    assert!([point("c4"), point("g4")].contains(&lesson.line[0]));
    let shown = game(Rule::Freestyle, "d4e5e4d5f4l12").followed_by(&lesson.refutation).unwrap();
    assert_eq!(shown.outcome(), Some(Outcome::Win(Color::Black)));
    assert_eq!(review.evaluation(9).unwrap().black_chance, 1000);
    assert_eq!(review.evaluation(5).unwrap().winner, None);
}

#[test]
fn a_win_that_is_given_up_is_missed_even_if_it_also_loses() {
    let review = review("h8a1i8a2j8a3k8a4o15a5");
    assert_eq!(verdict(&review, 9), Some((Verdict::MissedWin, MistakeKind::MissedFive)));
    assert!(review.judgement(9).unwrap().loses_the_game());
}

#[test]
fn giving_up_a_win_that_needs_threes_is_told_as_proven() {
    // Black's h8 would be a double three, and Black has nothing else.
    let start = game(Rule::Freestyle, "setup.f8g8h6h7.f9i6g7.b.");
    let judgement = Coach::default().judge(&start, point("a1"), Some(Evaluation::EVEN));
    assert_eq!(judgement.verdict, Some(Verdict::Mistake));
    let lesson = Coach::default()
        .find_lesson(&LessonRequest { game: start.clone(), point: point("a1"), judgement })
        .unwrap();
    assert_eq!(lesson.mistake, MistakeKind::MissedThreats);
    assert_eq!(
        start.followed_by(&lesson.line).unwrap().outcome(),
        Some(Outcome::Win(Color::Black))
    );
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
    let missed = Some((Verdict::MissedWin, MistakeKind::MissedFive));
    assert_eq!(verdict(&judged(Rule::Freestyle, "e15"), 1), missed);
    assert_eq!(verdict(&judged(Rule::Standard, "e15"), 1), None);
    let six = judged(Rule::Standard, "d1e15");
    assert_eq!(verdict(&six, 1), Some((Verdict::LosingMove, MistakeKind::IgnoredFour)));
    assert_eq!(six.lesson(1).unwrap().line[0], point("e15"));
}

#[test]
fn a_foul_ends_the_game_for_black() {
    let review = Coach::default().review(game(Rule::Renju, "f8f9g8g7h6i9h7e7"), Some(point("h8")));
    assert!(verdict(&review, 9).is_some() && review.lesson(9).unwrap().refutation.is_empty());
    assert_eq!(review.evaluation(9).unwrap().winner, Some(Color::White));
}

#[test]
fn a_review_from_a_set_up_blames_the_right_colour() {
    // White moves first, and leaves Black's three standing.
    let review = review("setup.d4e4f4.e5d5.w.l12g4h4c4");
    assert_eq!(verdict(&review, 1), Some((Verdict::LosingMove, MistakeKind::IgnoredThree)));
    assert_eq!(review.evaluation(1).unwrap().winner, Some(Color::Black));
    assert!((2..=4).all(|number| verdict(&review, number).is_none()));
}

#[test]
fn each_oversight_gets_its_name_and_its_shapes() {
    use ShapeKind::{ClosedThree, Four, OpenThree, OpenTwo, SplitThree};
    for (rule, position, mistake, kinds) in [
        (Rule::Freestyle, "f8g8h8i8.e8g9h7i10.b.c3", MistakeKind::MissedFive, &[Four][..]),
        (Rule::Freestyle, "g8h8i8.h9g6j10.b.c3", MistakeKind::MissedOpenFour, &[OpenThree]),
        (Rule::Freestyle, "e8g9h7i10.f8g8h8i8.b.c3", MistakeKind::IgnoredFour, &[Four]),
        (Rule::Freestyle, "g7i9j6.h6h8h9.b.c3", MistakeKind::IgnoredSplitThree, &[SplitThree]),
        (Rule::Freestyle, "h9g7j6k9.f10g9i8j8.b.c3", MistakeKind::AllowedFork, &[OpenTwo, OpenTwo]),
        (
            Rule::Freestyle,
            "d8g9f6i11j7.e8f8g8h9h10.b.c3",
            MistakeKind::AllowedFork,
            &[ClosedThree, OpenTwo],
        ),
        (Rule::Renju, "f8g8f10g9h3.h4h6h7j9f7.b.a15", MistakeKind::FoulTrap, &[ClosedThree]),
    ] {
        let game = game(rule, &format!("setup.{position}"));
        let review = Coach::default().review(game.clone(), None);
        let lesson = review.lesson(1).unwrap_or_else(|| panic!("{position}"));
        let shapes = lesson.shapes(&game.rewound_to(0), game.moves()[0]);
        assert_eq!(
            (lesson.mistake, &shapes.iter().map(|it| it.kind).collect::<Vec<_>>()[..]),
            (mistake, kinds),
            "{position}"
        );
    }
}

#[test]
fn a_pointless_four_is_a_key_moment_and_no_chance_is_one_per_cent() {
    let review = review("h8i7i8h9g8j8f8e8g7h6g5g6f6i9e7k9l10j9g9l9");
    assert!(moments(&review, Color::Black, 6).contains(&(7, MistakeKind::WastedFour)));
    for evaluation in (0..=20).map(|count| review.evaluation(count).unwrap()) {
        assert!(
            evaluation.winner.is_some() || (15..=85).contains(&evaluation.percent(Color::Black))
        );
    }
    assert_eq!(review.evaluation(20).unwrap().shown_chance(Color::White), 1000);
}

#[test]
fn the_key_moments_include_where_the_game_turned() {
    let slid = review(
        "h8i9i8h7j8k8j7j6g8f8g9g10h9f10i10j11f9e9g7k6g5g6h6k9k7e10d10h12g11j10i11j12j13i12k12h13k10g12f12f11i14d9",
    );
    assert!(moments(&slid, Color::Black, 6).iter().any(|it| it.0 == 13));
    let thrown = review(
        "h8i9h9h10j8g8i8j7k8l8h7k9h6h5j9g6k10l11l7i10m6n5j10j12g9i4f7f10g10i11f11e12i12k11j11l9h13g14l10k13l14g11\
         m10n10g12e10i14j15e13e9d8e8e11d11f13i13h12h14g15c12f9d12d13g13b13c13h11j13e14d15e7b12f12a12",
    );
    assert!(moments(&thrown, Color::Black, 6).contains(&(45, MistakeKind::MissedThreats)));
    // A three that was left in a game long lost matters to a beginner, and not to an expert.
    let tells =
        |rung| moments(&thrown, Color::Black, rung).contains(&(71, MistakeKind::IgnoredThree));
    assert_eq!([tells(1), tells(12)], [true, false]);
}

#[test]
fn the_good_move_is_the_one_most_worth_telling() {
    let review = review("setup.f8g8h6h7.g7i9e10j6.b.h8i8h9h10h5");
    let by = |color| review.good_move(|it| review.color_of(it) == color).map(|(_, praise)| praise);
    assert_eq!((by(Color::Black), by(Color::White)), (Some(Praise::Fork(Fork::DoubleThree)), None));
}

#[test]
fn the_losing_move_goes_back_to_one_whose_better_move_holds() {
    let moves = "h8h9g7i9f8i8g9i7i10h10g11i6i5h6g10g8g12g13h11j9f11k9l9j8l10g5";
    let review = review(moves);
    let number = review.losing_move().unwrap();
    assert!(number < 19 && moments(&review, Color::Black, 4).iter().any(|it| it.0 == number));
    let before = game(Rule::Freestyle, moves).rewound_to(number - 1);
    let better = before.followed_by(&review.lesson(number).unwrap().line[..1]).unwrap();
    let found = engine::Engine::on(&better).search(engine::Limits::analysis(2_000_000));
    assert!(!found.unwrap().score.is_proven_win());
}
