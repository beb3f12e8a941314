//! What fours do in a game, in the rulebook's terms.

use engine::{Engine, Vcf};
use protocol::HintReason;
use rules::{Color, Four, Game, Moves, Outcome, Point};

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
pub fn goes_on(engine: &mut Engine, game: &Game, point: Point) -> Vcf {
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
    match (game.outcome(), five_point(game, game.turn()), &fives[..]) {
        (Some(Outcome::Draw), ..) => FourThreat::Draw,
        (Some(Outcome::Win(_)), ..) => FourThreat::Unstoppable,
        (_, Some(five), _) => FourThreat::TooLate(five),
        (.., []) => FourThreat::None,
        (.., &[block]) if game.check(block).is_ok() => FourThreat::Block(block),
        _ => FourThreat::Unstoppable,
    }
}

pub fn five_point(game: &Game, color: Color) -> Option<Point> {
    game.board().five_points(game.rule(), color).next()
}

/// The point where the side to move must stop a five, if it may play there.
pub fn block(game: &Game) -> Option<Point> {
    game.board().five_points(game.rule(), !game.turn()).find(|&point| game.check(point).is_ok())
}

/// What a VCF is called: by its first move if that is all there is to see.
pub fn name_of(game: &Game, line: &[Point]) -> HintReason {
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

/// A VCF carried on to its five, so that a beginner sees it win.
pub fn to_the_five(game: &Game, mut line: Moves) -> Moves {
    if let Ok(end) = game.followed_by(&line)
        && end.outcome().is_none()
    {
        let fives: Vec<_> = end.board().five_points(game.rule(), game.turn()).collect();
        // Black may be forbidden to block, and then plays the nearest point that it may.
        let reply = end
            .legal_points()
            .min_by_key(|point| fives.iter().map(|five| five.distance(*point)).min());
        line.extend(reply);
        line.extend(fives.into_iter().find(|&five| Some(five) != reply));
    }
    line
}
