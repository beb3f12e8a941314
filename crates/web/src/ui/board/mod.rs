//! The board. Games, reviews, puzzles and the help's diagrams all hand it a [`Scene`].

mod diagram;
mod lines;
mod marks;
mod row;
mod scene;
mod shapes;
mod thumbnail;
mod whole;
mod words;

pub use diagrams::{Viewport, WHOLE};

pub use self::{
    diagram::{diagram, magnifier},
    marks::Marks,
    scene::{Scene, Spot},
    thumbnail::thumbnail,
    whole::{board, point_of},
    words::BoardWords,
};
