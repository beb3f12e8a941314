//! 复盘.

use messages::{Cause, Note};
use play::{
    Route,
    input::Input,
    reviewed::Reviewed,
    screens::review::{BadLink, Msg, Reviewing},
    store::{Opponent, Player},
};
use records::Refusal;
use rules::{Color, Rule};
use yew::prelude::*;

use super::{
    layout::{Table, retry_button, sheet, to_lobby, trouble},
    page::{Page, View},
    timeline,
};
use crate::{
    text::{self, Text},
    ui::{
        board::Scene,
        controls::{button, choices, line, tool},
        icons,
    },
};

impl View for Reviewing {
    fn view(&self, page: &Page<Msg>) -> Html {
        let why = match &self.reviewed {
            Ok(reviewed) => return table(page, reviewed, self.refusal.as_ref()),
            Err(BadLink::Rule) => text::CANNOT_OPEN.with(&[&text::UNKNOWN_RULE]),
            Err(BadLink::Moves(refusal)) => text::refusal(refusal),
        };
        sheet(
            page,
            text::REVIEW,
            html! { <div class="card" role="status">{line("warning", why)}</div> },
        )
    }
}

fn table(page: &Page<Msg>, reviewed: &Reviewed, refusal: Option<&Refusal>) -> Html {
    let (game, players) = (reviewed.game(), players(reviewed));
    let names = text::names(&reviewed.record.title, &players);
    let can_practise = reviewed.practice_position().outcome().is_none();
    let tools = html! {
        <>
            {to_lobby(page)}
            {tool(icons::RECORDS, text::RECORDS, page.go(Route::RECORDS))}
            {tool(icons::PLAY, text::PLAY_FROM_HERE, can_practise.then(|| page.on(Msg::PlayOn)))}
            {tool(icons::SHARE, text::SHARE, page.on(Msg::Share(players)))}
        </>
    };
    let (message, buttons) = match trouble(page) {
        Some(trouble) => (trouble, retry_button(page)),
        None => commentary(page, reviewed),
    };
    let below = html! {
        <div class="analysis">
            {timeline::steps(page, reviewed)}
            <div class="card commentary"><div class="stack" role="status">{message}</div>{buttons}</div>
            if reviewed.rule_is_assumed() {
                {assumed_rule(page, reviewed.rule(), refusal)}
            }
            {timeline::graph(page, reviewed)}
            {timeline::move_list(page, reviewed)}
            {line("note names", format!("{}{names}", text::rule(reviewed.rule())))}
        </div>
    };
    let goes_on = game.outcome().is_none() && reviewed.foul().is_none();
    Table {
        class: "table review",
        title: text::REVIEW,
        tools,
        above: Html::default(),
        scene: scene(reviewed, page.settings.numbers),
        hand: goes_on.then(|| game.turn()),
        below,
    }
    .view(page)
}

/// Black's name and White's.
fn players(reviewed: &Reviewed) -> [String; 2] {
    let Some(saved) = &reviewed.own else { return reviewed.record.players.clone() };
    Color::BOTH.map(|color| match (saved.player(color), saved.opponent()) {
        (Player::Computer(level), _) => text::COMPUTER_IN_RECORD.with(&[&text::level(level)]),
        (Player::Human, Opponent::Friend) => saved.seats[saved.seat_of(color)].name.clone(),
        (Player::Human, _) => text::PLAYER.to_string(),
    })
}

fn scene(reviewed: &Reviewed, numbers: bool) -> Scene {
    let (game, at) = (reviewed.game(), reviewed.at);
    let Some((note, better)) = reviewed.shown_note() else {
        let unnumbered = match reviewed.tried() {
            0 if numbers => 0,
            0 => usize::MAX,
            _ => at,
        };
        let mut scene = Scene::of(&game, unnumbered);
        if let Some(foul) = reviewed.foul() {
            (scene[foul].stone, scene[foul].faulted) = (Some(Color::Black), true);
        }
        return scene;
    };
    let line = if better { &note.line } else { &note.refutation };
    let mut scene = Scene::of(&game, usize::MAX);
    scene.line(line, game.turn());
    scene[note.line[0]].suggested = better || !line.contains(&note.line[0]);
    scene[reviewed.record.moves[at - 1]].faulted = true;
    scene
}

