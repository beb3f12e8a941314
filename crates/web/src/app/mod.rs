//! The component that holds the page's state. Screens are functions of it, and whatever happens reaches
//! it as an [`Action`].

mod backup;
mod keys;
mod listeners;
mod navigation;
mod notices;
mod playing;
mod saving;
mod unsaved;

use std::{
    cell::{Cell, RefCell},
    future::Future,
    pin::Pin,
};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use play::{
    Match, Route,
    settings::{Language, Setting, Settings},
    stored::Tally,
};
use rules::Point;
use web_sys::Node;
use yew::{html::Scope, prelude::*};

use self::{notices::Notices, saving::Saves, unsaved::Unsaved};
use crate::{
    browser::{self, local, worker::Worker},
    dialogs::{self, Dialog},
    screens::{self, practice::Practice, records::Shelf, review::Reviewing},
    text,
    widgets::{Press, status},
};

pub type Action = Box<dyn FnOnce(&mut App)>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub worker_url: String,
}

pub struct App {
    sender: Sender,
    pub settings: Settings,
    /// `None` until what is stored has been read.
    pub route: Option<Route>,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    /// For screen readers: the latest move.
    pub announcement: String,

    /// The latest match, finished or not.
    pub current: Option<Match>,
    /// `None` until it has been counted.
    pub tally: Option<Tally>,
    saves: Saves,
    unsaved: Unsaved,
    pub worker: Worker,
    /// Holds back the computer's move, or the next of a solution.
    pub pause: Option<Timeout>,

    pub shelf: Shelf,
    /// Or why the link cannot be reviewed.
    pub review: Option<Result<Reviewing, String>>,
    pub left_review: Option<Reviewing>,
    pub practice: Practice,

    /// The point of the board that the keyboard is on.
    pub cursor: Point,
    /// Whether the focus was last moved by keys, not by a click or tap.
    by_keyboard: Cell<bool>,
    /// What was last clicked or tapped.
    pointed_at: RefCell<Option<Node>>,
    /// Whether the keyboard was on some control before the page was redrawn.
    had_focus: bool,
    pub has_mouse: bool,
    /// A selector for the element to focus once it is drawn.
    wants_focus: Option<String>,
    /// An action sets this if it has changed nothing that is drawn.
    looks_the_same: bool,
    _listeners: Vec<EventListener>,
}

/// Brings actions to the app from outside it.
#[derive(Clone)]
pub struct Sender(Scope<App>);

impl Sender {
    pub fn send(&self, action: impl FnOnce(&mut App) + 'static) {
        self.0.send_message(Box::new(action) as Action);
    }
}

impl App {
    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    /// A callback that runs `action` with its argument.
    pub fn with<T: 'static>(&self, action: impl Fn(&mut Self, T) + Clone + 'static) -> Callback<T> {
        let sender = self.sender();
        Callback::from(move |value| {
            let action = action.clone();
            sender.send(move |app| action(app, value));
        })
    }

    /// A callback that runs `action` and ignores its event.
    pub fn on<E: 'static>(&self, action: impl Fn(&mut Self) + 'static) -> Callback<E> {
        self.on_any(std::rc::Rc::new(action))
    }

    // Apart from `on` so that it is compiled once for an event type, not once for every closure.
    fn on_any<E: 'static>(&self, action: std::rc::Rc<dyn Fn(&mut Self)>) -> Callback<E> {
        self.with(move |app, _| action(app))
    }

    pub fn press(&self, action: impl Fn(&mut Self) + 'static) -> Press {
        Some(self.on(action))
    }

    pub fn press_if(&self, enabled: bool, action: impl Fn(&mut Self) + 'static) -> Press {
        self.press(action).filter(|_| enabled)
    }

    /// Runs `work`, and then `then` with its result.
    pub fn after<T: 'static>(
        &self,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        self.spawn(Box::pin(async move {
            let result = work.await;
            Box::new(move |app: &mut Self| then(app, result)) as Action
        }));
    }

    fn spawn(&self, work: Pin<Box<dyn Future<Output = Action>>>) {
        let sender = self.sender();
        wasm_bindgen_futures::spawn_local(async move { sender.send(work.await) });
    }

    /// Runs `action` after `ms`, unless the timeout is dropped first.
    pub fn later(&self, ms: u32, action: Action) -> Timeout {
        let sender = self.sender();
        Timeout::new(ms, move || sender.send(action))
    }

    pub fn choose(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.apply_settings();
        if !local::keep_setting(setting) {
            self.cannot_save(browser::store::Failure::Unavailable);
        }
    }

    fn apply_settings(&self) {
        text::speak(self.settings.language);
        let code = if self.settings.language == Language::Chinese { "zh-CN" } else { "en" };
        if let Some(page) = browser::find("html") {
            page.set_lang(code);
        }
        browser::document().set_title(text::TITLE.get());
    }
}

impl Component for App {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let sender = Sender(context.link().clone());
        let signals =
            context.link().callback(|signal| Box::new(|app: &mut Self| app.hear(signal)) as Action);
        let mut app = Self {
            settings: Settings::default(),
            route: None,
            dialog: None,
            notices: Notices::default(),
            announcement: String::new(),
            current: None,
            tally: None,
            saves: Saves::new(&sender),
            unsaved: Unsaved::default(),
            worker: Worker::new(context.props().worker_url.clone(), signals),
            pause: None,
            shelf: Shelf::default(),
            review: None,
            left_review: None,
            practice: Practice::default(),
            cursor: Point::CENTER,
            by_keyboard: Cell::default(),
            pointed_at: RefCell::default(),
            had_focus: false,
            has_mouse: false,
            wants_focus: None,
            looks_the_same: false,
            _listeners: listeners::all(&sender),
            sender,
        };
        app.load();
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.had_focus = self.by_keyboard.get() && browser::has_focus();
        action(self);
        self.keep_going();
        !std::mem::take(&mut self.looks_the_same)
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let parts = [
            screens::view(self),
            dialogs::view(self),
            status("unseen", self.announcement.clone().into()),
        ];
        parts.into_iter().collect()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        dialogs::open_or_close(self);
        if let Some(selector) = self.wants_focus.take() {
            browser::focus(&selector);
        } else if self.had_focus && !browser::has_focus() {
            // The control has gone, as 确认落子 does once it is pressed.
            browser::focus(&self.home_of_focus());
        }
        screens::review::keep_move_in_view(self);
    }
}
