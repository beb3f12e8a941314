//! One attempt at a puzzle: the player moves, and the worker answers.

use messages::{Answer, Defence, Detour, Escape, Goal, Question, Task, Way};
use rules::{Color, Game, Point, Shape};

use crate::input::{Aim, Aimed, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player's turn.
    Playing,
    /// Waiting for the answer.
    Defending,
    /// The last two moves failed the task and answered that.
    Refuted(Escape),
    /// The move after so many loses, and the opponent's win is played out.
    Punished(usize),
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
    pub task: Task,
    pub stage: Stage,
    pub aim: Aim,
    /// After 看答案, finding the win again does not count as solving it.
    pub has_seen_solution: bool,
    /// Whether a move has failed the task, or the solution was asked for.
    pub has_failed: bool,
    /// How often a hint was asked for in this position.
    hints: u8,
    /// From this position, once it was needed. Or what is left of a line that is played out.
    solution: Option<Way>,
}

impl Attempt {
    pub fn new(game: Game, task: Task) -> Self {
        Self {
            given: game.moves().len(),
            game,
            task,
            stage: Stage::Playing,
            aim: Aim::Nowhere,
            has_seen_solution: false,
            has_failed: false,
            hints: 0,
            solution: None,
        }
    }

    pub fn player(&self) -> Color {
        self.game.color_of(self.given)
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
            Answer::Defence(Defence::Block(point)) => self.play(point, Stage::Playing),
            Answer::Defence(Defence::Refute(escape, point)) => {
                self.play(point, Stage::Refuted(escape));
            }
            Answer::Defence(Defence::StillWins(detour)) => self.stage = Stage::Strayed(detour),
            Answer::Defence(Defence::Draw) => self.stage = Stage::Drawn,
            Answer::Defence(Defence::Punish(line)) => {
                self.stage = Stage::Punished(self.game.moves().len() - 1);
                self.solution = Some(Way { line, shapes: Vec::new() });
                self.show_next();
            }
            Answer::Way(way) => self.solution = Some(way),
            _ => self.solution = Some(Way::default()),
        }
        self.has_failed |= matches!(self.stage, Stage::Refuted(_) | Stage::Punished(_));
    }

    /// `confirm` is the setting 落子先预览再确认.
    pub fn take_input(&mut self, input: Input, confirm: bool) -> Option<Aimed> {
        match input {
            Input::Undo if self.can_take_back() => self.take_back(),
            Input::Restart => self.rewind(self.given),
            Input::Hint if self.can_hint() => self.ask_for_hint(),
            _ if self.stage == Stage::Playing => {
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
        self.rewind(match self.stage {
            Stage::Punished(count) => count,
            _ => self.given + played.saturating_sub(1) / 2 * 2,
        });
    }

    fn rewind(&mut self, count: usize) {
        self.game = self.game.rewound_to(count);
        (self.stage, self.aim, self.hints, self.solution) = (Stage::Playing, Aim::Nowhere, 0, None);
    }

    /// Whether the last move has to be taken back for the attempt to go on.
    pub fn is_stuck(&self) -> bool {
        matches!(
            self.stage,
            Stage::Refuted(_) | Stage::Punished(_) | Stage::Strayed(_) | Stage::Drawn
        )
    }

    pub fn can_hint(&self) -> bool {
        self.stage == Stage::Playing || self.is_stuck()
    }

    fn ask_for_hint(&mut self) {
        if self.is_stuck() {
            self.take_back();
        }
        self.aim = self.aim.preview().map_or(Aim::Nowhere, Aim::Preview);
        self.hints = self.hints.saturating_add(1);
    }

    /// After the first hint: what to look at.
    pub fn hinted_shapes(&self) -> &[Shape] {
        self.solution.as_ref().filter(|_| self.hints > 0).map_or(&[], |way| &way.shapes)
    }

    /// After the second hint, or after the first if that has no shapes.
    pub fn hinted_point(&self) -> Option<Point> {
        self.next_of_solution().filter(|_| self.hints > u8::from(!self.hinted_shapes().is_empty()))
    }

    fn next_of_solution(&self) -> Option<Point> {
        self.solution.as_ref()?.line.first().copied()
    }

    pub fn show_solution(&mut self) {
        self.rewind(self.given);
        (self.stage, self.has_seen_solution, self.has_failed) = (Stage::Showing, true, true);
    }

    /// Whether [`Self::show_next`] has something to do.
    pub fn is_playing_out(&self) -> bool {
        match (self.stage, &self.solution) {
            (Stage::Showing, Some(_)) => true,
            (Stage::Punished(_), Some(rest)) => !rest.line.is_empty(),
            _ => false,
        }
    }

    pub fn show_next(&mut self) {
        let is_playing_out = self.is_playing_out();
        let Some(Way { line, .. }) = self.solution.as_mut().filter(|_| is_playing_out) else {
            return;
        };
        if line.is_empty() || self.game.play(line.remove(0)).is_err() {
            line.clear();
        }
        if line.is_empty() && self.stage == Stage::Showing {
            self.stage = Stage::Shown;
        }
    }
}
