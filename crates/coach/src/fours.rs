//! What fours do in a game, in the rulebook's terms.

use engine::{Engine, Vcf};
use protocol::HintReason;
use rules::{Four, Game, Moves, Outcome, Point};

/// Nodes. Composed problems of forty fours need less.
pub const VCF_BUDGET: u64 = 400_000;
const SHORTENING_BUDGET: u64 = 50_000;

pub fn vcf(engine: &mut Engine, game: &Game) -> Vcf {
    if game.outcome().is_some() {
        return Vcf::None;
    }
    engine.position.set(game);
    engine.vcf(VCF_BUDGET)
}

pub fn shortest_vcf(engine: &mut Engine, game: &Game) -> Option<Moves> {
    let any = vcf(engine, game).line()?;
    engine.shortest_vcf(SHORTENING_BUDGET).line().or(Some(any))
}

/// The rest of a win by fours that starts on `point`.
pub fn vcf_after(engine: &mut Engine, game: &Game, point: Point) -> Vcf {
    let Ok(after) = game.followed_by(&[point]) else { return Vcf::None };
    match threat(&after) {
        FourThreat::Unstoppable => Vcf::Win(Moves::default()),
        FourThreat::Block(block) => {
            after.followed_by(&[block]).map_or(Vcf::None, |it| vcf(engine, &it))
        }
        FourThreat::TooLate(_) | FourThreat::None | FourThreat::Draw => Vcf::None,
    }
}

/// What the last move leaves the side to move.
pub enum FourThreat {
    /// Five is made, or will be.
    Unstoppable,
    Block(Point),
    /// It makes five first, on this point.
    TooLate(Point),
    None,
    Draw,
}

pub fn threat(game: &Game) -> FourThreat {
    let fives: Vec<_> = game.board().five_points(game.rule(), !game.turn()).collect();
    match (game.outcome(), game.five_point(game.turn()), &fives[..]) {
        (Some(Outcome::Draw), ..) => FourThreat::Draw,
        (Some(Outcome::Win(_)), ..) => FourThreat::Unstoppable,
        (_, Some(five), _) => FourThreat::TooLate(five),
        (.., []) => FourThreat::None,
        (.., &[block]) if game.check(block).is_ok() => FourThreat::Block(block),
        _ => FourThreat::Unstoppable,
    }
}

/// What a VCF is called: by its first move if that is all there is to see.
pub fn reason_for_vcf(game: &Game, line: &[Point]) -> HintReason {
    let (board, rule, color) = (game.board(), game.rule(), game.turn());
    let fours = board.fours(rule, line[0], color);
    match line.len() {
        1 if board.makes_five(rule, line[0], color) => HintReason::Five,
        1 if fours.iter().any(Four::is_open) => HintReason::OpenFour,
        1 if fours.len() > 1 => HintReason::DoubleFour,
        1 => HintReason::Trap,
        3 if !board.open_threes(rule, line[0], color).is_empty() => HintReason::FourThree,
        _ => HintReason::Vcf,
    }
}
