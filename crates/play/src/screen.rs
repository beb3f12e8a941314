//! What a screen is: a model, its messages, and an update. A dialog is one too.

use std::{
    any::Any,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use messages::{Answer, Question, Reading};
use serde::de::DeserializeOwned;

use crate::{
    context::{Context, Given},
    effect::{Effect, Thread},
    input::{Input, Keys},
    letter::{Letter, Return, Showing},
    route::Route,
    store::{Draft, Work},
    worker::Terms,
};

/// How long a worker may be silent, in milliseconds. Moves and hints stop by the clock; the rest
/// counts nodes or bytes, which takes a slow phone much longer.
const MOVE_PATIENCE: u32 = 5000;
const LONG_PATIENCE: u32 = 30_000;

pub trait Screen: Any + Sized {
    type Msg: 'static;

    /// Whether it is put by when it is left, to be as it was when the player comes back.
    const IS_KEPT: bool = false;

    /// `None` if there is nothing to show.
    fn open(arrival: Arrival, cx: &mut Cx<Self::Msg>) -> Option<Self>;

    fn update(&mut self, message: Self::Msg, cx: &mut Cx<Self::Msg>);

    fn notice(&mut self, _event: Event, _cx: &mut Cx<Self::Msg>) {}

    fn keys(&self) -> Keys {
        Keys::Nothing
    }
}

/// What happens to whichever screen is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    /// What is stored may have changed: by another tab if `elsewhere`.
    Stored {
        elsewhere: bool,
    },
    /// It came into sight or went out of it, or a worker failed or was retried.
    Attention,
    /// A screen that was put by is shown again.
    Returned,
    /// The screen is left.
    Left,
    /// The page is hidden, and may be closed without another word.
    Hidden,
}

pub struct Arrival {
    pub route: Route,
    pub(crate) given: Given,
}

impl Arrival {
    /// What the opener handed over, if it is a `T`.
    pub(crate) fn take<T: Any>(&mut self) -> Option<T> {
        self.given.take_if(|given| given.is::<T>())?.downcast().ok().map(|given| *given)
    }
}

/// The context as one screen has it. What it asks for comes back as its own messages, `M`.
pub struct Cx<'a, M> {
    context: &'a mut Context,
    me: Showing,
    messages: PhantomData<M>,
}

impl<M: 'static> Cx<'_, M> {
    pub(crate) fn letter(&self, message: M) -> Letter {
        self.me.letter(message)
    }

    pub(crate) fn returning<T>(&self, message: impl FnOnce(T) -> M + 'static) -> Return<T> {
        let me = self.me;
        Box::new(move |result| me.letter(message(result)))
    }

    pub(crate) fn perform(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn after(&mut self, ms: u32, message: M) {
        self.perform(Effect::After(ms, self.letter(message)));
    }

    pub(crate) fn read_store(&mut self, steps: impl AsyncFnOnce(&mut Draft) -> M + 'static) {
        let me = self.me;
        self.saves.queue.add(Work::reading(async move |draft| me.letter(steps(draft).await)));
    }

    /// For a change that is to be made now or never. Others go through `saves`.
    pub(crate) fn write_store(
        &mut self,
        steps: impl AsyncFnOnce(&mut Draft) -> M + 'static,
        failed: M,
    ) {
        let (me, failed) = (self.me, self.letter(failed));
        self.saves
            .queue
            .add(Work::writing(async move |draft| me.letter(steps(draft).await), failed));
    }

    /// Abandons any earlier question.
    pub(crate) fn ask(&mut self, question: &Question, message: fn(Answer) -> M) {
        let is_move = matches!(question, Question::Move { .. });
        let terms = Terms {
            patience: match question {
                Question::Move { .. } | Question::Hint(_) => MOVE_PATIENCE,
                _ => LONG_PATIENCE,
            },
            // A visit's first reply does not share the processor and the network with a spare.
            with_spare: !(is_move && self.computer.is_unused()),
        };
        let Context { computer, effects, .. } = self.context;
        computer.ask((self.me, message), question, terms, effects);
    }

    /// One of a review's questions. No spare is started, because that would slow them.
    pub(crate) fn hand_out(
        &mut self,
        thread: Thread,
        question: &Question,
        message: fn(Answer) -> M,
    ) {
        let (me, terms) = (self.me, Terms { patience: LONG_PATIENCE, with_spare: false });
        let (worker, effects) = self.worker(thread);
        worker.ask((me, message), question, terms, effects);
    }

    /// False once the last reply to its question has come.
    pub(crate) fn is_waiting_for_answer(&self) -> bool {
        self.computer.works_for(self.me)
    }

    pub(crate) fn abandon_question(&mut self) {
        let (computer, effects) = self.worker(Thread::Computer);
        computer.abandon(effects);
    }

    pub(crate) fn have_read<A: DeserializeOwned + 'static>(
        &mut self,
        reading: &Reading,
        message: fn(A) -> M,
    ) {
        let terms = Terms { patience: LONG_PATIENCE, with_spare: false };
        let Context { reader, effects, .. } = self.context;
        reader.ask((self.me, message), reading, terms, effects);
    }
}

impl<M> Deref for Cx<'_, M> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.context
    }
}

impl<M> DerefMut for Cx<'_, M> {
    fn deref_mut(&mut self) -> &mut Context {
        self.context
    }
}

/// A screen of any kind. The app reaches a screen's code only through this, which is what lets
/// that code be left out of the first download.
pub trait AnyScreen: Any {
    fn deliver(&mut self, letter: Letter, context: &mut Context);
    fn tell(&mut self, event: Event, me: Showing, context: &mut Context);
    fn keys(&self) -> Keys;
    fn is_kept(&self) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn deliver(&mut self, Letter { to, message }: Letter, context: &mut Context) {
        if let Ok(message) = message.downcast() {
            self.update(*message, &mut Cx { context, me: to, messages: PhantomData });
        }
    }

    fn tell(&mut self, event: Event, me: Showing, context: &mut Context) {
        self.notice(event, &mut Cx { context, me, messages: PhantomData });
    }

    fn keys(&self) -> Keys {
        Screen::keys(self)
    }

    fn is_kept(&self) -> bool {
        S::IS_KEPT
    }
}

/// The way into a screen's code.
pub type Opener = fn(Arrival, Showing, &mut Context) -> Option<Box<dyn AnyScreen>>;

pub fn opener<S: Screen>() -> Opener {
    |arrival, me, context| {
        Some(Box::new(S::open(arrival, &mut Cx { context, me, messages: PhantomData })?))
    }
}
