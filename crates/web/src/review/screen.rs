//! 复盘.

use app::{
    input::Input,
    navigation::Route,
    review::{ReviewMsg, ReviewScreen, ReviewedGame},
    study::LiveAnalysis,
};
use records::Refusal;
use rules::{Color, Rule};
use yew::prelude::*;

use super::{graph::graph, lesson, summary, summary_text, text, timeline};
use crate::{
    layout::{
        common::{BoardLayout, list_page, retry_button, to_lobby, worker_error},
        file_notes::file_notes,
        view::{Page, View},
    },
    study::live_analysis,
    ui::{
        board::{Marks, Scene},
        controls::{button, button_with, choices, labelled, line, tool},
        icons,
    },
};

impl View for ReviewScreen {
    fn view(&self, page: &Page<ReviewMsg>) -> Html {
        let why = match &self.reviewed {
            Ok(reviewed) if let Some(controller) = &self.retry => {
                return lesson::retry(page, reviewed, &controller.attempt);
            }
            Ok(reviewed) => {
                return board_screen(page, reviewed, &self.analysis, self.refusal.as_ref());
            }
            Err(bad) => text::bad_link(bad),
        };
        list_page(
            page,
            text::REVIEW,
            html! { <div class="card" role="status">{line("warning", why)}</div> },
        )
    }
}

fn board_screen(
    page: &Page<ReviewMsg>,
    reviewed: &ReviewedGame,
    analysis: &LiveAnalysis,
    refusal: Option<&Refusal>,
) -> Html {
    let (game, own) = (reviewed.game(), reviewed.own.as_ref());
    let players = own.map_or_else(|| reviewed.record.players.clone(), text::recorded_players);
    let names = text::names(&reviewed.record.title, &players);
    let conditions = own.map_or_else(|| text::rule(reviewed.rule()).to_string(), text::conditions);
    let can_practise = reviewed.practice_position().outcome().is_none();
    let tools = html! {
        <>
            {to_lobby(page)}
            {tool(icons::RECORDS, text::RECORDS, page.go(Route::Records))}
            {tool(icons::PLAY, text::PLAY_FROM_HERE, can_practise.then(|| page.on(ReviewMsg::PlayOn)))}
            {tool(icons::SHARE, text::SHARE, page.on(ReviewMsg::Share(players)))}
        </>
    };
    let (message, buttons) = match worker_error(page) {
        Some(worker_error) => (worker_error, retry_button(page)),
        None => commentary(page, reviewed),
    };
    let below = html! {
        <div class="analysis">
            {analysis.shown.as_ref().map_or_else(|| timeline::steps(page, reviewed), |it| live_analysis::steps(page, it))}
            <div class={classes!("card", "commentary", (reviewed.tried() > 0).then_some("trying"))}><div class="stack" role="status">{message}</div>{buttons}</div>
            if analysis.game().is_some() && worker_error(page).is_none() {
                <div class="card tools">{live_analysis::panel(page, analysis, None)}</div>
            }
            <div class="head elsewhere">
                {line("note names", conditions + &names)}
                {button_with("plain", None, labelled(icons::STUDY, text::STUDY), Some(page.on(ReviewMsg::Study)))}
            </div>
            if reviewed.rule_is_assumed() {
                {assumed_rule(page, reviewed.rule(), refusal)}
            }
            {graph(page, reviewed)}
            {timeline::move_list(page, reviewed)}
        </div>
    };
    let goes_on = game.outcome().is_none() && reviewed.foul().is_none();
    BoardLayout {
        class: "board-screen review",
        title: text::REVIEW,
        tools,
        above: Html::default(),
        scene: analysis
            .shown
            .as_ref()
            .map_or_else(|| scene(reviewed, analysis, page.settings.numbers), live_analysis::scene),
        cursor_stone: goes_on.then(|| game.turn()),
        below,
    }
    .view(page)
}

