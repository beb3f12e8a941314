//! 练习: 入门课, puzzles, and the suggestion of what to practise.

mod course;
mod course_screen;
mod puzzle_screen;
mod puzzles;
mod screen;
mod suggestion;
mod theme;

pub(crate) use self::puzzles::{OWN_TASKS, game_at, position_of};
pub use self::{
    course::Unit,
    course_screen::{CourseMsg, CourseScreen},
    puzzle_screen::{PuzzleMsg, PuzzleScreen},
    puzzles::{Group, Puzzle},
    screen::{PracticeMsg, PracticeScreen},
    suggestion::SuggestionReason,
    theme::Theme,
};
