//! The versus bar: who plays, whose turn it is, the move count and the time.

use play::{Now, contest::Match, store::Opponent};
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
    let to_move = !saved.is_over() && saved.actor() == Some(color);
    let name = match saved.opponent() {
        Opponent::Computer(it) if !saved.is_human(color) => {
            text::COMPUTER_AT.with(&[&text::strength(it)])
        }
        _ => text::player(saved, color),
    };
    let has_color = saved.beginning.has_colors();
    let role = match color {
        _ if !has_color => text::NO_COLOR_YET,
        _ if name != text::color(color).get() => text::color(color),
        _ if color == saved.game.color_of(0) => text::FIRST_PLAYER,
        _ => text::SECOND_PLAYER,
    };
    let (class, state) = match (to_move, contest.is_computers_turn()) {
        (false, _) => ("side", role),
        (true, false) if !contest.takes_stones() => ("side to-move", text::TO_CHOOSE),
        (true, false) => ("side to-move", text::TO_MOVE),
        (true, true) if halted => ("side to-move", text::HALTED),
        (true, true) => ("side to-move thinking", text::THINKING),
    };
    html! {
        <div {class} aria-current={to_move.then_some("true")}>
            if has_color {
                <span role="img" aria-label={text::color(color).get()}>{small_stone(color)}</span>
            } else {
                <span><b class="stone undecided" /></span>
            }
            <div><b>{name}</b><span class="note">{state}</span></div>
        </div>
    }
}
