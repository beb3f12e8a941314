//! 练习: a suggestion, 入门课, and the path of puzzles.

use app::{
    navigation::{Route, Term},
    practice::{PracticeMsg, PracticeScreen, Suggestion, Unit},
    settings::{PuzzleRule, Setting},
    store::{PuzzleProgress, PuzzleState},
};
use puzzles::{Group, Puzzle, Tier};
use rules::Rule;
use yew::prelude::*;

use super::{
    course_text,
    mistake_text::habit,
    text::{self, Text},
};
use crate::{
    layout::{
        common::{list_page, retry_button, worker_error},
        view::{Page, View},
    },
    ui::{
        board::{Scene, Viewport, diagram, thumbnail},
        controls::{button_with, choices, labelled, line, link, progress},
        icons,
    },
};

/// A group's name, its opening sentence, and its term in the help.
pub fn words_of(group: Group) -> (Text, Text, Term) {
    match group {
        Group::Five => (text::GROUP_FIVE, text::GROUP_FIVE_NOTE, Term::Five),
        Group::OpenFour => (text::GROUP_OPEN_FOUR, text::GROUP_OPEN_FOUR_NOTE, Term::OpenFour),
        Group::BlockThree => {
            (text::GROUP_BLOCK_THREE, text::GROUP_BLOCK_THREE_NOTE, Term::OpenThree)
        }
        Group::FourThree => (text::GROUP_FOUR_THREE, text::GROUP_FOUR_THREE_NOTE, Term::FourThree),
        Group::StopVcf => (text::GROUP_STOP_VCF, text::GROUP_STOP_VCF_NOTE, Term::Vcf),
        Group::VcfIn3 => (text::GROUP_VCF_3, text::GROUP_VCF_3_NOTE, Term::Four),
        Group::QuietWin => (text::GROUP_QUIET_WIN, text::GROUP_QUIET_WIN_NOTE, Term::QuietWin),
        Group::VcfIn4To5 => (text::GROUP_VCF_4_5, text::GROUP_VCF_4_5_NOTE, Term::Vcf),
        Group::Threats => (text::GROUP_THREATS, text::GROUP_THREATS_NOTE, Term::Threats),
        Group::VcfIn6Up => (text::GROUP_VCF_6, text::GROUP_VCF_6_NOTE, Term::Vcf),
        Group::Trap => (text::GROUP_TRAP, text::GROUP_TRAP_NOTE, Term::Forbidden),
        Group::Missed => (text::GROUP_MISSED, text::GROUP_MISSED_NOTE, Term::Vcf),
    }
}

impl View for PracticeScreen {
    fn view(&self, page: &Page<PracticeMsg>) -> Html {
        let Some(so_far) = &self.progress else {
            return list_page(page, text::PRACTICE, Html::default());
        };
        let due = so_far.due(page.now.unix).count();
        // The player's own come first, once there are any.
        let mut groups = [&[Group::Missed], &Group::LISTED[..]].concat();
        groups.rotate_left(usize::from(so_far.puzzles(Group::Missed).next().is_none()));
        let content = html! {
            <>
                <section class="card stack onwards">
                    <div class="buttons">
                        {link("button primary", &Route::NextPuzzle, html! { {text::KEEP_PRACTISING} })}
                        {link("button", &Route::Today(Tier::Easy), html! { {text::TODAY} })}
                    </div>
                    {line("note", if due > 0 { text::DUE.with(&[&due]) } else { text::AT_YOUR_LEVEL.to_string() })}
                    {suggestion(page, self)}
                </section>
                {units(so_far)}
                {link("card", &Route::Sets, html! {
                    <><span><b>{text::SETS}</b><span class="note">{text::SETS_NOTE}</span></span>{icons::FORWARD.view()}</>
                })}
                {line("note", text::PRACTICE_INTRO)}
                {rules(page)}
                <ol class="path">
                    for group in groups { <li class="card">{step(page, so_far, group, self.unfolded == Some(group))}</li> }
                </ol>
                {link("plain", &Route::Progress, labelled(icons::PROGRESS, text::MY_PROGRESS))}
            </>
        };
        list_page(page, text::PRACTICE, content)
    }
}

fn suggestion(page: &Page<PracticeMsg>, screen: &PracticeScreen) -> Html {
    let (reviewed, all) = (screen.recent.reviewed(), screen.recent.games.len());
    let (message, action) = match (screen.suggestion, worker_error(page)) {
        (Some(it), _) => {
            let take = Some(page.on(PracticeMsg::TakeSuggestion));
            (line("", reason(it)), button_with("button", None, html! { {text::TAKE_SET} }, take))
        }
        _ if reviewed == all => return Html::default(),
        (None, Some(worker_error)) => (worker_error, retry_button(page)),
        (None, None) => (line("", text::READING_GAMES), progress(text::ANALYSING, reviewed, all)),
    };
    html! {
        <div class="suggestion">
            <div role="status"><h2 class="note">{text::SUGGESTION}</h2>{message}</div>
            {action}
        </div>
    }
}

