//! 复盘.

mod actions;
mod reload;
mod state;
mod timeline;

use messages::{Cause, Note, Verdict};
use play::Route;
use records::Record;
use rules::{Color, Rule};
use yew::prelude::*;

pub use self::{
    actions::{play_from_here, share},
    state::Reviewing,
    timeline::keep_move_in_view,
};
use super::{Table, page, to_lobby, trouble, way_to};
use crate::{
    app::App,
    board::Scene,
    dialogs::Dialog,
    icons,
    text::{self, Text},
    widgets::{button, choices, element, group, status, tool, when, words},
};

pub fn view(app: &App) -> Html {
    let reviewing = match &app.review {
        Some(Ok(reviewing)) => reviewing,
        Some(Err(why)) => {
            return page(
                app,
                text::REVIEW,
                vec![status("card", words("p", "warning", why.clone()))],
            );
        }
        None => return Html::default(),
    };
    let game = reviewing.game();
    let goes_on = game.outcome().is_none() && reviewing.foul().is_none();
    let can_practise = reviewing.practice_position().outcome().is_none();
    let moves = reviewing.record.moves.to_string();
    let tools = vec![
        to_lobby(app),
        way_to(app, icons::RECORDS, text::RECORDS, Route::Records),
        tool(
            icons::PLAY,
            text::PLAY_FROM_HERE,
            app.press_if(can_practise, |app| app.open(Dialog::PlayFromHere(app.settings.level))),
        ),
        tool(
            icons::SHARE,
            text::SHARE,
            app.press(move |app| app.open(Dialog::Share(moves.clone(), String::new()))),
        ),
    ];
    let (message, buttons) = trouble(app).unwrap_or_else(|| commentary(app, reviewing));
    let below = vec![
        timeline::steps(app, reviewing),
        group("div", "card commentary", vec![status("stack", message), buttons]),
        when(reviewing.rule_is_assumed, || assumed_rule(app, reviewing.rule())),
        timeline::graph(app, reviewing),
        timeline::move_list(app, reviewing),
        words(
            "p",
            "note names",
            format!("{} {}", text::rule(reviewing.rule()), names(&reviewing.record)),
        ),
    ];
    let (hand, below) = (goes_on.then(|| game.turn()), group("div", "analysis", below));
    Table {
        class: "table review",
        title: text::REVIEW,
        tools,
        above: Html::default(),
        scene: scene(app, reviewing),
        hand,
        below,
    }
    .view(app)
}

/// A record's title and players, each after a dot.
pub fn names(record: &Record) -> String {
    let player =
        |color: Color| (format!("{}: ", text::short_color(color)), &record.players[color as usize]);
    let parts = [(String::new(), &record.title), player(Color::Black), player(Color::White)];
    let named = parts.into_iter().filter(|(_, name)| !name.trim().is_empty());
    named.map(|(label, name)| format!(" · {label}{}", clipped(name, 60))).collect()
}

/// A record may hold megabytes of text, which would stall the page.
fn clipped(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn scene(app: &App, reviewing: &Reviewing) -> Scene {
    let (game, at) = (reviewing.game(), reviewing.at);
    let Some((note, better)) = reviewing.shown_note() else {
        let unnumbered = if !reviewing.tried.is_empty() {
            at
        } else if app.settings.numbers {
            0
        } else {
            usize::MAX
        };
        let mut scene = Scene::of(&game, unnumbered);
        if let Some(foul) = reviewing.foul() {
            (scene[foul].stone, scene[foul].faulted) = (Some(Color::Black), true);
        }
        return scene;
    };
    let line = if better { &note.line } else { &note.refutation };
    let mut scene = Scene::of(&game, usize::MAX);
    scene.line(line, game.turn());
    scene[note.line[0]].suggested = better || !line.contains(&note.line[0]);
    scene[reviewing.record.moves[at - 1]].faulted = true;
    scene
}

/// What there is to say of the position on the board, and what can be done about it.
fn commentary(app: &App, reviewing: &Reviewing) -> (Html, Html) {
    if !reviewing.tried.is_empty() {
        let back = button("button", text::BACK_TO_GAME, app.press(|app| app.step_review(0)));
        let lines = [
            words("b", "", text::TRYING.with(&[&reviewing.tried.len()])),
            words("p", "note", text::TRYING_NOTE),
        ];
        return (lines.into_iter().collect(), back);
    }
    let at = reviewing.at;
    let title =
        if at == 0 { text::EMPTY_BOARD.to_string() } else { timeline::move_name(reviewing, at) };
    let mut head = vec![words("b", "", title)];
    let (sentence, buttons) = match reviewing.shown_note() {
        Some((note, better)) => {
            head.push(words("span", "badge", verdict(note.verdict)));
            (
                sentence(reviewing, note),
                when(!note.refutation.is_empty(), || line_choice(app, better)),
            )
        }
        None => (standing(reviewing), next_mistake(app, reviewing)),
    };
    let comments = reviewing.record.comments.iter().filter(|(count, _)| *count == at).take(5);
    let mut message = vec![group("div", "title", head), words("p", "", sentence)];
    message
        .extend(comments.map(|(_, comment)| words("blockquote", "note", clipped(comment, 2000))));
    (message.into_iter().collect(), buttons)
}

fn verdict(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Mistake => text::MISTAKE,
        Verdict::MissedWin => text::MISSED_WIN,
        Verdict::LosingMove => text::LOSING_MOVE,
    }
}

