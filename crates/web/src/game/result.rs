//! The panel at the end of a match.

use app::{
    game::{GameMsg, GameScreen, Rematch, WinKind},
    matches::Match,
    navigation::Route,
    store::Opponent,
};
use rules::{OpeningRule, ShapeKind};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::view::Page,
    ui::{
        controls::{button, button_with, line},
        icons,
    },
};

/// The message and the buttons.
pub fn result(page: &Page<GameMsg>, screen: &GameScreen) -> (Html, Html) {
    let match_ = screen.match_state.current();
    let counts =
        text::columns(match_.opponent()).into_iter().zip(page.store.tally().row(match_.opponent()));
    let counts = counts.map(|(column, count)| format!("{column} {count}"));
    let tally = match (match_.counts(), match_.practice) {
        (true, _) => counts.collect::<Vec<_>>().join(" · "),
        (_, true) => text::NOT_COUNTED.to_string(),
        (_, false) => text::HANDICAP_NOT_COUNTED.to_string(),
    };
    let fact = |name: Text, value: String| html! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let is_named = match_.winner().is_some_and(|seat| match_.seats[seat].name.chars().count() > 4);
    let message = html! {
        <div class="result">
            <div class="headline"><h2 class={is_named.then_some("long")}>{text::result(match_)}</h2>{line("", how_it_was_won(match_))}</div>
            <dl>
                {fact(text::MOVE_COUNT, match_.game.moves().len().to_string())}
                {fact(text::TIME_USED, text::duration(match_.used_ms))}
                {fact(text::TALLY, tally)}
            </dl>
            <div class="afterwards">
                if match_.level().is_some() {
                    <div class="inset">{page.inset.clone()}</div>
                }
                {score(page, match_)}
                {other_rematch(page, screen)}
            </div>
        </div>
    };
    let about = format!("{} · {}", text::SHARED_GAME, text::summary(match_));
    let share = page.on(GameMsg::Share(about, text::recorded_players(match_)));
    let buttons = html! {
        <>
            {button("button", text::TO_LOBBY, page.go(Route::Lobby))}
            {button("button", text::REVIEW, page.on(GameMsg::Review))}
            {button_with("button square", Some(text::SHARE.get()), icons::SHARE.view(), Some(share))}
            {button("button primary", text::PLAY_AGAIN, page.on(GameMsg::Restart(Rematch::Same)))}
        </>
    };
    (message, buttons)
}

/// Empty for a draw.
fn how_it_was_won(match_: &Match) -> String {
    let Some(winner) = match_.winner() else { return String::new() };
    let is_loss = winner == 1 && match_.level().is_some();
    let left = if is_loss { text::ONE_WAS_LEFT } else { text::THEY_LEFT };
    match WinKind::of(&match_.game) {
        Some(WinKind::UnblockedFour) => left.with(&[&text::shape(ShapeKind::Four)]),
        Some(WinKind::UnblockedThree) => left.with(&[&text::shape(ShapeKind::OpenThree)]),
        Some(WinKind::Fork(fork)) => text::WON_BY.with(&[&text::fork(fork)]),
        Some(WinKind::Fours) => text::WON_BY_FOURS.to_string(),
        Some(WinKind::Trap) => text::WON_BY_TRAP.to_string(),
        None => text::WON_BY_FIVE.to_string(),
    }
}

/// A next game that differs from this one.
fn other_rematch(page: &Page<GameMsg>, screen: &GameScreen) -> Option<Html> {
    let match_ = screen.match_state.current();
    let (label, message) = match screen.offer {
        Some(it) => (
            text::TRY_OPPONENT.with(&[&text::strength(it)]),
            GameMsg::Restart(Rematch::Against(it)),
        ),
        None if matches!(match_.opening_state.rule, OpeningRule::Handicap(_)) => {
            (text::CHANGE_HANDICAP.to_string(), GameMsg::ChangeHandicap)
        }
        None if match_.opponent() == Opponent::Friend => {
            (text::SWAP_AND_PLAY.to_string(), GameMsg::Restart(Rematch::Swapped))
        }
        None => return None,
    };
    Some(button_with("plain", None, label.into(), Some(page.on(message))))
}

/// Once there are names or earlier games.
fn score(page: &Page<GameMsg>, match_: &Match) -> Option<Html> {
    let wins = page.store.score().in_match(match_)?;
    (wins[0] + wins[1] > 1 || match_.seats.iter().any(|it| !it.name.is_empty()))
        .then(|| line("note score", text::score([0, 1].map(|seat| text::seat(match_, seat)), wins)))
}
