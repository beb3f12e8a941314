//! A match on screen.

use app::{
    game::{GameMsg, GameScreen, threatening_stones},
    input::{Input, Selection},
    matches::Player,
    navigation::Route,
};
use protocol::Hint;
use rules::OpeningRule;
use yew::prelude::*;

use super::{fair_start, hint_text, players_bar::players_bar, result::result, text};
use crate::{
    layout::{
        board::show_selection,
        common::{BoardLayout, panel, to_lobby},
        view::{Page, View},
    },
    ui::{
        board::Scene,
        controls::{button, line, tool},
        icons,
    },
};

impl View for GameScreen {
    fn view(&self, page: &Page<GameMsg>) -> Html {
        let (match_state, game) = (&self.match_state, self.match_state.game());
        let mut scene = Scene::of(game, if page.settings.numbers { 0 } else { usize::MAX });
        show_selection(&mut scene, match_state.selection(), game.turn());
        let (message, buttons) = match fair_start::step(page, match_state, &mut scene) {
            Some(step) => step,
            None if game.outcome().is_some() => result(page, self),
            None => (message(page, self, &mut scene), buttons(page, self)),
        };
        let tools = html! {
            <>
                {to_lobby(page)}
                {tool(icons::UNDO, text::UNDO, match_state.can_undo().then(|| page.input(Input::Undo)))}
                {tool(icons::RESTART, text::RESTART, page.input(Input::Restart))}
                if game.outcome().is_some() {
                    {tool(icons::STUDY, text::STUDY, page.go(Route::study(game.rule(), &game.move_string())))}
                } else {
                    {tool(icons::HINT, text::HINT, match_state.can_hint().then(|| page.input(Input::Hint)))}
                }
            </>
        };
        let match_ = match_state.current();
        let is_won = match_.winner().is_some_and(|seat| match_.seats[seat].player == Player::Human);
        BoardLayout {
            class: if is_won { "board-screen won" } else { "board-screen" },
            title: text::TITLE,
            tools,
            above: players_bar(match_state, page, self.is_halted(page)),
            scene,
            cursor_stone: match_state.takes_stones().then(|| game.turn()),
            below: panel(page, match_state.selection(), message, buttons),
        }
        .view(page)
    }
}

/// The one thing most worth saying now, with its marks added to `scene`.
fn message(page: &Page<GameMsg>, screen: &GameScreen, scene: &mut Scene) -> Html {
    let (match_state, match_) = (&screen.match_state, screen.match_state.current());
    if let Selection::Refused(..) = match_state.selection() {
        return Html::default();
    }
    let game = match_state.game();
    if let Some(hint) = match_state.hint() {
        scene[hint.point].suggested = match_state.tells_move();
        scene.show(if match_state.tells_move() { &hint.then } else { &hint.now }, game.turn());
        let is_whole = match_state.tells_move() || hint.is_too_late();
        return line(
            "advice",
            if is_whole {
                hint_text::hint(hint)
            } else {
                hint_text::what_matters(hint, game.turn())
            },
        );
    }
    let warns = match_state.warns(&page.settings);
    let threats = if warns { threatening_stones(game, !game.turn()) } else { Vec::new() };
    scene.outline(&threats);
    if let Some(news) = fair_start::news(match_).filter(|_| !match_state.awaits_hint()) {
        return line("advice", news);
    }
    let conditions = text::conditions(match_);
    let remark = match (game.moves().len(), match_.seats[1].player) {
        _ if match_state.awaits_hint() => text::HINT_LOOKING.to_string(),
        _ if !threats.is_empty() => text::OPPONENT_THREATENS.to_string(),
        (_, Player::Computer(level)) if screen.shows_rung => {
            format!("{conditions} · {}", text::RUNG.with(&[&level.rung()]))
        }
        // Practice may have a rule that the player has never chosen.
        _ if match_.practice => format!("{} · {conditions}", text::PRACTICE_GAME),
        (2.., _) => conditions,
        _ if match_.opening_state.rule != OpeningRule::Usual => conditions,
        _ if page.settings.confirm => text::TAP_TO_PREVIEW.to_string(),
        _ => text::TAP_TO_PLACE.to_string(),
    };
    line("note", remark)
}

/// A hint's second step, or 悔棋 where it has found the threat unstoppable.
fn buttons(page: &Page<GameMsg>, screen: &GameScreen) -> Html {
    let match_state = &screen.match_state;
    html! {
        if match_state.hint().is_some_and(Hint::is_too_late) && match_state.can_undo() {
            {button("button", text::UNDO, page.input(Input::Undo))}
        } else if match_state.hint().is_some_and(|it| !it.is_too_late()) && !match_state.tells_move() {
            {button("plain", text::WHERE_TO_PLAY, page.input(Input::Hint))}
        } else if match_state.current().adaptive && !screen.shows_rung {
            {button("plain", text::WHICH_RUNG, page.on(GameMsg::ShowRung))}
        }
    }
}
