//! 摆棋: the editor, live analysis, and the page of openings.
//!
//! What the player does is an `Edit`. The `Editor` turns it into `Operation`s, applies them to the
//! `Document`, and stores them. A `Study` is a document together with the player's place in it.

mod document;
mod edit;
mod editor;
mod live_analysis;
mod loading;
mod open_study;
mod openings;
mod operation;
mod path;
mod screen;
mod sharing;
mod stone_change;

pub use self::{
    edit::{Edit, Tool},
    editor::{Editor, SaveState},
    live_analysis::{AnalysisMsg, LiveAnalysis, Probe, ProbeKind, ShownLine},
    open_study::Study,
    openings::{OpeningsScreen, PlayOpening},
    screen::{StudyMsg, StudyRemark, StudyScreen, StudyTab},
    stone_change::StoneChange,
};
