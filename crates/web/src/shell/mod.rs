//! Holds the app, brings it what happens, performs its effects, and loads the later parts.

mod focus_and_scroll;
mod listeners;
mod parts;
mod root;
mod runtime;
mod text;
mod view;

pub use self::{root::Root, runtime::Scripts};
