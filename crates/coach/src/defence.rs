//! Whether a move keeps the opponent from a win, and which moves do.

use engine::{Engine, Limits, Vcf};
use puzzles::ThreatLevel;
use rules::{Fork, Game, Moves, Point};

use crate::{
    fours::{self, FourThreat},
    line,
    proof::{self, Defender},
};

/// Nodes: to prove that a double three wins, and to choose among the defences.
const FOR_A_FORK: u64 = 5000;
const FOR_CHOOSING: u64 = 15_000;
/// How many of search's choices are tried before giving up on a defence.
const TRIES: usize = 4;

/// How a move fares against a peril.
#[derive(Debug, PartialEq, Eq)]
pub enum DefenceResult {
    Holds,
    /// The opponent's win starts with these moves.
    Falls(Moves),
    /// It is a four, and after this block the peril stands.
    PutsOff(Point),
    /// The solver's budget was too small to tell.
    Unclear,
}

/// `point` is legal in `game`.
pub fn try_move(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    threat_level: ThreatLevel,
) -> DefenceResult {
    let Ok(after) = game.followed_by(&[point]) else { return DefenceResult::Unclear };
    match fours::threat(&after) {
        FourThreat::TooLate(five) => DefenceResult::Falls(Moves(vec![five])),
        FourThreat::Unstoppable | FourThreat::Draw => DefenceResult::Holds,
        _ if threat_level == ThreatLevel::Five => DefenceResult::Holds,
        FourThreat::None => their_win(engine, &after, threat_level),
        FourThreat::Block(block) => {
            let blocked = after.followed_by(&[block]).ok().as_ref().and_then(Game::passed);
            match blocked.map(|game| their_win(engine, &game, threat_level)) {
                Some(DefenceResult::Falls(_)) => DefenceResult::PutsOff(block),
                other => other.unwrap_or(DefenceResult::Holds),
            }
        }
    }
}

/// The side to move is the opponent.
pub fn their_win(engine: &mut Engine, game: &Game, threat_level: ThreatLevel) -> DefenceResult {
    match fours::vcf(engine, game) {
        Vcf::Win(any) => {
            return DefenceResult::Falls(fours::shortest_vcf(engine, game).unwrap_or(any));
        }
        Vcf::Unknown => return DefenceResult::Unclear,
        Vcf::None => {}
    }
    let (board, rule, them) = (game.board(), game.rule(), game.turn());
    let mut forks =
        board.free_points().filter(|&it| board.fork(rule, it, them) == Some(Fork::DoubleThree));
    let mut first = None;
    if threat_level >= ThreatLevel::Fork {
        first = forks.find(|&it| proof::wins(engine, game, it, FOR_A_FORK));
    }
    if first.is_none() && threat_level == ThreatLevel::Threats {
        let found = proof::seek_win(engine, game, proof::NODES, &[]);
        first = found.filter(|found| found.score.is_proven_win()).map(|found| found.best);
    }
    first.map_or(DefenceResult::Holds, |first| DefenceResult::Falls(Moves(vec![first])))
}

/// The win that [`their_win`] has just begun, to its five.
pub fn punishment(engine: &mut Engine, game: &Game, start: Moves) -> Moves {
    if game.is_vcf(&start) {
        return game.vcf_to_five(start);
    }
    proof::played_out(engine, game, &start, Defender::Plain).unwrap_or(start)
}

/// The best move that holds and that `fits`, with how play may go on. Fours are left out.
pub fn best_defence(
    engine: &mut Engine,
    game: &Game,
    threat_level: ThreatLevel,
    fits: &dyn Fn(Point) -> bool,
) -> Option<Moves> {
    let mut is_out = |point| {
        game.check(point).is_err()
            || !fits(point)
            || (threat_level != ThreatLevel::Five && game.makes_four(point))
            || try_move(engine, game, point, threat_level.min(ThreatLevel::Fork))
                != DefenceResult::Holds
    };
    let mut without: Vec<_> = Point::all().filter(|&point| is_out(point)).collect();
    for _ in 0..TRIES {
        let limits = Limits { without: &without, ..Limits::scored(FOR_CHOOSING) };
        let (found, finding) = line::best(engine, game, limits)?;
        if holds_afresh(engine, game, found.best, threat_level) {
            return Some(finding.line);
        }
        without.push(found.best);
    }
    None
}

/// As the defender of a puzzle will find, which starts from an empty table.
pub fn holds_afresh(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    threat_level: ThreatLevel,
) -> bool {
    if threat_level > ThreatLevel::Fours {
        engine.forget();
    }
    try_move(engine, game, point, threat_level) == DefenceResult::Holds
}
