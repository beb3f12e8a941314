//! The versus bar: who plays, whose turn it is, the move count and the time.

use app::{game::MatchState, runtime::Context, store::Opponent};
use rules::{Color, OpeningRule};
use yew::prelude::*;

use super::text;
use crate::ui::{clock::Clock, controls::small_stone};

/// `halted` says that the computer has failed, and waits for 重试.
pub fn players_bar(match_state: &MatchState, context: &Context, halted: bool) -> Html {
    let (now, match_) = (context.now, match_state.current());
    // The score and 调整让子 speak of persons, so the bar must say who is who.
    let is_handicap = matches!(match_.opening_state.rule, OpeningRule::Handicap(_));
    let earlier_games = |wins: [u16; 2]| wins[0] + wins[1] > u16::from(match_.is_over());
    let by_person =
        is_handicap || context.store.score().in_match(match_).is_some_and(earlier_games);
    let runs = match_state.clock_runs();
    let ms = match_state.used_ms(now) as i64 - if runs { now.ticks as i64 } else { 0 };
    html! {
        <div class="versus">
            {side(match_state, Color::Black, by_person, halted)}
            <div class="count">
                <span>{text::MOVES_PLAYED.with(&[&match_state.game().moves().len()])}</span>
                <Clock {ms} {runs} />
            </div>
            {side(match_state, Color::White, by_person, halted)}
        </div>
    }
}

fn side(match_state: &MatchState, color: Color, by_person: bool, halted: bool) -> Html {
    let match_ = match_state.current();
    let to_move = !match_.is_over() && match_.actor() == Some(color);
    let name = match match_.opponent() {
        Opponent::Computer(it) if !match_.is_human(color) => {
            text::COMPUTER_AT.with(&[&text::strength(it)])
        }
        _ if by_person
            && match_.opening_state.has_colors()
            && match_.seats[match_.seat_of(color)].name.is_empty() =>
        {
            text::seat(match_, match_.seat_of(color))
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
            <div><b class={(name.chars().count() > 7).then_some("long")}>{name}</b><span class="note">{state}</span></div>
        </div>
    }
}
