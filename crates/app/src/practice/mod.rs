//! 练习: 入门课, puzzles, and the suggestion of what to practise.

mod course;
mod course_screen;
mod picking;
mod puzzle_screen;
mod screen;
mod sequence;
mod suggestion;
mod topics;

pub use self::{
    course::Unit,
    course_screen::{CourseMsg, CourseScreen},
    puzzle_screen::{PuzzleMsg, PuzzleScreen},
    screen::{PracticeMsg, PracticeScreen},
    sequence::Sequence,
    suggestion::{Suggestion, set_for},
};
