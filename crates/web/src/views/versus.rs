//! The versus bar: who plays, whose turn it is, the move count and the time.

use play::{
    Now,
    contest::Match,
    store::{Opponent, Player},
};
use rules::Color;
use yew::prelude::*;

use crate::{
    text,
    ui::{clock::Clock, controls::small_stone},
};

/// `halted` says that the computer has failed, and waits for 重试.
pub fn versus(contest: &Match, now: Now, halted: bool) -> Html {
    let runs = contest.clock_runs();
    let ms = contest.used_ms(now) as i64 - if runs { now.ticks as i64 } else { 0 };
    html! {
        <div class="versus">
            {side(contest, Color::Black, halted)}
            <div class="count">
                <span>{text::MOVES_PLAYED.with(&[&contest.game().moves().len()])}</span>
                <Clock {ms} {runs} />
            </div>
            {side(contest, Color::White, halted)}
        </div>
    }
}

fn side(contest: &Match, color: Color, halted: bool) -> Html {
    let saved = contest.saved();
    let to_move = !saved.is_over() && saved.game.turn() == color;
    let order =
        if color == saved.game.color_of(0) { text::FIRST_PLAYER } else { text::SECOND_PLAYER };
    let (name, role) = match (saved.player(color), saved.opponent()) {
        (Player::Computer(level), _) => {
            (text::COMPUTER_AT.with(&[&text::level(level)]), text::color(color))
        }
        (Player::Human, Opponent::Friend) => (text::color(color).to_string(), order),
        (Player::Human, _) => (text::YOU.to_string(), text::color(color)),
    };
    let (class, state) = match (to_move, contest.is_computers_turn()) {
        (false, _) => ("side", role),
        (true, false) => ("side to-move", text::TO_MOVE),
        (true, true) if halted => ("side to-move", text::HALTED),
        (true, true) => ("side to-move thinking", text::THINKING),
    };
    html! {
        <div {class} aria-current={to_move.then_some("true")}>
            <span role="img" aria-label={text::color(color).get()}>{small_stone(color)}</span>
            <div><b>{name}</b><span class="note">{state}</span></div>
        </div>
    }
}
