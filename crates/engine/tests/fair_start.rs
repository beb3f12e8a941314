use engine::{Engine, FAIR_NODES, Limits, Score, fair_step};
use rules::{
    Game, Opening, OpeningAction, OpeningAssessment, OpeningPhase, OpeningRule, OpeningState, Rule,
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
        let mut acts = fair_step(&mut engine, &game, &opening_state, limits);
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
        let acts =
            fair_step(&mut Engine::new(Rule::Renju), &game, &opening_state, Limits::nodes(20_000));
        assert_eq!(acts, [OpeningAction::Stone("a1".parse().unwrap())]);
    }
}
