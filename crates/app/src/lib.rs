//! The page without a DOM: every screen and dialog as a model, messages and effects, and all that
//! is stored. `docs/architecture.md` shows how they fit. Internal to this workspace.

pub mod attempt;
pub mod dialogs;
pub mod envelope;
pub mod game;
pub mod input;
pub mod matches;
pub mod navigation;
pub mod picture;
pub mod practice;
pub mod printing;
pub mod progress;
pub mod records;
pub mod review;
pub mod runtime;
pub mod screens;
pub mod sets;
pub mod settings;
pub mod store;
pub mod study;
