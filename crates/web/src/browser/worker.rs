//! The Web Workers of one script, and the spare that the next to be needed is taken from.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use app::runtime::{Thread, WorkerEvent};
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

pub struct Workers {
    script: String,
    receive: Rc<dyn Fn(Thread, WorkerEvent)>,
    active: RefCell<Option<RunningWorker>>,
    second_computer: RefCell<Option<RunningWorker>>,
    spare: RefCell<Option<RunningWorker>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WorkerState {
    /// It has been sent nothing yet, so nobody needs to hear of its failing.
    Idle,
    InUse(Thread),
    Broken,
}

struct RunningWorker {
    thread: web_sys::Worker,
    state: Rc<Cell<WorkerState>>,
    _listeners: [EventListener; 2],
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

impl Workers {
    pub fn new(script: String, receive: Rc<dyn Fn(Thread, WorkerEvent)>) -> Self {
        let (active, second_computer, spare) = Default::default();
        Self { script, receive, active, second_computer, spare }
    }

    fn place(&self, thread: Thread) -> &RefCell<Option<RunningWorker>> {
        if thread == Thread::SecondComputer { &self.second_computer } else { &self.active }
    }

    pub fn start_spare(&self) {
        let mut spare = self.spare.borrow_mut();
        *spare = spare.take().or_else(|| self.launch());
    }

    pub fn dismiss(&self, thread: Thread) {
        self.place(thread).take();
    }

    pub fn post(&self, thread: Thread, request: &[u8]) {
        let spare = || self.spare.take().filter(|spare| spare.state.get() != WorkerState::Broken);
        let running = self.place(thread).take().or_else(spare).or_else(|| self.launch());
        let bytes = Uint8Array::from(request);
        let is_sent = running.as_ref().is_some_and(|running| {
            running.state.set(WorkerState::InUse(thread));
            running.thread.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).is_ok()
        });
        self.place(thread).replace(running);
        if !is_sent {
            (self.receive)(thread, WorkerEvent::Error);
        }
    }

    fn launch(&self) -> Option<RunningWorker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = web_sys::Worker::new_with_options(&self.script, &options).ok()?;
        let state = Rc::new(Cell::new(WorkerState::Idle));
        let listen = |name| {
            let (state, receive) = (state.clone(), self.receive.clone());
            EventListener::new(&thread, name, move |event| match state.get() {
                WorkerState::InUse(user) => receive(user, read_event(event)),
                _ => state.set(WorkerState::Broken),
            })
        };
        Some(RunningWorker { _listeners: [listen("message"), listen("error")], thread, state })
    }
}

/// An `error` event has no data.
fn read_event(event: &web_sys::Event) -> WorkerEvent {
    match event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() {
        Ok(bytes) => WorkerEvent::Reply(bytes.to_vec()),
        Err(other) if other.is_truthy() => WorkerEvent::Begun,
        Err(_) => WorkerEvent::Error,
    }
}
