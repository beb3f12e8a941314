//! A match on screen, and its result.

use play::{Event, Match, Route, stored::SavedGame, threatening_stones};
use yew::prelude::*;

use super::{Table, confirm_buttons, panel, refusal, to_lobby, versus};
use crate::{
    app::App,
    board::Scene,
    icons,
    text::{self, Text},
    widgets::{button, group, tool, words},
};

pub fn view(app: &App) -> Html {
    let Some(current) = &app.current else { return Html::default() };
    let game = current.game();
    let mut scene = Scene::of(game, if app.settings.numbers { 0 } else { usize::MAX });
    scene.preview(current.preview(), game.turn());
    let below = match game.outcome() {
        Some(_) => result(app, current.saved()),
        None => panel(app, message(app, current, &mut scene), confirm_buttons(app)),
    };
    let tools = vec![
        to_lobby(app),
        tool(icons::UNDO, text::UNDO, app.press_if(current.can_undo(), App::undo)),
        tool(icons::RESTART, text::RESTART, app.press(App::restart)),
        tool(icons::HINT, text::HINT, app.press_if(current.is_humans_turn(), App::hint)),
    ];
    let hand = current.is_humans_turn().then(|| game.turn());
    Table {
        class: "table",
        title: text::TITLE,
        tools,
        above: versus::view(current, app.worker.trouble.is_some()),
        scene,
        hand,
        below,
    }
    .view(app)
}

/// The one thing most worth saying now, with its marks added to `scene`.
fn message(app: &App, current: &Match, scene: &mut Scene) -> Html {
    if let Some((point, why)) = current.refusal() {
        return refusal(scene, *point, why);
    }
    let (saved, game) = (current.saved(), current.game());
    let warn = app.settings.threats && current.is_humans_turn();
    let threats = if warn { threatening_stones(game, !game.turn()) } else { Vec::new() };
    scene.outline(&threats);
    if let Some(hint) = current.hint() {
        scene[hint.point].suggested = true;
        return words(
            "p",
            "advice",
            text::HINT_SAYS.with(&[&text::point(hint.point), &text::reason(hint.reason)]),
        );
    }
    let remark = match game.moves().len() {
        _ if current.awaits_answer() && current.is_humans_turn() => text::HINT_LOOKING,
        _ if !threats.is_empty() => text::OPPONENT_THREATENS,
        _ if saved.practice => text::PRACTICE_GAME,
        2.. => text::rule(game.rule()),
        _ if app.settings.confirm => text::TAP_TO_PREVIEW,
        _ => text::TAP_TO_PLACE,
    };
    words("p", "note", remark)
}

fn result(app: &App, saved: &SavedGame) -> Html {
    let counts = app.tally.unwrap_or_default().row(saved.opponent());
    let counts = text::columns(saved.opponent())
        .into_iter()
        .zip(counts)
        .map(|(column, count)| format!("{column} {count}"));
    let tally = if saved.practice {
        text::NOT_COUNTED.to_string()
    } else {
        counts.collect::<Vec<_>>().join(" · ")
    };
    let fact = |name: Text, value: String| {
        group("div", "", vec![words("dt", "", name), words("dd", "", value)])
    };
    let facts = vec![
        fact(text::MOVE_COUNT, saved.game.moves().len().to_string()),
        fact(text::TIME_USED, text::duration(saved.used_ms)),
        fact(text::TALLY, tally),
    ];
    let reviewed = saved.clone();
    let buttons = vec![
        button("button", text::TO_LOBBY, app.press(|app| app.go(&Route::Lobby))),
        button("button", text::REVIEW, app.press(move |app| app.review_own(&reviewed))),
        button("button primary", text::PLAY_AGAIN, app.press(|app| app.send(Event::Restart))),
    ];
    panel(
        app,
        group("div", "result", vec![words("h2", "", text::result(saved)), group("dl", "", facts)]),
        buttons,
    )
}
