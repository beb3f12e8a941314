//! One unit of 入门课 on the board.

use messages::Task;

use crate::{
    attempt::{Attempt, Stage},
    course::Unit,
    drill::{Cue, Drill},
    input::{Aim, Input, Keys},
    route::Route,
    screen::{Arrival, Cx, Event, Screen},
    store::Change,
};

pub struct Learning {
    pub unit: Unit,
    /// The index of the step.
    pub at: usize,
    pub drill: Drill,
}

#[derive(Clone)]
pub enum Msg {
    /// To the next step, or else the next unit.
    Onwards,
    Go(Unit),
    Cue(Cue),
}

impl From<Cue> for Msg {
    fn from(cue: Cue) -> Self {
        Self::Cue(cue)
    }
}

impl Screen for Learning {
    type Msg = Msg;

    fn open(arrival: Arrival, _: &mut Cx<Msg>) -> Option<Self> {
        let number = arrival.route.parts().get(1).and_then(|number| number.parse().ok());
        Some(Self::at(number.and_then(Unit::numbered).unwrap_or(Unit::Five), 0))
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Onwards if !self.is_last_step() => *self = Self::at(self.unit, self.at + 1),
            Msg::Onwards => match Unit::numbered(self.unit.number() + 1) {
                Some(next) => self.update(Msg::Go(next), cx),
                None => cx.go(Route::LOBBY, None),
            },
            Msg::Go(unit) => cx.go_instead(Route::course(unit.number()), None),
            Msg::Cue(cue) => {
                let was_done = self.is_done();
                self.drill.take(cue, cx);
                if self.is_done() && !was_done && self.is_last_step() {
                    cx.saves.change(Change::Put((self.unit.key(), String::new())));
                }
            }
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        let Event::Input(input) = event else { return };
        let input = match input {
            Input::Confirm if self.is_done() => return self.update(Msg::Onwards, cx),
            _ if self.has_task() => Some(input),
            Input::Tap(point) | Input::Aim(point) if !self.is_done() => {
                self.drill.attempt.game.forbidden_points().any(|it| it == point).then_some(input)
            }
            _ => None,
        };
        input.into_iter().for_each(|input| self.update(Cue::Input(input).into(), cx));
    }

    fn keys(&self) -> Keys {
        self.drill.keys()
    }
}

impl Learning {
    fn at(unit: Unit, at: usize) -> Self {
        let step = &unit.steps()[at];
        let attempt = Attempt::new(unit.game(step), step.task.unwrap_or(Task::Vcf));
        Self { unit, at, drill: Drill::new(attempt) }
    }

    pub fn has_task(&self) -> bool {
        self.unit.steps()[self.at].task.is_some()
    }

    pub fn is_last_step(&self) -> bool {
        self.at + 1 == self.unit.steps().len()
    }

    pub fn is_done(&self) -> bool {
        let Attempt { stage, aim, .. } = &self.drill.attempt;
        if self.has_task() { *stage == Stage::Solved } else { matches!(aim, Aim::Refused(..)) }
    }
}
