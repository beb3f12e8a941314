//! The versus bar: who plays, whose turn it is, the move count and the time.

use gloo_timers::callback::Timeout;
use play::Match;
use rules::Color;
use yew::prelude::*;

use super::small_stone;
use crate::{
    browser, text,
    widgets::{group, words},
};

/// `halted` says that the computer has failed, and waits for 重试.
pub fn view(current: &Match, halted: bool) -> Html {
    let now = browser::now();
    let running = current.is_shown() && current.game().outcome().is_none();
    let ms = current.used_ms(now) as i64 - if running { now as i64 } else { 0 };
    let clock = html! { <Clock {ms} {running} /> };
    let middle =
        vec![words("span", "", text::MOVES_PLAYED.with(&[&current.game().moves().len()])), clock];
    group(
        "div",
        "versus",
        vec![
            side(current, Color::Black, halted),
            group("div", "count", middle),
            side(current, Color::White, halted),
        ],
    )
}

fn side(current: &Match, color: Color, halted: bool) -> Html {
    let to_move = current.game().outcome().is_none() && current.game().turn() == color;
    let (name, role) = match current.saved().computer {
        None => (
            text::color(color).to_string(),
            [text::FIRST_PLAYER, text::SECOND_PLAYER][color as usize],
        ),
        Some(computer) if computer.color == color => {
            (text::COMPUTER_AT.with(&[&text::level(computer.level)]), text::color(color))
        }
        Some(_) => (text::YOU.to_string(), text::color(color)),
    };
    let (class, state) = match (to_move, current.is_computers_turn()) {
        (false, _) => ("side", role),
        (true, false) => ("side to-move", text::TO_MOVE),
        (true, true) if halted => ("side to-move", text::HALTED),
        (true, true) => ("side to-move thinking", text::THINKING),
    };
    let stone = html! { <span role="img" aria-label={text::color(color).get()}>{small_stone(color)}</span> };
    let lines = group("div", "", vec![words("b", "", name), words("span", "note", state)]);
    html! { <div {class} aria-current={to_move.then_some("true")}>{stone}{lines}</div> }
}

/// The same from one move to the next, so that a move does not redraw the clock.
#[derive(Properties, PartialEq)]
struct Reading {
    /// The time used; while the clock runs, less the Unix time.
    ms: i64,
    running: bool,
}

impl Reading {
    fn now(&self) -> u64 {
        (self.ms + if self.running { browser::now() as i64 } else { 0 }).max(0) as u64
    }
}

/// A component of its own, so that a passing second redraws nothing else.
struct Clock(Option<Timeout>);

impl Component for Clock {
    type Message = ();
    type Properties = Reading;

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        words("span", "clock", text::duration(context.props().now()))
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (reading, link) = (context.props(), context.link().clone());
        let until_next_second = 1000 - (reading.now() % 1000) as u32;
        self.0 =
            reading.running.then(|| Timeout::new(until_next_second, move || link.send_message(())));
    }
}
