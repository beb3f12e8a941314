//! The versus bar: who plays, whose turn it is, the move count and the time.

use app::{game::MatchState, runtime::Now, store::Opponent};
use rules::Color;
use yew::prelude::*;

use super::text;
use crate::ui::{clock::Clock, controls::small_stone};

/// `halted` says that the computer has failed, and waits for 重试.
pub fn players_bar(match_state: &MatchState, now: Now, halted: bool) -> Html {
    let runs = match_state.clock_runs();
    let ms = match_state.used_ms(now) as i64 - if runs { now.ticks as i64 } else { 0 };
    html! {
        <div class="versus">
            {side(match_state, Color::Black, halted)}
            <div class="count">
                <span>{text::MOVES_PLAYED.with(&[&match_state.game().moves().len()])}</span>
                <Clock {ms} {runs} />
            </div>
            {side(match_state, Color::White, halted)}
        </div>
    }
}

fn side(match_state: &MatchState, color: Color, halted: bool) -> Html {
    let match_ = match_state.current();
    let to_move = !match_.is_over() && match_.actor() == Some(color);
    let name = match match_.opponent() {
        Opponent::Computer(it) if !match_.is_human(color) => {
            text::COMPUTER_AT.with(&[&text::strength(it)])
        }
        _ => text::player(match_, color),
    };
    let has_color = match_.opening_state.has_colors();
    let role = match color {
        _ if !has_color => text::NO_COLOR_YET,
        _ if name != text::color(color).get() => text::color(color),
        _ if color == match_.game.color_of(0) => text::FIRST_PLAYER,
        _ => text::SECOND_PLAYER,
    };
    let (class, state) = match (to_move, match_state.is_computers_turn()) {
        (false, _) => ("side", role),
        (true, false) if !match_state.takes_stones() => ("side to-move", text::TO_CHOOSE),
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
