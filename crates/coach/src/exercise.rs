//! The opponent in the puzzles that need more than fours: defences, wins by threats, and better moves.

use engine::{Engine, Limits};
use messages::{Defence, Detour, Escape, Goal, Peril, Task, Way};
use rules::{Fork, Game, Moves, Point};

use crate::{
    fours::{self, Threat},
    job, line,
    peril::{self, Trial},
    proof::{self, Defender},
    purpose::threats_made,
    shapes::is_four,
};

/// How many of search's wins are tried for one that [`attack`] accepts too.
const TRIES: usize = 3;

/// The answer to `point` in `game`, where a win by any threats is asked for.
pub fn attack(engine: &mut Engine, game: &Game, point: Point, goal: Goal) -> Option<Defence> {
    let after = game.followed_by(&[point]).ok()?;
    let strays = !allows(game, goal, point);
    Some(match fours::threat(&after) {
        Threat::Draw => Defence::Draw,
        Threat::TooLate(five) => Defence::Refute(Escape::OwnFive, five),
        _ if !proof::wins(engine, game, point, proof::NODES) => {
            Defence::Refute(Escape::NoWinFound, proof::defence(engine, &after, Defender::Stubborn)?)
        }
        _ if strays => Defence::StillWins(Detour::OtherShape),
        Threat::Unstoppable => Defence::Resign,
        _ => Defence::Block(proof::defence(engine, &after, Defender::Stubborn)?),
    })
}

fn allows(game: &Game, goal: Goal, point: Point) -> bool {
    match goal.task {
        _ if game.moves().len() > goal.given => true,
        Task::DoubleThree => {
            game.board().fork(game.rule(), point, game.turn()) == Some(Fork::DoubleThree)
        }
        Task::QuietWin => threats_made(game, point).is_empty(),
        _ => true,
    }
}

/// The answer to `point` in `game`, where the opponent is to be kept from a win.
pub fn hold(engine: &mut Engine, game: &Game, point: Point, peril: Peril) -> Option<Defence> {
    let after = game.followed_by(&[point]).ok()?;
    Some(match peril::try_move(engine, game, point, peril) {
        Trial::Holds => Defence::Resign,
        Trial::Falls(start) => Defence::Punish(peril::punishment(engine, &after, start)),
        Trial::PutsOff(block) => Defence::Refute(Escape::PutOff, block),
        Trial::Unclear => {
            Defence::Refute(Escape::Unclear, proof::defence(engine, &after, Defender::Plain)?)
        }
    })
}

/// The answer to `point` in `game`, where a chance of `least` thousandths is asked for.
pub fn improve(engine: &mut Engine, game: &Game, point: Point, task: Task) -> Option<Defence> {
    let Task::Improve { played, better, least } = task else { return None };
    let after = game.followed_by(&[point]).ok()?;
    if point == better || after.outcome().is_some() {
        return Some(Defence::Resign);
    }
    let (_, reply) = line::best(engine, &after, Limits::analysis(job::USUAL))?;
    Some(if reply.outlook.winner == Some(after.turn()) {
        Defence::Punish(reply.line)
    } else if point != played && reply.outlook.chance_of(game.turn()) >= least {
        Defence::Resign
    } else {
        Defence::Refute(Escape::NoBetter, reply.line[0])
    })
}

pub fn solve(engine: &mut Engine, game: &Game, goal: Goal) -> Option<Way> {
    let line = match goal.task {
        Task::Improve { better, .. } => Moves(vec![better]),
        Task::Hold(peril) => {
            let passed = game.passed()?;
            let shapes = match peril::their_win(engine, &passed, peril) {
                Trial::Falls(start) => {
                    passed.groundwork(&peril::punishment(engine, &passed, start))
                }
                _ => Vec::new(),
            };
            let best = peril::best_defence(engine, game, peril, &|_| true).map(|line| line[0]);
            let mut holds = |&it: &Point| peril::holds_afresh(engine, game, it, peril);
            let four = || game.legal_points().filter(|&it| is_four(game, it));
            let point = best.or_else(|| four().find(&mut holds))?;
            return Some(Way { line: Moves(vec![point]), shapes });
        }
        _ => {
            let first = first_of_win(engine, game, goal)?;
            let line = proof::played_out(engine, game, &[first], Defender::Stubborn);
            line.unwrap_or(Moves(vec![first]))
        }
    };
    Some(Way { shapes: game.groundwork(&line[..1]), line })
}

fn first_of_win(engine: &mut Engine, game: &Game, goal: Goal) -> Option<Point> {
    if let Some(vcf) = fours::shortest_vcf(engine, game).filter(|it| allows(game, goal, it[0])) {
        return Some(vcf[0]);
    }
    let mut without: Vec<_> = game.legal_points().filter(|&it| !allows(game, goal, it)).collect();
    let mut unconfirmed = None;
    for _ in 0..TRIES {
        engine.position.set(game);
        let limits = Limits { without: &without, ..Limits::analysis(3 * proof::NODES) };
        let Some(found) = engine.search(limits).filter(|it| it.score.is_proven_win()) else {
            break;
        };
        engine.forget();
        if proof::wins(engine, game, found.best, proof::NODES) {
            return Some(found.best);
        }
        unconfirmed = unconfirmed.or(Some(found.best));
        without.push(found.best);
    }
    unconfirmed
}
