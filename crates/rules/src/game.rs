use serde::{Deserialize, Serialize};

use crate::{BadGame, BadSetup, Board, Color, IllegalGame, IllegalMove, Point, Rule, Setup};

/// A legal sequence of moves under one rule, from a set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "GameText", into = "GameText")]
pub struct Game {
    rule: Rule,
    setup: Setup,
    moves: Vec<Point>,
    board: Board,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Color),
    Draw,
}

impl Game {
    pub fn new(rule: Rule) -> Self {
        let (setup, board) = Default::default();
        Self { rule, setup, moves: Vec::new(), board, outcome: None }
    }

    pub fn from_setup(rule: Rule, setup: Setup) -> Result<Self, BadSetup> {
        let mut game = Self { board: setup.board(rule)?, setup, ..Self::new(rule) };
        game.outcome = game.draw();
        Ok(game)
    }

    /// Reads what [`Self::move_string`] writes.
    pub fn read(rule: Rule, text: &str) -> Result<Self, BadGame> {
        let (setup, moves) = Setup::read(text)?;
        Ok(Self::from_setup(rule, setup)?.followed_by(&moves)?)
    }

    /// `h8i9`, or from a set-up `setup.BLACK.WHITE.TURN.MOVES`.
    pub fn move_string(&self) -> String {
        self.setup.write(&self.moves().into())
    }

    pub fn from_moves(rule: Rule, moves: &[Point]) -> Result<Self, IllegalGame> {
        Self::new(rule).followed_by(moves)
    }

    /// A copy of this game with further moves.
    pub fn followed_by(&self, moves: &[Point]) -> Result<Self, IllegalGame> {
        let mut game = self.clone();
        for &point in moves {
            let number = game.moves.len() + 1;
            game.play(point).map_err(|why| IllegalGame { number, point, why })?;
        }
        Ok(game)
    }

    /// A copy of this game as it stood after `count` moves.
    #[must_use]
    pub fn rewound_to(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > count {
            game.undo();
        }
        game
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Point> {
        self.moves.last().copied()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who plays the move with this index, counted from 0.
    pub fn color_of(&self, index: usize) -> Color {
        self.setup.color_of(index)
    }

    pub fn turn(&self) -> Color {
        self.color_of(self.moves.len())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the side to move may play `point`.
    pub fn check(&self, point: Point) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if self.board[point].is_some() {
            Err(IllegalMove::Occupied)
        } else if self.rule.has_fouls(self.turn()) {
            self.board.forbidden(point).map_or(Ok(()), |why| Err(IllegalMove::Forbidden(why)))
        } else {
            Ok(())
        }
    }

    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self.check(point).is_ok())
    }

    /// The free points that the side to move may not play.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| matches!(self.check(point), Err(IllegalMove::Forbidden(_))))
    }

    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.check(point)?;
        let color = self.turn();
        self.board[point] = Some(color);
        self.moves.push(point);
        let wins = self.board.makes_five(self.rule, point, color);
        self.outcome = if wins { Some(Outcome::Win(color)) } else { self.draw() };
        Ok(())
    }

    /// The game is drawn if the board is full, or if Black has only forbidden points left.
    fn draw(&self) -> Option<Outcome> {
        self.legal_points().next().is_none().then_some(Outcome::Draw)
    }

    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.board[point] = None;
        self.outcome = None;
        Some(point)
    }

    /// The stones that won the game; none while it goes on or after a draw.
    pub fn winning_stones(&self) -> Vec<Point> {
        match (self.outcome, self.last_move()) {
            (Some(Outcome::Win(color)), Some(last)) => {
                self.board.winning_stones(self.rule, last, color)
            }
            _ => Vec::new(),
        }
    }

    /// Whether `line` is a win by continuous fours (连续冲四) for the side to move: fours and their
    /// forced blocks, ending on a five or on a four that cannot be stopped.
    pub fn is_vcf(&self, line: &[Point]) -> bool {
        let attacker = self.turn();
        let mut game = self.clone();
        for pair in line.chunks(2) {
            if game.play(pair[0]).is_err() {
                return false;
            }
            if let Some(outcome) = game.outcome {
                return outcome == Outcome::Win(attacker) && pair.len() == 1;
            }
            let fives: Vec<_> = game.board.five_points(self.rule, attacker).collect();
            if fives.is_empty() || game.board.five_points(self.rule, !attacker).next().is_some() {
                return false;
            }
            match pair.get(1) {
                None => return fives.len() > 1 || game.check(fives[0]).is_err(),
                Some(&block) if fives == [block] && game.play(block).is_ok() => {}
                Some(_) => return false,
            }
        }
        false
    }
}

/// A game as it is serialised: reading it replays the moves, so an illegal one is refused.
#[derive(Serialize, Deserialize)]
struct GameText {
    rule: Rule,
    moves: String,
}

impl TryFrom<GameText> for Game {
    type Error = BadGame;

    fn try_from(written: GameText) -> Result<Self, BadGame> {
        Self::read(written.rule, &written.moves)
    }
}

impl From<Game> for GameText {
    fn from(game: Game) -> Self {
        Self { rule: game.rule, moves: game.move_string() }
    }
}
