//! 复盘. A game is judged from its last move backwards, so that what is proven about a later
//! position counts for the earlier ones.

use rules::{Color, Game, Moves, Point};
use serde::{Deserialize, Serialize};

use crate::Question;

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// Black's winning chance in thousandths, a draw counting half.
    pub black_chance: u16,
    /// Who is proven to win.
    pub winner: Option<Color>,
    /// The game's loser, while its losing move lies further back.
    pub loser: Option<Color>,
}

impl Outlook {
    /// In thousandths.
    pub fn chance_of(self, color: Color) -> u16 {
        if color == Color::Black { self.black_chance } else { 1000 - self.black_chance }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub before: Outlook,
    pub after: Outlook,
    /// `None` for a move that is fine.
    pub note: Option<Note>,
}

impl Judgement {
    /// Whether this is the loser's last move before which no loss is proven.
    pub fn loses_the_game(&self) -> bool {
        self.after.loser.is_some() && self.before.loser.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub verdict: Verdict,
    pub cause: Cause,
    /// From the position before the move; never empty, and starts with the better move.
    pub line: Moves,
    /// From the position after the move: how the opponent takes advantage.
    pub refutation: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Mistake,
    MissedWin,
    LosingMove,
}

/// All but the last are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    MissedFive,
    MissedOpenFour,
    MissedVcf,
    Forbidden,
    AllowsFive,
    AllowsOpenFour,
    AllowsFourThree,
    AllowsVcf,
    AllowsForcedWin,
    /// A win that needs threes was there; what is left is an estimate.
    GivesUpForcedWin,
    WorseChances,
}

/// A review as it fills in. The page and the command line both drive this.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    moves: Moves,
    /// The last move's first.
    judged: Vec<Judgement>,
}

impl Review {
    /// `foul` is a forbidden move by Black that ended the game.
    pub fn new(game: Game, foul: Option<Point>) -> Self {
        let moves = game.moves().iter().copied().chain(foul).collect();
        Self { game, moves, judged: Vec::new() }
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    pub fn judged(&self) -> usize {
        self.judged.len()
    }

    /// Asks for all that is left; `None` once every move is judged.
    pub fn question(&self) -> Option<Question> {
        (self.awaited() > 0).then(|| Question::Review {
            game: self.game.clone(),
            foul: self.moves.get(self.game.moves().len()).copied(),
            judged: self.judged.len(),
            after: self.judged.last().map(|next| next.before),
        })
    }

    /// Takes a judgement if it is the awaited one. A worker that is restarted repeats itself.
    pub fn add(&mut self, number: usize, judgement: Judgement) -> bool {
        let is_awaited = number > 0 && number == self.awaited();
        if is_awaited {
            self.judged.push(judgement);
        }
        is_awaited
    }

    /// The number of the next move to judge; 0 once there is none.
    fn awaited(&self) -> usize {
        self.moves.len() - self.judged.len()
    }

    /// Of the move with this number, counted from 1.
    pub fn judgement(&self, number: usize) -> Option<&Judgement> {
        self.judged.get(self.moves.len().checked_sub(number)?)
    }

    /// How the game stands after `count` moves.
    pub fn outlook(&self, count: usize) -> Option<Outlook> {
        self.judgement(count).map(|it| it.after).or(self.judgement(count + 1).map(|it| it.before))
    }
}
