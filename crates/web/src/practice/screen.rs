//! 练习: a suggestion, 入门课, and the path of puzzles.

use app::{
    navigation::{Route, Term},
    practice::{PracticeMsg, PracticeScreen, SuggestionReason, Unit},
    store::{Progress, PuzzleState},
};
use puzzles::{Group, Puzzle};
use review::MistakeKind;
use yew::prelude::*;

use super::{
    course_text,
    text::{self, Text},
};
use crate::{
    layout::{
        common::{list_page, retry_button, worker_error},
        view::{Page, View},
    },
    ui::{
        board::{Scene, Viewport, diagram},
        controls::{button, button_with, line, link, progress},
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
                <section class="card suggestion">{suggestion(page, self)}</section>
                if due > 0 {
                    <div class="card head"><p>{text::DUE.with(&[&due])}</p>{button("button", text::TAKE_DUE, page.on(PracticeMsg::TakeDue))}</div>
                }
                {units(so_far)}
                {line("note", text::PRACTICE_INTRO)}
                <ol class="path">
                    for group in groups { <li class="card">{step(page, so_far, group, self.unfolded == Some(group))}</li> }
                </ol>
            </>
        };
        list_page(page, text::PRACTICE, content)
    }
}

fn suggestion(page: &Page<PracticeMsg>, path: &PracticeScreen) -> Html {
    let (message, action) = match (&path.suggestion, worker_error(page)) {
        (Some(it), _) => {
            let label = text::TAKE_SET.with(&[&it.set.len()]);
            (
                line("", reason(it.reason)),
                button_with(
                    "button primary",
                    None,
                    label.into(),
                    Some(page.on(PracticeMsg::TakeSuggestion)),
                ),
            )
        }
        (None, Some(worker_error)) => (worker_error, retry_button(page)),
        (None, None) => {
            let reviewed = path.recent.iter().filter(|game| game.mistakes.is_some()).count();
            (line("", text::READING_GAMES), progress(text::ANALYSING, reviewed, path.recent.len()))
        }
    };
    html! { <><div role="status"><h2 class="note">{text::SUGGESTION}</h2>{message}</div>{action}</> }
}

fn reason(reason: SuggestionReason) -> String {
    let (mistake, of, games) = match reason {
        SuggestionReason::Next(group) => return text::NEXT_GROUP.with(&[&words_of(group).0]),
        SuggestionReason::Mistake { mistake, of, games } => (mistake, of, games),
    };
    let habit = match mistake {
        MistakeKind::IgnoredSplitThree => text::YOU_IGNORED_SPLIT_THREE,
        MistakeKind::MissedOpenFour => text::YOU_MISSED_OPEN_FOUR,
        MistakeKind::MissedFive => text::YOU_MISSED_FIVE,
        MistakeKind::MissedVcf | MistakeKind::MissedFork => text::YOU_MISSED_VCF,
        MistakeKind::MissedThreats => text::YOU_MISSED_THREATS,
        MistakeKind::IgnoredFour => text::YOU_IGNORED_FOUR,
        MistakeKind::IgnoredThree => text::YOU_IGNORED_THREE,
        MistakeKind::WrongEnd => text::YOU_CHOSE_WRONG_END,
        MistakeKind::AllowedFork | MistakeKind::AllowedForcedFork => text::YOU_ALLOWED_FORK,
        MistakeKind::AllowedVcf => text::YOU_ALLOWED_VCF,
        MistakeKind::FoulTrap => text::YOU_WERE_TRAPPED,
        MistakeKind::KeyPoint => text::YOU_LEFT_CROSSING,
        MistakeKind::HelpedOpponent => text::YOU_HELPED,
        MistakeKind::WastedFour => text::YOU_WASTED_FOUR,
        MistakeKind::Slow
        | MistakeKind::AllowedThreats
        | MistakeKind::HastyThree
        | MistakeKind::GaveUpKeyPoint => text::YOU_WERE_SLOW,
    };
    if games == 1 {
        text::IN_LAST_GAME.with(&[&habit])
    } else {
        text::IN_SOME_GAMES.with(&[&games, &of, &habit])
    }
}

fn units(so_far: &Progress) -> Html {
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

fn step(page: &Page<PracticeMsg>, so_far: &Progress, group: Group, is_unfolded: bool) -> Html {
    let (name, sentence, _) = words_of(group);
    let all = so_far.puzzles(group).count();
    let solved = so_far.puzzles(group).filter(|puzzle| so_far.is_solved(puzzle)).count();
    let lines = html! { <div><h2>{name}</h2>{line("note", sentence)}</div> };
    let Some(first) = so_far.puzzles(group).next() else {
        return html! { <div class="group">{lines}</div> };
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
        html! { <a {class} {href} aria-label={label}>{number}</a> }
    };
    let next = Route::Puzzle(group, so_far.next_in(group));
    html! {
        <>
            {link("group", &next, html! { <>{picture(first)}{lines}{icons::FORWARD.view()}</> })}
            <button type="button" class="row fold" aria-expanded={is_unfolded.to_string()} onclick={page.on(PracticeMsg::Fold(group)).reform(drop)}>
                <span class="unseen">{text::ALL_PUZZLES.with(&[&name])}</span>
                {progress(name, solved, all)}
                <span class="note">{text::SOLVED_COUNT.with(&[&solved, &all])}</span>
                {icons::DOWN.view()}
            </button>
            if is_unfolded {
                <div class="tiles">{(1..).zip(so_far.puzzles(group)).map(tile).collect::<Html>()}</div>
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
