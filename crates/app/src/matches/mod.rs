//! A match: a game together with its players. It is what the game screen plays and the store keeps.

mod adaptive;
mod estimate;
mod game;
mod steps;

pub(crate) use self::game::Seat;
pub use self::{
    adaptive::AdaptiveRating,
    estimate::RungEstimate,
    game::{Aids, Match, Player, Slot},
};
