//! A review's winning chances, from one side's point of view.

use std::fmt::Write;

use app::{input::Input, review::ReviewedGame, runtime::AppMsg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text;
use crate::layout::view::Frame;

/// A slider lies unseen over it, for mouse, finger and keys.
pub fn graph(frame: &Frame, reviewed: &ReviewedGame) -> Html {
    let (at, last, side) =
        (reviewed.at, reviewed.record.moves.len().max(1), reviewed.audience.point_of_view());
    let depth = |count| reviewed.review.evaluation(count).map(|it| 1000 - it.shown_chance(side));
    let (mut curve, mut from) = (String::new(), last);
    for (count, y) in (0..=last).rev().map_while(|count| Some((count, depth(count)?))) {
        write!(curve, " {count},{y}").ok();
        from = count;
    }
    let across = |count: usize| format!("{}%", 100 * count / last);
    let moment = |(place, &number): (usize, &usize)| {
        let (x, y) = (across(number), format!("{}%", depth(number).unwrap_or(500) / 10));
        html! { <g class="moment"><circle cx={x.clone()} cy={y.clone()} r="8" /><text {x} {y}>{place}</text></g> }
    };
    let tick = [5, 10, 20, 50].into_iter().find(|tick| last / tick < 7).unwrap_or(50);
    let oninput = frame.send.reform(|event: InputEvent| {
        let count = event.target_unchecked_into::<HtmlInputElement>().value().parse();
        AppMsg::Input(Input::GoTo(count.unwrap_or(0)))
    });
    let title = match reviewed.audience.color {
        Some(color) => text::YOUR_CHANCES.with(&[&text::short_color(color)]),
        None => text::CHANCES_OF.with(&[&text::color(side)]),
    };
    let spoken =
        reviewed.review.evaluation(at).map(|it| format!("{at}, {title} {}%", it.percent(side)));
    html! {
        <figure class="chances">
            <figcaption class="note">{title}{text::BETWEEN_PEOPLE}</figcaption>
            <div class="graph">
                <svg aria-hidden="true">
                    <svg viewBox={format!("0 0 {last} 1000")} preserveAspectRatio="none">
                        <path class="even" d={format!("M0 500H{last}")} />
                        <polygon points={format!("{last},1000{curve} {from},1000")} />
                        <polyline points={curve} />
                        <path class="now" d={format!("M{at} 0V1000")} />
                    </svg>
                    for percent in [0, 50, 100] {
                        <text class="percent" x="-6" y={format!("{}%", 100 - percent)}>{format!("{percent}%")}</text>
                    }
                    for count in (tick..=last).step_by(tick) {
                        <text x={across(count)} y="100%" dy="12">{count}</text>
                    }
                    {(1..).zip(&reviewed.summary.moments).map(moment).collect::<Html>()}
                </svg>
                <input type="range" aria-label={text::CHANCES.get()} aria-valuetext={spoken} min="0" max={last.to_string()} value={at.to_string()} {oninput} />
            </div>
        </figure>
    }
}
