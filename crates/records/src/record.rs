use rules::{Color, Game, IllegalGame, IllegalMove, Moves, Outcome, POINTS, Point, Rule};
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// A game's main line, with what its record says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub moves: Moves,
    pub rule: Option<Rule>,
    pub title: String,
    /// Black's name and White's.
    pub players: [String; 2],
    /// Each with the number of moves played before it, in order.
    pub comments: Vec<(usize, String)>,
}

/// A record played through under one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    /// A forbidden move by Black after the moves of `game`, which loses at once.
    pub foul: Option<Point>,
}

impl Replay {
    pub fn outcome(&self) -> Option<Outcome> {
        self.foul.map(|_| Outcome::Win(Color::White)).or(self.game.outcome())
    }
}

impl Record {
    pub fn replay(&self, rule: Rule) -> Result<Replay, IllegalGame> {
        match Game::from_moves(rule, &self.moves) {
            Err(IllegalGame { number, point, why: IllegalMove::Forbidden(_) })
                if number == self.moves.len() =>
            {
                Ok(Replay {
                    game: Game::from_moves(rule, &self.moves[..number - 1])?,
                    foul: Some(point),
                })
            }
            other => other.map(|game| Replay { game, foul: None }),
        }
    }

    /// Freestyle allows every game that renju does, so it stands in for a rule that is not given.
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        self.replay(self.rule.unwrap_or(Rule::Freestyle))?;
        if self.moves.is_empty() { Err(Refusal::NoMoves) } else { Ok(self) }
    }

    pub(crate) fn next_number(&self) -> usize {
        self.moves.len() + 1
    }

    /// Adds a move, given with its colour or not. `written` is how the record puts it.
    pub(crate) fn add(
        &mut self,
        point: Option<Point>,
        color: Option<Color>,
        written: &str,
    ) -> Result<(), Refusal> {
        if color.is_some_and(|color| color != Color::after(self.moves.len())) {
            return Err(Refusal::WrongColor(self.next_number()));
        }
        let off_board = || Refusal::OffBoard(self.next_number(), crate::refusal::quote(written));
        let point = point.ok_or_else(off_board)?;
        // One move more than the board holds is enough to refuse the game.
        if self.moves.len() <= POINTS {
            self.moves.push(point);
        }
        Ok(())
    }
}

/// The rule that some words name, if they name one.
pub(crate) fn rule_named(words: &str) -> Option<Rule> {
    let words = words.to_ascii_lowercase();
    let names = |names: &[&str]| names.iter().any(|name| words.contains(name));
    match (names(&["freestyle", "无禁"]), names(&["renju", "有禁", "连珠"])) {
        (true, false) => Some(Rule::Freestyle),
        (false, true) => Some(Rule::Renju),
        _ => None,
    }
}
