//! One row of points, and how a point looks and is named.

use app::settings::Language;
use rules::{Color, Point};
use yew::prelude::*;

use super::{scene::Spot, window::WHOLE};
use crate::{text, ui::paint::after_paint};

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub y: i32,
    pub spots: Vec<Spot>,
    pub cursor: Option<Point>,
    /// The points' names are in it.
    pub language: Language,
}

impl RowProps {
    fn last(&self) -> Option<usize> {
        self.spots.iter().position(|spot| spot.last)
    }
}

/// A component, so that a move redraws only the rows that it changes.
pub struct Row {
    /// A new stone is painted lifted, and settles from the next frame on: starting an animation
    /// would delay the frame that first shows it.
    lifted: bool,
}

impl Component for Row {
    type Message = ();
    type Properties = RowProps;

    fn create(_: &Context<Self>) -> Self {
        Self { lifted: false }
    }

    fn changed(&mut self, context: &Context<Self>, old: &RowProps) -> bool {
        if context.props().last().is_some_and(|last| old.spots[last].stone.is_none()) {
            self.lifted = true;
            let link = context.link().clone();
            after_paint(Box::new(move || link.send_message(())));
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        std::mem::take(&mut self.lifted)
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
                    data-candidate={(spot.candidate > 0).then(|| spot.candidate.to_string())}
                >{content(spot, self.lifted)}</div>
            }
        };
        html! { <div role="row" class="board-row">{WHOLE.row(*y).zip(spots).map(cell).collect::<Html>()}</div> }
    }
}

fn color_class(color: Color) -> &'static str {
    if color == Color::Black { "black" } else { "white" }
}

pub fn spot_class(spot: &Spot) -> &'static str {
    match spot {
        Spot { winning: true, .. } => "point winning",
        Spot { is_mistake: true, .. } => "point faulted",
        Spot { outlined: true, .. } => "point outlined",
        Spot { suggested: true, .. } => "point suggested",
        _ => "point",
    }
}

pub fn content(spot: &Spot, lifted: bool) -> Html {
    let Some(color) = spot.ghost.or(spot.stone) else {
        return html! { if spot.forbidden { <b class="cross">{"×"}</b> } };
    };
    let kind = match spot {
        Spot { preview: true, .. } => Some("preview"),
        Spot { ghost: Some(_), .. } => Some("ghost"),
        Spot { last: true, .. } if lifted => Some("last lifted"),
        Spot { last: true, .. } => Some("last"),
        _ => None,
    };
    let number = (spot.number > 0).then(|| spot.number.to_string());
    let digits = number.as_ref().map(|it| if it.len() > 2 { "numbered long" } else { "numbered" });
    html! { <b class={classes!("stone", color_class(color), kind, digits)}>{number}</b> }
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
        (spot.is_mistake, text::FAULTED),
        (spot.branches, text::BRANCH),
    ] {
        if marked {
            add(word.get());
        }
    }
    if let Some(kind) = spot.shape.filter(|_| spot.stone.is_some()) {
        add(text::OUTLINED.get());
        add(text::shape(kind).get());
    }
    if spot.candidate > 0 {
        add(&text::CANDIDATE.with(&[&spot.candidate]));
    }
    if spot.ghost.is_some() && spot.number > 0 {
        add(&text::LINE_STEP.with(&[&spot.number]));
    }
    name
}
