use rules::{Fork, Foul, Point, Shape};
use serde::{Deserialize, Serialize};

/// A hint (提示): a good move, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub point: Point,
    pub reason: HintReason,
    /// The shapes to notice in the current position, all of one colour. The first press of the hint
    /// button shows only these.
    pub now: Vec<Shape>,
    /// The shapes that the reason refers to: the opponent's as they are now, or ours including the
    /// move.
    pub then: Vec<Shape>,
}

impl Hint {
    /// Whether the hint reports a threat that no move stops. Its point is then only some legal
    /// move.
    pub fn is_too_late(&self) -> bool {
        matches!(
            self.reason,
            HintReason::UnstoppableFour
                | HintReason::ForbiddenBlock { .. }
                | HintReason::UnstoppableThree
        )
    }
}

/// Why a move is hinted. Each variant's comment is exactly what it claims about the position after
/// the move, and `lab bench hints` checks those claims.
///
/// A side *has an open three* while it could legally make an open four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintReason {
    /// It makes five, and wins.
    Five,
    /// It makes an open four, and the opponent cannot make five first. That wins.
    OpenFour,
    /// It makes two fours, and the opponent cannot make five first. That wins.
    DoubleFour,
    /// It makes one four, which Black is forbidden to block, and Black cannot make five first.
    /// That wins.
    Trap,
    /// It makes a four and an open three, and after the block one more four wins.
    FourThree,
    /// It makes a four, and more fours win from there.
    Vcf,

    /// The opponent can make five on two or more points (an open four, or two fours), so every
    /// move loses. The hinted point is merely legal.
    UnstoppableFour,
    /// The opponent can make five only on `point`, where Black may not play because of `foul`, so
    /// every move loses. The hinted point is another, and merely legal.
    ForbiddenBlock { point: Point, foul: Foul },
    /// The opponent could make five on this point, and now on none. The game may still be lost.
    BlockFour,
    /// The opponent had an open three, and now has none. The game may still be lost.
    BlockThree,
    /// The opponent has one or more open threes, and still has one after any legal move. No
    /// saving move was found, though fours might yet hold; the hinted point is merely legal.
    UnstoppableThree,
    /// The opponent threatened to win by fours, and after this move, which is not a four, no longer
    /// does. It may still win in another way.
    StopVcf,

    /// It makes a four, which the opponent must block. Either side may have the initiative
    /// afterwards.
    Four,
    /// It makes two or more open threes, and the opponent had no four or open three. That need
    /// not win.
    DoubleThree,
    /// It makes one open three, and the opponent had no four or open three.
    OpenThree,
    /// The board was empty, and this is its centre.
    Centre,
    /// The opponent could have made this fork on this point, and now can make none there.
    StopFork(Fork, Point),
    /// We could make no fork on this point, and now can make this one. The opponent may yet stop it.
    PrepareFork(Fork, Point),
    /// On its point the opponent could have legally made an open three or a four.
    Cut,
    /// It makes one or more open twos or closed threes.
    Join,
    /// On its point the opponent could have legally made an open two or a closed three.
    Hinder,
    /// It lies with another stone of its side within five points in a row that hold none of the
    /// opponent's.
    Build,
    /// None of those. It is simply the best move that was found.
    Best,
}
