//! One attempt at a puzzle: the player attacks, and the worker defends.

use messages::{Answer, Defence, Detour, Escape, Goal, Question, Task};
use rules::{Game, Moves, Point};

use crate::input::{Aim, Aimed, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player's turn.
    Attacking,
    /// Waiting for the defence.
    Defending,
    /// The last two moves let the win go and refuted it.
    Refuted(Escape),
    /// The last move wins, but not as the task asks.
    Strayed(Detour),
    /// The last move left the defender none.
    Drawn,
    Solved,
    /// The solution is being played out.
    Showing,
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub game: Game,
    /// The number of moves that the puzzle gives.
    pub given: usize,
    task: Task,
    pub stage: Stage,
    pub aim: Aim,
    /// After 看答案, finding the win again does not count as solving it.
    pub has_seen_solution: bool,
    /// How often a hint was asked for in this position.
    hints: u8,
    /// A shortest win from this position, once it was needed.
    solution: Option<Moves>,
}

impl Attempt {
    pub fn new(game: Game, task: Task) -> Self {
        Self {
            given: game.moves().len(),
            game,
            task,
            stage: Stage::Attacking,
            aim: Aim::Nowhere,
            has_seen_solution: false,
            hints: 0,
            solution: None,
        }
    }

    /// What the worker must answer for things to go on.
    pub fn question(&self) -> Option<Question> {
        let needs_solution = self.stage == Stage::Showing || self.hints > 0;
        let (game, goal) = (self.game.clone(), Goal { task: self.task, given: self.given });
        match self.stage {
            Stage::Defending => Some(Question::Defend { game, goal }),
            _ => (needs_solution && self.solution.is_none())
                .then_some(Question::SolveFor { game, goal }),
        }
    }

    /// Takes the answer to [`Self::question`].
    pub fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Defence(Defence::Resign) => self.stage = Stage::Solved,
            Answer::Defence(Defence::Block(point)) => self.play(point, Stage::Attacking),
            Answer::Defence(Defence::Refute(escape, point)) => {
                self.play(point, Stage::Refuted(escape));
            }
            Answer::Defence(Defence::StillWins(detour)) => self.stage = Stage::Strayed(detour),
            Answer::Defence(Defence::Draw) => self.stage = Stage::Drawn,
            Answer::Solution(line) => self.solution = Some(line),
            _ => self.solution = Some(Moves::default()),
        }
    }

    /// `confirm` is the setting 落子先预览再确认.
    pub fn take_input(&mut self, input: Input, confirm: bool) -> Option<Aimed> {
        match input {
            Input::Undo if self.can_take_back() => self.take_back(),
            Input::Restart => self.rewind(self.given),
            Input::Hint if self.can_hint() => self.ask_for_hint(),
            _ if self.stage == Stage::Attacking => {
                let aimed = self.aim.take(input, &self.game, confirm);
                if let Some(Aimed::Move(point)) = aimed {
                    self.play(point, Stage::Defending);
                }
                return aimed;
            }
            _ => {}
        }
        None
    }

    fn play(&mut self, point: Point, stage: Stage) {
        if self.game.play(point).is_ok() {
            (self.stage, self.hints, self.solution) = (stage, 0, None);
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.game.moves().len() > self.given
    }

    /// Takes back the player's last move, and the defence to it.
    fn take_back(&mut self) {
        let played = self.game.moves().len() - self.given;
        self.rewind(self.given + played.saturating_sub(1) / 2 * 2);
    }

    fn rewind(&mut self, count: usize) {
        self.game = self.game.rewound_to(count);
        (self.stage, self.aim, self.hints, self.solution) =
            (Stage::Attacking, Aim::Nowhere, 0, None);
    }

    /// Whether the last move has to be taken back for the attempt to go on.
    pub fn is_stuck(&self) -> bool {
        matches!(self.stage, Stage::Refuted(_) | Stage::Strayed(_) | Stage::Drawn)
    }

    pub fn can_hint(&self) -> bool {
        self.stage == Stage::Attacking || self.is_stuck()
    }

    fn ask_for_hint(&mut self) {
        if self.is_stuck() {
            self.take_back();
        }
        self.aim = self.aim.preview().map_or(Aim::Nowhere, Aim::Preview);
        self.hints = self.hints.saturating_add(1);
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
        self.rewind(self.given);
        (self.stage, self.has_seen_solution) = (Stage::Showing, true);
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
