use engine::{Engine, FAIR_NODES, Limits, Score, fair_step};
use rules::{
    Color, Game, Level, Opening, OpeningAction, OpeningAssessment, OpeningPhase, OpeningRule,
    OpeningState, Rule, SwapChoice,
};

/// Lets the computer take every step of the opening, for both players.
fn begun(rule: Rule, start: OpeningRule, seed: u64) -> (OpeningState, Game) {
    let (mut opening_state, mut game) = (OpeningState::new(start), Game::new(rule));
    let mut engine = Engine::new(rule);
    while game.moves().len()
        < start.dealt().max(if start == OpeningRule::TwoFifths { 5 } else { 0 })
        || !opening_state.has_colors()
    {
        let limits = Limits { seed, ..Limits::nodes(FAIR_NODES) };
        let mut acts = fair_step(&mut engine, &game, &opening_state, Level::EXPERT, limits);
        if opening_state.phase(&game) == OpeningPhase::Play {
            engine.position.set(&game);
            acts.push(OpeningAction::Stone(engine.search(Limits::nodes(2000)).unwrap().best));
        }
        assert!(
            !acts.is_empty()
                && acts.into_iter().all(|act| opening_state.act(&mut game, act).is_some())
        );
    }
    (opening_state, game)
}

#[test]
fn the_stones_that_it_lays_leave_even_chances() {
    let mut leads = Vec::new();
    for (seed, &rule) in (0..).zip(Rule::ALL) {
        for start in [OpeningRule::Even, OpeningRule::Swap2] {
            let (_, game) = begun(rule, start, seed);
            let score = Engine::on(&game).search(Limits::scored(50_000)).unwrap().score;
            let log_odds = score.value() as f32 / Score::PER_LOGIT as f32;
            leads.push((1.0 / (1.0 + (-log_odds).exp()) - 0.5).abs());
        }
    }
    // A second search may disagree by more about a single opening, so test the mean.
    assert!(leads.iter().sum::<f32>() / (leads.len() as f32) < 0.12, "{leads:?}");
}

#[test]
fn it_lays_an_even_named_opening_and_keeps_the_weaker_offer() {
    let (opening_state, game) = begun(Rule::Renju, OpeningRule::TwoFifths, 1);
    assert_eq!(Opening::of(&game).map(Opening::assessment), Some(OpeningAssessment::Even));
    assert!(opening_state.offers().contains(&game.moves()[4]));

    let game = Game::read(Rule::Renju, "h8h9j10i9").unwrap();
    for offers in ["g9 a1", "a1 g9"] {
        let opening_state = OpeningState::try_from(format!("two-fifths white {offers}")).unwrap();
        let acts = fair_step(
            &mut Engine::new(Rule::Renju),
            &game,
            &opening_state,
            Level::EXPERT,
            Limits::nodes(20_000),
        );
        assert_eq!(acts, [OpeningAction::Stone("a1".parse().unwrap())]);
    }
}

#[test]
fn a_lower_rung_picks_the_worse_colour_more_often() {
    // Black leads clearly in these, though it has no short win.
    let openings =
        ["h8h9i9", "h8i9i7", "h8i9i8", "h8h9i8"].map(|it| Game::read(Rule::Freestyle, it).unwrap());
    let (state, mut engine) = (OpeningState::new(OpeningRule::Swap2), Engine::new(Rule::Freestyle));
    let right = [1, 6, 12].map(|rung| {
        let is_right = |&seed: &u64| {
            let (game, limits) =
                (&openings[seed as usize % 4], Limits { seed, ..Limits::nodes(20_000) });
            let black = OpeningAction::Choose(SwapChoice::Take(Color::Black));
            fair_step(&mut engine, game, &state, Level::nearest(rung), limits) == [black]
        };
        (0..80).filter(is_right).count()
    });
    assert!(
        40 < right[0] && right[0] < right[1] && right[1] <= right[2] && right[2] == 80,
        "{right:?}"
    );
}

#[test]
fn an_even_opening_is_dealt_alike_at_every_rung() {
    let (state, game) = (OpeningState::new(OpeningRule::Even), Game::new(Rule::Freestyle));
    let [low, high] = [Level::nearest(1), Level::EXPERT].map(|it| {
        fair_step(&mut Engine::new(Rule::Freestyle), &game, &state, it, Limits::nodes(50_000))
    });
    assert_eq!((low.len(), low), (4, high));
}
