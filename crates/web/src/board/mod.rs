//! The board. Games, reviews, puzzles and the help's diagrams all hand it a [`Scene`].

mod lines;
mod row;
mod scene;

use rules::{Color, Point, SIZE};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use self::row::{Row, content, spot_class};
pub use self::scene::{Scene, Spot};
use crate::{browser, text, widgets::element};

/// A part of the board, counted from its top left.
#[derive(Clone, Copy)]
pub struct Window {
    pub left: i32,
    pub top: i32,
    pub columns: i32,
    pub rows: i32,
}

impl Window {
    fn row(self, y: i32) -> impl Iterator<Item = Point> {
        (self.left..self.left + self.columns).filter_map(move |x| Point::from_top(x, y))
    }
}

const WHOLE: Window = Window { left: 0, top: 0, columns: SIZE as i32, rows: SIZE as i32 };

/// The board that is played on. `hand` is the stone under the mouse, and `cursor` the point that
/// Tab comes to.
pub fn board(scene: &Scene, hand: Option<Color>, cursor: Point, on_point: Callback<Point>) -> Html {
    let class = match hand {
        Some(Color::Black) => "board wood holds-black",
        Some(Color::White) => "board wood holds-white",
        None => "board wood",
    };
    let onclick = move |event: MouseEvent| {
        if let Some(point) =
            event.target().and_then(|it| point_of(it.unchecked_ref())).or_else(|| nearest(&event))
        {
            on_point.emit(point);
        }
    };
    let row = |y: i32| {
        let spots = WHOLE.row(y).map(|point| scene[point]).collect::<Vec<_>>();
        let cursor = (cursor.row_from_top() == y).then_some(cursor);
        html! { <Row {y} {spots} {cursor} language={text::language()} /> }
    };
    html! {
        <div {class} {onclick}>
            <lines::Whole />
            {lines::aim(Point::all().find(|&point| scene[point].preview))}
            <div class="points" role="grid" aria-label={text::BOARD.get()}>
                {(0..WHOLE.rows).map(row).collect::<Html>()}
            </div>
        </div>
    }
}

/// A part of a board, as a picture.
pub fn diagram(scene: &Scene, window: Window, label: &'static str) -> Html {
    let cell =
        |point: Point| element("div", spot_class(&scene[point]), content(&scene[point], false));
    let row = |y| element("div", "", window.row(y).map(cell).collect());
    let rows = (window.top..window.top + window.rows).map(row).collect();
    html! {
        <div class="diagram wood" role="img" aria-label={label}>
            {lines::part(window)}
            {element("div", "points", rows)}
        </div>
    }
}

/// The point that an element of the main board stands for.
pub fn point_of(element: &Element) -> Option<Point> {
    element.get_attribute("data-point")?.parse().ok()
}

/// For a tap on the margin.
fn nearest(event: &MouseEvent) -> Option<Point> {
    let area = browser::find(".board .points")?.get_bounding_client_rect();
    let line =
        |at: i32, start: f64| (((f64::from(at) - start) / area.width() * 15.0) as i32).clamp(0, 14);
    Point::from_top(line(event.client_x(), area.left()), line(event.client_y(), area.top()))
}
