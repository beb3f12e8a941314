//! A set's puzzle on the board, and the card at the end of the set.

use app::{
    attempt::{Attempt, AttemptMsg, AttemptState},
    input::{Input, Selection},
    navigation::{Route, Term},
    sets::{SolveMsg, SolveScreen},
    store::StoredSet,
};
use puzzles::Task;
use rules::Game;
use sets::SetPuzzle;
use yew::prelude::*;

use super::{
    common::{bad_set_page, given_or, goal},
    text::{self, Text},
};
use crate::{
    attempt,
    layout::{
        common::{BoardLayout, list_page, panel},
        view::{Page, View},
    },
    ui::{
        board::{Marks, Scene},
        controls::{button, button_with, line, link, small_stone, tool},
        icons,
    },
};

/// In characters.
const LONGEST_SHOWN: usize = 2000;

impl View for SolveScreen {
    fn view(&self, page: &Page<SolveMsg>) -> Html {
        match (&self.set, self.puzzle()) {
            (Ok(Some(stored)), Some(puzzle)) => board_screen(page, self, stored, puzzle),
            (Ok(Some(stored)), None) => list_page(page, text::SETS, card(page, stored)),
            (Ok(None), _) => list_page(page, text::PRACTICE, Html::default()),
            (Err(bad), _) => bad_set_page(page, text::PRACTICE, bad),
        }
    }
}

fn board_screen(
    page: &Page<SolveMsg>,
    screen: &SolveScreen,
    stored: &StoredSet,
    puzzle: &SetPuzzle,
) -> Html {
    let (attempt, number, count) = (screen.attempt(), screen.number, stored.set.puzzles.len());
    let tools = html! {
        <>
            if screen.is_listed {
                {tool(icons::BACK, text::SETS, page.go(Route::Set(stored.id.clone())))}
            } else {
                {tool(icons::HOME, text::TO_LOBBY, page.go(Route::Lobby))}
            }
            if let Some(attempt) = attempt {
                {attempt::tools(page, attempt)}
                {tool(icons::EYE, text::SHOW_SOLUTION, page.on(AttemptMsg::ShowSolution.into()))}
            }
        </>
    };
    let untitled =
        given_or(&stored.set.name, if count > 1 { text::SETS } else { text::A_PUZZLE }.to_string());
    let title = html! {
        <>
            <h2>{given_or(&puzzle.title, untitled)}</h2>
            if count > 1 { <span class="note">{format!("{number}/{count}")}</span> }
            if stored.is_solved(puzzle) { <span class="badge done">{text::SOLVED_BEFORE}</span> }
        </>
    };
    let goal = html! { <>{small_stone(puzzle.game.turn())}{goal(&puzzle.game, attempt.map(|it| it.task))}</> };
    let to = |to| (count > 1 && to > 0).then(|| page.on(SolveMsg::Go(to)));
    let after = if number < count { text::SKIP_PUZZLE } else { text::SEE_CARD };
    let mut scene = attempt.map_or_else(|| Scene::of(&puzzle.game, 0), attempt::scene);
    let mut marks = Marks::default();
    let is_at_start = attempt.is_none_or(|it| !it.can_take_back());
    puzzle
        .labels
        .iter()
        .filter(|_| is_at_start)
        .for_each(|(point, text)| marks.label(*point, text));
    marks.draw_on(&mut scene);
    let (message, buttons) = match attempt {
        Some(attempt) => (message(attempt, puzzle), buttons(page, screen, attempt, count)),
        None if screen.has_no_task => (
            html! { <>{line("warning", text::NOTHING_TO_SOLVE)}{quoted(&puzzle.note)}</> },
            html! { <>{study(&puzzle.game)}{onwards(page, number, count)}</> },
        ),
        None => (line("note loading", text::FINDING_TASK), Html::default()),
    };
    BoardLayout {
        class: "board-screen solving",
        title: text::PRACTICE,
        tools,
        above: attempt::head(
            title,
            goal,
            [(text::PREVIOUS_PUZZLE, to(number - 1)), (after, to(number + 1))],
        ),
        scene,
        cursor_stone: attempt.and_then(attempt::cursor_stone),
        below: panel(
            page,
            attempt.map_or(&Selection::Nowhere, |it| &it.selection),
            message,
            buttons,
        ),
    }
    .view(page)
}

/// An author's words. They can be scrolled, so the keyboard has to reach them.
fn quoted(words: &str) -> Html {
    html! {
        if !words.trim().is_empty() {
            <blockquote dir="auto" tabindex="0">{text::clipped(words.trim(), LONGEST_SHOWN)}</blockquote>
        }
    }
}

