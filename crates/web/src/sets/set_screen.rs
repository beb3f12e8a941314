//! One set.

use app::{
    navigation::Route,
    sets::{SetMsg, SetScreen, save_state},
    store::StoredSet,
};
use rules::Rule;
use sets::{BadProblem, LeftOut, PuzzleSet, SetPuzzle};
use yew::prelude::*;

use super::{
    common::{bad_set, given_or, goal_of_puzzle, name, size_and_progress, word_fields},
    text,
};
use crate::{
    layout::{
        common::list_page,
        view::{Page, View},
    },
    study,
    ui::{
        board::thumbnail,
        controls::{button, choices, field, line, link},
    },
};

/// How many puzzles are listed at first, and how many more at each request.
const AT_A_TIME: usize = 60;
/// How many of the problems that were left out are named.
const MOST_NAMED: usize = 10;

impl View for SetScreen {
    fn view(&self, page: &Page<SetMsg>) -> Html {
        let content = match &self.set {
            Ok(Some(stored)) => sheet(page, self, stored),
            Ok(None) => Html::default(),
            Err(bad) => {
                html! { <><div class="card" role="status">{bad_set(bad)}</div>{left_out(&self.left_out)}{to_list()}</> }
            }
        };
        list_page(page, text::SETS, content)
    }
}

fn to_list() -> Html {
    link("plain", &Route::Sets, text::ALL_SETS.get().into())
}

fn sheet(page: &Page<SetMsg>, screen: &SetScreen, stored: &StoredSet) -> Html {
    let (StoredSet { id, set, .. }, shown) = (stored, AT_A_TIME * (screen.more + 1));
    let if_any = |action| (!set.puzzles.is_empty()).then_some(action);
    let rule = |&it| {
        (text::rule(it).to_string(), Some(it) == screen.assumed_rule, page.on(SetMsg::Assume(it)))
    };
    html! {
        <>
            <section class="card stack">
                if stored.is_received() {
                    <h2 class="set-name">{name(set)}</h2>
                } else {
                    {field(text::SET_NAME, text::SET_NAME, set.name.clone(), PuzzleSet::LONGEST_NAME, &page.with(SetMsg::Name))}
                }
                <div class="head">
                    {line("note", size_and_progress(stored))}
                    if stored.score()[0] > 0 && set.puzzles.len() > 1 {
                        {link("plain", &Route::Solve(format!("saved/{id}/{}", set.puzzles.len() + 1)), text::SEE_CARD.get().into())}
                    }
                    {study::save_state(save_state(stored, page))}
                </div>
                <div class="buttons">
                    {button("button", text::START_SOLVING, if_any(page.go(Route::Solve(format!("saved/{id}")))))}
                    {button("button", text::SEND, if_any(page.on(SetMsg::Send(None))))}
                    {button("button", text::PRINT, if_any(page.go(Route::Print(format!("saved/{id}")))))}
                </div>
                if let Some(assumed) = screen.assumed_rule {
                    {line("note", text::RULE_ASSUMED.with(&[&text::rule(assumed)]))}
                    <div class="modes">{choices("rule", text::RULE, Rule::ALL.iter().map(rule).collect())}</div>
                }
            </section>
            {left_out(&screen.left_out)}
            <div class="buttons">
                if stored.is_received() {
                    {button("button", text::COPY_SET, page.on(SetMsg::Copy))}
                } else {
                    {button("button", text::FROM_LISTS, page.on(SetMsg::Pick))}
                    {link("button", &Route::Study, text::FROM_BOARD.get().into())}
                }
            </div>
            <ol class="card rows pictured set-puzzles" hidden={set.puzzles.is_empty()}>
                for (index, puzzle) in set.puzzles.iter().enumerate().take(shown) {
                    {row(page, stored, (index, puzzle), screen.selected == Some(index))}
                }
            </ol>
            if set.puzzles.len() > shown {
                {button("button", text::SHOW_MORE, page.on(SetMsg::More))}
            }
            <div class="head">{to_list()}{button("plain quiet", text::DELETE_THIS_SET, page.on(SetMsg::AskToDelete))}</div>
        </>
    }
}

fn row(
    page: &Page<SetMsg>,
    stored: &StoredSet,
    (index, puzzle): (usize, &SetPuzzle),
    is_selected: bool,
) -> Html {
    let title = match given_or(&puzzle.title, String::new()) {
        title if title.is_empty() => text::NUMBERED.with(&[&(index + 1)]),
        title => format!("{}. {title}", index + 1),
    };
    // With a key, a puzzle's controls keep the focus as it moves.
    let key = stored.puzzle_ids.get(index).cloned().unwrap_or_else(|| index.to_string());
    html! {
        <li {key}>
            <button type="button" class="row" aria-expanded={is_selected.to_string()} onclick={page.on(SetMsg::Select(index)).reform(drop)}>
                {thumbnail(puzzle.game.board())}
                <span><b>{title}</b><span class="note">{goal_of_puzzle(puzzle)}</span></span>
                if stored.is_solved(puzzle) {
                    <span class="badge done">{text::SOLVED_BEFORE}</span>
                }
            </button>
            if is_selected {
                {controls(page, stored, index, puzzle)}
            }
        </li>
    }
}

fn controls(page: &Page<SetMsg>, stored: &StoredSet, index: usize, puzzle: &SetPuzzle) -> Html {
    let to =
        |place: usize| (place < stored.set.puzzles.len()).then(|| page.on(SetMsg::MoveTo(place)));
    html! {
        <div class="stack">
            if !stored.is_received() {
                {word_fields([&puzzle.title, &puzzle.note], [page.with(SetMsg::Title), page.with(SetMsg::Note)])}
            }
            <div class="buttons">
                {button("button", text::TRY_IT, page.go(Route::Solve(format!("saved/{}/{}", stored.id, index + 1))))}
                {button("button", text::SEND_THIS, page.on(SetMsg::Send(Some(index))))}
                {button("button", text::STUDY, page.on(SetMsg::Study(index)))}
            </div>
            if !stored.is_received() {
                <div class="head">
                    {button("plain", text::MOVE_UP, index.checked_sub(1).and_then(to))}
                    {button("plain", text::MOVE_DOWN, to(index + 1))}
                    {button("plain quiet", text::REMOVE_PUZZLE, page.on(SetMsg::AskToRemove))}
                </div>
            }
        </div>
    }
}

fn left_out(problems: &LeftOut) -> Html {
    let cause = |why: &BadProblem| match why {
        BadProblem::Unreadable(refusal) => text::cause(refusal),
        BadProblem::GameOver => text::PROBLEM_OVER.to_string(),
        BadProblem::TooLarge => text::PROBLEM_TOO_LARGE.to_string(),
        BadProblem::NoAnswer => text::PROBLEM_NO_ANSWER.to_string(),
    };
    html! {
        if !problems.is_empty() {
            <div class="card" role="status">
                {line("warning", text::LEFT_OUT.with(&[&problems.len()]))}
                for (number, why) in problems.iter().take(MOST_NAMED) {
                    {line("note", text::LEFT_OUT_ONE.with(&[number, &cause(why)]))}
                }
                if problems.len() > MOST_NAMED {
                    {line("note", "…")}
                }
            </div>
        }
    }
}
