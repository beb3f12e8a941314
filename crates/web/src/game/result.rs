//! The panel at the end of a match.

use app::{
    game::{GameMsg, GameScreen, Rematch},
    matches::Match,
    navigation::Route,
    store::Opponent,
};
use rules::OpeningRule;
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::view::Page,
    ui::controls::{button, button_with, line},
};

/// The message and the buttons.
pub fn result(page: &Page<GameMsg>, screen: &GameScreen) -> (Html, Html) {
    let match_ = screen.match_state.current();
    let counts =
        text::columns(match_.opponent()).into_iter().zip(page.store.tally().row(match_.opponent()));
    let counts: Vec<_> = counts.map(|(column, count)| format!("{column} {count}")).collect();
    let tally = match (match_.counts(), match_.practice) {
        (true, _) => counts.join(" · "),
        (_, true) => text::NOT_COUNTED.to_string(),
        (_, false) => text::HANDICAP_NOT_COUNTED.to_string(),
    };
    let otherwise = match screen.offer {
        Some(it) => Some((
            text::TRY_OPPONENT.with(&[&text::strength(it)]),
            GameMsg::Restart(Rematch::Against(it)),
        )),
        None if matches!(match_.opening_state.rule, OpeningRule::Handicap(_)) => {
            Some((text::CHANGE_HANDICAP.to_string(), GameMsg::ChangeHandicap))
        }
        None => (match_.opponent() == Opponent::Friend)
            .then(|| (text::SWAP_AND_PLAY.to_string(), GameMsg::Restart(Rematch::Swapped))),
    };
    let otherwise = otherwise
        .map(|(label, message)| button_with("plain", None, label.into(), Some(page.on(message))));
    let fact = |name: Text, value: String| html! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let message = html! {
        <div class="result">
            <div class="head">
                <div><h2>{text::result(match_)}</h2>{score(page, match_)}</div>
                {otherwise}
            </div>
            <dl>
                {fact(text::MOVE_COUNT, match_.game.moves().len().to_string())}
                {fact(text::TIME_USED, text::duration(match_.used_ms))}
                {fact(text::TALLY, tally)}
            </dl>
        </div>
    };
    let buttons = html! {
        <>
            {button("button", text::TO_LOBBY, page.go(Route::Lobby))}
            {button("button", text::REVIEW, page.on(GameMsg::Review))}
            {button("button primary", text::PLAY_AGAIN, page.on(GameMsg::Restart(Rematch::Same)))}
        </>
    };
    (message, buttons)
}

/// Once there are names or earlier games.
fn score(page: &Page<GameMsg>, match_: &Match) -> Option<Html> {
    let wins = page.store.score().in_match(match_)?;
    (wins[0] + wins[1] > 1 || match_.seats.iter().any(|it| !it.name.is_empty()))
        .then(|| line("note score", text::score([0, 1].map(|seat| text::seat(match_, seat)), wins)))
}
