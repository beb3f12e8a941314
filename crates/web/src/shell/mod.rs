//! Holds the app, brings it what happens, performs its effects, and loads the later parts.

mod listeners;
mod parts;
mod root;
mod runtime;
mod sight;

pub use self::{root::Root, runtime::Scripts};
