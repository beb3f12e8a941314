//! The loop: a message goes to the app, and its effects to the browser.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    pin::Pin,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use play::{App, Effect, Msg, Now, Signal, Surroundings, Thread};
use web_sys::BroadcastChannel;
use yew::{Callback, Properties};

use super::{parts::Parts, sight::Sight};
use crate::{
    browser::{
        dom, files,
        history::{self, History},
        notes::WebStorage,
        picture, sound,
        store::{self, IndexedDb},
        worker::Workers,
    },
    text,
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
    pub sight: RefCell<Sight>,
    pub history: History,
    pub other_tabs: Option<BroadcastChannel>,
    storage: IndexedDb,
    computer: Workers,
    reader: Workers,
    asked_to_persist: Cell<bool>,
    /// The one being handled comes first. An effect may bring another before it is done.
    messages: RefCell<VecDeque<Option<Msg>>>,
    redraw: Callback<()>,
}

impl Runtime {
    pub fn new(scripts: &Scripts, redraw: Callback<()>) -> Rc<Self> {
        let surroundings = Surroundings {
            device: dom::device(),
            local: WebStorage::local(),
            session: WebStorage::session(),
            seed: (js_sys::Math::random() * (1_u64 << 53) as f64) as u64,
        };
        let runtime = Rc::new_cyclic(|me: &Weak<Self>| {
            let workers = |script: &String| {
                let me = me.clone();
                let hear = move |thread, signal| {
                    me.upgrade().inspect(|me| me.send(Msg::Heard(thread, signal)));
                };
                Workers::new(script.clone(), Rc::new(hear))
            };
            Self {
                app: RefCell::new(App::new(surroundings, history::route())),
                parts: Parts::new(scripts.add_later_styles.clone()),
                sight: RefCell::default(),
                history: History::new(),
                other_tabs: BroadcastChannel::new("gomoku").ok(),
                storage: IndexedDb::default(),
                computer: workers(&scripts.computer),
                reader: workers(&scripts.reader),
                asked_to_persist: Cell::new(false),
                messages: RefCell::default(),
                redraw,
            }
        });
        // So that it is ready for the first move.
        runtime.computer.stand_by();
        runtime
    }

    /// At once, within the event that causes it: a page that is closing gets no later turn.
    pub fn send(self: &Rc<Self>, message: Msg) {
        self.messages.borrow_mut().push_back(Some(message));
        let next = || self.messages.borrow_mut().front_mut()?.take();
        while let Some(message) = next() {
            let now = Now { unix: js_sys::Date::now() as u64, ticks: ticks() };
            // With few cores, a search would compete with drawing the player's own stone. But a
            // worker that has just answered should not stand idle for a frame.
            let is_reply = matches!(message, Msg::Heard(_, Signal::Reply(_)));
            let when: When = if is_reply { in_turn } else { after_paint };
            let update = self.app.borrow_mut().update(message, now);
            if update.redraws {
                self.sight.borrow_mut().before_drawing(&self.app.borrow());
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
                Some(code) => self.send(Msg::Loaded(kind, Some(code.open))),
                None => self.then_send(Box::pin(async move {
                    Msg::Loaded(kind, me.parts.load(kind).await.map(|code| code.open))
                })),
            },
            Effect::Store(job) => {
                self.then_send(Box::pin(async move { Msg::Stored(job.run(&me.storage).await) }));
            }
            Effect::TellTabs => {
                drop(self.other_tabs.as_ref().map(|it| it.post_message(&true.into())))
            }
            Effect::Persist if self.asked_to_persist.replace(true) => {}
            Effect::Persist => wasm_bindgen_futures::spawn_local(store::persist()),
            Effect::Post(thread, request) => {
                when(Box::new(move || me.workers(thread).post(thread, &request)))
            }
            Effect::Dismiss(thread) => when(Box::new(move || me.workers(thread).dismiss(thread))),
            Effect::StandBy(thread) => after_paint(Box::new(move || me.workers(thread).stand_by())),
            Effect::After(ms, letter) => {
                drop(Timeout::new(ms, move || me.send(Msg::Letter(letter))).forget())
            }
            Effect::Sound(sound) => after_paint(Box::new(move || sound::play(sound))),
            Effect::Focus(place) => self.sight.borrow_mut().wants_focus = Some(place),
            Effect::ReadFile(file, most, then) => {
                self.then_send(Box::pin(async move {
                    Msg::Letter(then(files::bytes_of(&file, most).await))
                }));
            }
            Effect::SaveText { name, extension, text, then } => {
                self.send(Msg::Letter(then(
                    files::save_text(&dated(name, extension), &text).is_ok(),
                )));
            }
            Effect::Draw { stones, saved, then } => {
                let save =
                    |url: &String| !saved || files::download(&dated("gomoku", "png"), url).is_ok();
                self.send(Msg::Letter(then(picture::draw(&stones).ok().filter(save))));
            }
            Effect::Copy(text, then) => {
                self.then_send(Box::pin(
                    async move { Msg::Letter(then(files::copy(&text).await)) },
                ));
            }
        }
    }

    fn then_send(self: &Rc<Self>, work: Pin<Box<dyn Future<Output = Msg>>>) {
        let me = self.clone();
        wasm_bindgen_futures::spawn_local(async move { me.send(work.await) });
    }

    fn workers(&self, thread: Thread) -> &Workers {
        if thread == Thread::Reader { &self.reader } else { &self.computer }
    }
}

/// A file's name, such as `gomoku-2026-12-25-1405.sgf`.
fn dated(name: &str, extension: &str) -> String {
    let date = text::date(js_sys::Date::now() as u64).replace(' ', "-").replace(':', "");
    format!("{name}-{date}.{extension}")
}
