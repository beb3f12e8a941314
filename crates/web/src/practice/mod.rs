//! 练习 and 入门课.

mod course_screen;
mod course_text;
pub mod mistake_text;
mod puzzle_screen;
mod screen;
pub mod text;

pub use self::screen::words_of;