fn scene(reviewed: &ReviewedGame, analysis: &LiveAnalysis, numbers: bool) -> Scene {
    let (game, at) = (reviewed.game(), reviewed.at);
    if let Some(shown) = reviewed.shown() {
        return lesson::scene(reviewed, &shown);
    }
    let unnumbered = match reviewed.tried() {
        0 if numbers => 0,
        0 => usize::MAX,
        _ => at,
    };
    let mut scene = Scene::of(&game, unnumbered);
    if let Some(foul) = reviewed.foul() {
        (scene[foul].stone, scene[foul].is_mistake) = (Some(Color::Black), true);
    }
    if let Some(praise) = reviewed.praise() {
        scene.show(
            &praise.shapes(&reviewed.before(), reviewed.record.moves[at - 1]),
            reviewed.color_of(at),
        );
    }
    let mut marks = Marks::default();
    live_analysis::mark_candidates(analysis, &mut marks);
    marks.draw_on(&mut scene);
    scene
}

/// What there is to say of the position on the board, and what can be done about it.
fn commentary(page: &Page<ReviewMsg>, reviewed: &ReviewedGame) -> (Html, Html) {
    if reviewed.tried() > 0 {
        let message = html! { <><b>{text::TRYING.with(&[&reviewed.tried()])}</b>{line("note", text::TRYING_NOTE)}</> };
        return (message, button("button", text::BACK_TO_GAME, page.input(Input::Cancel)));
    }
    let (message, buttons) = match reviewed.shown().and_then(|it| lesson::card(page, reviewed, &it))
    {
        Some(card) => card,
        None if reviewed.summarises => {
            (summary::message(page, reviewed), summary::controls(page, reviewed))
        }
        None => plain_move(page, reviewed),
    };
    let annotated =
        reviewed.record.annotated.as_ref().and_then(|it| it.main_line().nth(reviewed.at));
    let comments =
        reviewed.record.comments.iter().filter(|(count, _)| *count == reviewed.at).take(5);
    let message = html! {
        <>
            {message}
            {annotated.map(file_notes).unwrap_or_default()}
            for (_, comment) in comments {
                <blockquote class="note">{text::clipped(comment, 2000)}</blockquote>
            }
        </>
    };
    (message, buttons)
}

fn plain_move(page: &Page<ReviewMsg>, reviewed: &ReviewedGame) -> (Html, Html) {
    let title = match (reviewed.at, reviewed.record.setup.stones().next()) {
        (0, None) => text::EMPTY_BOARD.to_string(),
        (0, Some(_)) => text::AS_SET_UP.to_string(),
        (at, _) => timeline::move_name(reviewed, at),
    };
    let side = reviewed.audience.point_of_view();
    let standing =
        match reviewed.review.evaluation(reviewed.at).map(|it| (it.winner, it.percent(side))) {
            None => format!("{}…", text::ANALYSING),
            Some((Some(winner), _)) => text::SURE_WIN.with(&[&text::color(winner)]),
            Some((None, percent)) => text::CHANCE_ESTIMATE.with(&[&text::color(side), &percent]),
        };
    let praise = reviewed
        .praise()
        .map(|it| line("advice", summary_text::GOOD_MOVE.with(&[&summary_text::praise(it)])));
    let next = reviewed
        .next_mistake()
        .map(|it| button("button", text::NEXT_TURNING_POINT, page.input(Input::GoTo(it))));
    let buttons = html! { <div class="buttons">{next}{button("button", text::TO_SUMMARY, page.input(Input::GoTo(usize::MAX)))}</div> };
    // A good move in a lost game is not to be spoilt by saying so.
    let winner = reviewed.review.evaluation(reviewed.at).and_then(|it| it.winner);
    let is_lost = praise.is_some() && winner == Some(!reviewed.color_of(reviewed.at));
    (html! { <><h2>{title}</h2>{(!is_lost).then(|| line("", standing))}{praise}</> }, buttons)
}

fn assumed_rule(page: &Page<ReviewMsg>, assumed: Rule, refusal: Option<&Refusal>) -> Html {
    let option =
        |&rule| (text::rule(rule).to_string(), rule == assumed, page.on(ReviewMsg::Assume(rule)));
    html! {
        <div class="stack">
            <div role="status">
                {line("note", text::RULE_ASSUMED.with(&[&text::rule(assumed)]))}
                {refusal.map(|refusal| line("warning", text::refusal(refusal)))}
            </div>
            {choices("rule", text::RULE, Rule::ALL.iter().map(option).collect())}
        </div>
    }
}
