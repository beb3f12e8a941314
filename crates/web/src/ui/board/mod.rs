//! The board. Games, reviews, puzzles and the help's diagrams all hand it a [`Scene`].

mod diagram;
mod lines;
mod row;
mod scene;
mod shapes;
mod whole;
mod window;

pub use self::{
    diagram::diagram,
    scene::Scene,
    whole::{board, point_of},
    window::{WHOLE, Window},
};
