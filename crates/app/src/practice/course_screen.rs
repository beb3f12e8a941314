//! One unit of 入门课 on the board.

use puzzles::Task;
use rules::Level;

use super::course::Unit;
use crate::{
    attempt::{Attempt, AttemptController, AttemptMsg, AttemptState},
    game::play_against,
    input::{Input, KeyMode, Selection},
    navigation::Route,
    runtime::{Cx, Screen, ScreenEvent},
    store::{Change, LEARNT},
};

pub struct CourseScreen {
    pub unit: Unit,
    /// The index of the step.
    pub at: usize,
    pub controller: AttemptController,
}

#[derive(Clone)]
pub enum CourseMsg {
    /// To the next step, or else the next unit.
    Onwards,
    Go(Unit),
    Attempt(AttemptMsg),
}

impl From<AttemptMsg> for CourseMsg {
    fn from(message: AttemptMsg) -> Self {
        Self::Attempt(message)
    }
}

impl Screen for CourseScreen {
    type Args = usize;
    type Msg = CourseMsg;

    fn open(number: usize, _: &mut Cx<CourseMsg>) -> Option<Self> {
        Some(Self::at(Unit::numbered(number).unwrap_or(Unit::Five), 0))
    }

    fn update(&mut self, message: CourseMsg, cx: &mut Cx<CourseMsg>) {
        match message {
            CourseMsg::Onwards if !self.is_last_step() => *self = Self::at(self.unit, self.at + 1),
            CourseMsg::Onwards => match Unit::numbered(self.unit.number() + 1) {
                Some(next) => self.update(CourseMsg::Go(next), cx),
                None => play_against(Level::nearest(1), cx),
            },
            CourseMsg::Go(unit) => cx.go_instead(Route::Course(unit.number())),
            CourseMsg::Attempt(message) => {
                let was_done = self.is_done();
                self.controller.take(message, cx);
                if self.is_done() && !was_done && self.is_last_step() {
                    cx.store
                        .change(Change::Put(([LEARNT, self.unit.name()].concat(), String::new())));
                }
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<CourseMsg>) {
        let ScreenEvent::Input(input) = event else { return };
        let input = match input {
            Input::Confirm if self.is_done() => return self.update(CourseMsg::Onwards, cx),
            _ if self.has_task() => Some(input),
            Input::Tap(point) | Input::Select(point) if !self.is_done() => self
                .controller
                .attempt
                .game
                .forbidden_points()
                .any(|it| it == point)
                .then_some(input),
            _ => None,
        };
        input.into_iter().for_each(|input| self.update(AttemptMsg::Input(input).into(), cx));
    }

    fn keys(&self) -> KeyMode {
        self.controller.keys()
    }
}

impl CourseScreen {
    fn at(unit: Unit, at: usize) -> Self {
        let step = &unit.steps()[at];
        let attempt = Attempt::new(unit.game(step), step.task.unwrap_or(Task::Vcf));
        Self { unit, at, controller: AttemptController::new(attempt) }
    }

    pub fn has_task(&self) -> bool {
        self.unit.steps()[self.at].task.is_some()
    }

    pub fn is_last_step(&self) -> bool {
        self.at + 1 == self.unit.steps().len()
    }

    pub fn is_done(&self) -> bool {
        let Attempt { state, selection, .. } = &self.controller.attempt;
        if self.has_task() {
            *state == AttemptState::Solved
        } else {
            matches!(selection, Selection::Refused(..))
        }
    }
}
