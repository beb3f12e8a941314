//! A choice among the fifteen rungs.

use rules::Level;
use yew::prelude::*;

use super::text::{self, Text};
use crate::ui::controls::{Action, option, options};

pub fn rungs(
    label: Text,
    is_chosen: &dyn Fn(Level) -> bool,
    choose: &dyn Fn(Level) -> Action,
) -> Html {
    let rung = |level: Level| {
        let name = level.name().map(|_| html! { <small>{" "}{text::level(level)}</small> });
        option("rung", is_chosen(level), &choose(level), html! { <>{level.rung()}{name}</> })
    };
    options("rungs", label, Level::all().map(rung).collect())
}
