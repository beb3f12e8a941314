//! Finds the board in a picture, and reads its stones and their numbers. It has no I/O and no
//! threads. Internal to this workspace.
//!
//! `decode` makes a [`Picture`], `grid` finds where its points are, and `points` reads them. Both
//! ask the `point_network` what is at a place, and the `number_network` reads what is on a stone.
//! The public modules are what `recognition-lab` needs to fit the weights.

mod decode;
mod grid;
pub mod network;
pub mod number_network;
pub mod patch;
mod picture;
pub mod point_network;
mod points;
pub mod projection;
pub mod pyramid;
mod unattended;

pub use decode::decode;
pub use picture::Picture;
pub use picture_reading::{Corners, Grid, PictureError, PointReading, Reading};
pub use unattended::{LineError, read_line};
