//! 打印: a handout of puzzles with their answers, or a game as a numbered record.

mod answers;
mod handout;
mod screen;

pub use self::{
    answers::{Ending, HandoutPuzzle},
    handout::{Handout, HandoutChoice},
    screen::{PrintMsg, PrintScreen, Printout},
};
