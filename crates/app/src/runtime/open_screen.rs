//! The screen, or the dialog over it, from the time that it is asked for.

use std::any::Any;

use super::{
    context::Context,
    effect::{Effect, Thread},
    screen::{AnyScreen, Opener, ScreenEvent},
};
use crate::{
    envelope::{Envelope, ScreenId},
    input::KeyMode,
    navigation::{Destination, ScreenKind},
};

pub struct OpenScreen {
    pub kind: ScreenKind,
    pub screen_id: ScreenId,
    state: LoadState,
}

enum LoadState {
    /// For its code. The destination is taken when that comes.
    Waiting {
        destination: Option<Box<Destination>>,
        has_failed: bool,
    },
    Open(Box<dyn AnyScreen>),
}

impl OpenScreen {
    pub(crate) fn new(
        destination: Destination,
        screen_id: ScreenId,
        context: &mut Context,
    ) -> Self {
        let kind = destination.kind();
        context.effects.push(Effect::Load(kind));
        Self {
            kind,
            screen_id,
            state: LoadState::Waiting { destination: Some(destination.into()), has_failed: false },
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
        let LoadState::Waiting { destination, has_failed } = &mut self.state else { return true };
        *has_failed = opener.is_none();
        if let Some(open) = opener {
            match destination
                .take()
                .and_then(|destination| open(*destination, self.screen_id, context))
            {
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
