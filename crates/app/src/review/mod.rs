//! 复盘: the screen, the workers that judge its moves, and its summary.

mod recap;
mod recent_reviews;
mod reviewed_game;
mod saved_lessons;
mod screen;
mod summary;
mod workers;

pub use self::{
    recap::{RecapInset, RecapMsg},
    recent_reviews::RecentReviews,
    reviewed_game::{ReviewedGame, ShownLesson},
    screen::{ReviewMsg, ReviewScreen},
    summary::asks_for_color,
};
pub(crate) use self::{saved_lessons::RecentGame, workers::WorkerAnswer};
