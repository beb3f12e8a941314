//! Examples and loss for the network that tells what is at a point.

use glam::{IVec2, Mat2, Vec2};
use image::RgbImage;
use recognition::{
    network::{Shape, sigmoid},
    patch::View,
    point_network::{self, EDGES, KINDS, Kind, OFFSET, OFFSET_UNIT, SIDES, SPAN},
    pyramid::Pyramid,
};
use rules::Color;

use super::{Subject, choice_loss};
use crate::{
    drawing::{self, Fonts, Medium, Scene},
    position::Position,
    random::Random,
};

pub struct Points;

#[derive(Clone)]
pub struct Label {
    kind: Kind,
    offset: Vec2,
    edges: [bool; 4],
}

/// A place to cut a patch, and what is there. Its edges are in the board's directions.
struct Place {
    point: Vec2,
    centre: Vec2,
    kind: Kind,
    edges: [bool; 4],
}

impl Subject for Points {
    type Label = Label;
    const SHAPE: Shape = point_network::SHAPE;

    fn examples(random: &mut Random, fonts: &Fonts) -> Vec<(RgbImage, Label)> {
        let scene = scene(random);
        let drawing = drawing::draw(random, fonts, &scene);
        let places = places(random, &scene, &drawing.centres);
        let pyramid = Pyramid::new(drawing.image);
        let example = |place: Place| {
            let mut view = view(random, &place);
            let mut kind = place.kind;
            if random.chance(0.025) {
                // A harmonic of the lines suggests a grid that is twice as fine, or diagonal.
                let diagonal = Mat2::from_cols(Vec2::ONE, Vec2::new(-1.0, 1.0)) / 2.0;
                view.axes *= random.pick(&[diagonal, diagonal, Mat2::IDENTITY / 2.0]);
                kind = Kind::Nothing;
            }
            let back = view.axes.inverse();
            let edges = SIDES.map(|side| {
                let way = (view.axes * side.as_vec2()).round().as_ivec2();
                SIDES.iter().zip(place.edges).any(|(&side, is_edge)| side == way && is_edge)
            });
            let label = Label { kind, offset: back * (place.centre - view.centre), edges };
            (view.cut(&pyramid, &drawing.projection, SPAN), label)
        };
        places.into_iter().map(example).collect()
    }

    fn push_input(patch: &[u8], _: &Label, input: &mut Vec<f32>) {
        point_network::push_input(patch, input);
    }

    fn loss(output: &[f32], label: &Label, slopes: &mut [f32]) -> f32 {
        const OFFSET_WEIGHT: f32 = 0.08;
        const EDGE_WEIGHT: f32 = 0.2;
        let mut loss = choice_loss(output, KINDS, label.kind as usize, slopes);
        if label.kind == Kind::Nothing {
            return loss;
        }
        for (index, right) in OFFSET.zip(label.offset.to_array()) {
            let error = output[index] - right / OFFSET_UNIT;
            let capped = error.clamp(-1.0, 1.0);
            slopes[index] = OFFSET_WEIGHT * capped;
            loss += OFFSET_WEIGHT * capped * (error - capped / 2.0);
        }
        for (index, is_edge) in EDGES.zip(label.edges) {
            let error = sigmoid(output[index].max(-20.0)) - f32::from(is_edge);
            slopes[index] = EDGE_WEIGHT * error;
            loss -= EDGE_WEIGHT * (1.0 - error.abs()).max(1e-6).ln();
        }
        loss
    }
}

