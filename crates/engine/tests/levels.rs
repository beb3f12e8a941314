use std::{cell::Cell, collections::HashSet};

use engine::{
    Engine, Limits, TABLE_BYTES, level_move,
    model::{Model, Network, file, layout},
    network_of,
};
use rules::{Color, Game, Level, Moves, Outcome, Point, Rule};

fn game(rule: Rule, moves: &str) -> Game {
    Game::from_moves(rule, &moves.parse::<Moves>().unwrap()).unwrap()
}

fn engine_for(game: &Game, level: Level) -> Engine {
    let mut engine = Engine::with(game.rule(), Model::built_in(network_of(level)), TABLE_BYTES);
    engine.position.set(game);
    engine
}

fn answer(game: &Game, level: Level, seed: u64) -> Point {
    level_move(&mut engine_for(game, level), level, seed, &|| 0, &|_| {}).unwrap()
}

#[test]
fn every_level_answers_the_must_play_positions() {
    let rows = include_str!("data/must-play.tsv").lines().filter(|row| !row.starts_with('#'));
    assert_eq!(rows.clone().count(), 8);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let game = game(fields[0].parse().unwrap(), fields[1]);
        for (level, seed) in Level::all().flat_map(|level| [(level, 1), (level, 2)]) {
            let point = answer(&game, level, seed);
            assert_eq!(game.check(point), Ok(()), "{level:?}: {row}");
            let right = fields[2].split(' ').any(|it| it == "any" || it == point.to_string());
            assert!(right, "{level:?} played {point}: {row}");
        }
    }
}

#[test]
fn every_level_opens_on_the_centre() {
    for level in Level::all() {
        assert_eq!(answer(&Game::new(Rule::Renju), level, 5), Point::CENTER);
    }
}

#[test]
fn the_easier_levels_play_legally_take_fives_and_block_fours() {
    let (mut games, easier) = (HashSet::new(), Level::all().take(10).collect::<Vec<_>>());
    let mut forced = 0;
    for seed in 0..60 {
        let mut game = Game::new(Rule::ALL[seed as usize % Rule::ALL.len()]);
        let mut engine = engine_for(&game, Level::EASY);
        while game.outcome().is_none() {
            let level = easier[(seed as usize + 3 * (game.moves().len() % 2)) % easier.len()];
            engine.position.set(&game);
            let point = level_move(&mut engine, level, seed, &|| 0, &|_| {}).unwrap();
            let fives = |color| {
                game.board().five_points(game.rule(), color).filter(|&p| game.check(p).is_ok())
            };
            let due: Vec<_> = [game.turn(), !game.turn()]
                .map(|c| fives(c).collect::<Vec<_>>())
                .into_iter()
                .find(|it| !it.is_empty())
                .unwrap_or_default();
            assert!(due.is_empty() || due.contains(&point), "{game:?}");
            forced += usize::from(!due.is_empty());
            game.play(point).unwrap();
        }
        games.insert(game.moves().to_vec());
    }
    assert!(games.len() > 55 && forced >= 150, "{} {forced}", games.len());
}

#[test]
fn normal_always_answers_a_three_and_easy_misses_some_but_stays_close() {
    let game = game(Rule::Freestyle, "h8h9i9g9k11");
    let blocks: Moves = "g7j10l12".parse().unwrap();
    assert!((0..50).all(|seed| blocks.contains(&answer(&game, Level::NORMAL, seed))));
    let misses: Vec<_> = (0..100)
        .map(|seed| answer(&game, Level::EASY, seed))
        .filter(|p| !blocks.contains(p))
        .collect();
    assert!((10..50).contains(&misses.len()), "{}", misses.len());
    assert!(misses.iter().all(|miss| game.moves().iter().any(|stone| stone.distance(*miss) <= 2)));
}

#[test]
fn expert_plays_out_a_vcf_and_defends_against_one() {
    // White's last move ignored the threat of four fours, from g8 or e9.
    let threat = game(Rule::Freestyle, "h8f6e7i8g6i6e8i7i5f7e6e5f5g4f8i9i10j7");
    let mut played = threat.clone();
    assert!(Engine::on(&played).vcf(100_000).line().is_some_and(|line| line.len() > 3));
    let mut defended = threat.rewound_to(threat.moves().len() - 1);
    defended.play(answer(&defended, Level::EXPERT, 0)).unwrap();
    assert_eq!(Engine::on(&defended).vcf(100_000), engine::Vcf::None);
    while played.outcome().is_none() {
        played.play(answer(&played, Level::EXPERT, 0)).unwrap();
    }
    assert_eq!(played.outcome(), Some(Outcome::Win(Color::Black)));
}

