//! The page without a DOM: every screen and dialog as a model, messages and effects, and all that
//! is stored. `docs/architecture.md` shows how they fit. Internal to this workspace.

pub mod adaptive;
pub mod analyst;
mod app;
pub mod attempt;
pub mod contest;
mod context;
pub mod course;
mod crew;
mod device;
pub mod dialogs;
pub mod drill;
mod effect;
pub mod games;
mod homework;
pub mod import;
pub mod input;
mod layer;
mod letter;
mod new_game;
mod notices;
mod progress;
mod puzzles;
pub mod reviewed;
mod route;
mod routing;
mod screen;
pub mod screens;
pub mod settings;
mod stage;
mod steps;
pub mod store;
pub mod study;
pub mod suggestion;
pub mod summary;
pub mod theme;
mod threats;
mod worker;

pub use self::{
    app::{App, Msg, Update},
    context::{Context, Now, Surroundings},
    device::Device,
    effect::{Effect, File, NumberedStone, Place, Sound, Thread},
    layer::Layer,
    letter::{Letter, Showing},
    new_game::Rematch,
    notices::{Announcement, Notice, Thing},
    progress::{Progress, State},
    puzzles::{Group, Puzzle},
    route::{BadLink, Route},
    routing::Kind,
    screen::{Opener, Screen, opener},
    threats::threatening_stones,
    worker::{Signal, Trouble},
};
