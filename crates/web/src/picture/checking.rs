//! The straightened picture beside what was read, and the ways to correct that.

use std::rc::Rc;

use app::{
    input::Input,
    picture::{CheckedReading, Correction, NumberFault, PictureMsg, ReadAs},
    runtime::AppMsg,
};
use picture_reading::Reading;
use rules::{Color, Point, SIZE};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::{board::words, picture_buttons::picture_buttons, view::Page},
    ui::{
        board::{Scene, board},
        controls::{Action, button, choices, line, select},
    },
};

/// In cells. It has the board's own margin, so that the two pictures' points line up.
const WHOLE_BOARD: &str = "-0.6 -0.6 16.2 16.2";

pub fn checking(page: &Page<PictureMsg>, checked: &CheckedReading, straightened: &Rc<str>) -> Html {
    let reading = &checked.reading;
    let mut scene = Scene::empty();
    for (point, read) in placed(reading) {
        let spot = &mut scene[point];
        (spot.stone, spot.number, spot.outlined) = (read.stone, read.number, read.is_doubtful);
    }
    let on_point = page.send.reform(|point| AppMsg::Input(Input::Tap(point)));
    let selected = checked.selected.and_then(|it| reading.point(it));
    let doubts = placed(reading).filter(|it| it.1.is_doubtful).map(|(point, _)| {
        let [x, y] = [point.column(), point.row_from_top()].map(|it| format!("{it}.5"));
        html! { <circle class="doubt" cx={x} cy={y} r="0.55" /> }
    });
    html! {
        <>
            <svg class="straightened" viewBox={WHOLE_BOARD} role="img" aria-label={text::STRAIGHTENED.get()}>
                {picture(reading, straightened)}
                <g>{for doubts}</g>
                {selected.map(frame)}
            </svg>
            <div class="read-board">
                {board(&scene, words(), None, page.keyboard.tab_stop(), on_point)}
                <svg viewBox={WHOLE_BOARD} aria-hidden="true">{outside(reading)}{selected.map(frame)}</svg>
            </div>
            <div class="stack">
                {point_card(page, checked, straightened)}
                {summary(page, checked)}
                {button("button", text::ADJUST_CORNERS, page.on(PictureMsg::PlaceCorners))}
                {picture_buttons(page)}
            </div>
        </>
    }
}

fn placed(reading: &Reading) -> impl Iterator<Item = (Point, picture_reading::PointReading)> {
    reading
        .points
        .iter()
        .enumerate()
        .filter_map(|(index, &read)| Some((reading.point(index)?, read)))
}

/// The left, top, width and height of the part of the board that the picture shows.
fn area(reading: &Reading) -> [String; 4] {
    let Reading { left, top, grid, .. } = reading;
    [left.unwrap_or(0), top.unwrap_or(0), grid.columns, grid.rows].map(|it| it.to_string())
}

fn picture(reading: &Reading, address: &Rc<str>) -> Html {
    let [x, y, width, height] = area(reading);
    html! { <image href={address.clone()} {x} {y} {width} {height} /> }
}

fn outside(reading: &Reading) -> Html {
    let [x, y, width, height] = area(reading);
    html! { <path class="outside" d={format!("M0 0h{SIZE}v{SIZE}H0zM{x} {y}v{height}h{width}v-{height}z")} /> }
}

fn frame(point: Point) -> Html {
    html! { <path class="frame" d={format!("M{} {}h1v1h-1z", point.column(), point.row_from_top())} /> }
}

fn correct(page: &Page<PictureMsg>, correction: Correction) -> Action {
    page.on(PictureMsg::Correct(correction))
}

