//! The whole picture, with four corners to drag.

use std::rc::Rc;

use app::picture::{CornerMsg, PictureMsg};
use picture_reading::Grid;
use rules::SIZE;
use web_sys::Element;
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::view::Page,
    ui::controls::{button, line, select},
};

const NAMES: [Text; 4] = [text::TOP_LEFT, text::TOP_RIGHT, text::BOTTOM_RIGHT, text::BOTTOM_LEFT];
/// How far an arrow key moves a corner, and how far with Shift, as shares of the longer side.
const STEP: f32 = 0.005;
const LONG_STEP: f32 = 0.04;
/// A ring's radius, likewise.
const RING: f32 = 0.03;
/// The fewest lines that a diagram can have.
const FEWEST_LINES: u8 = 5;

pub fn placing(
    page: &Page<PictureMsg>,
    (grid, is_held): (&Grid, bool),
    preview: &(Rc<str>, [u32; 2]),
    has_reading: bool,
) -> Html {
    let lines = |label, chosen: u8, message: fn(u8) -> CornerMsg| {
        let option =
            |it: u8| (it.to_string(), it == chosen, page.on(PictureMsg::Corner(message(it))));
        select(label, (FEWEST_LINES.min(chosen)..=SIZE).map(option).collect())
    };
    html! {
        <>
            {overlaid(page, grid, is_held, preview)}
            <section class="card stack">
                <div class="close-ups" aria-hidden="true">{for grid.corners.map(|it| close_up(it, preview))}</div>
                {line("note", text::CORNERS_NOTE)}
                <div class="buttons range">
                    {lines(text::COLUMNS, grid.columns, CornerMsg::Columns)}
                    {lines(text::ROWS, grid.rows, CornerMsg::Rows)}
                </div>
                {button("button", text::ROTATE, page.on(PictureMsg::Corner(CornerMsg::Rotate)))}
                <div class="buttons">
                    {button("button", text::CANCEL, page.on(PictureMsg::CancelCorners))}
                    {button("button primary", text::READ_AGAIN, page.on(PictureMsg::UseCorners))}
                </div>
                if has_reading {
                    {line("note", text::CORRECTIONS_GO)}
                }
            </section>
        </>
    }
}

/// A corner, enlarged, because a finger covers it and the picture may be small.
fn close_up([x, y]: [f32; 2], (address, size): &(Rc<str>, [u32; 2])) -> Html {
    let reach = (size[0].max(size[1]) as f32 * RING) as i32;
    let [x, y, side] =
        [(x * size[0] as f32).round() as i32, (y * size[1] as f32).round() as i32, 2 * reach];
    html! {
        <svg viewBox={format!("{} {} {side} {side}", x - reach, y - reach)}>
            <image href={address.clone()} width={size[0].to_string()} height={size[1].to_string()} />
            <path d={format!("M{} {y}h{side}M{x} {}v{side}", x - reach, y - reach)} />
        </svg>
    }
}

fn overlaid(
    page: &Page<PictureMsg>,
    grid: &Grid,
    is_held: bool,
    (address, size): &(Rc<str>, [u32; 2]),
) -> Html {
    let ([width, height], longer) = (size.map(|it| it as f32), size[0].max(size[1]) as f32);
    let corners = grid.corners.map(|[x, y]| [x * width, y * height].map(|it| it.round() as i32));
    let send = page.with(PictureMsg::Corner);
    let ring = |(index, [x, y]): (usize, [i32; 2])| {
        let onkeydown = listener(&send, move |event: KeyboardEvent| {
            let arrows = [
                ("ArrowLeft", -1.0, 0.0),
                ("ArrowRight", 1.0, 0.0),
                ("ArrowUp", 0.0, -1.0),
                ("ArrowDown", 0.0, 1.0),
            ];
            let (_, right, down) = arrows.into_iter().find(|it| it.0 == event.key())?;
            let step = longer * if event.shift_key() { LONG_STEP } else { STEP };
            event.prevent_default();
            Some(CornerMsg::Nudge(index, [right * step / width, down * step / height]))
        });
        html! {
            <circle
                cx={x.to_string()} cy={y.to_string()} r={((longer * RING) as i32).to_string()}
                tabindex="0" role="button" aria-label={NAMES[index].get()} {onkeydown}
            />
        }
    };
    let points = corners.map(|[x, y]| format!("{x},{y}")).join(" ");
    // The board's top edge is thicker, to show which way up it will be read.
    let [[x1, y1], [x2, y2], ..] = corners;
    let onpointerdown =
        listener(&send, |event: PointerEvent| place_of(&event).map(CornerMsg::Grab));
    let onpointermove = is_held
        .then(|| listener(&send, |event: PointerEvent| place_of(&event).map(CornerMsg::Drag)));
    let release = || is_held.then(|| send.reform(|_: PointerEvent| CornerMsg::Release));
    html! {
        <div class="corners" {onpointerdown} {onpointermove} onpointerup={release()} onpointercancel={release()} onpointerleave={release()}>
            <img src={address.clone()} alt={text::THE_PICTURE.get()} draggable="false" />
            <svg viewBox={format!("0 0 {} {}", size[0], size[1])}>
                <polygon {points} />
                <path d={format!("M{x1} {y1}L{x2} {y2}")} />
                {for corners.into_iter().enumerate().map(ring)}
            </svg>
        </div>
    }
}

fn listener<E: 'static>(
    send: &Callback<CornerMsg>,
    read: impl Fn(E) -> Option<CornerMsg> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|it| send.emit(it)))
}

/// In fractions of the picture.
fn place_of(event: &PointerEvent) -> Option<[f32; 2]> {
    let area = event
        .target_unchecked_into::<Element>()
        .closest(".corners")
        .ok()??
        .get_bounding_client_rect();
    let [x, y] =
        [f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top()];
    Some([(x / area.width()) as f32, (y / area.height()) as f32])
}
