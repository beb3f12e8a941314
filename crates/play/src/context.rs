//! What all screens share, and what any of them can ask for.

use std::any::Any;

use fastrand::Rng;
use messages::Level;
use rules::{Color, Point};

use crate::{
    device::Device,
    effect::{Effect, Sound, Thread},
    input::{Aimed, Keyboard},
    letter::{Letter, Showing},
    notices::{Announcement, Notice, Notices, Thing},
    route::Route,
    routing::Kind,
    settings::{Setting, Settings, Strength},
    store::{Change, Entry, Notes, Saves, Unreadable},
    worker::Worker,
};

/// How long a passing notice stays, in milliseconds.
const PASSING: u32 = 5000;

/// In milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// For dates only: it jumps when the system's clock is set.
    pub unix: u64,
    /// Since the page opened, for measuring time.
    pub ticks: u64,
}

/// What the page is started with.
pub struct Surroundings {
    pub device: Device,
    pub local: Box<dyn Notes>,
    /// Lasts as long as the tab, across reloads.
    pub session: Box<dyn Notes>,
    pub seed: u64,
}

/// What a screen or dialog is handed by whoever opens it.
pub(crate) type Given = Option<Box<dyn Any>>;

/// What a screen wants of the app, once its update has returned.
pub(crate) enum Wish {
    Go {
        route: Route,
        given: Given,
        replaces: bool,
    },
    /// The screen that is shown has another address now.
    Readdress(Route),
    Open(Kind, Given),
    /// The dialog, if it is of this kind.
    Close(Kind),
    Deliver(Letter),
}

pub struct Context {
    pub settings: Settings,
    pub saves: Saves,
    pub notices: Notices,
    pub keyboard: Keyboard,
    pub has_mouse: bool,
    pub device: Device,
    pub computer: Worker,
    pub(crate) partner: Worker,
    pub reader: Worker,
    pub now: Now,
    /// Whether the screen is in sight: the page is shown, and no dialog is over it.
    pub(crate) is_watched: bool,
    pub(crate) session: Box<dyn Notes>,
    pub(crate) rng: Rng,
    pub(crate) effects: Vec<Effect>,
    pub(crate) wishes: Vec<Wish>,
}

impl Context {
    pub(crate) fn new(Surroundings { device, local, session, seed }: Surroundings) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            settings: Settings::default(),
            saves: Saves::new(local, rng.u32(..)),
            notices: Notices::default(),
            keyboard: Keyboard::default(),
            has_mouse: false,
            device,
            computer: Worker::new(Thread::Computer),
            partner: Worker::new(Thread::Partner),
            reader: Worker::new(Thread::Reader),
            now: Now::default(),
            is_watched: true,
            session,
            rng,
            effects: Vec::new(),
            wishes: Vec::new(),
        }
    }

    pub(crate) fn go(&mut self, route: Route, given: Given) {
        self.wishes.push(Wish::Go { route, given, replaces: false });
    }

    /// Like [`Self::go`], but Back skips the screen that is left.
    pub(crate) fn go_instead(&mut self, route: Route, given: Given) {
        self.wishes.push(Wish::Go { route, given, replaces: true });
    }

    pub(crate) fn open(&mut self, dialog: Kind, given: impl Any) {
        self.wishes.push(Wish::Open(dialog, Some(Box::new(given))));
    }

    pub(crate) fn close(&mut self, dialog: Kind) {
        self.wishes.push(Wish::Close(dialog));
    }

    pub(crate) fn worker(&mut self, thread: Thread) -> (&mut Worker, &mut Vec<Effect>) {
        let worker = match thread {
            Thread::Computer => &mut self.computer,
            Thread::Partner => &mut self.partner,
            Thread::Reader => &mut self.reader,
        };
        (worker, &mut self.effects)
    }

    /// The rung that the player would now get from the lobby, which is about their own.
    pub(crate) fn usual_level(&self) -> Level {
        match self.settings.strength() {
            Strength::Fixed(level) => level,
            Strength::Adaptive => self.saves.form().opponent(self.settings.game_rule(), None),
        }
    }

    pub(crate) fn choose(&mut self, setting: Setting) {
        self.settings.set(setting);
        if self.saves.local.keep_setting(setting) {
            self.saves.queue.retry();
        } else {
            self.notices.tell_once(Notice::CannotSave);
        }
        if let Some(other) = self.settings.conflict(setting) {
            self.choose(other);
        }
    }

    pub(crate) fn read_settings(&mut self) {
        for aside in self.saves.local.read_settings(&mut self.settings) {
            self.notices.tell(Notice::Damaged(Thing::Setting));
            self.saves.change(Change::Put(aside));
        }
    }

    /// Says so, and moves a damaged entry aside.
    pub(crate) fn unreadable(&mut self, why: Unreadable, thing: Thing, entry: Entry) {
        if why == Unreadable::Newer {
            return self.notices.tell_once(Notice::NewerData);
        }
        self.notices.tell(Notice::Damaged(thing));
        self.saves.change(Change::Aside(entry));
    }

    /// A notice that goes by itself.
    pub(crate) fn mention(&mut self, notice: Notice) {
        let passed = self.notices.tell(notice);
        self.effects.push(Effect::After(PASSING, Showing::APP.letter(passed)));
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
    pub(crate) fn missed(&mut self, aimed: Aimed) {
        match aimed {
            Aimed::Taken(point) => self.announce(Announcement::Taken(point)),
            Aimed::Refused => self.sound(Sound::Refusal),
            Aimed::Move(_) => {}
        }
    }
}
