//! One puzzle on the board.

use app::{
    attempt::{Attempt, AttemptMsg, AttemptState},
    input::Input,
    navigation::{Route, Term},
    practice::{PuzzleMsg, PuzzleScreen},
    store::Progress,
};
use puzzles::{Group, Puzzle, Task};
use yew::prelude::*;

use super::{screen::words_of, text};
use crate::{
    attempt,
    layout::{
        common::{BoardLayout, about, list_page, panel},
        view::{Page, View},
    },
    ui::{
        controls::{button, line, link, small_stone, tool},
        icons,
    },
};

impl View for PuzzleScreen {
    fn view(&self, page: &Page<PuzzleMsg>) -> Html {
        let (Some((puzzle, open)), Some(progress)) = (&self.open, &self.progress) else {
            let missing = html! {
                if self.progress.is_some() {
                    {line("warning", text::NO_SUCH_PUZZLE)}
                    {link("button", &Route::Practice, html! { {text::PRACTICE.get()} })}
                }
            };
            return list_page(page, text::PRACTICE, missing);
        };
        let (attempt, (name, introduction, _)) = (&open.attempt, words_of(self.group));
        let message = match attempt.state {
            AttemptState::Solved if attempt.has_seen_solution && !attempt.is_lost_anyway => {
                line("advice", text::FOUND_AGAIN)
            }
            _ => attempt::message(attempt, name).unwrap_or_else(|| line("note", introduction)),
        };
        let tools = html! {
            <>
                {tool(icons::BACK, text::PRACTICE, page.go(Route::Practice))}
                {attempt::tools(page, attempt)}
                {tool(icons::EYE, text::SHOW_SOLUTION, page.on(AttemptMsg::ShowSolution.into()))}
            </>
        };
        BoardLayout {
            class: "board-screen",
            title: text::PRACTICE,
            tools,
            above: head(page, progress, (puzzle, attempt), self.place()),
            scene: attempt::scene(attempt),
            cursor_stone: attempt::cursor_stone(attempt),
            below: panel(page, &attempt.selection, message, buttons(page, self, attempt)),
        }
        .view(page)
    }
}

fn buttons(page: &Page<PuzzleMsg>, screen: &PuzzleScreen, attempt: &Attempt) -> Html {
    let (number, count) = screen.place();
    let onwards = match (number < count, screen.set.is_empty()) {
        (true, _) => {
            button("button primary", text::NEXT_PUZZLE, page.on(PuzzleMsg::Go(number + 1)))
        }
        (false, true) => button("button primary", text::MORE_PRACTICE, page.go(Route::Practice)),
        (false, false) => button("button primary", text::SET_DONE, page.go(Route::Practice)),
    };
    let term = if attempt.task == Task::Threats && screen.group == Group::Missed {
        Term::Threats
    } else {
        words_of(screen.group).2
    };
    let study = |class| button(class, text::STUDY, page.on(PuzzleMsg::Study));
    match attempt.state {
        AttemptState::Solved => html! { <>{study("button")}{onwards}</> },
        AttemptState::Shown => {
            html! { <>{button("button", text::START_OVER, page.input(Input::Restart))}{study("button")}{onwards}</> }
        }
        AttemptState::Playing if !attempt.can_take_back() => html! {
            <>
                {about(page, term)}
                if screen.group == Group::Missed {
                    {button("plain", text::REMOVE_PUZZLE, page.on(PuzzleMsg::AskToRemove))}
                }
                {button("plain", text::STUDY_PUZZLE, page.on(PuzzleMsg::Study))}
            </>
        },
        _ => {
            html! { <>{button("plain", text::STUDY_PUZZLE, page.on(PuzzleMsg::Study))}{attempt::way_back(page, attempt)}</> }
        }
    }
}

fn head(
    page: &Page<PuzzleMsg>,
    progress: &Progress,
    (puzzle, attempt): (&Puzzle, &Attempt),
    (number, count): (usize, usize),
) -> Html {
    let to = |number| (1..=count).contains(&number).then(|| page.on(PuzzleMsg::Go(number)));
    let goal = attempt::goal(attempt);
    let title = html! {
        <>
            <h2>{words_of(puzzle.group).0}</h2>
            <span class="note">{format!("{number}/{count}")}</span>
            if progress.is_solved(puzzle) {
                <span class="badge done">{text::SOLVED_BEFORE}</span>
            }
        </>
    };
    let goal = html! { <>{small_stone(attempt.player())}{format!("{goal} · {}", text::rule(attempt.game.rule()))}</> };
    attempt::head(
        title,
        goal,
        [(text::PREVIOUS_PUZZLE, to(number - 1)), (text::SKIP_PUZZLE, to(number + 1))],
    )
}