fn reason(Suggestion { mistake, of, games }: Suggestion) -> String {
    if games == 1 {
        text::IN_LAST_GAME.with(&[&habit(mistake)])
    } else {
        text::IN_SOME_GAMES.with(&[&games, &of, &habit(mistake)])
    }
}

fn rules(page: &Page<PracticeMsg>) -> Html {
    let option = |(choice, rule): (PuzzleRule, Option<Rule>)| {
        let label = rule.map_or(text::BOTH_RULES, text::rule).to_string();
        (label, page.settings.puzzle_rule() == rule, page.choose(Setting::Puzzles(choice)))
    };
    let options = [
        (PuzzleRule::Freestyle, Some(Rule::Freestyle)),
        (PuzzleRule::Renju, Some(Rule::Renju)),
        (PuzzleRule::Any, None),
    ];
    choices("puzzles", text::RULE, options.map(option).into())
}

fn units(so_far: &PuzzleProgress) -> Html {
    let unit = |unit: Unit| {
        let (name, is_learnt) = (course_text::words_of(unit).0, so_far.has_learnt(unit.name()));
        let content = html! {
            <>{name}if is_learnt { <span class="unseen">{course_text::LEARNT}</span> }</>
        };
        link(if is_learnt { "solved" } else { "" }, &Route::Course(unit.number()), content)
    };
    html! {
        <section class="card stack">
            <div><h2>{course_text::COURSE}</h2>{line("note", course_text::COURSE_NOTE)}</div>
            <div class="tiles units">{Unit::ALL.into_iter().map(unit).collect::<Html>()}</div>
        </section>
    }
}

fn step(
    page: &Page<PracticeMsg>,
    so_far: &PuzzleProgress,
    group: Group,
    is_unfolded: bool,
) -> Html {
    let (name, sentence, _) = words_of(group);
    // 抓禁手 exists under one rule only, and is there for whoever asks.
    let chosen = page.settings.puzzle_rule();
    let rule = chosen.filter(|_| so_far.puzzles(group).any(|it| it.suits(chosen)));
    let listed = || (1..).zip(so_far.puzzles(group)).filter(|it| it.1.suits(rule));
    let (all, solved) = (listed().count(), listed().filter(|it| so_far.is_solved(it.1)).count());
    let lines = |note: Option<Text>| {
        html! { <div><h2>{name}</h2>{line("note", sentence)}{note.map(|it| line("note", it))}</div> }
    };
    let Some((_, first)) = listed().next() else {
        return html! { <div class="group">{lines(None)}</div> };
    };
    let tile = |(number, puzzle): (usize, &Puzzle)| {
        let (class, state) = match so_far.state(puzzle, page.now.unix) {
            PuzzleState::New => ("", ""),
            PuzzleState::Waiting => ("waiting", text::NOT_YET.get()),
            PuzzleState::Due => ("waiting due", text::DUE_NOW.get()),
            PuzzleState::Solved => ("solved", text::SOLVED_BEFORE.get()),
        };
        let (href, label) = (
            Route::Puzzle(group, number).to_string(),
            text::PUZZLE_NUMBER.with(&[&number, &state]),
        );
        let picture = puzzle.game().map(|game| thumbnail(game.board()));
        html! { <a {class} {href} aria-label={label}>{picture}{number}</a> }
    };
    let next = Route::Puzzle(group, so_far.next_in(group, rule));
    html! {
        <>
            {link("group", &next, html! { <>{picture(first)}{lines((rule != chosen).then_some(text::ONLY_RENJU))}{icons::FORWARD.view()}</> })}
            <button type="button" class="row fold" aria-expanded={is_unfolded.to_string()} onclick={page.on(PracticeMsg::Fold(group)).reform(drop)}>
                <span class="unseen">{text::ALL_PUZZLES.with(&[&name])}</span>
                {progress(name, solved, all)}
                <span class="note">{text::SOLVED_COUNT.with(&[&solved, &all])}</span>
                {icons::DOWN.view()}
            </button>
            if is_unfolded {
                {link("plain", &Route::Print(format!("{}/1-{}", group.name(), all.min(12))), labelled(icons::PRINT, text::PRINT_GROUP))}
                <div class="tiles">{listed().map(tile).collect::<Html>()}</div>
            }
        </>
    }
}

/// The heart of a group's first puzzle.
fn picture(puzzle: &Puzzle) -> Html {
    let Some(game) = puzzle.game() else { return Html::default() };
    let (mut scene, shapes) = (Scene::of(&game, usize::MAX), puzzle.shapes());
    scene.show(&shapes, game.turn());
    let stones = shapes.iter().flat_map(|shape| shape.stones.iter().copied());
    html! { <div aria-hidden="true">{diagram(&scene, Viewport::around(stones.chain(game.last_move().filter(|_| shapes.is_empty())), 7), "")}</div> }
}
