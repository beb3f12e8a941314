//! Tests of `recognition`, on pictures that this crate draws with its built-in font.

mod bad_input;
mod boards;
mod corners;
mod files;

use glam::IVec2;
use image::RgbImage;
use recognition::{PictureError, Reading};
use recognition_lab::{
    benchmark::mistakes,
    drawing::{self, Drawing},
    position::Position,
    random::Random,
};

/// The last `numbered` of the moves show their numbers.
fn game(columns: i32, rows: i32, moves: usize, numbered: usize) -> Position {
    Position::game(&mut Random::new(7), IVec2::new(columns, rows), moves, numbered)
}

fn draw(position: &Position) -> Drawing {
    drawing::plain(position, false)
}

fn jpeg(image: &RgbImage) -> Vec<u8> {
    drawing::jpeg(image, 92)
}

fn read(file: &[u8]) -> Result<Reading, PictureError> {
    recognition::decode(file)?.read()
}

#[track_caller]
fn assert_exact(reading: &Reading, truth: &Position) {
    assert_eq!(mistakes(reading, truth), None);
    assert_eq!(reading.doubtful(), []);
}
