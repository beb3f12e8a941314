//! How a game was won, read from its last moves by the rules alone.

use rules::{Fork, Game, Outcome};

/// Each comment is exactly what the variant claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinKind {
    /// The loser could have blocked the only way to five, and did not.
    UnblockedFour,
    /// The loser could have ended every open three with one move, and did not.
    UnblockedThree,
    /// Black was forbidden to block the only way to five.
    Trap,
    /// The winning attack began with this fork.
    Fork(Fork),
    /// The winner played two fours or more in a row, and the last could not be blocked.
    Fours,
}

impl WinKind {
    /// `None` if nobody has won, or in a way that has no such name.
    pub fn of(game: &Game) -> Option<Self> {
        let Outcome::Win(winner) = game.outcome()? else { return None };
        let (rule, moves, at) = (game.rule(), game.moves(), |count| game.rewound_to(count));
        let last_chance = at(moves.len().checked_sub(2)?);
        let mut fives = last_chance.board().five_points(rule, winner);
        let block = fives.next()?;
        if fives.next().is_none() {
            let could_block = last_chance.check(block).is_ok();
            return Some(if could_block { Self::UnblockedFour } else { Self::Trap });
        }
        // The index of the first of the winner's closing fours.
        let is_four = |&index: &usize| at(index).makes_four(moves[index]);
        let mut first = moves.len().checked_sub(3).filter(is_four)?;
        while let Some(earlier) = first.checked_sub(2).filter(is_four) {
            first = earlier;
        }
        let fork = |index: usize| at(index).board().fork(rule, moves[index], winner);
        if let Some(faced) = first.checked_sub(1).map(at)
            && [&faced, &at(first)].iter().all(|it| it.board().has_open_three(rule, winner))
        {
            let blocks = |point| !faced.board().with(point, !winner).has_open_three(rule, winner);
            if faced.legal_points().any(blocks) {
                return Some(Self::UnblockedThree);
            } else if first.checked_sub(2).and_then(fork) == Some(Fork::DoubleThree) {
                return Some(Self::Fork(Fork::DoubleThree));
            }
        }
        match ((moves.len() - first) / 2, fork(first)) {
            (1, Some(fork @ Fork::DoubleFour)) | (2, Some(fork @ Fork::FourThree)) => {
                Some(Self::Fork(fork))
            }
            (fours, _) => (fours > 1).then_some(Self::Fours),
        }
    }
}
