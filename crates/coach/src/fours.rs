//! Wins by continuous fours (VCF) and threats to make five, asked of a [`Game`].

use engine::{Engine, Vcf};
use protocol::HintReason;
use rules::{Four, Game, Moves, Outcome, Point};

/// The node budget of the VCF solver. Even composed problems of forty fours need fewer.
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

/// Looks for a win by fours that starts on `point`, and returns its moves after the first block.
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

/// The threat to make five that the side to move faces after the last move.
pub enum FourThreat {
    /// The last mover has made five, or cannot be stopped from making it.
    Unstoppable,
    Block(Point),
    /// The side to move makes its own five first, on this point.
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

/// Names a VCF for a hint. A short one is named after the shape that its first move makes.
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
