//! What all screens share, and what any of them can ask for.

use fastrand::Rng;
use rules::{Color, Level, Point};

use super::{
    browser_info::BrowserInfo,
    effect::{Effect, Sound, Thread, Timer},
    notices::{Announcement, Notice, NoticeExpired, Notices, StoredItem},
    worker::Worker,
};
use crate::{
    envelope::{Envelope, ScreenId},
    input::{Keyboard, TapResult},
    navigation::{Destination, Route, ScreenKind},
    settings::{Setting, Settings, Strength},
    store::{Change, Entry, Store, WebStorage},
};

const BRIEF_NOTICE_MS: u32 = 5000;

/// In milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// For dates only: it jumps when the system's clock is set.
    pub unix: u64,
    /// Since the page opened, for measuring time.
    pub ticks: u64,
    /// The local date, as days since 1970.
    pub day: u32,
}

/// What the page is started with.
pub struct Environment {
    pub browser: BrowserInfo,
    pub local: Box<dyn WebStorage>,
    /// Lasts as long as the tab, across reloads.
    pub session: Box<dyn WebStorage>,
    pub seed: u64,
}

/// What a screen wants of the app, once its update has returned.
pub(crate) enum Navigation {
    /// To an address. A screen that was kept there is shown as it was left.
    Go {
        route: Route,
        replaces: bool,
    },
    /// A new screen or dialog.
    Open {
        destination: Box<Destination>,
        replaces: bool,
    },
    /// Replaces the inset of the screen that is shown.
    Inset(Option<Box<Destination>>),
    /// The screen that is shown has another address now.
    Readdress(Route),
    /// The dialog, if it is of this kind.
    Close(ScreenKind),
    Deliver(Envelope),
}

pub struct Context {
    pub settings: Settings,
    pub store: Store,
    pub notices: Notices,
    pub keyboard: Keyboard,
    pub has_mouse: bool,
    pub browser: BrowserInfo,
    pub computer: Worker,
    pub(crate) second_computer: Worker,
    pub reader: Worker,
    pub now: Now,
    /// Whether the screen is in sight: the page is shown, and no dialog is over it.
    pub(crate) is_in_view: bool,
    /// Whether the screen has something of its own for Back to close.
    pub(crate) screen_takes_back: bool,
    pub(crate) session: Box<dyn WebStorage>,
    pub(crate) rng: Rng,
    pub(crate) effects: Vec<Effect>,
    pub(crate) navigations: Vec<Navigation>,
}

impl Context {
    pub(crate) fn new(Environment { browser, local, session, seed }: Environment) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            settings: Settings::default(),
            store: Store::new(local, rng.u32(..)),
            notices: Notices::default(),
            keyboard: Keyboard::default(),
            has_mouse: false,
            browser,
            computer: Worker::new(Thread::Computer),
            second_computer: Worker::new(Thread::SecondComputer),
            reader: Worker::new(Thread::Reader),
            now: Now::default(),
            is_in_view: true,
            screen_takes_back: false,
            session,
            rng,
            effects: Vec::new(),
            navigations: Vec::new(),
        }
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.navigations.push(Navigation::Go { route, replaces: false });
    }

    /// Like [`Self::go`], but Back skips the screen that is left.
    pub(crate) fn go_instead(&mut self, route: Route) {
        self.navigations.push(Navigation::Go { route, replaces: true });
    }

    pub(crate) fn open(&mut self, destination: Destination) {
        self.navigations
            .push(Navigation::Open { destination: destination.into(), replaces: false });
    }

    /// Like [`Self::open`], but Back skips the screen that is left.
    pub(crate) fn open_instead(&mut self, destination: Destination) {
        self.navigations.push(Navigation::Open { destination: destination.into(), replaces: true });
    }

    pub(crate) fn show_inset(&mut self, destination: Option<Destination>) {
        self.navigations.push(Navigation::Inset(destination.map(Box::new)));
    }

    pub(crate) fn close(&mut self, dialog: ScreenKind) {
        self.navigations.push(Navigation::Close(dialog));
    }

    pub(crate) fn worker(&mut self, thread: Thread) -> (&mut Worker, &mut Vec<Effect>) {
        let worker = match thread {
            Thread::Computer => &mut self.computer,
            Thread::SecondComputer => &mut self.second_computer,
            Thread::Reader => &mut self.reader,
        };
        (worker, &mut self.effects)
    }

    /// The rung that the player would now get from the lobby, which is about their own.
    pub(crate) fn usual_level(&self) -> Level {
        match self.settings.level {
            Strength::Fixed(level) => level,
            Strength::Adaptive => self.store.rating().opponent(self.settings.rule, None),
        }
    }

    pub(crate) fn choose(&mut self, setting: Setting) {
        self.settings.set(setting);
        if self.store.local.keep_setting(setting) {
            self.store.queue.retry();
        } else {
            self.notices.tell_once(Notice::CannotSave);
        }
        if let Some(other) = self.settings.conflict(setting) {
            self.choose(other);
        }
    }

    pub(crate) fn read_settings(&mut self) {
        for aside in self.store.local.read_settings(&mut self.settings) {
            self.notices.tell(Notice::Damaged(StoredItem::Setting));
            self.store.change(Change::Put(aside));
        }
    }

    /// Tells the player, and moves the entry aside.
    pub(crate) fn damaged(&mut self, item: StoredItem, entry: Entry) {
        self.notices.tell(Notice::Damaged(item));
        self.store.change(Change::Aside(entry));
    }

    /// A notice that goes by itself.
    pub(crate) fn notify_briefly(&mut self, notice: Notice) {
        self.notices.brief = Some(notice);
        let expired = ScreenId::APP.envelope(NoticeExpired);
        self.effects.push(Effect::SetTimer(Timer::Notice, BRIEF_NOTICE_MS, expired));
    }

    pub(crate) fn announce(&mut self, announcement: Announcement) {
        self.notices.announcement = Some(announcement);
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.effects.extend(self.settings.sound.then_some(Effect::Sound(sound)));
    }

    pub(crate) fn placed(&mut self, color: Color, point: Point) {
        self.announce(Announcement::Placed(color, point));
        self.sound(Sound::Stone);
    }

    /// Lets a tap that placed nothing be heard.
    pub(crate) fn missed(&mut self, tap_result: TapResult) {
        match tap_result {
            TapResult::Taken(point) => self.announce(Announcement::Taken(point)),
            TapResult::Refused => self.sound(Sound::Refusal),
            TapResult::Move(_) => {}
        }
    }
}
