//! The loop: a message goes to the app, and its effects to the browser.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    pin::Pin,
    rc::{Rc, Weak},
};

use app::runtime::{App, AppMsg, Effect, Environment, FileName, Now, Thread, Timer, WorkerEvent};
use gloo_timers::callback::Timeout;
use web_sys::BroadcastChannel;
use yew::{Callback, Properties};

use super::{focus_and_scroll::FocusAndScroll, parts::Parts, text};
use crate::{
    browser::{
        database::{self, IndexedDb},
        dom, files,
        history::{self, History},
        picture, sound,
        web_storage::BrowserStorage,
        worker::Workers,
    },
    ui::{
        clock::ticks,
        paint::{after_paint, in_turn},
    },
};

/// The workers' addresses, and what [`Parts`] need.
#[derive(Properties, PartialEq)]
pub struct Scripts {
    pub computer: String,
    pub reader: String,
    pub add_later_styles: js_sys::Function,
}

/// Runs what is asked of a worker, now or later.
type When = fn(Box<dyn FnOnce()>);

pub struct Runtime {
    pub app: RefCell<App>,
    pub parts: Parts,
    pub focus_and_scroll: RefCell<FocusAndScroll>,
    pub history: History,
    pub other_tabs: Option<BroadcastChannel>,
    storage: IndexedDb,
    computer: Workers,
    reader: Workers,
    asked_to_persist: Cell<bool>,
    /// Dropping a timeout cancels it.
    timers: RefCell<Vec<(Timer, Timeout)>>,
    /// The one being handled comes first. An effect may bring another before it is done.
    messages: RefCell<VecDeque<Option<AppMsg>>>,
    redraw: Callback<()>,
}

impl Runtime {
    pub fn new(scripts: &Scripts, redraw: Callback<()>) -> Rc<Self> {
        let environment = Environment {
            browser: dom::browser_info(),
            local: BrowserStorage::local(),
            session: BrowserStorage::session(),
            seed: (js_sys::Math::random() * (1_u64 << 53) as f64) as u64,
        };
        let runtime = Rc::new_cyclic(|me: &Weak<Self>| {
            let workers = |script: &String| {
                let me = me.clone();
                let receive = move |thread, event| {
                    me.upgrade().inspect(|me| me.send(AppMsg::FromWorker(thread, event)));
                };
                Workers::new(script.clone(), Rc::new(receive))
            };
            Self {
                app: RefCell::new(App::new(environment, history::route())),
                parts: Parts::new(scripts.add_later_styles.clone()),
                focus_and_scroll: RefCell::default(),
                history: History::new(),
                other_tabs: BroadcastChannel::new("gomoku").ok(),
                storage: IndexedDb::default(),
                computer: workers(&scripts.computer),
                reader: workers(&scripts.reader),
                asked_to_persist: Cell::new(false),
                timers: RefCell::default(),
                messages: RefCell::default(),
                redraw,
            }
        });
        // So that it is ready for the first move.
        runtime.computer.start_spare();
        runtime
    }

    /// At once, within the event that causes it: a page that is closing gets no later turn.
    pub fn send(self: &Rc<Self>, message: AppMsg) {
        self.messages.borrow_mut().push_back(Some(message));
        let next = || self.messages.borrow_mut().front_mut()?.take();
        while let Some(message) = next() {
            let date = js_sys::Date::new_0();
            let day = (date.get_time() / 60_000.0 - date.get_timezone_offset()) / (24.0 * 60.0);
            let now = Now { unix: date.get_time() as u64, ticks: ticks(), day: day as u32 };
            // With few cores, a search would compete with drawing the player's own stone. But a
            // worker that has just answered should not stand idle for a frame.
            let is_reply = matches!(message, AppMsg::FromWorker(_, WorkerEvent::Reply(_)));
            let when: When = if is_reply { in_turn } else { after_paint };
            let update = self.app.borrow_mut().update(message, now);
            if update.redraws {
                self.focus_and_scroll.borrow_mut().before_drawing(&self.app.borrow());
                self.redraw.emit(());
            }
            update.effects.into_iter().for_each(|effect| self.perform(effect, when));
            self.messages.borrow_mut().pop_front();
        }
    }

