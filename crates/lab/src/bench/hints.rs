//! Checks the hints for every position of games between the levels.

use std::{cell::Cell, collections::BTreeMap};

use anyhow::{Context, Result, ensure};
use coach::Coach;
use engine::{Engine, Limits, level_move};
use fastrand::Rng;
use rules::{Game, Level, Rule, ShapeKind};

use super::hint_claims;
use crate::parallel;

/// The fake clock advances this much at each reading, so that 高手 moves after about 10,000 nodes.
const MS_PER_CLOCK_READ: u64 = 100;

/// Extra rows of the report, for hints that show no shape and no named shape.
const NO_SHAPE: &str = "(no shape)";
const NO_NAME: &str = "(loose stones)";

/// How often each reason was given, by its name and the rule.
type Counts = BTreeMap<String, BTreeMap<Rule, usize>>;

pub fn run(positions: usize, nodes: u64, seed: u64) -> Result<()> {
    for (reason, counts) in check(positions, nodes, seed)? {
        let of = |rule| format!("{:6} {rule}", counts.get(rule).unwrap_or(&0));
        println!("{reason:16}{}", Rule::ALL.iter().map(of).collect::<String>());
    }
    println!("every reason holds in {positions} positions");
    Ok(())
}

fn check(positions: usize, nodes: u64, seed: u64) -> Result<Counts> {
    let (mut coach, mut counts, mut rng) = (Coach::default(), Counts::new(), Rng::with_seed(seed));
    let games = (0..).map(|number| play(parallel::rule_of(number), &mut rng));
    let before_each_move = |game: Game| (0..game.moves().len()).map(move |it| game.rewound_to(it));
    for game in games.flat_map(before_each_move).take(positions) {
        let position = || format!("{} {}", game.rule(), game.move_string());
        let hint = coach.hint(&game, Limits::nodes(nodes)).with_context(position)?;
        ensure!(hint_claims::holds(&game, &hint), "{hint:?} is false in {}", position());
        let reason =
            format!("{:?}", hint.reason).chars().take_while(char::is_ascii_alphabetic).collect();
        let lack = match hint.now.iter().chain(&hint.then).map(|shape| shape.kind).max() {
            None => Some(NO_SHAPE),
            Some(ShapeKind::Loose) => Some(NO_NAME),
            Some(_) => None,
        };
        for name in lack.map(str::to_owned).into_iter().chain([reason]) {
            *counts.entry(name).or_default().entry(game.rule()).or_default() += 1;
        }
    }
    Ok(counts)
}

/// Plays a game between two levels that are chosen at random.
fn play(rule: Rule, rng: &mut Rng) -> Game {
    let levels = [(); 2].map(|()| Level::NAMED[rng.usize(..Level::NAMED.len())]);
    let (mut game, mut engine, seed) = (Game::new(rule), Engine::new(rule), rng.u64(..));
    while game.outcome().is_none() {
        engine.position.set(&game);
        let now = Cell::new(0);
        let clock = &|| now.replace(now.get() + MS_PER_CLOCK_READ);
        let point = level_move(&mut engine, levels[game.turn() as usize], seed, clock, &|_| {});
        game.play(point.expect("the game goes on")).expect("the levels play legally");
    }
    game
}

#[cfg(test)]
mod tests {
    use protocol::HintReason;
    use rules::{Foul, Point};

    use super::*;

    #[test]
    fn every_reason_holds_in_games_between_the_levels() {
        let counts = check(1000, 1000, 1).unwrap();
        let met = |name| counts.get(name).into_iter().flat_map(|it| it.values()).sum::<usize>();
        for (reasons, least) in [
            ("BlockFour BlockThree Four OpenThree Cut", 40),
            ("Five OpenFour FourThree Vcf UnstoppableFour StopVcf Centre", 10),
            ("StopFork PrepareFork Join Hinder", 3),
        ] {
            for reason in reasons.split(' ') {
                assert!(met(reason) >= least, "{reason} in {counts:?}");
            }
        }
        assert!(met(NO_SHAPE) < 100, "{counts:?}");
    }

    /// Fours and blocks are both tempting here, and a four leaves the three on the e line open.
    #[test]
    fn the_reason_holds_whichever_move_search_prefers() {
        let moves = "h8h7g7f6g6g5g8f8g9g10f10i7f7h9i8e8j8k8k7e7d8e9";
        let game = Game::read(Rule::Freestyle, moves).unwrap();
        let mut coach = Coach::default();
        for point in game.legal_points() {
            let without: Vec<_> = Point::all().filter(|&other| other != point).collect();
            let limits = Limits { without: &without, ..Limits::nodes(100) };
            let hint = coach.hint(&game, limits).unwrap();
            assert!(hint_claims::holds(&game, &hint), "{hint:?}");
        }
    }

    #[test]
    fn the_reasons_that_games_seldom_reach_hold_too() {
        let forbidden =
            HintReason::ForbiddenBlock { point: Point::CENTER, foul: Foul::DoubleThree };
        for (moves, reason) in [
            ("a1", HintReason::Best),
            ("setup.c3d3e3k11l11m11..w.", HintReason::UnstoppableThree),
            ("setup.d8h4.e8f8g8h5h6h7.w.", HintReason::DoubleFour),
            ("f8h4g8h6f10h7g9a1h3", HintReason::Trap),
            ("f8h4g8h6f10h7g9a1h3h5", forbidden),
        ] {
            let game = Game::read(Rule::Renju, moves).unwrap();
            let hint = Coach::default().hint(&game, Limits::nodes(1000)).unwrap();
            assert!(
                hint.reason == reason && hint_claims::holds(&game, &hint),
                "{hint:?} in {moves}"
            );
        }
    }
}
