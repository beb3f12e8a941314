//! 摆棋: the editor, live analysis, and the page of openings.

mod document;
mod editor;
mod live_analysis;
mod lookup;
mod openings;
mod screen;

pub use self::{
    document::{Edit, Study, Tool},
    editor::Editor,
    live_analysis::{AnalysisMsg, LiveAnalysis, Probe, ProbeKind, ShownLine},
    openings::{OpeningsScreen, PlayOpening},
    screen::{StudyMsg, StudyScreen, StudyTab},
};
