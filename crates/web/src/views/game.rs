//! A match on screen, and its result.

use messages::Hint;
use play::{
    Route,
    contest::Match,
    input::{Aim, Input},
    screens::game::{Msg, Playing},
    store::SavedGame,
    threatening_stones,
};
use yew::prelude::*;

use super::{
    layout::{Table, panel, to_lobby},
    page::{Page, View},
    versus::versus,
};
use crate::{
    text::{self, Text},
    ui::{
        board::Scene,
        controls::{button, line, tool},
        icons,
    },
};

impl View for Playing {
    fn view(&self, page: &Page<Msg>) -> Html {
        let (contest, game) = (&self.contest, self.contest.game());
        let mut scene = Scene::of(game, if page.settings.numbers { 0 } else { usize::MAX });
        scene.aim(contest.aim(), game.turn());
        let (message, buttons) = match game.outcome() {
            Some(_) => result(page, contest.saved()),
            None => (message(page, contest, &mut scene), way_out(page, contest)),
        };
        let tools = html! {
            <>
                {to_lobby(page)}
                {tool(icons::UNDO, text::UNDO, contest.can_undo().then(|| page.input(Input::Undo)))}
                {tool(icons::RESTART, text::RESTART, page.input(Input::Restart))}
                {tool(icons::HINT, text::HINT, contest.is_humans_turn().then(|| page.input(Input::Hint)))}
            </>
        };
        Table {
            class: "table",
            title: text::TITLE,
            tools,
            above: versus(contest, page.now, self.is_halted(page)),
            scene,
            hand: contest.is_humans_turn().then(|| game.turn()),
            below: panel(page, contest.aim(), message, buttons),
        }
        .view(page)
    }
}

/// The one thing most worth saying now, with its marks added to `scene`.
fn message(page: &Page<Msg>, contest: &Match, scene: &mut Scene) -> Html {
    if let Aim::Refused(..) = contest.aim() {
        return Html::default();
    }
    let game = contest.game();
    let is_too_late = contest.hint().is_some_and(Hint::is_too_late);
    let warns = is_too_late || (page.settings.threats && contest.is_humans_turn());
    let threats = if warns { threatening_stones(game, !game.turn()) } else { Vec::new() };
    scene.outline(&threats);
    if let Some(hint) = contest.hint() {
        scene[hint.point].suggested = !is_too_late;
        return line("advice", text::hint(hint));
    }
    let remark = match game.moves().len() {
        _ if contest.awaits_hint() => text::HINT_LOOKING,
        _ if !threats.is_empty() => text::OPPONENT_THREATENS,
        // Practice may have a rule that the player has never chosen.
        _ if contest.saved().practice => {
            return line("note", format!("{} · {}", text::PRACTICE_GAME, text::rule(game.rule())));
        }
        2.. => text::rule(game.rule()),
        _ if page.settings.confirm => text::TAP_TO_PREVIEW,
        _ => text::TAP_TO_PLACE,
    };
    line("note", remark)
}

/// 悔棋, where a hint has found the threat unstoppable.
fn way_out(page: &Page<Msg>, contest: &Match) -> Html {
    html! {
        if contest.hint().is_some_and(Hint::is_too_late) && contest.can_undo() {
            {button("button", text::UNDO, page.input(Input::Undo))}
        }
    }
}

fn result(page: &Page<Msg>, saved: &SavedGame) -> (Html, Html) {
    let counts =
        text::columns(saved.opponent()).into_iter().zip(page.saves.tally().row(saved.opponent()));
    let counts: Vec<_> = counts.map(|(column, count)| format!("{column} {count}")).collect();
    let tally = if saved.practice { text::NOT_COUNTED.to_string() } else { counts.join(" · ") };
    let fact = |name: Text, value: String| html! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let message = html! {
        <div class="result">
            <h2>{text::result(saved)}</h2>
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
            {button("button primary", text::PLAY_AGAIN, page.input(Input::Restart))}
        </>
    };
    (message, buttons)
}
