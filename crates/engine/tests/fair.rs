use engine::{Engine, FAIR_NODES, Limits, fair_step};
use rules::{Act, Beginning, Game, Lean, Opening, Phase, Rule, Start};

/// Lets the computer take every step, for both seats.
fn begun(rule: Rule, start: Start, seed: u64) -> (Beginning, Game) {
    let (mut beginning, mut game) = (Beginning::new(start), Game::new(rule));
    let mut engine = Engine::new(rule);
    while game.moves().len() < start.dealt().max(if start == Start::TwoFifths { 5 } else { 0 })
        || !beginning.has_colors()
    {
        let limits = Limits { seed, ..Limits::nodes(FAIR_NODES) };
        let mut acts = fair_step(&mut engine, &game, &beginning, limits);
        if beginning.phase(&game) == Phase::Play {
            engine.position.set(&game);
            acts.push(Act::Stone(engine.search(Limits::nodes(2000)).unwrap().best));
        }
        assert!(
            !acts.is_empty() && acts.into_iter().all(|act| beginning.act(&mut game, act).is_some())
        );
    }
    (beginning, game)
}

#[test]
fn the_stones_that_it_lays_leave_even_chances() {
    let mut leads = Vec::new();
    for (seed, &rule) in (0..).zip(Rule::ALL) {
        for start in [Start::Even, Start::Swap2] {
            let (_, game) = begun(rule, start, seed);
            let score = Engine::on(&game).search(Limits::scored(50_000)).unwrap().score;
            leads.push((score.win_chance() - 0.5).abs());
        }
    }
    // Another search's opinion of one opening may differ by more.
    assert!(leads.iter().sum::<f32>() / (leads.len() as f32) < 0.12, "{leads:?}");
}

#[test]
fn it_lays_an_even_named_opening_and_keeps_the_weaker_offer() {
    let (beginning, game) = begun(Rule::Renju, Start::TwoFifths, 1);
    assert_eq!(Opening::of(&game).map(Opening::lean), Some(Lean::Even));
    assert!(beginning.offers().contains(&game.moves()[4]));

    let game = Game::read(Rule::Renju, "h8h9j10i9").unwrap();
    for offers in ["g9 a1", "a1 g9"] {
        let beginning = Beginning::try_from(format!("two-fifths white {offers}")).unwrap();
        let acts =
            fair_step(&mut Engine::new(Rule::Renju), &game, &beginning, Limits::nodes(20_000));
        assert_eq!(acts, [Act::Stone("a1".parse().unwrap())]);
    }
}