fn point_card(
    page: &Page<PictureMsg>,
    checked: &CheckedReading,
    straightened: &Rc<str>,
) -> Option<Html> {
    let (reading, index) = (&checked.reading, checked.selected?);
    let (point, read) = (reading.point(index)?, reading.points[index]);
    let stone = |it: Option<Color>| {
        (
            it.map_or(text::NOTHING, text::short_color).to_string(),
            it == read.stone,
            correct(page, Correction::Stone(it)),
        )
    };
    let stones = [None, Some(Color::Black), Some(Color::White)].map(stone);
    let number = |it: u8| {
        let label = if it == 0 { text::NO_NUMBER.to_string() } else { it.to_string() };
        (label, it == read.number, correct(page, Correction::Number(it)))
    };
    let onwards = match reading.doubtful().len() {
        _ if read.is_doubtful => text::THATS_RIGHT,
        0 => text::DONE,
        _ => text::NEXT_DOUBT,
    };
    let name = text::point(point);
    let close_up = format!("{} {} 3 3", point.column() - 1, point.row_from_top() - 1);
    Some(html! {
        <section class="card point-card">
            <svg viewBox={close_up} role="img" aria-label={text::CLOSE_UP.with(&[&name])}>{picture(reading, straightened)}{frame(point)}</svg>
            <div class="head">
                <h2 aria-live="polite">{if read.is_doubtful { text::UNCLEAR_POINT.with(&[&name]) } else { name.clone() }}</h2>
                {button("button", onwards, correct(page, Correction::Accept))}
            </div>
            <div class="modes">{choices("stone", text::WHAT_IS_THERE, stones.into())}</div>
            if read.stone.is_some() {
                {select(text::NUMBER, (0..=SIZE * SIZE).map(number).collect())}
            }
        </section>
    })
}

fn summary(page: &Page<PictureMsg>, checked: &CheckedReading) -> Html {
    let (reading, read_as) = (&checked.reading, checked.read_as());
    let [black, white] =
        Color::BOTH.map(|color| reading.points.iter().filter(|it| it.stone == Some(color)).count());
    let turn = |it| {
        (text::color(it).to_string(), it == checked.turn(), correct(page, Correction::Turn(it)))
    };
    let by_numbers = text::TURN_BY_NUMBERS.with(&[&text::color(checked.turn())]);
    let numbers = match read_as {
        ReadAs::Game(moves) => line("advice", text::AS_GAME.with(&[&moves])),
        ReadAs::SetUpAndMoves(moves) => {
            line("", text::AS_SET_UP_AND_MOVES.with(&[&moves]) + &by_numbers)
        }
        ReadAs::Position(Some(NumberFault::Missing(it))) => {
            line("warning", text::NUMBER_MISSING.with(&[&it]))
        }
        ReadAs::Position(Some(NumberFault::Repeated(it))) => {
            line("warning", text::NUMBER_REPEATED.with(&[&it]))
        }
        ReadAs::Position(Some(NumberFault::SameColor(it))) => {
            line("warning", text::NUMBER_SAME_COLOR.with(&[&it]))
        }
        ReadAs::Position(None) => Html::default(),
    };
    let open = if let ReadAs::Game(_) = read_as { text::OPEN_REVIEW } else { text::OPEN_STUDY };
    html! {
        <section class="card stack">
            <div role="status">
                <h2>{text::STONES_READ.with(&[&black, &white])}</h2>
                {match reading.doubtful().len() {
                    0 => line("note", text::CHECK_IT),
                    doubts => line("warning", text::DOUBTS.with(&[&doubts])),
                }}
                {numbers}
            </div>
            if checked.selected.is_none() && !reading.doubtful().is_empty() {
                {button("button", text::CHECK_DOUBTS, correct(page, Correction::Accept))}
            }
            if reading.grid.columns < SIZE || reading.grid.rows < SIZE {
                {place(page, checked)}
            }
            if let ReadAs::Position(_) = read_as {
                {choices("turn", text::WHOSE_TURN, Color::BOTH.map(turn).into())}
            }
            {button("button primary", open, page.on(PictureMsg::Open))}
            if read_as != ReadAs::Position(None) {
                {button("plain", text::DROP_NUMBERS, correct(page, Correction::DropNumbers))}
            }
        </section>
    }
}

fn place(page: &Page<PictureMsg>, checked: &CheckedReading) -> Html {
    let shift = |(label, right, down): (Text, i8, i8)| {
        button(
            "button",
            label,
            checked.can_shift(right, down).then(|| correct(page, Correction::Shift(right, down))),
        )
    };
    let shifts = [(text::LEFT, -1, 0), (text::UP, 0, -1), (text::DOWN, 0, 1), (text::RIGHT, 1, 0)];
    html! {
        <>
            {if checked.is_place_guessed { line("warning", text::PLACE_IT) } else { line("note", text::PLACED_BY_EDGES) }}
            <div class="buttons formats">{for shifts.map(shift)}</div>
        </>
    }
}