fn sentence(reviewing: &Reviewing, note: &Note) -> String {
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
    let at = reviewing.at;
    let percent = |count| {
        reviewing.review.outlook(count).map_or(50, |it| it.chance_of(!Color::after(at)) / 10)
    };
    wording.with(&[&text::point(note.line[0]), &percent(at - 1), &percent(at)])
}

fn standing(reviewing: &Reviewing) -> String {
    let at_end = reviewing.at == reviewing.record.moves.len();
    match (reviewing.replay.outcome().filter(|_| at_end), reviewing.review.outlook(reviewing.at)) {
        (Some(_), _) if reviewing.foul().is_some() => text::ENDS_ON_FOUL.to_string(),
        (Some(outcome), _) => text::outcome(outcome),
        (None, None) => format!("{}…", text::ANALYSING),
        (None, Some(outlook)) => match outlook.winner {
            Some(winner) => text::SURE_WIN.with(&[&text::color(winner)]),
            None => text::CHANCE_ESTIMATE.with(&[&(outlook.black_chance / 10).max(1)]),
        },
    }
}

/// From the end it leads to the losing move, and from elsewhere to the next mistake.
fn next_mistake(app: &App, reviewing: &Reviewing) -> Html {
    let (review, last) = (&reviewing.review, reviewing.record.moves.len());
    let losing =
        (1..=last).find(|&number| review.judgement(number).is_some_and(|it| it.loses_the_game()));
    let mut onwards = (reviewing.at + 1..=last).chain(1..reviewing.at);
    let (label, number) = match losing.filter(|_| reviewing.at == last) {
        Some(number) => (text::SEE_LOSING_MOVE, Some(number)),
        None => {
            (text::NEXT_TURNING_POINT, onwards.find(|&number| reviewing.note(number).is_some()))
        }
    };
    match number {
        Some(number) => button("button", label, app.press(move |app| app.go_to_move(number))),
        None => when(review.judged() == last, || words("p", "note", text::NO_MISTAKES)),
    }
}

fn line_choice(app: &App, shows_better: bool) -> Html {
    let option = |label, better: bool| {
        let choose = move |app: &mut App| {
            app.reviewing_mut().into_iter().for_each(|it| it.shows_better = Some(better))
        };
        (label, better == shows_better, app.on(choose))
    };
    element(
        "div",
        "modes",
        choices(
            "line",
            text::WHICH_LINE,
            vec![option(text::THEIR_LINE, false), option(text::BETTER_LINE, true)],
        ),
    )
}

fn assumed_rule(app: &App, assumed: Rule) -> Html {
    let option = |rule| {
        (text::rule(rule), rule == assumed, app.on(move |app| app.change_assumed_rule(rule)))
    };
    let note = words("p", "note", text::RULE_ASSUMED.with(&[&text::rule(assumed)]));
    group(
        "div",
        "stack",
        vec![note, choices("rule", text::RULE, Rule::ALL.iter().copied().map(option).collect())],
    )
}
