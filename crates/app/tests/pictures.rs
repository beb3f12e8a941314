//! Checking and correcting what was read from a picture. `recognition-lab` tests the reading itself.

mod common;

use app::{picture::*, review::ReviewScreen};
use common::*;
use picture_reading::{Grid, PictureError, PointReading, Reading};
use protocol::PictureReply;
use rules::{Color, Line, Point};

/// A tab that has read `line` with all its numbers, and then has had `spoil` done to that.
fn read(line: &str, spoil: impl FnOnce(&mut Reading)) -> Tab {
    let mut points = vec![PointReading::default(); 225];
    for (point, color, number) in line.parse::<Line>().unwrap().stones() {
        points[index_of(&point.to_string())] =
            PointReading { stone: Some(color), number: number as u8, is_doubtful: false };
    }
    let grid =
        Grid { corners: [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]], columns: 15, rows: 15 };
    let mut reading = Reading { grid, points, left: Some(0), top: Some(0) };
    spoil(&mut reading);
    let mut tab = Device::new().open("#/picture");
    let reply =
        PictureReply { preview: (Vec::new(), [100, 100]), reading: Ok((reading, Vec::new())) };
    tab.tell::<PictureScreen>(PictureMsg::Read(Ok(reply)));
    tab
}

fn index_of(point: &str) -> usize {
    let point: Point = point.parse().unwrap();
    (point.row_from_top() * 15 + point.column()) as usize
}

impl Tab {
    fn checked(&self) -> &CheckedReading {
        &self.model::<PictureScreen>().checked.as_ref().unwrap().0
    }

    fn correct(&mut self, correction: Correction) {
        self.tell::<PictureScreen>(PictureMsg::Correct(correction));
    }
}

#[test]
fn doubts_are_gone_through_in_turn_and_mended_numbers_make_a_game() {
    let mut tab = read("h8i9j7g7", |it| {
        it.points[index_of("a15")] =
            PointReading { stone: Some(Color::White), number: 0, is_doubtful: true };
        it.points[index_of("j7")] =
            PointReading { stone: Some(Color::Black), number: 8, is_doubtful: true };
    });
    assert_eq!(tab.checked().read_as(), ReadAs::Position(Some(NumberFault::Missing(3))));
    tab.correct(Correction::Accept);
    assert_eq!(tab.checked().selected, Some(index_of("a15")));
    tab.tap("a15");
    tab.correct(Correction::Accept);
    assert_eq!(tab.checked().selected, Some(index_of("j7")));
    tab.correct(Correction::Number(2));
    assert_eq!(tab.checked().read_as(), ReadAs::Position(Some(NumberFault::Repeated(2))));
    tab.correct(Correction::Number(3));
    tab.tap("h8");
    assert_eq!(
        (tab.checked().read_as(), tab.checked().reading.doubtful()),
        (ReadAs::Game(4), vec![])
    );
    tab.tell::<PictureScreen>(PictureMsg::Open);
    assert_eq!(
        tab.model::<ReviewScreen>().reviewed.as_ref().unwrap().replay.game.move_string(),
        "h8i9j7g7"
    );
}

#[test]
fn what_is_no_legal_game_opens_as_a_study() {
    for line in ["setup.a1.b1.w.h8i9", "setup...w.h8i9", &format!("{BLACK_WINS}o1")] {
        let mut tab = read(line, |_| {});
        assert!(matches!(tab.checked().read_as(), ReadAs::SetUpAndMoves(_)));
        tab.tell::<PictureScreen>(PictureMsg::Open);
        assert_eq!(tab.line(), line);
    }
    let mut tab = read("setup.h8.i9.b.", |_| {});
    tab.correct(Correction::Turn(Color::White));
    tab.tell::<PictureScreen>(PictureMsg::Open);
    assert_eq!(tab.line(), "setup.h8.i9.w.");
}

#[test]
fn a_cropped_diagram_cannot_be_moved_off_the_board() {
    let mut tab = read("a15", |it| {
        it.points.truncate(9 * 13);
        (it.grid.columns, it.grid.rows, it.left) = (13, 9, None);
    });
    assert_eq!(
        (tab.checked().is_place_guessed, tab.checked().line().to_string()),
        (true, "b15".into())
    );
    (0..9).for_each(|_| tab.correct(Correction::Shift(1, 0)));
    tab.correct(Correction::Shift(0, -1));
    tab.tap("a1");
    assert_eq!(tab.checked().line().to_string(), "c15");
}

#[test]
fn a_dropped_picture_is_never_read_as_text() {
    let mut tab = Device::new().open("#/");
    tab.send(AppMsg::Dropped(file(&b"\x89PNG\r\n\x1a\nh8 i9 j10"[..])));
    assert_eq!(
        tab.model::<PictureScreen>().failure,
        Some(PictureFailure::Picture(PictureError::Damaged))
    );
}
