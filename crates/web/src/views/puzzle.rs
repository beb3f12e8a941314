//! One puzzle on the board.

use messages::Task;
use play::{
    Group, Progress, Puzzle, Route,
    attempt::{Attempt, Stage},
    dialogs::help::Term,
    drill::Cue,
    input::Input,
    screens::puzzle::{Msg, Solving},
};
use yew::prelude::*;

use super::{
    drill,
    layout::{Table, about, panel, sheet},
    page::{Page, View},
    practice::words_of,
};
use crate::{
    text,
    ui::{
        controls::{button, line, link, small_stone, tool},
        icons,
    },
};

impl View for Solving {
    fn view(&self, page: &Page<Msg>) -> Html {
        let (Some((puzzle, open)), Some(progress)) = (&self.open, &self.progress) else {
            let missing = html! {
                if self.progress.is_some() {
                    {line("warning", text::NO_SUCH_PUZZLE)}
                    {link("button", &Route::PRACTICE, html! { {text::PRACTICE.get()} })}
                }
            };
            return sheet(page, text::PRACTICE, missing);
        };
        let (attempt, (name, introduction, _)) = (&open.attempt, words_of(self.group));
        let message = match attempt.stage {
            Stage::Solved if attempt.has_seen_solution => line("advice", text::FOUND_AGAIN),
            _ => drill::message(attempt, name).unwrap_or_else(|| line("note", introduction)),
        };
        let tools = html! {
            <>
                {tool(icons::BACK, text::PRACTICE, page.go(Route::PRACTICE))}
                {drill::tools(page, attempt)}
                {tool(icons::EYE, text::SHOW_SOLUTION, page.on(Cue::ShowSolution.into()))}
            </>
        };
        Table {
            class: "table",
            title: text::PRACTICE,
            tools,
            above: head(page, progress, (puzzle, attempt), self.place()),
            scene: drill::scene(attempt),
            hand: drill::hand(attempt),
            below: panel(page, &attempt.aim, message, buttons(page, self, attempt)),
        }
        .view(page)
    }
}

fn buttons(page: &Page<Msg>, solving: &Solving, attempt: &Attempt) -> Html {
    let (number, count) = solving.place();
    let onwards = match (number < count, solving.set.is_empty()) {
        (true, _) => button("button primary", text::NEXT_PUZZLE, page.on(Msg::Go(number + 1))),
        (false, true) => button("button primary", text::MORE_PRACTICE, page.go(Route::PRACTICE)),
        (false, false) => button("button primary", text::SET_DONE, page.go(Route::PRACTICE)),
    };
    let term = if attempt.task == Task::Threats && solving.group == Group::Missed {
        Term::Threats
    } else {
        words_of(solving.group).2
    };
    let study = |class| button(class, text::STUDY, page.on(Msg::Study));
    match attempt.stage {
        Stage::Solved => html! { <>{study("button")}{onwards}</> },
        Stage::Shown => {
            html! { <>{button("button", text::START_OVER, page.input(Input::Restart))}{study("button")}{onwards}</> }
        }
        Stage::Playing if !attempt.can_take_back() => html! {
            <>
                {about(page, term)}
                if solving.group == Group::Missed {
                    {button("plain", text::REMOVE_PUZZLE, page.on(Msg::AskToRemove))}
                }
                {button("plain", text::STUDY_PUZZLE, page.on(Msg::Study))}
            </>
        },
        _ => {
            html! { <>{button("plain", text::STUDY_PUZZLE, page.on(Msg::Study))}{drill::way_back(page, attempt)}</> }
        }
    }
}

fn head(
    page: &Page<Msg>,
    progress: &Progress,
    (puzzle, attempt): (&Puzzle, &Attempt),
    (number, count): (usize, usize),
) -> Html {
    let to = |number| (1..=count).contains(&number).then(|| page.on(Msg::Go(number)));
    let goal = drill::goal(attempt);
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
    drill::head(
        title,
        goal,
        [(text::PREVIOUS_PUZZLE, to(number - 1)), (text::SKIP_PUZZLE, to(number + 1))],
    )
}
