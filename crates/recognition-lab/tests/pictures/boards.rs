//! Finding and reading boards.

use glam::Vec2;
use image::{Rgb, imageops};
use recognition::{LineError, PictureError, read_line};
use recognition_lab::{
    benchmark,
    drawing::{Fonts, plain},
    position::Position,
    samples::Sample,
};

use crate::{assert_exact, draw, game, jpeg, read};

fn file(position: &Position) -> Vec<u8> {
    jpeg(&draw(position).image)
}

#[test]
fn most_samples_are_exact_and_none_is_silently_wrong() {
    for sample in Sample::ALL {
        let tally = benchmark::drawn(&Fonts::built_in(), sample, 0..4, None).unwrap();
        assert!(tally.exact >= 3 && tally.silently_wrong == 0, "{sample:?}: {tally}");
    }
}

#[test]
fn numbers_give_a_game_or_follow_a_set_up() {
    for (moves, numbered) in [(0, 0), (104, 104), (20, 7)] {
        let position = game(15, 15, moves, numbered);
        let reading = read(&file(&position)).unwrap();
        assert_exact(&reading, &position);
        let line = reading.line(reading.likely_turn()).unwrap();
        assert_eq!((line.setup.stones().count(), line.steps.len()), (moves - numbered, numbered));
    }
}

#[test]
fn stones_may_stand_in_cells() {
    let position = game(15, 15, 12, 0);
    let image = plain(&position, true).image;
    assert_exact(&read(&jpeg(&image)).unwrap(), &position);
}

#[test]
fn a_sideways_page_is_turned_by_its_numbers() {
    let position = game(15, 15, 25, 25);
    let image = imageops::rotate90(&draw(&position).image);
    assert_exact(&read(&jpeg(&image)).unwrap(), &position);
}

#[test]
fn a_cropped_diagram_is_placed_by_its_edges() {
    let diagram = |open_sides| {
        let position = Position { open_sides, ..game(9, 7, 10, 0) };
        file(&position)
    };
    let place = |open_sides| read(&diagram(open_sides)).map(|it| (it.left, it.top)).unwrap();
    assert_eq!(place([false, true, true, false]), (Some(0), Some(8)));
    assert_eq!(place([true, true, false, true]), (Some(6), None));
    assert_eq!(read_line(&diagram([true; 4])), Err(LineError::Unplaced));
}

#[test]
fn a_board_of_another_size_is_named() {
    for lines in [9, 13, 19] {
        let size = PictureError::BoardSize { columns: lines, rows: lines };
        assert_eq!(read(&file(&game(lines.into(), lines.into(), 20, 0))), Err(size));
    }
}

#[test]
fn a_covered_move_is_refused_with_the_points_in_doubt() {
    let position = game(15, 15, 21, 21);
    let mut drawing = draw(&position);
    let fifth = position.stones.iter().position(|it| it.is_some_and(|it| it.number == 5)).unwrap();
    let centre = drawing.projection.at(drawing.centres[fifth]);
    for (x, y, pixel) in drawing.image.enumerate_pixels_mut() {
        if centre.distance(Vec2::new(x as f32, y as f32)) < 10.0 {
            *pixel = Rgb([20; 3]);
        }
    }
    let file = jpeg(&drawing.image);
    let point = read(&file).unwrap().point(fifth).unwrap();
    assert_eq!(read_line(&file), Err(LineError::Doubtful(vec![point])));
}
