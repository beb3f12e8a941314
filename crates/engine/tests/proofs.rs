//! Checks the VCF solver and the search against a brute-force search that uses only `rules`.

use std::cell::RefCell;

use engine::{Engine, Limits, Vcf, level_move};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{RngSeed, TestRunner},
};
use rules::{Game, Level, Outcome, Point, Rule};

/// Long wins to check under each rule.
const WINS: u64 = 4;
/// In plies. The check grows quickly with the length of a win.
const LONGEST: usize = 17;

/// Stones in a small square, with no four on the board unless `with_fours`.
fn small_game(with_fours: bool) -> impl Strategy<Value = Game> {
    (select(Rule::ALL), 0..7, prop::collection::vec((0..8, 0..8), 10..36)).prop_map(
        move |(rule, corner, points)| {
            let mut game = Game::new(rule);
            for (column, row) in points {
                let (point, color) =
                    (Point::new(corner + column, corner + row).unwrap(), game.turn());
                let sharp =
                    !with_fours && !game.board().fours(game.rule(), point, color).is_empty();
                if !sharp && !game.board().makes_five(game.rule(), point, color) {
                    game.play(point).ok();
                }
            }
            game
        },
    )
}

fn has_vcf(game: &Game, fours: usize) -> bool {
    let (rule, attacker) = (game.rule(), game.turn());
    game.legal_points().any(|point| {
        let mut after = game.followed_by(&[point]).unwrap();
        if after.outcome().is_some() {
            return after.outcome() == Some(Outcome::Win(attacker));
        }
        let five =
            after.board().fours(rule, point, attacker).first().map(|four| four.five_points[0]);
        let Some(block) = five else { return false };
        if after.board().five_points(rule, !attacker).next().is_some() {
            return false;
        }
        after.play(block).is_err()
            || after.board().five_points(rule, attacker).next().is_some()
            || (fours > 1 && has_vcf(&after, fours - 1))
    })
}

/// Follows the engine's claim down every defence. Its leaves are lines that the rulebook checks.
fn wins_against_all(engine: &mut Engine, game: &Game, end: usize) -> bool {
    engine.position.set(game);
    if let Vcf::Win(line) = engine.vcf(100_000) {
        return game.is_vcf(&line);
    }
    let found = engine.search(Limits::analysis(300_000)).unwrap();
    let after = game.followed_by(&[found.best]).unwrap();
    found.score.is_proven_win()
        && after.moves().len() < end + 8
        && after.legal_points().all(|reply| {
            let next = after.followed_by(&[reply]).unwrap();
            next.outcome().is_none() && wins_against_all(engine, &next, end)
        })
}

/// Checks 300 games, and counts those for which `check` answers yes and no.
fn met(
    with_fours: bool,
    check: impl Fn(Game) -> Result<Option<bool>, TestCaseError>,
) -> [usize; 2] {
    let config = ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..Default::default()
    };
    let answers = RefCell::new(Vec::new());
    let case = |game| check(game).map(|answer| answers.borrow_mut().extend(answer));
    TestRunner::new(config).run(&small_game(with_fours), case).unwrap();
    [true, false].map(|wanted| answers.borrow().iter().filter(|&&it| it == wanted).count())
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let [with, without] = met(true, |game| {
        let mut engine = Engine::on(&game);
        for fours in 1..=4 {
            let line =
                engine.solver.solve_within(&mut engine.position, fours, u32::MAX.into()).line();
            prop_assert_eq!(line.is_some(), has_vcf(&game, fours), "within {}", fours);
            prop_assert!(line.is_none_or(|line| game.is_vcf(&line)));
        }
        let shortest = engine.shortest_vcf(u32::MAX.into());
        match &shortest {
            Vcf::Win(line) => {
                prop_assert!(game.is_vcf(line));
                prop_assert!(line.len() == 1 || !has_vcf(&game, line.len() / 2));
            }
            other => prop_assert!(*other == Vcf::None && !has_vcf(&game, 7)),
        }
        Ok(Some(shortest != Vcf::None))
    });
    assert!(with >= 80 && without >= 80, "{with} {without}");
}

#[test]
fn a_claimed_result_holds_against_every_defence() {
    let [wins, losses] = met(false, |game| {
        let mut engine = Engine::on(&game);
        let score = engine.search(Limits::analysis(3000)).unwrap().score;
        let Some(end) = score.end().filter(|&end| end <= game.moves().len() + 10) else {
            return Ok(None);
        };
        prop_assert!(end <= rules::POINTS);
        if score.is_proven_win() {
            prop_assert!(wins_against_all(&mut engine, &game, end));
        } else {
            for point in game.legal_points() {
                let after = game.followed_by(&[point])?;
                prop_assert!(wins_against_all(&mut engine, &after, end));
            }
        }
        Ok(Some(score.is_proven_win()))
    });
    assert!(wins >= 100 && losses >= 15, "{wins} {losses}");
}

/// Wins by threes and quiet threats, as the prover finds them in games between the easier levels.
#[test]
fn long_wins_hold_against_every_defence_under_every_rule() {
    for &rule in Rule::ALL {
        let (mut engine, mut checked) = (Engine::new(rule), 0);
        for seed in 0..10 * WINS {
            let mut game = Game::new(rule);
            while game.outcome().is_none() {
                engine.position.set(&game);
                let end = engine.search(Limits::analysis(3000)).unwrap().score;
                let plies =
                    end.end().filter(|_| end.is_proven_win()).map(|end| end - game.moves().len());
                if plies.is_some_and(|plies| (11..=LONGEST).contains(&plies))
                    && engine.vcf(100_000) == Vcf::None
                {
                    assert!(wins_against_all(&mut engine, &game, end.end().unwrap()), "{game:?}");
                    checked += 1;
                    break;
                }
                let level = [Level::EASY, Level::NORMAL][(seed as usize + game.moves().len()) % 2];
                game.play(level_move(&mut engine, level, seed, &|| 0, &|_| {}).unwrap()).unwrap();
            }
            if checked == WINS {
                break;
            }
        }
        assert_eq!(checked, WINS, "{rule}");
    }
}

#[test]
fn a_spent_budget_is_not_taken_for_no_win() {
    let moves: rules::Moves = "e8d8f8a1g8a3h9a5h10a7".parse().unwrap();
    let mut engine = Engine::on(&Game::from_moves(Rule::Freestyle, &moves).unwrap());
    assert_eq!(engine.vcf(1), Vcf::Unknown);
    assert!(engine.vcf(100).line().is_some());
}
