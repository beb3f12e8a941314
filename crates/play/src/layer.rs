//! The screen, or the dialog over it, from the time that it is asked for.

use std::any::Any;

use crate::{
    context::Context,
    effect::{Effect, Thread},
    input::Keys,
    letter::{Letter, Showing},
    routing::Kind,
    screen::{AnyScreen, Arrival, Event, Opener},
};

pub struct Layer {
    pub kind: Kind,
    pub showing: Showing,
    state: State,
}

enum State {
    /// For its code. The arrival is taken when that comes.
    Waiting {
        arrival: Option<Arrival>,
        has_failed: bool,
    },
    Open(Box<dyn AnyScreen>),
}

impl Layer {
    pub(crate) fn new(
        kind: Kind,
        showing: Showing,
        arrival: Arrival,
        context: &mut Context,
    ) -> Self {
        context.effects.push(Effect::Load(kind));
        Self { kind, showing, state: State::Waiting { arrival: Some(arrival), has_failed: false } }
    }

    /// `None` while its code is not there.
    pub fn model(&self) -> Option<&dyn Any> {
        if let State::Open(screen) = &self.state { Some(screen.as_ref()) } else { None }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Waiting { has_failed: true, .. })
    }

    pub(crate) fn is_kept(&self) -> bool {
        matches!(&self.state, State::Open(screen) if screen.is_kept())
    }

    pub fn keys(&self) -> Keys {
        if let State::Open(screen) = &self.state { screen.keys() } else { Keys::Nothing }
    }

    /// Takes the outcome of loading its code. `false` if it turns out to have nothing to show.
    pub(crate) fn load(&mut self, opener: Option<Opener>, context: &mut Context) -> bool {
        let State::Waiting { arrival, has_failed } = &mut self.state else { return true };
        *has_failed = opener.is_none();
        if let Some(open) = opener {
            match arrival.take().and_then(|arrival| open(arrival, self.showing, context)) {
                Some(screen) => self.state = State::Open(screen),
                None => return false,
            }
        }
        true
    }

    pub(crate) fn retry(&mut self, context: &mut Context) {
        if let State::Waiting { has_failed: has_failed @ true, .. } = &mut self.state {
            *has_failed = false;
            context.effects.push(Effect::Load(self.kind));
        }
    }

    pub(crate) fn deliver(&mut self, letter: Letter, context: &mut Context) {
        if let State::Open(screen) = &mut self.state {
            screen.deliver(letter, context);
        }
    }

    pub(crate) fn tell(&mut self, event: Event, context: &mut Context) {
        if let State::Open(screen) = &mut self.state {
            screen.tell(event, self.showing, context);
        }
    }

    /// What it had asked of a worker is abandoned.
    pub(crate) fn leave(&mut self, context: &mut Context) {
        self.tell(Event::Left, context);
        for thread in [Thread::Computer, Thread::Reader] {
            let (worker, effects) = context.worker(thread);
            if worker.works_for(self.showing) {
                worker.abandon(effects);
            }
        }
    }
}
