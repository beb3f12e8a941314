//! A match on screen.

use messages::Hint;
use play::{
    Route,
    input::{Aim, Input},
    screens::game::{Msg, Playing},
    store::Player,
    threatening_stones,
};
use rules::Start;
use yew::prelude::*;

use super::{
    fair,
    layout::{Table, panel, to_lobby},
    page::{Page, View},
    result::result,
    versus::versus,
};
use crate::{
    text,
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
        let (message, buttons) = match fair::step(page, contest, &mut scene) {
            Some(step) => step,
            None if game.outcome().is_some() => result(page, self),
            None => (message(page, self, &mut scene), buttons(page, self)),
        };
        let tools = html! {
            <>
                {to_lobby(page)}
                {tool(icons::UNDO, text::UNDO, contest.can_undo().then(|| page.input(Input::Undo)))}
                {tool(icons::RESTART, text::RESTART, page.input(Input::Restart))}
                if game.outcome().is_some() {
                    {tool(icons::STUDY, text::STUDY, page.go(Route::study(game.rule(), &game.move_string())))}
                } else {
                    {tool(icons::HINT, text::HINT, contest.can_hint().then(|| page.input(Input::Hint)))}
                }
            </>
        };
        Table {
            class: "table",
            title: text::TITLE,
            tools,
            above: versus(contest, page.now, self.is_halted(page)),
            scene,
            hand: contest.takes_stones().then(|| game.turn()),
            below: panel(page, contest.aim(), message, buttons),
        }
        .view(page)
    }
}

/// The one thing most worth saying now, with its marks added to `scene`.
fn message(page: &Page<Msg>, playing: &Playing, scene: &mut Scene) -> Html {
    let (contest, saved) = (&playing.contest, playing.contest.saved());
    if let Aim::Refused(..) = contest.aim() {
        return Html::default();
    }
    let game = contest.game();
    if let Some(hint) = contest.hint() {
        scene[hint.point].suggested = contest.tells_move();
        scene.show(if contest.tells_move() { &hint.then } else { &hint.now }, game.turn());
        let is_whole = contest.tells_move() || hint.is_too_late();
        return line(
            "advice",
            if is_whole { text::hint(hint) } else { text::what_matters(hint, game.turn()) },
        );
    }
    let warns = contest.warns(&page.settings);
    let threats = if warns { threatening_stones(game, !game.turn()) } else { Vec::new() };
    scene.outline(&threats);
    if let Some(news) = fair::news(saved).filter(|_| !contest.awaits_hint()) {
        return line("advice", news);
    }
    let conditions = text::conditions(saved);
    let remark = match (game.moves().len(), saved.seats[1].player) {
        _ if contest.awaits_hint() => text::HINT_LOOKING.to_string(),
        _ if !threats.is_empty() => text::OPPONENT_THREATENS.to_string(),
        (_, Player::Computer(level)) if playing.shows_rung => {
            format!("{conditions} · {}", text::RUNG.with(&[&level.rung()]))
        }
        // Practice may have a rule that the player has never chosen.
        _ if saved.practice => format!("{} · {conditions}", text::PRACTICE_GAME),
        (2.., _) => conditions,
        _ if saved.beginning.start != Start::Usual => conditions,
        _ if page.settings.confirm => text::TAP_TO_PREVIEW.to_string(),
        _ => text::TAP_TO_PLACE.to_string(),
    };
    line("note", remark)
}

/// A hint's second step, or 悔棋 where it has found the threat unstoppable.
fn buttons(page: &Page<Msg>, playing: &Playing) -> Html {
    let contest = &playing.contest;
    html! {
        if contest.hint().is_some_and(Hint::is_too_late) && contest.can_undo() {
            {button("button", text::UNDO, page.input(Input::Undo))}
        } else if contest.hint().is_some_and(|it| !it.is_too_late()) && !contest.tells_move() {
            {button("plain", text::WHERE_TO_PLAY, page.input(Input::Hint))}
        } else if contest.saved().adaptive && !playing.shows_rung {
            {button("plain", text::WHICH_RUNG, page.on(Msg::ShowRung))}
        }
    }
}
