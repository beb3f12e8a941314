//! The steps of a fair start: whose it is, what they may do, and its marks on the board.

use app::{
    game::MatchState,
    input::Input,
    matches::Match,
    navigation::{HelpTopic, PlayOption},
};
use rules::{Color, OpeningError, OpeningPhase, OpeningRule, Point, SwapChoice};
use yew::prelude::*;

use super::text;
use crate::{
    layout::view::Frame,
    ui::{
        board::Scene,
        controls::{button, line},
    },
};

/// The message and the buttons; `None` in ordinary play.
pub fn step(frame: &Frame, match_state: &MatchState, scene: &mut Scene) -> Option<(Html, Html)> {
    let (match_, opening_state) = (match_state.current(), &match_state.current().opening_state);
    let is_traditional = opening_state.rule == OpeningRule::TwoFifths;
    let phase = match_.phase();
    let (task, computers) = match phase {
        OpeningPhase::Play => return None,
        OpeningPhase::Deal => return Some((line("note", text::DEALING), Html::default())),
        OpeningPhase::Lay(_) if is_traditional => (text::LAY_NAMED, text::COMPUTER_LAYS),
        OpeningPhase::Lay(3) => (text::LAY_THREE, text::COMPUTER_LAYS),
        OpeningPhase::Lay(_) => (text::LAY_TWO, text::COMPUTER_LAYS),
        OpeningPhase::Choose { may_add: true } => (text::CHOOSE_OR_ADD, text::COMPUTER_CHOOSES),
        OpeningPhase::Choose { .. } => (text::CHOOSE_COLOR, text::COMPUTER_CHOOSES),
        OpeningPhase::Offer if opening_state.offers().is_empty() => {
            (text::OFFER_FIRST, text::COMPUTER_OFFERS)
        }
        OpeningPhase::Offer => (text::OFFER_SECOND, text::COMPUTER_OFFERS),
        OpeningPhase::Keep => (text::KEEP_ONE, text::COMPUTER_KEEPS),
    };
    let mut words = text::WHOSE_STEP.with(&[&text::player(match_, match_.actor()?), &task]);
    if match_state.is_computers_turn() {
        words = computers.to_string();
    } else if let OpeningPhase::Lay(_) = phase {
        words += &text::NEXT_STONE.with(&[&text::short_color(match_.game.turn())]);
        let is_ringed =
            |&it: &Point| is_traditional && opening_state.error_at(&match_.game, it).is_none();
        match_.game.legal_points().filter(is_ringed).for_each(|it| scene[it].suggested = true);
    }
    for &offer in opening_state.offers() {
        (scene[offer].ghost, scene[offer].outlined) = (Some(Color::Black), true);
    }
    let message = match match_state.error_at() {
        Some((point, why)) => line("warning", error_at(point, why)),
        None => {
            html! { <div>{news(match_).map(|it| line("note", it))}{line("advice", words)}</div> }
        }
    };
    let choose = |label, choice| button("button", label, frame.input(Input::Choose(choice)));
    let help = frame.help(HelpTopic::PlayOption(if is_traditional {
        PlayOption::TwoFifths
    } else {
        PlayOption::Swap2
    }));
    let buttons = match phase {
        OpeningPhase::Choose { may_add } if match_state.is_humans_turn() => html! {
            <>
                {choose(text::TAKE_BLACK, SwapChoice::Take(Color::Black))}
                {choose(text::TAKE_WHITE, SwapChoice::Take(Color::White))}
                {may_add.then(|| choose(text::ADD_TWO, SwapChoice::AddTwo))}
                {button("plain", text::RULE, help)}
            </>
        },
        _ => button("plain", text::HOW_IT_GOES, help),
    };
    Some((message, buttons))
}

/// What was last decided, until both have moved since. Friends without names are called by their
/// colours from then on, so this names them as they were before.
pub fn news(match_: &Match) -> Option<String> {
    let (opening_state, moves) = (&match_.opening_state, match_.game.moves());
    if opening_state.rule == OpeningRule::TwoFifths && matches!(moves.len(), 5 | 6) {
        return Some(text::FIFTH_KEPT.with(&[&text::point(moves[4])]));
    }
    let is_fresh = opening_state.rule.has_swaps()
        && opening_state.has_colors()
        && moves.len() < opening_state.laid() + 2;
    let [black, white] =
        Color::BOTH.map(|color| text::person(match_, color, text::role(match_, color)));
    is_fresh.then(|| text::COLORS_ARE.with(&[&black, &white]))
}

fn error_at(point: Point, why: OpeningError) -> String {
    let tried = text::point(point);
    match why {
        OpeningError::TooFar | OpeningError::NotOffered => text::NOT_RINGED.with(&[&tried]),
        OpeningError::SameAs(offer) if offer == point => text::OFFERED_ALREADY.with(&[&tried]),
        OpeningError::SameAs(offer) => text::SAME_OFFER.with(&[&tried, &text::point(offer)]),
    }
}
