//! Draws a position in a random style, as a program, a book or a camera would show it.
//!
//! Lengths are in cells, with the top left point at zero, unless a name says pixels.

mod board;
mod camera;
mod canvas;
mod colors;
mod fonts;
mod grain;
mod marks;
mod page;
mod pen_font;
mod plain;
mod stones;
mod symbol;

use glam::{Mat2, Vec2};
use image::RgbImage;
use recognition::projection::Projection;

use self::{board::BoardStyle, canvas::Canvas, marks::MarkStyle, stones::StoneStyle};
pub use self::{camera::jpeg, fonts::Fonts, plain::plain};
use crate::{position::Position, random::Random};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Screen,
    Paper,
    /// A real board with real stones.
    Table,
}

pub struct Scene {
    pub position: Position,
    pub medium: Medium,
    pub cell_pixels: f32,
    /// From the outermost points to the picture's left, top, right and bottom. A negative one
    /// cuts the board.
    pub margins: [f32; 4],
    pub is_in_cells: bool,
    pub is_photographed: bool,
    /// Whether marks and fonts change from point to point, so that one picture teaches more.
    pub is_mixed: bool,
}

pub struct Drawing {
    pub image: RgbImage,
    /// From cells to pixels.
    pub projection: Projection,
    /// Where each point's stone is, or else the point itself.
    pub centres: Vec<Vec2>,
}

pub fn draw(random: &mut Random, fonts: &Fonts, scene: &Scene) -> Drawing {
    let [left, top, right, bottom] = scene.margins;
    let far = (scene.position.size - 1).as_vec2() + Vec2::new(right, bottom);
    let mut canvas = Canvas::new(-Vec2::new(left, top), far, scene.cell_pixels);
    let board = BoardStyle::random(random, scene);
    page::draw(random, fonts, &mut canvas, scene, &board);
    board.draw(random, fonts, &mut canvas, &scene.position);
    canvas.is_smooth =
        scene.medium != Medium::Screen || scene.cell_pixels < 24.0 || random.chance(0.92);
    let stones = StoneStyle::random(random, scene.medium, &board);
    let centres = stones.draw(random, &mut canvas, &scene.position);
    let marks = MarkStyle { fonts, board: &board, radius: stones.radius };
    marks.draw(random, &mut canvas, scene, &centres);

    let to_pixels = Mat2::IDENTITY * scene.cell_pixels;
    let projection = Projection::affine(to_pixels, to_pixels * Vec2::new(left, top));
    camera::capture(
        random,
        scene,
        &board,
        Drawing { image: canvas.into_image(), projection, centres },
    )
}
