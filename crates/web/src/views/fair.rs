//! The steps of a fair start: whose it is, what they may do, and its marks on the board.

use play::{
    contest::Match,
    dialogs::help::{Topic, Way},
    input::Input,
    store::SavedGame,
};
use rules::{Choice, Color, Objection, Phase, Point, Start};
use yew::prelude::*;

use super::page::Frame;
use crate::{
    text,
    ui::{
        board::Scene,
        controls::{button, line},
    },
};

/// The message and the buttons; `None` in ordinary play.
pub fn step(frame: &Frame, contest: &Match, scene: &mut Scene) -> Option<(Html, Html)> {
    let (saved, beginning) = (contest.saved(), &contest.saved().beginning);
    let is_traditional = beginning.start == Start::TwoFifths;
    let phase = saved.phase();
    let (task, computers) = match phase {
        Phase::Play => return None,
        Phase::Deal => return Some((line("note", text::DEALING), Html::default())),
        Phase::Lay(_) if is_traditional => (text::LAY_NAMED, text::COMPUTER_LAYS),
        Phase::Lay(3) => (text::LAY_THREE, text::COMPUTER_LAYS),
        Phase::Lay(_) => (text::LAY_TWO, text::COMPUTER_LAYS),
        Phase::Choose { may_add: true } => (text::CHOOSE_OR_ADD, text::COMPUTER_CHOOSES),
        Phase::Choose { .. } => (text::CHOOSE_COLOR, text::COMPUTER_CHOOSES),
        Phase::Offer if beginning.offers().is_empty() => (text::OFFER_FIRST, text::COMPUTER_OFFERS),
        Phase::Offer => (text::OFFER_SECOND, text::COMPUTER_OFFERS),
        Phase::Keep => (text::KEEP_ONE, text::COMPUTER_KEEPS),
    };
    let mut words = text::WHOSE_STEP.with(&[&text::short_player(saved, saved.actor()?), &task]);
    if contest.is_computers_turn() {
        words = computers.to_string();
    } else if let Phase::Lay(_) = phase {
        words += &text::NEXT_STONE.with(&[&text::short_color(saved.game.turn())]);
        let is_ringed =
            |&it: &Point| is_traditional && beginning.objection(&saved.game, it).is_none();
        saved.game.legal_points().filter(is_ringed).for_each(|it| scene[it].suggested = true);
    }
    for &offer in beginning.offers() {
        (scene[offer].ghost, scene[offer].outlined) = (Some(Color::Black), true);
    }
    let message = match contest.objection() {
        Some((point, why)) => line("warning", objection(point, why)),
        None => {
            html! { <div>{news(saved).map(|it| line("note", it))}{line("advice", words)}</div> }
        }
    };
    let choose = |label, choice| button("button", label, frame.input(Input::Choose(choice)));
    let help = frame.help(Topic::Way(if is_traditional { Way::TwoFifths } else { Way::Swap2 }));
    let buttons = match phase {
        Phase::Choose { may_add } if contest.is_humans_turn() => html! {
            <>
                {choose(text::TAKE_BLACK, Choice::Take(Color::Black))}
                {choose(text::TAKE_WHITE, Choice::Take(Color::White))}
                {may_add.then(|| choose(text::ADD_TWO, Choice::AddTwo))}
                {button("plain", text::RULE, help)}
            </>
        },
        _ => button("plain", text::HOW_IT_GOES, help),
    };
    Some((message, buttons))
}

/// What was last decided, until both have moved since. Friends without names are called by their
/// colours from then on, so this names them as they were before.
pub fn news(saved: &SavedGame) -> Option<String> {
    let (beginning, moves) = (&saved.beginning, saved.game.moves());
    if beginning.start == Start::TwoFifths && matches!(moves.len(), 5 | 6) {
        return Some(text::FIFTH_KEPT.with(&[&text::point(moves[4])]));
    }
    let is_fresh =
        beginning.start.has_swaps() && beginning.has_colors() && moves.len() < beginning.laid() + 2;
    let [black, white] =
        Color::BOTH.map(|color| text::person(saved, color, text::role(saved, color)));
    is_fresh.then(|| text::COLORS_ARE.with(&[&black, &white]))
}

fn objection(point: Point, why: Objection) -> String {
    let tried = text::point(point);
    match why {
        Objection::TooFar | Objection::NotOffered => text::NOT_RINGED.with(&[&tried]),
        Objection::SameAs(offer) if offer == point => text::OFFERED_ALREADY.with(&[&tried]),
        Objection::SameAs(offer) => text::SAME_OFFER.with(&[&tried, &text::point(offer)]),
    }
}
