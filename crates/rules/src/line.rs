use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    BadGame, BadMoveText, Board, Color, Game, IllegalGame, Moves, Opening, Point, Rule, Setup,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Stone(Point),
    Pass,
}

/// A set-up and the steps from it, which may be passes. Not checked against any rule.
///
/// It is written as a move string with `pass` among the points: `h8i8 pass j8`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub setup: Setup,
    pub steps: Vec<Step>,
}

impl Step {
    pub fn point(self) -> Option<Point> {
        if let Self::Stone(point) = self { Some(point) } else { None }
    }
}

impl Line {
    /// The most steps in a line. It is far more than a board has room for, and bounds the cost of
    /// moving through a tree.
    pub const LONGEST: usize = 999;

    pub fn new(setup: &Setup, moves: &[Point]) -> Self {
        Self { setup: setup.clone(), steps: moves.iter().copied().map(Step::Stone).collect() }
    }

    pub fn turn(&self) -> Color {
        self.setup.color_of(self.steps.len())
    }

    /// Every stone, with the number of the step that played it, or 0 if it was set up.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color, usize)> {
        let played = self.steps.iter().enumerate().filter_map(|(index, step)| {
            Some((step.point()?, self.setup.color_of(index), index + 1))
        });
        self.setup.stones().map(|(point, color)| (point, color, 0)).chain(played)
    }

    /// Of two stones on one point, the first stays.
    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (point, color, _) in self.stones() {
            board[point].get_or_insert(color);
        }
        board
    }

    /// Replays the line as a game. A game has no passes, so a pass turns the stones so far into a
    /// new set-up. An illegal move is numbered by its step.
    pub fn game(&self, rule: Rule) -> Result<Game, BadGame> {
        let mut game = Game::from_setup(rule, self.setup.clone())?;
        for (&step, number) in self.steps.iter().zip(1..) {
            match step {
                Step::Stone(point) => {
                    game.play(point).map_err(|why| IllegalGame { number, point, why })?;
                }
                Step::Pass => game = Game::from_setup(rule, Setup::of(game.board(), !game.turn()))?,
            }
        }
        Ok(game)
    }

    pub fn opening(&self) -> Option<Opening> {
        let start = Self { setup: self.setup.clone(), steps: self.steps.get(..3)?.to_vec() };
        Opening::of(&start.game(Rule::Freestyle).ok()?)
    }
}

impl From<&Game> for Line {
    fn from(game: &Game) -> Self {
        Self::new(game.setup(), game.moves())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.setup.write(&Moves::default()))?;
        for (index, &step) in self.steps.iter().enumerate() {
            if index > 0 && [self.steps[index - 1], step].contains(&Step::Pass) {
                f.write_str(" ")?;
            }
            match step {
                Step::Stone(point) => point.fmt(f)?,
                Step::Pass => f.write_str("pass")?,
            }
        }
        Ok(())
    }
}

/// The spaces around a pass may be left out.
impl FromStr for Line {
    type Err = BadGame;

    fn from_str(text: &str) -> Result<Self, BadGame> {
        let (head, moves) = text.split_at(text.rfind('.').map_or(0, |dot| dot + 1));
        let mut line = Self { setup: Setup::read(head)?.0, steps: Vec::new() };
        for (index, run) in moves.split("pass").enumerate() {
            line.steps.extend((index > 0).then_some(Step::Pass));
            let points: Moves = run.trim().parse().map_err(|bad: BadMoveText| BadMoveText {
                number: line.steps.len() + bad.number,
                ..bad
            })?;
            line.steps.extend(points.iter().copied().map(Step::Stone));
        }
        Ok(line)
    }
}