fn message(attempt: &Attempt, puzzle: &SetPuzzle) -> Html {
    let (is_authored, has_moved) = (attempt.task == Task::Variations, attempt.can_take_back());
    let last = attempt.game.last_move().map(text::point).unwrap_or_default();
    let said = match attempt.state {
        AttemptState::Solved if attempt.has_seen_solution && !attempt.is_lost_anyway => {
            line("advice", text::FOUND_AGAIN)
        }
        AttemptState::Shown if !has_moved => line("warning", text::NO_SOLUTION_SHOWN),
        AttemptState::Playing if !has_moved => {
            let prompt = puzzle.note.trim().is_empty().then(|| line("note", text::YOUR_MOVE));
            return html! { <>{attempt::hint(attempt).or(prompt)}{quoted(&puzzle.note)}</> };
        }
        _ if !is_authored => attempt::message(attempt, topic_of(attempt.task)).unwrap_or_default(),
        AttemptState::Playing => {
            attempt::hint(attempt).unwrap_or_else(|| line("note", text::GO_ON.with(&[&last])))
        }
        AttemptState::Solved => line("advice", text::IS_THE_ANSWER),
        AttemptState::Punished(_) => line("warning", text::NOT_THE_ANSWER),
        AttemptState::Shown => line("advice", text::ANSWER_SHOWN),
        _ => Html::default(),
    };
    html! { <>{said}{quoted(&attempt.comments().join("\n"))}</> }
}

/// Only once the answer is no secret, because the study board analyses.
fn study(game: &Game) -> Html {
    link("button", &Route::study(game.rule(), &game.move_string()), text::STUDY.get().into())
}

fn onwards(page: &Page<SolveMsg>, number: usize, count: usize) -> Option<Html> {
    let label = if number < count { text::NEXT_PUZZLE } else { text::SEE_CARD };
    (count > 1).then(|| button("button primary", label, page.on(SolveMsg::Go(number + 1))))
}

fn buttons(page: &Page<SolveMsg>, screen: &SolveScreen, attempt: &Attempt, count: usize) -> Html {
    match attempt.state {
        AttemptState::Solved | AttemptState::Shown => html! {
            <>
                {button("button", text::START_OVER, page.input(Input::Restart))}
                {study(&attempt.game)}
                {onwards(page, screen.number, count)}
            </>
        },
        _ => attempt::way_back(page, attempt).unwrap_or_default(),
    }
}

fn card(page: &Page<SolveMsg>, stored: &StoredSet) -> Html {
    let (puzzles, [solved, at_first_try]) = (&stored.set.puzzles, stored.score());
    let tile = |(puzzle, number): (&SetPuzzle, usize)| {
        let (class, state) = match stored.is_solved(puzzle) {
            true if stored.is_first_try(puzzle) => ("first-try", text::FIRST_TRY),
            true => ("later-try", text::SOLVED_BEFORE),
            false => ("", text::UNSOLVED),
        };
        let content = html! { <>{number}<span class="unseen">{format!(" {state}")}</span></> };
        button_with(class, None, content, Some(page.on(SolveMsg::Go(number))))
    };
    let figure =
        |count: String, words: Text| html! { <p><b>{count}</b>{" "}<span>{words}</span></p> };
    let unsolved = puzzles.iter().position(|it| !stored.is_solved(it));
    html! {
        <>
            <section class="card stack score-card">
                <h2 class="set-name">{given_or(&stored.set.name, text::SETS.to_string())}</h2>
                <div class="figures">
                    {figure(format!("{solved} / {}", puzzles.len()), text::CARD_SOLVED)}
                    {figure(at_first_try.to_string(), text::CARD_FIRST_TRY)}
                </div>
                <div class="tiles">{for puzzles.iter().zip(1..).map(tile)}</div>
                {line("note", text::CARD_NOTE)}
            </section>
            <div class="buttons">
                {link("button", &Route::Set(stored.id.clone()), text::OPEN_SET.get().into())}
                if let Some(index) = unsolved {
                    {button("button primary", text::KEEP_SOLVING, page.on(SolveMsg::Go(index + 1)))}
                }
            </div>
        </>
    }
}

/// What a puzzle practises, for a move that wins in another way.
fn topic_of(task: Task) -> Text {
    text::term(match task {
        Task::Five => Term::Five,
        Task::OpenFour => Term::OpenFour,
        Task::FourThree => Term::FourThree,
        Task::DoubleThree => Term::DoubleThree,
        Task::QuietWin => Term::QuietWin,
        Task::Trap => return text::GROUP_TRAP,
        task if task.is_by_fours() => Term::Vcf,
        _ => Term::Threats,
    })
}