/// What there is to say of the position on the board, and what can be done about it.
fn commentary(page: &Page<Msg>, reviewed: &Reviewed) -> (Html, Html) {
    if reviewed.tried() > 0 {
        let message = html! { <><b>{text::TRYING.with(&[&reviewed.tried()])}</b>{line("note", text::TRYING_NOTE)}</> };
        return (message, button("button", text::BACK_TO_GAME, page.input(Input::Cancel)));
    }
    let (at, shown) = (reviewed.at, reviewed.shown_note());
    let title = match (at, reviewed.record.setup.stones().next()) {
        (0, None) => text::EMPTY_BOARD.to_string(),
        (0, Some(_)) => text::AS_SET_UP.to_string(),
        _ => timeline::move_name(reviewed, at),
    };
    let comments = reviewed.record.comments.iter().filter(|(count, _)| *count == at).take(5);
    let message = html! {
        <>
            <div class="title">
                <b>{title}</b>
                if let Some((note, _)) = shown {
                    <span class="badge">{timeline::verdict(note.verdict).0}</span>
                }
            </div>
            <p>{shown.map_or_else(|| standing(reviewed), |(note, _)| sentence(reviewed, note))}</p>
            for (_, comment) in comments {
                <blockquote class="note">{text::clipped(comment, 2000)}</blockquote>
            }
        </>
    };
    let buttons = match shown {
        Some((note, _)) if note.refutation.is_empty() => Html::default(),
        Some((_, better)) => line_choice(page, better),
        None => next_mistake(page, reviewed),
    };
    (message, buttons)
}

fn sentence(reviewed: &Reviewed, note: &Note) -> String {
    let wording = match note.cause {
        Cause::MissedFive => text::MISSED_FIVE,
        Cause::MissedOpenFour => text::MISSED_OPEN_FOUR,
        Cause::MissedVcf => text::MISSED_VCF,
        Cause::Forbidden => text::PLAYED_FOUL,
        Cause::AllowsFive => text::ALLOWS_FIVE,
        Cause::AllowsOpenFour => text::ALLOWS_OPEN_FOUR,
        Cause::AllowsFourThree => text::ALLOWS_FOUR_THREE,
        Cause::AllowsVcf => text::ALLOWS_VCF,
        Cause::AllowsForcedWin => text::ALLOWS_FORCED_WIN,
        Cause::GivesUpForcedWin => text::GIVES_UP_FORCED_WIN,
        Cause::WorseChances => text::WORSE_CHANCES,
    };
    let (at, mover) = (reviewed.at, reviewed.color_of(reviewed.at));
    let percent = |count| reviewed.review.outlook(count).map_or(50, |it| it.chance_of(mover) / 10);
    wording.with(&[&text::point(note.line[0]), &percent(at - 1), &percent(at)])
}

fn standing(reviewed: &Reviewed) -> String {
    let at_end = reviewed.at == reviewed.record.moves.len();
    match (reviewed.replay.outcome().filter(|_| at_end), reviewed.review.outlook(reviewed.at)) {
        (Some(_), _) if reviewed.foul().is_some() => text::ENDS_ON_FOUL.to_string(),
        (Some(outcome), _) => text::outcome(outcome),
        (None, None) => format!("{}…", text::ANALYSING),
        (None, Some(outlook)) => match outlook.winner {
            Some(winner) => text::SURE_WIN.with(&[&text::color(winner)]),
            None => text::CHANCE_ESTIMATE.with(&[&(outlook.black_chance / 10).max(1)]),
        },
    }
}

/// From the end it leads to the losing move, and from elsewhere to the next mistake.
fn next_mistake(page: &Page<Msg>, reviewed: &Reviewed) -> Html {
    match (reviewed.losing_move(), reviewed.next_mistake()) {
        (Some(number), _) => {
            button("button", text::SEE_LOSING_MOVE, page.input(Input::GoTo(number)))
        }
        (_, Some(number)) => {
            button("button", text::NEXT_TURNING_POINT, page.input(Input::GoTo(number)))
        }
        _ if reviewed.review.judged() == reviewed.record.moves.len() => {
            line("note", text::NO_MISTAKES)
        }
        _ => Html::default(),
    }
}

fn line_choice(page: &Page<Msg>, shows_better: bool) -> Html {
    let option = |label: Text, better: bool| {
        (label.to_string(), better == shows_better, page.on(Msg::ShowBetter(better)))
    };
    let options = vec![option(text::THEIR_LINE, false), option(text::BETTER_LINE, true)];
    html! { <div class="modes">{choices("line", text::WHICH_LINE, options)}</div> }
}

fn assumed_rule(page: &Page<Msg>, assumed: Rule, refusal: Option<&Refusal>) -> Html {
    let option =
        |&rule| (text::rule(rule).to_string(), rule == assumed, page.on(Msg::Assume(rule)));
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
