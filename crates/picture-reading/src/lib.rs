//! What was read from a picture of a board. Internal to this workspace.
//!
//! It is a crate of its own so that the page can hold and correct a reading without containing
//! `recognition`, which makes it.

mod error;
mod reading;

pub use error::PictureError;
pub use reading::{Corners, Grid, PointReading, Reading};
