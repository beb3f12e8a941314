//! Examples and loss for the network that reads a stone's number.

use glam::{IVec2, Mat2, Vec2};
use image::RgbImage;
use recognition::{
    network::Shape,
    number_network::{self, SPAN, spelling},
    patch::View,
    pyramid::Pyramid,
};

use super::{Subject, choice_loss};
use crate::{
    drawing::{self, Fonts, Medium, Scene},
    position::{Position, Stone},
    random::Random,
};

pub struct Numbers;

impl Subject for Numbers {
    type Label = Stone;
    const SHAPE: Shape = number_network::SHAPE;

    fn examples(random: &mut Random, fonts: &Fonts) -> Vec<(RgbImage, Stone)> {
        let scene = scene(random);
        let drawing = drawing::draw(random, fonts, &scene);
        let pyramid = Pyramid::new(drawing.image);
        let example = |(stone, &centre): (&Option<Stone>, &Vec2)| {
            let axes =
                Mat2::from_cols(Vec2::X + random.scatter(0.025), Vec2::Y + random.scatter(0.025));
            let view = View {
                centre: centre + random.scatter(0.025),
                axes: axes * random.between(0.9, 1.07),
            };
            stone.map(|stone| (view.cut(&pyramid, &drawing.projection, SPAN), stone))
        };
        scene.position.stones.iter().zip(&drawing.centres).filter_map(example).collect()
    }

    fn push_input(patch: &[u8], stone: &Stone, input: &mut Vec<f32>) {
        number_network::push_input(patch, stone.color, input);
    }

    fn loss(output: &[f32], stone: &Stone, slopes: &mut [f32]) -> f32 {
        spelling(stone.number).map(|(range, right)| choice_loss(output, range, right, slopes)).sum()
    }
}

fn scene(random: &mut Random) -> Scene {
    let medium = match random.index(20) {
        0 => Medium::Table,
        1..8 => Medium::Paper,
        _ => Medium::Screen,
    };
    let numbers = if medium == Medium::Table { 0.0 } else { random.pick(&[0.95, 0.95, 0.9, 0.4]) };
    let is_photographed = random.chance([0.06, 0.5, 1.0][medium as usize]);
    Scene {
        position: Position::scattered(random, IVec2::splat(6), 0.88, numbers),
        medium,
        cell_pixels: random.scale(if is_photographed { 21.0 } else { 15.0 }, 50.0),
        margins: [(); 4].map(|()| random.between(0.4, 0.8)),
        is_in_cells: medium == Medium::Screen && random.chance(0.15),
        is_photographed,
        is_mixed: true,
    }
}
