//! The page's side of a worker: one request at a time, each with an id.
//!
//! A busy worker hears nothing, so a request is abandoned by dismissing its worker. One that fails
//! or falls silent is replaced once before the player is told.

use messages::{Reply, Request};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    effect::{Effect, Thread},
    letter::{Letter, Showing},
};

/// How long a worker may take to load and acknowledge a request, in milliseconds.
const LOADING_PATIENCE: u32 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotLoaded,
    Crashed,
    Stalled,
}

/// What is heard from a worker.
pub enum Signal {
    /// It has begun on the request.
    Begun,
    Reply(Vec<u8>),
    Error,
}

/// The alarm for a worker's silence, with the number of the watch that set it.
pub(crate) struct Silence(pub Thread, pub u32);

/// How a request is to be watched over.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    /// The longest silence between two replies, in milliseconds.
    pub patience: u32,
    /// Whether to start a spare, so that abandoning this does not hold up the next.
    pub with_spare: bool,
}

/// Makes a letter of a reply, unless it cannot be read.
type Delivery = Box<dyn Fn(&[u8]) -> Option<Letter>>;

struct Asked {
    by: Showing,
    bytes: Vec<u8>,
    deliver: Delivery,
    terms: Terms,
    has_begun: bool,
    is_second_try: bool,
    trouble: Option<Trouble>,
}

pub struct Worker {
    thread: Thread,
    /// Of the latest request.
    id: u32,
    asked: Option<Asked>,
    watch: u32,
}

impl Worker {
    pub(crate) fn new(thread: Thread) -> Self {
        Self { thread, id: 0, asked: None, watch: 0 }
    }

    /// Set once a second worker has failed too, until the request is retried or abandoned.
    pub fn trouble(&self) -> Option<Trouble> {
        self.asked.as_ref()?.trouble
    }

    pub fn works_for(&self, showing: Showing) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.by == showing)
    }

    pub(crate) fn is_unused(&self) -> bool {
        self.id == 0
    }

    /// Abandons any earlier request. Each reply, progress included, comes to `by` as a `message`.
    pub(crate) fn ask<A: DeserializeOwned + 'static, M: 'static>(
        &mut self,
        (by, message): (Showing, fn(A) -> M),
        question: &impl Serialize,
        terms: Terms,
        effects: &mut Vec<Effect>,
    ) {
        self.abandon(effects);
        self.id += 1;
        let deliver = move |bytes: &[u8]| {
            messages::decode::<Reply<A>>(bytes).map(|reply| by.letter(message(reply.answer)))
        };
        self.asked = Some(Asked {
            by,
            bytes: messages::encode(&Request { id: self.id, question }),
            deliver: Box::new(deliver),
            terms,
            has_begun: false,
            is_second_try: false,
            trouble: None,
        });
        self.post(effects);
    }

    pub(crate) fn abandon(&mut self, effects: &mut Vec<Effect>) {
        if self.asked.take().is_some_and(|asked| asked.trouble.is_none()) {
            effects.push(Effect::Dismiss(self.thread));
        }
    }

    /// Ends the worker, whether it is busy or not.
    pub(crate) fn release(&mut self, effects: &mut Vec<Effect>) {
        self.asked = None;
        effects.push(Effect::Dismiss(self.thread));
    }

    pub(crate) fn retry(&mut self, effects: &mut Vec<Effect>) {
        if let Some(asked) = self.asked.as_mut().filter(|asked| asked.trouble.is_some()) {
            (asked.trouble, asked.is_second_try) = (None, false);
            self.post(effects);
        }
    }

    fn post(&mut self, effects: &mut Vec<Effect>) {
        let Some(asked) = &mut self.asked else { return };
        asked.has_begun = false;
        effects.push(Effect::Post(self.thread, asked.bytes.clone()));
        self.watch(LOADING_PATIENCE, effects);
    }

    fn watch(&mut self, patience: u32, effects: &mut Vec<Effect>) {
        self.watch += 1;
        effects
            .push(Effect::After(patience, Showing::APP.letter(Silence(self.thread, self.watch))));
    }

    /// The letter for whoever asked, if a reply is what came.
    pub(crate) fn hear(&mut self, signal: Signal, effects: &mut Vec<Effect>) -> Option<Letter> {
        let asked = self.asked.as_mut().filter(|asked| asked.trouble.is_none());
        match (signal, asked) {
            (Signal::Error, _) => self.fail(Trouble::Crashed, effects),
            (_, None) => {}
            (Signal::Begun, Some(asked)) => {
                asked.has_begun = true;
                let Terms { patience, with_spare } = asked.terms;
                effects.extend(with_spare.then_some(Effect::StandBy(self.thread)));
                self.watch(patience, effects);
            }
            (Signal::Reply(bytes), Some(asked)) => {
                let (head, patience) =
                    (messages::decode::<Reply<()>>(&bytes), asked.terms.patience);
                if head.as_ref().is_some_and(|head| head.id != self.id) {
                    return None;
                }
                let letter = (asked.deliver)(&bytes);
                match head.filter(|_| letter.is_some()) {
                    Some(Reply { is_last: true, .. }) => self.asked = None,
                    Some(_) => self.watch(patience, effects),
                    None => self.fail(Trouble::Crashed, effects),
                }
                return letter;
            }
        }
        None
    }

    pub(crate) fn hear_silence(&mut self, watch: u32, effects: &mut Vec<Effect>) {
        if watch == self.watch && self.asked.as_ref().is_some_and(|it| it.trouble.is_none()) {
            self.fail(Trouble::Stalled, effects);
        }
    }

    fn fail(&mut self, trouble: Trouble, effects: &mut Vec<Effect>) {
        effects.push(Effect::Dismiss(self.thread));
        let Some(asked) = self.asked.as_mut().filter(|it| it.trouble.is_none()) else { return };
        if std::mem::replace(&mut asked.is_second_try, true) {
            asked.trouble = Some(if asked.has_begun { trouble } else { Trouble::NotLoaded });
        } else {
            self.post(effects);
        }
    }
}
