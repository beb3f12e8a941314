//! Reviews a game: judges each move, names its mistake, and picks the key moments and a good move.
//! It runs no search itself, so the page can use it without the engine. Internal to this workspace.

// Results must be the same on every platform: see clippy.toml.
#![cfg_attr(
    not(test),
    deny(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)
)]

mod classify;
mod crossing;
mod evaluation;
mod judge;
mod judgement;
mod lesson;
mod lesson_search;
mod mistake;
mod moments;
mod odds;
mod praise;
mod review;
mod search;

pub use self::{
    classify::classify,
    evaluation::{Advantage, Evaluation},
    judge::judge,
    judgement::{Judgement, Verdict},
    lesson::{Lesson, LessonRequest, Reason},
    lesson_search::LessonSearch,
    mistake::MistakeKind,
    moments::MOST_MOMENTS,
    praise::Praise,
    review::{Review, ReviewJob, ReviewJobResult},
    search::{Effort, EvaluatedLine, LINE_LENGTH, SearchRequest},
};
