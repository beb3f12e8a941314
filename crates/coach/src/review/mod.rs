//! The engine's part of a review. The `review` crate decides which searches to run, and judges the
//! moves from their results.

mod lesson_search;
mod search;

pub use self::{
    lesson_search::EngineLessonSearch,
    search::{USUAL_NODES, search},
};