/// A small board, as many styles teach more than many points of one.
fn scene(random: &mut Random) -> Scene {
    use Medium::{Paper, Screen, Table};
    let medium = random.pick(&[Screen, Screen, Screen, Screen, Paper, Paper, Table, Table]);
    let size = IVec2::new(random.whole(4, 6), random.whole(4, 6));
    let stones = random.pick(&[0.1, 0.3, 0.45, 0.6, 0.9]);
    let numbers = if medium == Table { 0.0 } else { random.pick(&[0.0, 0.0, 0.6, 1.0]) };
    let mut position = Position::scattered(random, size, stones, numbers);
    let is_in_cells = medium == Screen && random.chance(0.2);
    position.open_sides = [(); 4].map(|()| medium != Table && !is_in_cells && random.chance(0.25));
    let is_photographed = random.chance([0.08, 0.5, 1.0][medium as usize]);
    Scene {
        position,
        medium,
        cell_pixels: random.scale(if is_photographed { 18.0 } else { 13.0 }, 46.0),
        margins: [(); 4].map(|()| {
            if random.chance(0.2) { random.between(-0.7, 1.0) } else { random.between(1.0, 2.2) }
        }),
        is_in_cells,
        is_photographed,
        is_mixed: true,
    }
}

/// Every point, and some places between them, beside the board and off the lines.
fn places(random: &mut Random, scene: &Scene, centres: &[Vec2]) -> Vec<Place> {
    let position = &scene.position;
    let last = (position.size - 1).as_vec2();
    let [own, other] =
        if scene.is_in_cells { [Kind::Cell, Kind::Crossing] } else { [Kind::Crossing, Kind::Cell] };
    let mut places = Vec::new();
    for y in -4..=2 * position.size.y + 2 {
        for x in -4..=2 * position.size.x + 2 {
            let (point, halves) = (IVec2::new(x, y).as_vec2() / 2.0, (x & 1) + (y & 1));
            // How far each side's outermost points lie beyond this place.
            let room = [point.x, point.y, last.x - point.x, last.y - point.y];
            let outermost = if halves == 2 && scene.is_in_cells { -0.5 } else { 0.0 };
            let least = |values: [f32; 4]| values.into_iter().fold(f32::MAX, f32::min);
            let in_picture = least(std::array::from_fn(|side| room[side] + scene.margins[side]));
            let is_inside = least(room) >= outermost && in_picture > 0.0;
            let index = position.index(IVec2::new(x / 2, y / 2)).filter(|_| halves == 0);
            let (kind, chance) = match (halves, index.and_then(|index| position.stones[index])) {
                (1, _) => (Kind::Nothing, if is_inside { 0.08 } else { 0.01 }),
                _ if !is_inside => (
                    Kind::Nothing,
                    if least(room) >= outermost - 1.0 { 0.4 - 0.1 * halves as f32 } else { 0.04 },
                ),
                (2, _) => (other, 0.4),
                (_, None) => (own, 1.0),
                (_, Some(stone)) if stone.color == Color::Black => (Kind::Black, 0.8),
                _ => (Kind::White, 1.0),
            };
            if !(-0.15..=0.0).contains(&in_picture) && in_picture > -1.0 && random.chance(chance) {
                let edges = std::array::from_fn(|side| {
                    !position.open_sides[side] && room[side] < outermost + 1.0
                });
                places.push(Place {
                    point,
                    centre: index.map_or(point, |index| centres[index]),
                    kind,
                    edges,
                });
            }
        }
    }
    places
}

/// As wrong as a view may be while the grid is still being found, or nearly right.
fn view(random: &mut Random, place: &Place) -> View {
    let is_between = (place.point.x + place.point.y).fract() != 0.0;
    let (shift, distortion) = match !is_between && random.chance(0.35) {
        true => (random.within(Vec2::splat(-0.27), Vec2::splat(0.27)), 0.05),
        false => (random.scatter(0.04), 0.02),
    };
    let mut axes =
        Mat2::from_cols(Vec2::X + random.scatter(distortion), Vec2::Y + random.scatter(distortion));
    if random.chance(0.5) {
        let [x, y] = [(); 2].map(|()| random.pick(&[-1.0, 1.0]));
        axes *= random.pick(&[Mat2::IDENTITY, Mat2::from_cols(Vec2::Y, Vec2::X)])
            * Mat2::from_diagonal(Vec2::new(x, y));
    }
    View { centre: place.point + shift, axes: axes * random.between(0.94, 1.06) }
}
