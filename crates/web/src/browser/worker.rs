//! The Web Workers of one script, and the spare that the next to be needed is taken from.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use play::{Signal, Thread};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

pub struct Workers {
    script: String,
    hear: Rc<dyn Fn(Thread, Signal)>,
    active: RefCell<Option<Running>>,
    partner: RefCell<Option<Running>>,
    spare: RefCell<Option<Running>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// It has been sent nothing yet, so nobody needs to hear of its failing.
    Idle,
    InUse(Thread),
    Broken,
}

struct Running {
    thread: web_sys::Worker,
    state: Rc<Cell<State>>,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

impl Workers {
    pub fn new(script: String, hear: Rc<dyn Fn(Thread, Signal)>) -> Self {
        let (active, partner, spare) = Default::default();
        Self { script, hear, active, partner, spare }
    }

    fn place(&self, thread: Thread) -> &RefCell<Option<Running>> {
        if thread == Thread::Partner { &self.partner } else { &self.active }
    }

    pub fn stand_by(&self) {
        let mut spare = self.spare.borrow_mut();
        *spare = spare.take().or_else(|| self.launch());
    }

    pub fn dismiss(&self, thread: Thread) {
        self.place(thread).take();
    }

    pub fn post(&self, thread: Thread, request: &[u8]) {
        let spare = || self.spare.take().filter(|spare| spare.state.get() != State::Broken);
        let running = self.place(thread).take().or_else(spare).or_else(|| self.launch());
        let bytes = Uint8Array::from(request);
        let is_sent = running.as_ref().is_some_and(|running| {
            running.state.set(State::InUse(thread));
            running.thread.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).is_ok()
        });
        self.place(thread).replace(running);
        if !is_sent {
            (self.hear)(thread, Signal::Error);
        }
    }

    fn launch(&self) -> Option<Running> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = web_sys::Worker::new_with_options(&self.script, &options).ok()?;
        let state = Rc::new(Cell::new(State::Idle));
        let listen = |name| {
            let (state, hear) = (state.clone(), self.hear.clone());
            EventListener::new(&thread, name, move |event| match state.get() {
                State::InUse(user) => hear(user, signal(event)),
                _ => state.set(State::Broken),
            })
        };
        Some(Running { _listeners: [listen("message"), listen("error")], thread, state })
    }
}

/// An `error` event has no data.
fn signal(event: &web_sys::Event) -> Signal {
    match event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() {
        Ok(bytes) => Signal::Reply(bytes.to_vec()),
        Err(other) if other.is_truthy() => Signal::Begun,
        Err(_) => Signal::Error,
    }
}
