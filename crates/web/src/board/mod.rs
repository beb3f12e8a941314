//! The board. Games, reviews, puzzles and the help's diagrams all hand it a [`Scene`].

mod lines;
mod scene;

use play::settings::Language;
use rules::{Color, Point, SIZE};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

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
            {lines::whole(Point::all().find(|&point| scene[point].preview))}
            <div class="points" role="grid" aria-label={text::BOARD.get()}>
                {(0..WHOLE.rows).map(row).collect::<Html>()}
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    y: i32,
    spots: Vec<Spot>,
    cursor: Option<Point>,
    /// The points' names are in it.
    language: Language,
}

/// A component, so that a move redraws only the rows that it changes.
struct Row;

impl Component for Row {
    type Message = ();
    type Properties = RowProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let RowProps { y, spots, cursor, .. } = context.props();
        let flag = |set: bool| set.then_some("");
        let cell = |(point, spot): (Point, &Spot)| {
            html! {
                <div
                    role="gridcell" class={spot_class(spot)} aria-label={describe(point, spot)}
                    tabindex={if Some(point) == *cursor { "0" } else { "-1" }}
                    data-point={point.to_string()} data-stone={spot.stone.map(color_class)}
                    data-preview={flag(spot.preview)} data-forbidden={flag(spot.forbidden)}
                    data-last={flag(spot.last)} data-winning={flag(spot.winning)}
                >{content(spot)}</div>
            }
        };
        html! { <div role="row">{WHOLE.row(*y).zip(spots).map(cell).collect::<Html>()}</div> }
    }
}

/// A part of a board, as a picture.
pub fn diagram(scene: &Scene, window: Window, label: &'static str) -> Html {
    let cell = |point: Point| element("div", spot_class(&scene[point]), content(&scene[point]));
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

fn color_class(color: Color) -> &'static str {
    if color == Color::Black { "black" } else { "white" }
}

fn spot_class(spot: &Spot) -> &'static str {
    match spot {
        Spot { winning: true, .. } => "point winning",
        Spot { faulted: true, .. } => "point faulted",
        Spot { outlined: true, .. } => "point outlined",
        Spot { suggested: true, .. } => "point suggested",
        _ => "point",
    }
}

fn content(spot: &Spot) -> Html {
    let Some(color) = spot.ghost.or(spot.stone) else {
        return if spot.forbidden { element("b", "cross", "×".into()) } else { Html::default() };
    };
    let kind = match spot {
        Spot { preview: true, .. } => Some("preview"),
        Spot { ghost: Some(_), .. } => Some("ghost"),
        Spot { last: true, .. } => Some("last"),
        _ => None,
    };
    let number = (spot.number > 0).then(|| spot.number.to_string());
    html! { <b class={classes!("stone", color_class(color), kind, number.is_some().then_some("numbered"))}>{number}</b> }
}

/// As a screen reader says it: "H8 黑子".
fn describe(point: Point, spot: &Spot) -> String {
    let mut name = text::point(point);
    let mut add = |word: &str| {
        name.push(' ');
        name.push_str(word);
    };
    add(match spot.stone {
        Some(Color::Black) => text::BLACK_STONE.get(),
        Some(Color::White) => text::WHITE_STONE.get(),
        None if spot.forbidden => text::FORBIDDEN_POINT.get(),
        None => text::EMPTY_POINT.get(),
    });
    for (marked, word) in [
        (spot.outlined, text::OUTLINED),
        (spot.suggested, text::SUGGESTED),
        (spot.faulted, text::FAULTED),
    ] {
        if marked {
            add(word.get());
        }
    }
    if spot.ghost.is_some() && spot.number > 0 {
        add(&text::LINE_STEP.with(&[&spot.number]));
    }
    name
}
