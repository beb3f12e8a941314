//! What every screen runs on: the app, its context and effects, timers, notices and workers.

mod app;
mod browser_info;
mod context;
mod effect;
mod navigator;
mod notices;
mod open_screen;
mod screen;
mod worker;

pub use self::{
    app::{App, AppMsg},
    browser_info::BrowserInfo,
    context::{Context, Environment, Now},
    effect::{Effect, FileName, FocusTarget, Sound, Thread, Timer},
    notices::{Announcement, Notice, StoredItem},
    open_screen::OpenScreen,
    screen::{Opener, Routed, Screen, opener},
    worker::{WorkerError, WorkerEvent},
};
pub(crate) use self::{
    context::Navigation,
    screen::{Cx, ScreenEvent},
};
