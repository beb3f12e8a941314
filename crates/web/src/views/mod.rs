//! A file a screen or dialog: a function of its model, and of a way to send its messages.

mod app;
mod backup;
mod confirm;
mod course;
mod diagrams;
mod drill;
mod fair;
mod game;
mod graph;
mod help;
mod layout;
mod lesson;
mod lobby;
mod more;
mod page;
mod play_on;
mod practice;
mod puzzle;
mod records;
mod result;
mod review;
mod settings;
mod share;
mod summary;
mod tally;
mod timeline;
mod versus;

pub use self::{
    app::app,
    page::{Drawer, View, drawer},
};
