use picture_reading::{Grid, PointReading, Reading};
use rules::Color::{self, Black, White};

/// One row of stones from h8 to the right.
fn row(stones: &[(Color, u8)]) -> Reading {
    let read = |&(color, number)| PointReading { stone: Some(color), number, is_doubtful: false };
    let grid = Grid { corners: [[0.0; 2]; 4], columns: stones.len() as u8, rows: 1 };
    Reading { grid, points: stones.iter().map(read).collect(), left: Some(7), top: Some(7) }
}

fn text(stones: &[(Color, u8)]) -> String {
    let reading = row(stones);
    reading.line(reading.likely_turn()).unwrap().to_string()
}

#[test]
fn numbers_from_one_are_a_game() {
    assert_eq!(text(&[(Black, 3), (Black, 1), (White, 2)]), "i8j8h8");
    assert_eq!(text(&[(Black, 2), (White, 1)]), "setup...w.i8h8");
}

#[test]
fn numbers_among_plain_stones_follow_a_set_up() {
    let stones = [(Black, 0), (Black, 13), (White, 12)];
    assert_eq!(text(&stones), "setup.h8..w.j8i8");
    assert_eq!(row(&stones).line(Black), row(&stones).line(White));
    assert_eq!(row(&[(Black, 0), (Black, 0), (White, 4)]).likely_turn(), Black);
}

#[test]
fn numbers_that_make_no_order_are_left_out() {
    assert_eq!(text(&[(Black, 1), (White, 4)]), "setup.h8.i8.b.");
    assert_eq!(text(&[(Black, 1), (White, 1)]), "setup.h8.i8.b.");
    assert_eq!(text(&[(Black, 1), (Black, 2)]), "setup.h8i8..w.");
}

#[test]
fn a_grid_must_be_placed_within_the_board() {
    let reading = row(&[(Black, 0), (White, 0)]);
    assert_eq!(Reading { top: None, ..reading.clone() }.line(Black), None);
    assert_eq!(Reading { left: Some(14), ..reading }.line(Black), None);
}

#[test]
fn doubtful_points_are_listed() {
    let mut reading = row(&[(Black, 0), (White, 0)]);
    reading.points[1].is_doubtful = true;
    assert_eq!(reading.doubtful(), [1]);
    assert_eq!(reading.point(1), "i8".parse().ok());
}
