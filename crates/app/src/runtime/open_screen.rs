//! The screen, or the dialog over it, from the time that it is asked for.

use std::any::Any;

use super::{
    context::Context,
    effect::{Effect, Thread},
    envelope::{Envelope, ScreenId},
    screen::{AnyScreen, Arrival, Opener, ScreenEvent},
};
use crate::{input::KeyMode, screens::ScreenKind};

pub struct OpenScreen {
    pub kind: ScreenKind,
    pub screen_id: ScreenId,
    state: LoadState,
}

enum LoadState {
    /// For its code. The arrival is taken when that comes.
    Waiting {
        arrival: Option<Arrival>,
        has_failed: bool,
    },
    Open(Box<dyn AnyScreen>),
}

impl OpenScreen {
    pub(crate) fn new(
        kind: ScreenKind,
        screen_id: ScreenId,
        arrival: Arrival,
        context: &mut Context,
    ) -> Self {
        context.effects.push(Effect::Load(kind));
        Self {
            kind,
            screen_id,
            state: LoadState::Waiting { arrival: Some(arrival), has_failed: false },
        }
    }

    /// `None` while its code is not there.
    pub fn model(&self) -> Option<&dyn Any> {
        if let LoadState::Open(screen) = &self.state { Some(screen.as_ref()) } else { None }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, LoadState::Waiting { has_failed: true, .. })
    }

    pub(crate) fn is_kept(&self) -> bool {
        matches!(&self.state, LoadState::Open(screen) if screen.is_kept())
    }

    pub fn keys(&self) -> KeyMode {
        if let LoadState::Open(screen) = &self.state { screen.keys() } else { KeyMode::Nothing }
    }

    /// Takes the outcome of loading its code. `false` if it turns out to have nothing to show.
    pub(crate) fn load(&mut self, opener: Option<Opener>, context: &mut Context) -> bool {
        let LoadState::Waiting { arrival, has_failed } = &mut self.state else { return true };
        *has_failed = opener.is_none();
        if let Some(open) = opener {
            match arrival.take().and_then(|arrival| open(arrival, self.screen_id, context)) {
                Some(screen) => self.state = LoadState::Open(screen),
                None => return false,
            }
        }
        true
    }

    pub(crate) fn retry(&mut self, context: &mut Context) {
        if let LoadState::Waiting { has_failed: has_failed @ true, .. } = &mut self.state {
            *has_failed = false;
            context.effects.push(Effect::Load(self.kind));
        }
    }

    pub(crate) fn deliver(&mut self, envelope: Envelope, context: &mut Context) {
        if let LoadState::Open(screen) = &mut self.state {
            screen.deliver(envelope, context);
        }
    }

    pub(crate) fn tell(&mut self, event: ScreenEvent, context: &mut Context) {
        if let LoadState::Open(screen) = &mut self.state {
            screen.tell(event, self.screen_id, context);
        }
    }

    /// What it had asked of a worker is abandoned.
    pub(crate) fn leave(&mut self, context: &mut Context) {
        self.tell(ScreenEvent::Left, context);
        for thread in [Thread::Computer, Thread::Reader] {
            let (worker, effects) = context.worker(thread);
            if worker.works_for(self.screen_id) {
                worker.abandon(effects);
            }
        }
    }
}
