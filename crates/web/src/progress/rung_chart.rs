//! The player's estimated rung over time, with its likely range.

use app::progress::{ChartPoint, LEAST_GAMES};
use yew::prelude::*;

use super::text;
use crate::ui::controls::line;

const WIDTH: f32 = 1000.0;

pub fn strength(points: &[ChartPoint], games: usize) -> Html {
    let (Some(first), Some(last)) = (points.first(), points.last()) else {
        return line("note", text::TOO_FEW_FOR_CHART.with(&[&LEAST_GAMES]));
    };
    let [rung, low, high] = [last.rung.round(), last.range[0].floor(), last.range[1].ceil()];
    let bottom = points.iter().map(|it| it.range[0].floor()).fold(rung - 2.0, f32::min).max(1.0);
    let top = points.iter().map(|it| it.range[1].ceil()).fold(rung + 2.0, f32::max).min(15.0);
    let depth = |rung: f32| 100.0 * (top - rung) / (top - bottom);
    // A single day is drawn across the whole width.
    let placed: Vec<_> = match last.time - first.time {
        0 => vec![(0.0, last), (WIDTH, last)],
        span => points
            .iter()
            .map(|it| (WIDTH * (it.time - first.time) as f32 / span as f32, it))
            .collect(),
    };
    let along = |value: fn(&ChartPoint) -> f32| {
        placed.iter().map(move |(x, it)| format!("{} {} ", *x as i32, depth(value(it)) as i32))
    };
    let band: String = along(|it| it.range[1]).chain(along(|it| it.range[0]).rev()).collect();
    let ticks = (bottom as i32..=top as i32).step_by(((top - bottom) / 5.0).ceil() as usize);
    let percent = |rung: f32| format!("{}%", depth(rung) as i32);
    let day = |it: &ChartPoint| text::date(it.time)[..10].to_owned();
    html! {
        <>
            <p class="estimate">
                <b>{text::ABOUT_RUNG.with(&[&(rung as i32)])}</b>
                <span class="note">{text::BETWEEN.with(&[&(low as i32), &(high as i32)])}</span>
            </p>
            <svg class="rung-chart" aria-hidden="true">
                for tick in ticks {
                    <line x2="100%" y1={percent(tick as f32)} y2={percent(tick as f32)} />
                    <text x="-8" y={percent(tick as f32)}>{tick}</text>
                }
                <svg viewBox="0 0 1000 100" preserveAspectRatio="none">
                    <polygon points={band} />
                    <polyline points={along(|it| it.rung).collect::<String>()} />
                </svg>
                <circle cx="100%" cy={percent(last.rung)} r="4" />
            </svg>
            <p class="head note chart-dates"><span>{(first != last).then(|| day(first))}</span><span>{day(last)}</span></p>
            {line("note", text::CHART_NOTE.with(&[&games]))}
        </>
    }
}
