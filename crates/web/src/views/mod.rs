//! A file a screen or dialog: a function of its model, and of a way to send its messages.

mod analyst;
mod app;
mod backup;
mod confirm;
mod course;
mod diagrams;
mod drill;
mod fair;
mod game;
mod games;
mod graph;
mod help;
mod import;
mod layout;
mod lesson;
mod lobby;
mod more;
mod notes;
mod openings;
mod page;
mod pager;
mod play_on;
mod practice;
mod puzzle;
mod records;
mod result;
mod review;
mod rungs;
mod set_up;
mod settings;
mod share;
mod studies;
mod study;
mod summary;
mod tally;
mod timeline;
mod versus;

pub use self::{
    app::app,
    page::{Drawer, View, drawer},
};
