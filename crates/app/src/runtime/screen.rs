//! What a screen is: a model, its messages, and an update. A dialog is one too.

use std::{
    any::Any,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use protocol::{Answer, Question, ReadRequest};
use serde::de::DeserializeOwned;

use super::{
    context::Context,
    effect::{Effect, Thread, Timer},
    worker::RequestOptions,
};
use crate::{
    envelope::{Envelope, OnResult, ScreenId},
    input::{Input, KeyMode},
    navigation::{ConfirmRequest, Confirmation, Destination},
    store::{StoreTask, Transaction},
};

/// How long a worker may be silent, in milliseconds. Moves and hints stop by the clock; the rest
/// counts nodes or bytes, which takes a slow phone much longer.
const MOVE_TIMEOUT_MS: u32 = 5000;
const LONG_TIMEOUT_MS: u32 = 30_000;

pub trait Screen: Any + Sized {
    /// What it is opened with.
    type Args;
    type Msg: 'static;

    /// Whether it is kept when it is left, to be as it was when the player comes back.
    const IS_KEPT: bool = false;

    /// `None` if there is nothing to show.
    fn open(args: Self::Args, cx: &mut Cx<Self::Msg>) -> Option<Self>;

    fn update(&mut self, message: Self::Msg, cx: &mut Cx<Self::Msg>);

    fn on_event(&mut self, _event: ScreenEvent, _cx: &mut Cx<Self::Msg>) {}

    fn keys(&self) -> KeyMode {
        KeyMode::Nothing
    }
}

/// Ties a screen to its [`Destination`]. The table in `screens.rs` implements it.
pub trait Routed: Screen {
    fn arguments(destination: Destination) -> Option<Self::Args>;
}

/// What happens to whichever screen is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenEvent {
    Input(Input),
    /// What is stored may have changed: by another tab if `elsewhere`.
    Stored {
        elsewhere: bool,
    },
    /// It came into sight or went out of it, or a worker failed or was retried.
    StatusChanged,
    /// A screen that was kept is shown again.
    Returned,
    /// The browser's Back, for a screen that has asked to take it.
    Back,
    /// The screen is left.
    Left,
    /// The page is hidden, and may be closed without another word.
    Hidden,
}

/// The context as one screen has it. What it asks for comes back as its own messages, `M`.
pub struct Cx<'a, M> {
    context: &'a mut Context,
    me: ScreenId,
    messages: PhantomData<M>,
}

impl<M: 'static> Cx<'_, M> {
    pub(crate) fn envelope(&self, message: M) -> Envelope {
        self.me.envelope(message)
    }

    pub(crate) fn returning<T>(&self, message: impl FnOnce(T) -> M + 'static) -> OnResult<T> {
        let me = self.me;
        Box::new(move |result| me.envelope(message(result)))
    }

    pub(crate) fn perform(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Sends `message` after `ms` milliseconds, unless `timer` is set again or cancelled first.
    pub(crate) fn set_timer(&mut self, timer: Timer, ms: u32, message: M) {
        self.perform(Effect::SetTimer(timer, ms, self.envelope(message)));
    }

    pub(crate) fn cancel_timer(&mut self, timer: Timer) {
        self.perform(Effect::CancelTimer(timer));
    }

    /// Asks the player, and sends `yes` if they agree.
    pub(crate) fn confirm(&mut self, confirmation: Confirmation, yes: M) {
        let yes = self.envelope(yes);
        self.open(Destination::Confirm(ConfirmRequest { confirmation, yes, otherwise: None }));
    }

    /// The same, for a question that offers a second way to go on.
    pub(crate) fn confirm_either(&mut self, confirmation: Confirmation, yes: M, otherwise: M) {
        let (yes, otherwise) = (self.envelope(yes), Some(self.envelope(otherwise)));
        self.open(Destination::Confirm(ConfirmRequest { confirmation, yes, otherwise }));
    }

    pub(crate) fn read_store(&mut self, steps: impl AsyncFnOnce(&mut Transaction) -> M + 'static) {
        let me = self.me;
        self.store.queue.add(StoreTask::reading(async move |transaction| {
            me.envelope(steps(transaction).await)
        }));
    }

    /// For a change that is to be made now or never. Others go through `store`.
    pub(crate) fn write_store(
        &mut self,
        steps: impl AsyncFnOnce(&mut Transaction) -> M + 'static,
        failed: M,
    ) {
        let (me, failed) = (self.me, self.envelope(failed));
        self.store.queue.add(StoreTask::writing(
            async move |transaction| me.envelope(steps(transaction).await),
            failed,
        ));
    }

    /// Abandons any earlier question.
    pub(crate) fn ask(&mut self, question: &Question, message: fn(Answer) -> M) {
        let is_move = matches!(question, Question::Move { .. });
        let options = RequestOptions {
            timeout_ms: match question {
                Question::Move { .. } | Question::Hint(_) => MOVE_TIMEOUT_MS,
                _ => LONG_TIMEOUT_MS,
            },
            // A visit's first reply does not share the processor and the network with a spare.
            with_spare: !(is_move && self.computer.is_unused()),
        };
        let Context { computer, effects, .. } = self.context;
        computer.ask((self.me, message), question, options, effects);
    }

    /// One of a review's questions. No spare is started, because that would slow them.
    pub(crate) fn ask_worker(
        &mut self,
        thread: Thread,
        question: &Question,
        message: fn(Answer) -> M,
    ) {
        let (me, options) =
            (self.me, RequestOptions { timeout_ms: LONG_TIMEOUT_MS, with_spare: false });
        let (worker, effects) = self.worker(thread);
        worker.ask((me, message), question, options, effects);
    }

    /// False once the last reply to its question has come.
    pub(crate) fn is_waiting_for_answer(&self) -> bool {
        self.computer.works_for(self.me)
    }

    pub(crate) fn abandon_question(&mut self) {
        if self.is_waiting_for_answer() {
            let (computer, effects) = self.worker(Thread::Computer);
            computer.abandon(effects);
        }
    }

    pub(crate) fn ask_reader<A: DeserializeOwned + 'static>(
        &mut self,
        reading: &ReadRequest,
        message: fn(A) -> M,
    ) {
        let options = RequestOptions { timeout_ms: LONG_TIMEOUT_MS, with_spare: false };
        let Context { reader, effects, .. } = self.context;
        reader.ask((self.me, message), reading, options, effects);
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
    fn deliver(&mut self, envelope: Envelope, context: &mut Context);
    fn tell(&mut self, event: ScreenEvent, me: ScreenId, context: &mut Context);
    fn keys(&self) -> KeyMode;
    fn is_kept(&self) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn deliver(&mut self, Envelope { to, message }: Envelope, context: &mut Context) {
        if let Ok(message) = message.downcast() {
            self.update(*message, &mut Cx { context, me: to, messages: PhantomData });
        }
    }

    fn tell(&mut self, event: ScreenEvent, me: ScreenId, context: &mut Context) {
        self.on_event(event, &mut Cx { context, me, messages: PhantomData });
    }

    fn keys(&self) -> KeyMode {
        Screen::keys(self)
    }

    fn is_kept(&self) -> bool {
        S::IS_KEPT
    }
}

/// The way into a screen's code.
pub type Opener = fn(Destination, ScreenId, &mut Context) -> Option<Box<dyn AnyScreen>>;

pub fn opener<S: Routed>() -> Opener {
    |destination, me, context| {
        Some(Box::new(S::open(
            S::arguments(destination)?,
            &mut Cx { context, me, messages: PhantomData },
        )?))
    }
}
