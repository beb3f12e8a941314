//! What a study draws on points: variations, labels, and the computer's best moves.

use std::collections::BTreeMap;

use rules::{Color, Point};
use yew::prelude::*;

use super::{
    lines::{SIDE, at},
    scene::Scene,
};

/// A label is cut to so many characters.
const FITTING: usize = 3;
const BROKEN: &str = "broken";

#[derive(Default)]
struct Mark {
    /// With the class that colours it.
    branch: Option<&'static str>,
    /// With its rank and its chance.
    candidate: Option<(u8, String)>,
    is_lost: bool,
    is_main: bool,
    label: Option<String>,
}

#[derive(Default)]
pub struct Marks(BTreeMap<Point, Mark>);

impl Marks {
    /// `color` is `None` for a move that breaks the rule.
    pub fn branch(&mut self, point: Point, color: Option<Color>, is_main: bool) {
        let mark = self.0.entry(point).or_default();
        mark.is_main |= is_main;
        mark.branch = Some(color.map_or(BROKEN, |it| match it {
            Color::Black => "by-black",
            Color::White => "by-white",
        }));
    }

    pub fn candidate(&mut self, point: Point, rank: u8, chance: String, is_lost: bool) {
        let mark = self.0.entry(point).or_default();
        (mark.candidate, mark.is_lost) = (Some((rank, chance)), is_lost);
    }

    pub fn label(&mut self, point: Point, text: &str) {
        self.0.entry(point).or_default().label = Some(text.trim().chars().take(FITTING).collect());
    }

    pub fn draw_on(self, scene: &mut Scene) {
        let marks: Html =
            self.0.into_iter().map(|(point, mark)| draw(point, mark, scene)).collect();
        scene.marks = html! { <svg class="marks" viewBox={format!("0 0 {SIDE} {SIDE}")} aria-hidden="true">{marks}</svg> };
    }
}

fn draw(point: Point, mark: Mark, scene: &mut Scene) -> Html {
    let Mark { branch, candidate, is_lost, is_main, label } = mark;
    let (spot, rank) = (&mut scene[point], candidate.as_ref().map_or(0, |it| it.0));
    (spot.candidate, spot.branches) = (rank, branch.is_some());
    let class = match (rank, spot.stone) {
        _ if is_lost => "lost",
        (1, _) => "best",
        (2.., _) => "candidate",
        (_, Some(Color::Black)) => "on-black",
        (_, Some(Color::White)) => "on-white",
        (_, None) => "on-wood",
    };
    let cross = (branch == Some(BROKEN)).then(|| "×".to_owned());
    let text = label.or(candidate.map(|it| it.1)).or(cross);
    // A Chinese character is as wide as two digits.
    let width = |text: &str| text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
    let size = ["26", "26", "21", "16", "14", "12", "11"][text.as_deref().map_or(0, width)];
    let (x, y) = (at(point.column()), at(point.row_from_top()));
    html! {
        <g {class} transform={format!("translate({x} {y})")}>
            if let Some(text) = text {
                // Square, unless it is on a stone, so that it is not taken for one.
                <rect class={branch} x="-17" y="-17" width="34" height="34" rx={if spot.stone.is_some() { "17" } else { "7" }} />
                <g font-size={size}><text>{text}</text></g>
            } else {
                <circle class={branch} r={if is_main { "8" } else { "5.5" }} />
            }
        </g>
    }
}
