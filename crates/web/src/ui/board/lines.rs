//! The lines, dots and coordinates under the stones.

use std::fmt::Write;

use rules::{Point, SIZE};
use yew::prelude::*;

use super::Viewport;

/// In the drawing's own units. `board.css` sets the points in by the same share.
pub const CELL: i32 = 40;
pub const MARGIN: i32 = 24;
pub const SIDE: i32 = SIZE as i32 * CELL + 2 * MARGIN;
const FIRST: i32 = MARGIN + CELL / 2;
/// From the edge to the middle of a coordinate.
const INSET: i32 = 13;
const LENGTH: i32 = (SIZE as i32 - 1) * CELL;

pub(super) fn at(line: i32) -> i32 {
    FIRST + line * CELL
}

/// The whole board with its coordinates. A component, so that it is drawn only once.
pub struct GridLines;

impl Component for GridLines {
    type Message = ();
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let labels = (0..i32::from(SIZE)).flat_map(|line| [envelope(line), number(line)]);
        drawing(format!("0 0 {SIDE} {SIDE}"), labels.collect())
    }
}

fn envelope(column: i32) -> Html {
    label(char::from(b'A' + column as u8).to_string(), at(column), SIDE - INSET)
}

fn number(row_from_top: i32) -> Html {
    label((i32::from(SIZE) - row_from_top).to_string(), INSET, at(row_from_top))
}

pub(super) fn label(text: String, x: i32, y: i32) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{text}</text> }
}

/// Lights the row and column of a preview, with their coordinates on discs over the plain ones.
pub fn aim(point: Option<Point>) -> Html {
    let lit = point.map(|point| {
        let (column, row) = (point.column(), point.row_from_top());
        let (x, y) = (at(column), at(row));
        let cross = path("cross-hair", format!("M{FIRST} {y}h{LENGTH}M{x} {FIRST}v{LENGTH}"));
        let discs = path("discs", format!("M{INSET} {y}h0M{x} {}h0", SIDE - INSET));
        [cross, discs, envelope(column), number(row)].into_iter().collect::<Html>()
    });
    html! { <svg class="aim" viewBox={format!("0 0 {SIDE} {SIDE}")} aria-hidden="true">{lit}</svg> }
}

pub fn part(window: Viewport) -> Html {
    drawing(view_box(window), Html::default())
}

pub(super) fn view_box(window: Viewport) -> String {
    let (left, top) = (MARGIN + window.left * CELL, MARGIN + window.top * CELL);
    format!("{left} {top} {} {}", window.columns * CELL, window.rows * CELL)
}

pub(super) fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

pub(super) fn drawing(view_box: String, more: Html) -> Html {
    let (mut grid, mut stars) = (String::new(), String::new());
    for line in 1..i32::from(SIZE) - 1 {
        write!(grid, "M{FIRST} {0}h{LENGTH}M{0} {FIRST}v{LENGTH}", at(line)).ok();
    }
    for star in Point::STARS {
        write!(stars, "M{} {}h0", at(star.column()), at(star.row())).ok();
    }
    html! {
        <svg viewBox={view_box} aria-hidden="true">
            {path("grid", grid)}
            {path("edge", format!("M{FIRST} {FIRST}h{LENGTH}v{LENGTH}H{FIRST}z"))}
            {path("stars", stars)}
            {more}
        </svg>
    }
}
