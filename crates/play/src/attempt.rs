//! One attempt at a puzzle: the player attacks, and the worker defends.

use messages::{Answer, Defence, Escape, Question};
use rules::{Forbidden, Game, IllegalMove, Moves, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player's turn.
    Attacking,
    Refused(Point, Forbidden),
    /// Waiting for the defence.
    Defending,
    /// The last two moves let the win go and refuted it.
    Refuted(Escape),
    Solved,
    /// The solution is being played out.
    Showing,
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub game: Game,
    /// The number of stones that the puzzle gives.
    pub given: usize,
    pub stage: Stage,
    pub preview: Option<Point>,
    /// How often a hint was asked for in this position.
    hints: u8,
    /// A shortest win from this position, once it was needed.
    solution: Option<Moves>,
}

impl Attempt {
    pub fn new(game: Game) -> Self {
        Self {
            given: game.moves().len(),
            game,
            stage: Stage::Attacking,
            preview: None,
            hints: 0,
            solution: None,
        }
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.stage, Stage::Attacking | Stage::Refused(..))
    }

    /// What the worker must answer for things to go on.
    pub fn question(&self) -> Option<Question> {
        let needs_solution = self.stage == Stage::Showing || self.hints > 0;
        match self.stage {
            Stage::Defending => Some(Question::Defend(self.game.clone())),
            _ => (needs_solution && self.solution.is_none())
                .then(|| Question::Solve(self.game.clone())),
        }
    }

    /// Takes the answer to [`Self::question`].
    pub fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Defence(Defence::Resign) => self.stage = Stage::Solved,
            Answer::Defence(Defence::Block(point)) => self.play(point, Stage::Attacking),
            Answer::Defence(Defence::Refute(escape, point)) => {
                self.play(point, Stage::Refuted(escape))
            }
            Answer::Solution(line) => self.solution = Some(line),
            _ => self.solution = Some(Moves::default()),
        }
    }

    pub fn click(&mut self, point: Point, confirm: bool) {
        let was_previewed = self.preview == Some(point);
        if self.game.board()[point].is_none() {
            self.aim(point);
            if self.preview.is_some() && (was_previewed || !confirm) {
                self.play(point, Stage::Defending);
            }
        }
    }

    pub fn aim(&mut self, point: Point) {
        if self.is_attacking() {
            let legal = self.game.check(point);
            self.preview = legal.is_ok().then_some(point);
            self.stage = match legal {
                Err(IllegalMove::Forbidden(why)) => Stage::Refused(point, why),
                _ => Stage::Attacking,
            };
        }
    }

    fn play(&mut self, point: Point, stage: Stage) {
        if self.game.play(point).is_ok() {
            (self.stage, self.preview, self.hints, self.solution) = (stage, None, 0, None);
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.game.moves().len() > self.given
    }

    /// Takes back the player's last move, and the defence to it.
    pub fn take_back(&mut self) {
        let played = self.game.moves().len() - self.given;
        self.rewind(self.given + played.saturating_sub(1) / 2 * 2);
    }

    pub fn start_over(&mut self) {
        self.rewind(self.given);
    }

    fn rewind(&mut self, count: usize) {
        *self = Self { given: self.given, ..Self::new(self.game.rewound_to(count)) };
    }

    pub fn ask_for_hint(&mut self) {
        if matches!(self.stage, Stage::Refuted(_)) {
            self.take_back();
        }
        if self.is_attacking() {
            (self.stage, self.preview, self.hints) =
                (Stage::Attacking, None, self.hints.saturating_add(1));
        }
    }

    /// After the first hint: the stones of the line to look at.
    pub fn hinted_line(&self) -> Vec<Point> {
        let Some(point) = self.next_of_solution().filter(|_| self.hints > 0) else {
            return Vec::new();
        };
        let (board, rule, color) = (self.game.board(), self.game.rule(), self.game.turn());
        let mut stones = board.winning_stones(rule, point, color);
        if stones.is_empty() {
            stones =
                board.fours(rule, point, color).into_iter().flat_map(|four| four.stones).collect();
        }
        stones.retain(|&stone| stone != point);
        stones
    }

    /// After the second hint.
    pub fn hinted_point(&self) -> Option<Point> {
        self.next_of_solution().filter(|_| self.hints > 1)
    }

    fn next_of_solution(&self) -> Option<Point> {
        self.solution.as_ref()?.first().copied()
    }

    pub fn show_solution(&mut self) {
        self.start_over();
        self.stage = Stage::Showing;
    }

    /// Whether [`Self::show_next`] has something to do.
    pub fn is_playing_out(&self) -> bool {
        self.stage == Stage::Showing && self.solution.is_some()
    }

    pub fn show_next(&mut self) {
        if let Some(line) = self.solution.as_mut().filter(|_| self.stage == Stage::Showing) {
            let played = !line.is_empty() && self.game.play(line.remove(0)).is_ok();
            if !played || line.is_empty() {
                self.stage = Stage::Shown;
            }
        }
    }
}
