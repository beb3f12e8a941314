//! The computer's Web Worker. It gets one question at a time, and is replaced if it fails.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use messages::{Answer, Question};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

/// How long silence may last, in milliseconds. Moves and hints stop by the clock; the other
/// questions count nodes, which takes a slow phone much longer.
const LOADING_PATIENCE: u32 = 12_000;
const MOVE_PATIENCE: u32 = 5000;
const ANALYSIS_PATIENCE: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotLoaded,
    Crashed,
    Stalled,
}

/// What is heard from the worker, to be handed back to [`Worker::hear`].
pub enum Signal {
    Ready,
    Message(Vec<u8>),
    Error,
    Silence,
}

pub struct Job {
    pub ticket: u32,
    pub question: Question,
    pub asked_at: u64,
}

struct Running {
    thread: web_sys::Worker,
    is_ready: bool,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

pub struct Worker {
    url: String,
    signals: Callback<Signal>,
    running: Option<Running>,
    busy: Option<Job>,
    /// Only the latest question matters; one that waited before it is dropped.
    waiting: Option<Job>,
    watchdog: Option<Timeout>,
    restarted: bool,
    /// Set once a restart has failed too, until [`Self::retry`].
    pub trouble: Option<Trouble>,
}

impl Worker {
    /// Starts loading at once, so as to be ready for the first move.
    pub fn new(url: String, signals: Callback<Signal>) -> Self {
        let mut worker = Self {
            url,
            signals,
            running: None,
            busy: None,
            waiting: None,
            watchdog: None,
            restarted: false,
            trouble: None,
        };
        worker.running = worker.launch();
        worker
    }

    fn launch(&self) -> Option<Running> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = web_sys::Worker::new_with_options(&self.url, &options).ok()?;
        let (messages, errors) = (self.signals.clone(), self.signals.clone());
        let _listeners = [
            EventListener::new(&thread, "message", move |event| {
                messages.emit(
                    match event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() {
                        Ok(bytes) => Signal::Message(bytes.to_vec()),
                        Err(other) if other.is_truthy() => Signal::Ready,
                        Err(_) => Signal::Error,
                    },
                );
            }),
            EventListener::new(&thread, "error", move |_| errors.emit(Signal::Error)),
        ];
        Some(Running { thread, is_ready: false, _listeners })
    }

    pub fn is_idle(&self) -> bool {
        self.busy.is_none() && self.waiting.is_none()
    }

    pub fn ask(&mut self, ticket: u32, question: Question) {
        self.waiting = Some(Job { ticket, question, asked_at: super::now() });
        self.retry();
    }

    /// Drops the question that could not be answered, now that nobody waits for it.
    pub fn give_up(&mut self) {
        (self.trouble, self.waiting) = (None, None);
    }

    pub fn retry(&mut self) {
        self.trouble = None;
        self.send_next();
    }

    fn send_next(&mut self) {
        let Some(job) = self.waiting.take_if(|_| self.busy.is_none()) else { return };
        let bytes = Uint8Array::from(&messages::encode(&self.busy.insert(job).question)[..]);
        self.running = self.running.take().or_else(|| self.launch());
        if self.running.as_ref().is_some_and(|it| it.thread.post_message(&bytes).is_ok()) {
            self.watch();
        } else {
            self.fail(Trouble::NotLoaded);
        }
    }

    fn is_ready(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.is_ready)
    }

    fn watch(&mut self) {
        let signals = self.signals.clone();
        self.watchdog = self.busy.as_ref().map(|job| {
            let patience = match job.question {
                _ if !self.is_ready() => LOADING_PATIENCE,
                Question::Move { .. } | Question::Hint(_) => MOVE_PATIENCE,
                _ => ANALYSIS_PATIENCE,
            };
            Timeout::new(patience, move || signals.emit(Signal::Silence))
        });
    }

    /// The job and its answer, if that is what came.
    pub fn hear(&mut self, signal: Signal) -> Option<(Job, Answer)> {
        match signal {
            Signal::Ready => {
                self.running.as_mut()?.is_ready = true;
                self.watch();
            }
            Signal::Message(bytes) => match messages::decode(&bytes) {
                Some(answer) => {
                    let job = self.busy.take()?;
                    (self.watchdog, self.restarted) = (None, false);
                    self.send_next();
                    return Some((job, answer));
                }
                None => self.fail(Trouble::Crashed),
            },
            _ if !self.is_ready() => self.fail(Trouble::NotLoaded),
            Signal::Error => self.fail(Trouble::Crashed),
            Signal::Silence => self.fail(Trouble::Stalled),
        }
        None
    }

    fn fail(&mut self, trouble: Trouble) {
        (self.running, self.watchdog) = (None, None);
        self.waiting = self.waiting.take().or(self.busy.take());
        if self.waiting.is_none() {
            return;
        }
        if std::mem::replace(&mut self.restarted, true) {
            (self.trouble, self.restarted) = (Some(trouble), false);
        } else {
            self.send_next();
        }
    }
}
