//! Reading at corners that the player placed, and the pictures that the page shows.

use glam::Vec2;
use image::GenericImageView;
use recognition::{Grid, decode};

use crate::{assert_exact, draw, game, jpeg};

#[test]
fn rough_corners_snap_to_the_lines() {
    let position = game(15, 15, 30, 30);
    let picture = decode(&jpeg(&draw(&position).image)).unwrap();
    let found = picture.read().unwrap().grid;
    let cell = (found.corners[1][0] - found.corners[0][0]) / 14.0;
    let mut rough = found;
    for (corner, slip) in
        rough.corners.iter_mut().zip([[0.4, 0.2], [0.3, -0.4], [-0.4, 0.1], [0.2, 0.4]])
    {
        *corner = (Vec2::from(*corner) + Vec2::from(slip) * cell).to_array();
    }
    let reading = picture.read_at(rough);
    assert_exact(&reading, &position);
    for (snapped, found) in reading.grid.corners.into_iter().zip(found.corners) {
        assert!(Vec2::from(snapped).distance(found.into()) < 0.05 * cell);
    }
}

#[test]
fn corners_that_hold_no_board_give_doubt() {
    let picture = decode(&jpeg(&draw(&game(15, 15, 5, 0)).image)).unwrap();
    let square = |near: f32, far: f32| [[near, near], [far, near], [far, far], [near, far]];
    let crossed = [[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]];
    let squares =
        [(0.5, 0.5), (0.5, 0.51), (f32::NAN, 1.0), (-1e30, 1e30), (-1e6, 1e6), (4.0, 5.0)];
    for corners in squares.map(|(near, far)| square(near, far)).into_iter().chain([crossed]) {
        for (columns, rows) in [(0, 0), (1, 200), (6, 5)] {
            let grid = Grid { corners, columns, rows };
            let reading = picture.read_at(grid);
            assert_eq!(reading.points.len(), usize::from(reading.grid.columns * reading.grid.rows));
            assert_ne!(reading.doubtful(), [], "{grid:?}");
            assert!(image::load_from_memory(&picture.straightened(&grid)).is_ok());
        }
    }
}

#[test]
fn the_straightened_picture_has_half_a_cell_of_margin() {
    let position = game(15, 15, 30, 0);
    let picture = decode(&jpeg(&draw(&position).image)).unwrap();
    let file = picture.straightened(&picture.read().unwrap().grid);
    assert_eq!(image::load_from_memory(&file).unwrap().dimensions(), (600, 600));
    let reading = crate::read(&file).unwrap();
    assert_exact(&reading, &position);
    assert!(Vec2::from(reading.grid.corners[0]).distance(Vec2::splat(0.5 / 15.0)) < 0.003);
    assert!(Vec2::from(reading.grid.corners[2]).distance(Vec2::splat(14.5 / 15.0)) < 0.003);
}

#[test]
fn a_preview_is_at_most_900_pixels_long() {
    for (whole, reduced) in [([1800, 600], [900, 300]), ([50, 70], [50, 70]), ([1, 4000], [1, 900])]
    {
        let (file, size) =
            decode(&jpeg(&image::RgbImage::new(whole[0], whole[1]))).unwrap().preview();
        assert_eq!(size, reduced);
        assert_eq!(image::load_from_memory(&file).unwrap().dimensions(), size.into());
    }
}
