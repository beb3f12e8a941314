//! Tests whether a move stops the opponent's threat to win, and finds the best move that does.

use engine::{Engine, Limits, Vcf};
use puzzles::ThreatLevel;
use rules::{Fork, Game, Moves, Point};

use crate::{
    best_line,
    fours::{self, FourThreat},
    proof::{self, Defender},
};

/// The node budgets for proving that a double three wins, and for choosing among the defences.
const FORK_NODES: u64 = 5000;
const CHOICE_NODES: u64 = 15_000;
/// How many of the search's best moves are tested before concluding that there is no defence.
const TRIES: usize = 4;

/// Whether a move stops the opponent's win.
#[derive(Debug, PartialEq, Eq)]
pub enum DefenceResult {
    Holds,
    /// The opponent still wins, starting with these moves.
    Loses(Moves),
    /// The move is a four. After the opponent blocks it on this point, the threat is still there.
    Delays(Point),
    /// The solver's budget was too small to tell.
    Unclear,
}

/// Tests the legal move `point` as a defence against wins up to `threat_level`.
pub fn try_move(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    threat_level: ThreatLevel,
) -> DefenceResult {
    let Ok(after) = game.followed_by(&[point]) else { return DefenceResult::Unclear };
    if threat_level == ThreatLevel::Threats {
        return match try_move(engine, game, point, ThreatLevel::Fork) {
            DefenceResult::Holds => any_win(engine, &after),
            failure => failure,
        };
    }
    match fours::threat(&after) {
        FourThreat::TooLate(five) => DefenceResult::Loses(Moves(vec![five])),
        FourThreat::Unstoppable | FourThreat::Draw => DefenceResult::Holds,
        _ if threat_level == ThreatLevel::Five => DefenceResult::Holds,
        FourThreat::None => opponents_win(engine, &after, threat_level),
        FourThreat::Block(block) => {
            let blocked = after.followed_by(&[block]).ok().as_ref().and_then(Game::passed);
            match blocked.map(|game| opponents_win(engine, &game, threat_level)) {
                Some(DefenceResult::Loses(_)) => DefenceResult::Delays(block),
                other => other.unwrap_or(DefenceResult::Holds),
            }
        }
    }
}

/// Looks for a win, up to `threat_level`, for the side to move in `game`, which is the opponent.
pub fn opponents_win(engine: &mut Engine, game: &Game, threat_level: ThreatLevel) -> DefenceResult {
    match fours::vcf(engine, game) {
        Vcf::Win(any) => {
            return DefenceResult::Loses(fours::shortest_vcf(engine, game).unwrap_or(any));
        }
        Vcf::Unknown => return DefenceResult::Unclear,
        Vcf::None => {}
    }
    let (board, rule, them) = (game.board(), game.rule(), game.turn());
    let mut forks =
        board.free_points().filter(|&it| board.fork(rule, it, them) == Some(Fork::DoubleThree));
    let sees_forks = threat_level >= ThreatLevel::Fork;
    match forks.find(|&it| sees_forks && proof::wins(engine, game, it, FORK_NODES)) {
        Some(first) => DefenceResult::Loses(Moves(vec![first])),
        None if threat_level == ThreatLevel::Threats => any_win(engine, game),
        None => DefenceResult::Holds,
    }
}

fn any_win(engine: &mut Engine, game: &Game) -> DefenceResult {
    let first = game.outcome().is_none().then(|| proof::refutation(engine, game)).flatten();
    first.map_or(DefenceResult::Holds, |first| DefenceResult::Loses(Moves(vec![first])))
}

/// A move that holds against wins up to `threat_level`. It is a four only if no other is found.
pub fn holding_move(engine: &mut Engine, game: &Game, threat_level: ThreatLevel) -> Option<Point> {
    let best = best_defence(engine, game, threat_level, &|_| true).map(|line| line[0]);
    let mut fours = game.legal_points().filter(|&it| game.makes_four(it));
    best.or_else(|| fours.find(|&it| holds_with_cleared_tables(engine, game, it, threat_level)))
}

/// Continues the moves that [`opponents_win`] has just returned up to the five.
pub fn finish_win(engine: &mut Engine, game: &Game, start: Moves) -> Moves {
    if game.is_vcf(&start) {
        return game.vcf_to_five(start);
    }
    proof::play_out(engine, game, &start, Defender::WithoutFours).unwrap_or(start)
}

/// Finds the best move that holds and satisfies `fits`, with its expected continuation. Fours are
/// not considered, because they only delay the threat.
pub fn best_defence(
    engine: &mut Engine,
    game: &Game,
    threat_level: ThreatLevel,
    fits: &dyn Fn(Point) -> bool,
) -> Option<Moves> {
    let mut is_out = |point| {
        game.check(point).is_err()
            || !fits(point)
            || (game.makes_four(point) && game.forced_block() != Some(point))
            || try_move(engine, game, point, threat_level.min(ThreatLevel::Fork))
                != DefenceResult::Holds
    };
    let mut without: Vec<_> = Point::all().filter(|&point| is_out(point)).collect();
    for _ in 0..TRIES {
        let limits = Limits { without: &without, ..Limits::scored(CHOICE_NODES) };
        let (found, evaluated) = best_line::best(engine, game, limits)?;
        if holds_with_cleared_tables(engine, game, found.best, threat_level) {
            return Some(evaluated.line);
        }
        without.push(found.best);
    }
    None
}

/// Tests a defence from empty tables, as a puzzle does, so that the two always agree.
pub fn holds_with_cleared_tables(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    threat_level: ThreatLevel,
) -> bool {
    if threat_level > ThreatLevel::Fours {
        engine.clear_tables();
    }
    try_move(engine, game, point, threat_level) == DefenceResult::Holds
}
