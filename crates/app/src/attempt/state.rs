//! One attempt at a puzzle: the player moves, and the worker answers.

use std::rc::Rc;

use protocol::{Answer, FailureReason, OtherWin, PuzzleReply, Question, Solution};
use puzzles::{Goal, Task, Variations};
use rules::{Color, Game, Point, Shape};

use crate::input::{Input, Selection, TapResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    /// The player's turn.
    Playing,
    /// Waiting for the answer.
    Defending,
    /// The last two moves failed the task and answered that.
    Refuted(FailureReason),
    /// The move after so many loses, and the opponent's win is played out.
    Punished(usize),
    /// The last move wins, but not as the task asks.
    Strayed(OtherWin),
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
    pub state: AttemptState,
    pub selection: Selection,
    /// After 看答案, finding the win again does not count as solving it.
    pub has_seen_solution: bool,
    /// Whether a move has failed the task, or the solution was asked for.
    pub has_failed: bool,
    /// Whether the move that did the task leaves the game lost, as every other does.
    pub is_lost_anyway: bool,
    pub has_had_hint: bool,
    /// Of [`Task::Variations`].
    pub(crate) variations: Rc<Variations>,
    /// How often it has been solved and begun again. Each time the opponent takes other variations.
    pub(super) round: usize,
    /// How often a hint was asked for in this position.
    hints: u8,
    was_solved: bool,
    /// From this position, once it was needed. Or what is left of a line that is played out.
    solution: Option<Solution>,
}

impl Attempt {
    pub fn new(game: Game, task: Task) -> Self {
        Self {
            given: game.moves().len(),
            game,
            task,
            state: AttemptState::Playing,
            selection: Selection::Nowhere,
            has_seen_solution: false,
            has_failed: false,
            is_lost_anyway: matches!(task, Task::Delay(_)),
            has_had_hint: false,
            variations: Rc::default(),
            round: 0,
            hints: 0,
            was_solved: false,
            solution: None,
        }
    }

    pub fn player(&self) -> Color {
        self.game.color_of(self.given)
    }

    /// What the worker must answer for things to go on.
    pub fn question(&self) -> Option<Question> {
        let needs_solution = self.state == AttemptState::Showing || self.hints > 0;
        let (game, goal) = (self.game.clone(), Goal { task: self.task, given: self.given });
        match self.state {
            AttemptState::Defending => Some(Question::Defend { game, goal }),
            _ => (needs_solution && self.solution.is_none())
                .then_some(Question::SolveFor { game, goal }),
        }
    }

    /// Takes the answer to [`Self::question`].
    pub fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::PuzzleReply(reply @ (PuzzleReply::Solved | PuzzleReply::StillLoses)) => {
                self.is_lost_anyway = reply == PuzzleReply::StillLoses;
                (self.state, self.was_solved) = (AttemptState::Solved, true);
            }
            Answer::PuzzleReply(PuzzleReply::Block(point)) => {
                self.play(point, AttemptState::Playing);
                if self.is_at_end_of_variation() {
                    (self.state, self.was_solved) = (AttemptState::Solved, true);
                }
            }
            Answer::PuzzleReply(PuzzleReply::Refute(escape, point)) => {
                self.play(point, AttemptState::Refuted(escape));
            }
            Answer::PuzzleReply(PuzzleReply::StillWins(detour)) => {
                self.state = AttemptState::Strayed(detour)
            }
            Answer::PuzzleReply(PuzzleReply::Draw) => self.state = AttemptState::Drawn,
            Answer::PuzzleReply(PuzzleReply::Punish(line)) => {
                self.state = AttemptState::Punished(self.game.moves().len() - 1);
                self.solution = Some(Solution { line, shapes: Vec::new() });
                self.show_next();
            }
            Answer::Solution(solution) => self.solution = Some(solution),
            _ => self.solution = Some(Solution::default()),
        }
        self.has_failed |= !self.was_solved
            && matches!(self.state, AttemptState::Refuted(_) | AttemptState::Punished(_));
    }

    /// `confirm` is the setting 落子先预览再确认.
    pub fn take_input(&mut self, input: Input, confirm: bool) -> Option<TapResult> {
        match input {
            Input::Undo if self.can_take_back() => self.take_back(),
            Input::Restart => {
                self.round += usize::from(self.state == AttemptState::Solved);
                self.rewind(self.given)
            }
            Input::Hint if self.can_hint() => self.ask_for_hint(),
            _ if self.state == AttemptState::Playing => {
                let tap_result = self.selection.take(input, &self.game, confirm);
                if let Some(TapResult::Move(point)) = tap_result {
                    self.play(point, AttemptState::Defending);
                }
                return tap_result;
            }
            _ => {}
        }
        None
    }

    fn play(&mut self, point: Point, state: AttemptState) {
        if self.game.play(point).is_ok() {
            (self.state, self.hints, self.solution) = (state, 0, None);
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.game.moves().len() > self.given
    }

    /// Takes back the player's last move, and the defence to it.
    fn take_back(&mut self) {
        let played = self.game.moves().len() - self.given;
        self.rewind(match self.state {
            AttemptState::Punished(count) => count,
            _ => self.given + played.saturating_sub(1) / 2 * 2,
        });
    }

    fn rewind(&mut self, count: usize) {
        self.game = self.game.rewound_to(count);
        (self.state, self.selection, self.hints, self.solution) =
            (AttemptState::Playing, Selection::Nowhere, 0, None);
    }

    /// Whether the last move has to be taken back for the attempt to go on.
    pub fn is_stuck(&self) -> bool {
        matches!(
            self.state,
            AttemptState::Refuted(_)
                | AttemptState::Punished(_)
                | AttemptState::Strayed(_)
                | AttemptState::Drawn
        )
    }

    pub fn can_hint(&self) -> bool {
        self.state == AttemptState::Playing || self.is_stuck()
    }

    fn ask_for_hint(&mut self) {
        if self.is_stuck() {
            self.take_back();
        }
        self.selection = self.selection.preview().map_or(Selection::Nowhere, Selection::Preview);
        self.hints = self.hints.saturating_add(1);
        self.has_had_hint = true;
    }

    /// After the first hint: what to look at.
    pub fn hinted_shapes(&self) -> &[Shape] {
        self.solution.as_ref().filter(|_| self.hints > 0).map_or(&[], |solution| &solution.shapes)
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
        self.state = AttemptState::Showing;
        // Whoever has solved it may look at the solution without giving up.
        self.has_seen_solution |= !self.was_solved;
        self.has_failed |= !self.was_solved;
    }

    /// Whether [`Self::show_next`] has something to do.
    pub fn is_playing_out(&self) -> bool {
        match (self.state, &self.solution) {
            (AttemptState::Showing, Some(_)) => true,
            (AttemptState::Punished(_), Some(rest)) => !rest.line.is_empty(),
            _ => false,
        }
    }

    pub fn show_next(&mut self) {
        let is_playing_out = self.is_playing_out();
        let Some(Solution { line, .. }) = self.solution.as_mut().filter(|_| is_playing_out) else {
            return;
        };
        if line.is_empty() || self.game.play(line.remove(0)).is_err() {
            line.clear();
        }
        if line.is_empty() && self.state == AttemptState::Showing {
            self.state = AttemptState::Shown;
        }
    }
}
