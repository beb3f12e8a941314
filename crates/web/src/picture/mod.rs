//! 识别图片.

mod checking;
mod corners;
mod screen;
mod text;
