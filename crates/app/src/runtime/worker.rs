//! The page's side of a worker: one request at a time, each with an id.
//!
//! A busy worker hears nothing, so a request is abandoned by ending its worker. One that fails
//! or falls silent is replaced once before the player is told.

use std::rc::Rc;

use protocol::{Reply, Request};
use serde::{Serialize, de::DeserializeOwned};

use super::effect::{Effect, Thread, Timer};
use crate::envelope::{Envelope, ScreenId};

/// How long a worker may take to load and acknowledge a request, in milliseconds.
const LOADING_TIMEOUT_MS: u32 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerError {
    NotLoaded,
    Crashed,
    Stalled,
}

/// What is heard from a worker.
pub enum WorkerEvent {
    /// It has begun on the request.
    Begun,
    Reply(Vec<u8>),
    Error,
}

/// The message of the timer that a worker has to beat.
pub(crate) struct WorkerTimedOut(pub Thread);

#[derive(Clone, Copy)]
pub(crate) struct RequestOptions {
    /// The longest silence between two replies, in milliseconds.
    pub timeout_ms: u32,
    /// Whether to start a spare, so that abandoning this does not hold up the next.
    pub with_spare: bool,
}

/// Makes an envelope of a reply, unless it cannot be read.
type Delivery = Box<dyn Fn(&[u8]) -> Option<Envelope>>;

struct PendingRequest {
    by: ScreenId,
    /// Shared, because a library is large.
    bytes: Rc<Vec<u8>>,
    deliver: Delivery,
    options: RequestOptions,
    has_begun: bool,
    is_second_try: bool,
    worker_error: Option<WorkerError>,
}

pub struct Worker {
    thread: Thread,
    /// Of the latest request.
    id: u32,
    asked: Option<PendingRequest>,
}

impl Worker {
    pub(crate) fn new(thread: Thread) -> Self {
        Self { thread, id: 0, asked: None }
    }

    /// Set once a second worker has failed too, until the request is retried or abandoned.
    pub fn worker_error(&self) -> Option<WorkerError> {
        self.asked.as_ref()?.worker_error
    }

    pub fn works_for(&self, screen_id: ScreenId) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.by == screen_id)
    }

    pub(crate) fn is_unused(&self) -> bool {
        self.id == 0
    }

    /// Abandons any earlier request. Each reply, progress included, comes to `by` as a `message`.
    pub(crate) fn ask<A: DeserializeOwned + 'static, M: 'static>(
        &mut self,
        (by, message): (ScreenId, fn(A) -> M),
        question: &impl Serialize,
        options: RequestOptions,
        effects: &mut Vec<Effect>,
    ) {
        self.abandon(effects);
        self.id += 1;
        let deliver = move |bytes: &[u8]| {
            protocol::decode::<Reply<A>>(bytes).map(|reply| by.envelope(message(reply.answer)))
        };
        self.asked = Some(PendingRequest {
            by,
            bytes: Rc::new(protocol::encode(&Request { id: self.id, question })),
            deliver: Box::new(deliver),
            options,
            has_begun: false,
            is_second_try: false,
            worker_error: None,
        });
        self.post(effects);
    }

    pub(crate) fn abandon(&mut self, effects: &mut Vec<Effect>) {
        if self.asked.take().is_some_and(|asked| asked.worker_error.is_none()) {
            effects.push(Effect::Terminate(self.thread));
        }
    }

    /// Ends the worker, whether it is busy or not.
    pub(crate) fn release(&mut self, effects: &mut Vec<Effect>) {
        self.asked = None;
        effects.push(Effect::Terminate(self.thread));
    }

    pub(crate) fn retry(&mut self, effects: &mut Vec<Effect>) {
        if let Some(asked) = self.asked.as_mut().filter(|asked| asked.worker_error.is_some()) {
            (asked.worker_error, asked.is_second_try) = (None, false);
            self.post(effects);
        }
    }

    fn post(&mut self, effects: &mut Vec<Effect>) {
        let Some(asked) = &mut self.asked else { return };
        asked.has_begun = false;
        effects.push(Effect::Post(self.thread, asked.bytes.clone()));
        self.set_timeout(LOADING_TIMEOUT_MS, effects);
    }

    fn set_timeout(&self, timeout_ms: u32, effects: &mut Vec<Effect>) {
        let timed_out = ScreenId::APP.envelope(WorkerTimedOut(self.thread));
        effects.push(Effect::SetTimer(Timer::Worker(self.thread), timeout_ms, timed_out));
    }

    /// The envelope for whoever asked, if a reply is what came.
    pub(crate) fn receive(
        &mut self,
        event: WorkerEvent,
        effects: &mut Vec<Effect>,
    ) -> Option<Envelope> {
        let asked = self.asked.as_mut().filter(|asked| asked.worker_error.is_none());
        match (event, asked) {
            (WorkerEvent::Error, _) => self.fail(WorkerError::Crashed, effects),
            (_, None) => {}
            (WorkerEvent::Begun, Some(asked)) => {
                asked.has_begun = true;
                let RequestOptions { timeout_ms, with_spare } = asked.options;
                effects.extend(with_spare.then_some(Effect::StartSpare(self.thread)));
                self.set_timeout(timeout_ms, effects);
            }
            (WorkerEvent::Reply(bytes), Some(asked)) => {
                let (head, timeout_ms) =
                    (protocol::decode::<Reply<()>>(&bytes), asked.options.timeout_ms);
                if head.as_ref().is_some_and(|head| head.id != self.id) {
                    return None;
                }
                let envelope = (asked.deliver)(&bytes);
                match head.filter(|_| envelope.is_some()) {
                    Some(Reply { is_last: true, .. }) => self.asked = None,
                    Some(_) => self.set_timeout(timeout_ms, effects),
                    None => self.fail(WorkerError::Crashed, effects),
                }
                return envelope;
            }
        }
        None
    }

    pub(crate) fn time_out(&mut self, effects: &mut Vec<Effect>) {
        if self.asked.as_ref().is_some_and(|it| it.worker_error.is_none()) {
            self.fail(WorkerError::Stalled, effects);
        }
    }

    fn fail(&mut self, worker_error: WorkerError, effects: &mut Vec<Effect>) {
        effects.push(Effect::Terminate(self.thread));
        let Some(asked) = self.asked.as_mut().filter(|it| it.worker_error.is_none()) else {
            return;
        };
        if std::mem::replace(&mut asked.is_second_try, true) {
            asked.worker_error =
                Some(if asked.has_begun { worker_error } else { WorkerError::NotLoaded });
        } else {
            self.post(effects);
        }
    }
}