#[test]
fn expert_stops_a_vcf_even_where_it_loses_anyway() {
    let mut game = game(Rule::Renju, "h8i7h7h6i8g6j8k8i6j5g8f8f9e10e9d9h9");
    assert!(Engine::on(&game).search(Limits::nodes(500_000)).unwrap().score.is_proven_loss());
    game.play(answer(&game, Level::EXPERT, 0)).unwrap();
    assert_eq!(Engine::on(&game).vcf(100_000), engine::Vcf::None);
}

#[test]
fn a_position_and_a_seed_give_one_move_whatever_came_before() {
    let game = game(Rule::Renju, "h8h9j10g7");
    let mut used = Engine::on(&game.rewound_to(2));
    level_move(&mut used, Level::EXPERT, 9, &|| 0, &|_| {});
    used.position.set(&game);
    assert_eq!(
        level_move(&mut used, Level::EXPERT, 3, &|| 0, &|_| {}),
        Some(answer(&game, Level::EXPERT, 3))
    );
}

#[test]
fn expert_answers_within_two_seconds_on_a_slow_clock() {
    // The clock is read about every 512 nodes; this makes that a device of 100,000 nodes a second.
    let now = Cell::new(0);
    let game = game(Rule::Renju, "h8h9j10g7i7g9");
    let point = level_move(
        &mut Engine::on(&game),
        Level::EXPERT,
        1,
        &|| now.replace(now.get() + 5),
        &|_| {},
    )
    .unwrap();
    assert_eq!(game.check(point), Ok(()));
    assert!((1800..1900).contains(&now.get()), "{}", now.get());
}

#[test]
fn a_score_comes_from_the_weights_that_are_passed_in() {
    let game = game(Rule::Freestyle, "d4e6g5c7f8");
    let (mut blank, zeros) = (Model::default(), file::encode(&vec![0; layout::SIDE_WEIGHTS]));
    assert!(blank.add(Rule::Freestyle, &zeros) && !blank.add(Rule::Renju, &zeros));
    assert!(blank.has(Rule::Freestyle) && !blank.has(Rule::Renju));
    let score = |model: &Model| {
        let mut engine = Engine::with(game.rule(), model, 1 << 16);
        engine.position.set(&game);
        engine.search(Limits { depth: 1, ..Limits::nodes(1000) }).unwrap().score.value()
    };
    assert_eq!(score(&blank), 0);
    assert_ne!(score(Model::built_in(Network::Large)), 0);
}

/// The share of seeds, in tenths, with which `rung` plays one of `points`.
fn tenths(rung: i32, game: &Game, points: &[Point]) -> usize {
    let (level, mut engine) = (Level::nearest(rung), engine_for(game, Level::nearest(rung)));
    let plays = |&seed: &u64| {
        points.contains(&level_move(&mut engine, level, seed, &|| 0, &|_| {}).unwrap())
    };
    (0..100).filter(plays).count() / 10
}

#[test]
fn going_up_a_rung_overlooks_less_and_sees_further() {
    let (three, blocks) =
        (game(Rule::Freestyle, "h8a1i8a4j8"), "f8g8k8l8".parse::<Moves>().unwrap());
    let blocked = [1, 3, 5].map(|rung| tenths(rung, &three, &blocks));
    assert!(blocked[0] < blocked[1] && blocked[1] < blocked[2] && blocked[2] == 10, "{blocked:?}");

    // White must stop a win by several fours, which no open three shows.
    let threat = game(Rule::Freestyle, "h8f6e7i8g6i6e8i7i5f7e6e5f5g4f8i9i10");
    let holds = |&point: &Point| {
        Engine::on(&threat.followed_by(&[point]).unwrap()).vcf(100_000) == engine::Vcf::None
    };
    let defences: Vec<_> = threat.legal_points().filter(holds).collect();
    assert_eq!(tenths(8, &threat, &defences), 10);
}
