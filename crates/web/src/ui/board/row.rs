//! One row of points, and how a point looks.

use rules::{Color, Point};
use yew::prelude::*;

use super::{WHOLE, scene::Spot, words::BoardWords};
use crate::ui::paint::after_paint;

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub y: i32,
    pub spots: Vec<Spot>,
    pub cursor: Option<Point>,
    pub words: BoardWords,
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
        let RowProps { y, spots, cursor, words } = context.props();
        let flag = |set: bool| set.then_some("");
        let cell = |(point, spot): (Point, &Spot)| {
            html! {
                <div
                    role="gridcell" class={spot_class(spot)} aria-label={(words.point)(point, spot)}
                    tabindex={if Some(point) == *cursor { "0" } else { "-1" }}
                    data-point={point.to_string()} data-stone={spot.stone.map(color_class)}
                    data-preview={flag(spot.preview)} data-forbidden={flag(spot.forbidden)}
                    data-last={flag(spot.last)} data-winning={(spot.winning > 0).then(|| spot.winning.to_string())}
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
        Spot { winning: 1.., .. } => "point winning",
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
