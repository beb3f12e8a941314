//! The lines, dots and coordinates under the stones.

use std::fmt::Write;

use rules::{Point, SIZE};
use yew::prelude::*;

use super::Window;

/// In the drawing's own units. `board.css` sets the points in by the same share.
pub const CELL: i32 = 40;
pub const MARGIN: i32 = 24;
pub const SIDE: i32 = SIZE as i32 * CELL + 2 * MARGIN;
const FIRST: i32 = MARGIN + CELL / 2;
const LENGTH: i32 = (SIZE as i32 - 1) * CELL;

fn at(line: i32) -> i32 {
    FIRST + line * CELL
}

#[derive(Properties, PartialEq)]
pub struct Aim {
    pub point: Option<Point>,
}

/// The whole board with its coordinates, with the aim's row and column lit. A component, so that
/// it is redrawn only when the aim moves.
pub struct Whole;

impl Component for Whole {
    type Message = ();
    type Properties = Aim;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        whole(context.props().point)
    }
}

fn whole(aim: Option<Point>) -> Html {
    let label = |text: String, x: i32, y: i32, lit: bool| {
        html! { <text x={x.to_string()} y={y.to_string()} class={lit.then_some("lit")}>{text}</text> }
    };
    let labels = (0..i32::from(SIZE)).flat_map(|line| {
        let letter = char::from(b'A' + line as u8).to_string();
        [
            label(letter, at(line), SIDE - 12, aim.is_some_and(|it| it.column() == line)),
            label(
                (i32::from(SIZE) - line).to_string(),
                13,
                at(line),
                aim.is_some_and(|it| it.row_from_top() == line),
            ),
        ]
    });
    let cross = aim.map(|it| {
        format!("M{FIRST} {}h{LENGTH}M{} {FIRST}v{LENGTH}", at(it.row_from_top()), at(it.column()))
    });
    drawing(
        format!("0 0 {SIDE} {SIDE}"),
        labels.chain([path("aim", cross.unwrap_or_default())]).collect(),
    )
}

pub fn part(window: Window) -> Html {
    let (left, top) = (MARGIN + window.left * CELL, MARGIN + window.top * CELL);
    drawing(
        format!("{left} {top} {} {}", window.columns * CELL, window.rows * CELL),
        Html::default(),
    )
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

fn drawing(view_box: String, more: Html) -> Html {
    let (mut grid, mut stars) = (String::new(), String::new());
    for line in 1..i32::from(SIZE) - 1 {
        write!(grid, "M{FIRST} {0}h{LENGTH}M{0} {FIRST}v{LENGTH}", at(line)).ok();
    }
    for star in Point::STARS {
        write!(stars, "M{} {}h0", at(star.column()), at(star.row())).ok();
    }
    html! {
        <svg viewBox={view_box} aria-hidden="true">
            {more}
            {path("grid", grid)}
            {path("edge", format!("M{FIRST} {FIRST}h{LENGTH}v{LENGTH}H{FIRST}z"))}
            {path("stars", stars)}
        </svg>
    }
}