    fn perform(self: &Rc<Self>, effect: Effect, when: When) {
        let me = self.clone();
        match effect {
            Effect::Address { route, replaces } => self.history.show(&route, replaces),
            Effect::CatchBack => self.history.catch_back(),
            Effect::GoBack => self.history.go_back(),
            Effect::Load(kind) => match self.parts.get(kind) {
                Some(code) => self.send(AppMsg::Loaded(kind, Some(code.open))),
                None => self.then_send(Box::pin(async move {
                    AppMsg::Loaded(kind, me.parts.load(kind).await.map(|code| code.open))
                })),
            },
            Effect::Store(job) => {
                self.then_send(Box::pin(async move { AppMsg::Stored(job.run(&me.storage).await) }));
            }
            Effect::TellTabs => {
                drop(self.other_tabs.as_ref().map(|it| it.post_message(&true.into())))
            }
            Effect::Persist if self.asked_to_persist.replace(true) => {}
            Effect::Persist => wasm_bindgen_futures::spawn_local(database::persist()),
            Effect::Post(thread, request) => {
                when(Box::new(move || me.workers(thread).post(thread, &request)))
            }
            Effect::Terminate(thread) => when(Box::new(move || me.workers(thread).dismiss(thread))),
            Effect::StartSpare(thread) => {
                after_paint(Box::new(move || me.workers(thread).start_spare()))
            }
            Effect::SetTimer(timer, ms, envelope) => {
                self.cancel(timer);
                let timeout = Timeout::new(ms, move || me.send(AppMsg::Envelope(envelope)));
                self.timers.borrow_mut().push((timer, timeout));
            }
            Effect::CancelTimer(timer) => self.cancel(timer),
            Effect::Sound(sound) => after_paint(Box::new(move || sound::play(sound))),
            Effect::Focus(place) => self.focus_and_scroll.borrow_mut().wants_focus = Some(place),
            Effect::ReadFile(file, most, then) => {
                self.then_send(Box::pin(async move {
                    AppMsg::Envelope(then(files::bytes_of(&file, most).await))
                }));
            }
            Effect::SaveText { name, extension, text, then } => {
                self.send(AppMsg::Envelope(then(
                    files::save_text(&full_name(&name, extension), &text).is_ok(),
                )));
            }
            Effect::SaveData { name, extension, address, then } => {
                let began = files::download(&full_name(&name, extension), &address).is_ok();
                self.send(AppMsg::Envelope(then(began)));
            }
            Effect::DrawPng(address, then) => self.then_send(Box::pin(async move {
                AppMsg::Envelope(then(picture::png(&address).await))
            })),
            Effect::DrawPixels(address, then) => self.then_send(Box::pin(async move {
                AppMsg::Envelope(then(picture::pixels(&address).await))
            })),
            Effect::Print => after_paint(Box::new(|| drop(dom::window().print()))),
            Effect::Share(text, then) => {
                self.then_send(Box::pin(async move {
                    AppMsg::Envelope(then(files::share(&text).await))
                }));
            }
            Effect::Copy(text, then) => {
                self.then_send(Box::pin(async move {
                    AppMsg::Envelope(then(files::copy(&text).await))
                }));
            }
        }
    }

    fn cancel(&self, timer: Timer) {
        self.timers.borrow_mut().retain(|it| it.0 != timer);
    }

    fn then_send(self: &Rc<Self>, work: Pin<Box<dyn Future<Output = AppMsg>>>) {
        let me = self.clone();
        wasm_bindgen_futures::spawn_local(async move { me.send(work.await) });
    }

    fn workers(&self, thread: Thread) -> &Workers {
        if thread == Thread::Reader { &self.reader } else { &self.computer }
    }
}

/// Such as `gomoku-2026-12-25-1405.sgf`. The browser replaces what a file's name cannot hold.
fn full_name(name: &FileName, extension: &str) -> String {
    let date = text::date(js_sys::Date::now() as u64).replace(' ', "-").replace(':', "");
    match name {
        FileName::Dated(name) => format!("{name}-{date}.{extension}"),
        FileName::Given(name) => format!("{name}.{extension}"),
    }
}
