use rules::{
    Color, Game, IllegalGame, IllegalMove, Moves, Outcome, POINTS, Point, Rule, Setup, Tree,
};
use serde::{Deserialize, Serialize};

use crate::game_result::GameResult;
use crate::refusal::{MoveError, Refusal, clip};

const MOST_SKIPPED: usize = 8;
const SKIPPED_LENGTH: usize = 80;

/// Takes each game as it is read.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Result<Record, Refusal>);

/// A game's main line, with what its record says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub setup: Setup,
    pub moves: Moves,
    pub rule: Option<Rule>,
    pub title: String,
    /// Black's name and White's.
    pub players: [String; 2],
    /// Each with the number of moves played before it, in order.
    pub comments: Vec<(usize, String)>,
    /// SGF's `RE` as it was written, such as `W+R`; empty if there was none.
    pub result: String,
    /// The first few lines of move text in which prose was passed over: each line's number, from
    /// 1, and its start.
    pub skipped: Vec<(usize, String)>,
    /// How many such lines there were in all.
    pub skipped_count: usize,
    /// The same moves and comments with all of their other SGF properties, if they had any. It is
    /// what [`write_sgf`](crate::write_sgf) writes and what a [`Library`](crate::Library) is made of.
    pub annotated: Option<Box<Tree>>,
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
    pub fn replay(&self, rule: Rule) -> Result<Replay, Refusal> {
        let start = Game::from_setup(rule, self.setup.clone())?;
        match start.followed_by(&self.moves) {
            Err(IllegalGame { number, point, why: IllegalMove::Forbidden(_) })
                if number == self.moves.len() =>
            {
                Ok(Replay {
                    game: start.followed_by(&self.moves[..number - 1])?,
                    foul: Some(point),
                })
            }
            other => Ok(Replay { game: other?, foul: None }),
        }
    }

    /// The result that the record states, which may be one that the board does not show.
    pub fn stated_result(&self) -> Option<GameResult> {
        GameResult::read(&self.result)
    }

    pub fn move_string(&self) -> String {
        self.setup.write(&self.moves)
    }

    /// Whether `tree`'s main line has these moves.
    pub(crate) fn is_main_line_of(&self, tree: &Tree) -> bool {
        let points = tree.main_line().filter_map(|node| Some(node.step()?.point()));
        points.eq(self.moves.iter().copied().map(Some))
    }

    /// Freestyle allows every game that renju does, so it stands in for a rule that is not given.
    /// A game that goes on past an overline can only have been played to exactly five.
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        let mut replay = self.replay(self.rule.unwrap_or(Rule::Freestyle));
        if replay.is_err() && self.rule.is_none() {
            (self.rule, replay) = (Some(Rule::Standard), self.replay(Rule::Standard));
        }
        replay?;
        if self.moves.is_empty() { Err(Refusal::NoMoves) } else { Ok(self) }
    }

    pub(crate) fn next_number(&self) -> usize {
        self.moves.len() + 1
    }

    /// Adds a move, given with its colour or not.
    pub(crate) fn add(
        &mut self,
        point: Option<Point>,
        color: Option<Color>,
    ) -> Result<(), MoveError> {
        if color.is_some_and(|color| color != self.setup.color_of(self.moves.len())) {
            return Err(MoveError::WrongColor);
        }
        let point = point.ok_or(MoveError::OffBoard)?;
        // One move more than the board holds is enough to refuse the game.
        if self.moves.len() <= POINTS {
            self.moves.push(point);
        }
        Ok(())
    }

    /// Whether the moves from `start` on are a whole game. Fouls are left to [`Self::checked`].
    pub(crate) fn is_finished_from(&self, start: usize) -> bool {
        let rule = self.rule.filter(|&it| it != Rule::Renju).unwrap_or(Rule::Freestyle);
        Game::from_moves(rule, &self.moves[start..]).is_ok_and(|game| game.outcome().is_some())
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished_from(0)
    }

    /// Notes a line whose words were passed over.
    pub(crate) fn skip(&mut self, line: usize, text: &str) {
        if self.skipped.last().is_none_or(|&(last, _)| last != line) {
            self.skipped_count += 1;
            if self.skipped.len() < MOST_SKIPPED {
                self.skipped.push((line, clip(text, SKIPPED_LENGTH)));
            }
        }
    }
}
