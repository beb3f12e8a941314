//! The panel at the end of a match.

use play::{
    Rematch, Route,
    screens::game::{Msg, Playing},
    store::{Opponent, SavedGame},
};
use rules::Start;
use yew::prelude::*;

use super::page::Page;
use crate::{
    text::{self, Text},
    ui::controls::{button, button_with, line},
};

/// The message and the buttons.
pub fn result(page: &Page<Msg>, playing: &Playing) -> (Html, Html) {
    let saved = playing.contest.saved();
    let counts =
        text::columns(saved.opponent()).into_iter().zip(page.saves.tally().row(saved.opponent()));
    let counts: Vec<_> = counts.map(|(column, count)| format!("{column} {count}")).collect();
    let tally = match (saved.counts(), saved.practice) {
        (true, _) => counts.join(" · "),
        (_, true) => text::NOT_COUNTED.to_string(),
        (_, false) => text::HANDICAP_NOT_COUNTED.to_string(),
    };
    let is_friendly = saved.opponent() == Opponent::Friend;
    let otherwise = match playing.offer {
        Some(it) => Some((text::TRY_OPPONENT.with(&[&text::strength(it)]), Rematch::Against(it))),
        // The stones of 让子 stay with the weaker player.
        None if matches!(saved.beginning.start, Start::Handicap(_)) => None,
        None => is_friendly.then(|| (text::SWAP_AND_PLAY.to_string(), Rematch::Swapped)),
    };
    let otherwise = otherwise.map(|(label, rematch)| {
        button_with("plain", None, label.into(), Some(page.on(Msg::Restart(rematch))))
    });
    let fact = |name: Text, value: String| html! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let message = html! {
        <div class="result">
            <div class="head">
                <div><h2>{text::result(saved)}</h2>{score(saved).filter(|_| is_friendly)}</div>
                {otherwise}
            </div>
            <dl>
                {fact(text::MOVE_COUNT, saved.game.moves().len().to_string())}
                {fact(text::TIME_USED, text::duration(saved.used_ms))}
                {fact(text::TALLY, tally)}
            </dl>
        </div>
    };
    let buttons = html! {
        <>
            {button("button", text::TO_LOBBY, page.go(Route::LOBBY))}
            {button("button", text::REVIEW, page.on(Msg::Review))}
            {button("button primary", text::PLAY_AGAIN, page.on(Msg::Restart(Rematch::Same)))}
        </>
    };
    (message, buttons)
}

/// By person, once there are names or earlier games. Those without names go by their colours now.
fn score(saved: &SavedGame) -> Option<Html> {
    let [first, second] = [0, 1].map(|seat| text::short_player(saved, saved.seats[seat].color));
    let [ours, theirs] = saved.score;
    (ours > 1 || theirs > 1 || ours == theirs || saved.seats.iter().any(|it| !it.name.is_empty()))
        .then(|| line("note score", format!("{first} {ours} : {theirs} {second}")))
}
