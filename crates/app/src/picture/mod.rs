//! 识别图片: a board is read from a picture, and the player checks it before it opens.

mod checked_reading;
mod corners;
mod screen;

pub use self::{
    checked_reading::{CheckedReading, Correction, NumberFault, ReadAs},
    corners::CornerMsg,
    screen::{PictureFailure, PictureMsg, PictureScreen},
};
