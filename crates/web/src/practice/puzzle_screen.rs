//! One puzzle on the board.

use app::{
    attempt::{Attempt, AttemptMsg, AttemptState},
    input::Input,
    navigation::{Route, Term},
    practice::{PuzzleMsg, PuzzleScreen, Sequence},
    store::PuzzleProgress,
};
use puzzles::{Group, Puzzle, Task, Tier};
use yew::prelude::*;

use super::{screen::words_of, text};
use crate::{
    attempt,
    layout::{
        common::{BoardLayout, about, list_page, panel},
        view::{Page, View},
    },
    ui::{
        controls::{button, choices, line, link, small_stone, tool},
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
            title: if let Sequence::Today(_) = self.sequence {
                text::TODAY
            } else {
                text::PRACTICE
            },
            tools,
            above: head(page, self, progress, (puzzle, attempt)),
            scene: attempt::scene(attempt),
            cursor_stone: attempt::cursor_stone(attempt),
            below: panel(page, &attempt.selection, message, buttons(page, self, attempt)),
        }
        .view(page)
    }
}

fn buttons(page: &Page<PuzzleMsg>, screen: &PuzzleScreen, attempt: &Attempt) -> Html {
    let (number, count) = screen.place();
    let next = |label| button("button primary", label, page.on(PuzzleMsg::Go(number + 1)));
    let leave = |label| button("button primary", label, page.go(Route::Practice));
    let onwards = match (&screen.sequence, number < count) {
        (Sequence::Today(_), true) => next(text::HARDER),
        (Sequence::Endless(_), _) | (_, true) => next(text::NEXT_PUZZLE),
        (Sequence::Group, false) => leave(text::MORE_PRACTICE),
        (Sequence::Set(_) | Sequence::Today(_), false) => leave(text::SET_DONE),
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
        AttemptState::Playing
            if !attempt.can_take_back()
                && let Sequence::Today(shown) = screen.sequence =>
        {
            let option =
                |it| (tier(it).to_string(), it == shown, page.on(PuzzleMsg::Go(it as usize + 1)));
            html! { <div class="modes tiers">{choices("tier", text::DIFFICULTY, Tier::ALL.map(option).into())}</div> }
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

fn tier(tier: Tier) -> text::Text {
    [text::TIER_EASY, text::TIER_MEDIUM, text::TIER_HARD][tier as usize]
}

fn head(
    page: &Page<PuzzleMsg>,
    screen: &PuzzleScreen,
    progress: &PuzzleProgress,
    (puzzle, attempt): (&Puzzle, &Attempt),
) -> Html {
    let ((number, count), group) = (screen.place(), words_of(puzzle.group).0);
    let (name, place, last) = match screen.sequence {
        Sequence::Today(it) => (text::TODAY, tier(it).to_string(), count),
        Sequence::Endless(_) => (group, String::new(), count + 1),
        Sequence::Set(_) => (group, format!("{number}/{count}"), count),
        Sequence::Group => (group, text::PUZZLE_NUMBER.with(&[&screen.number, &""]), count),
    };
    let to = |number| (1..=last).contains(&number).then(|| page.on(PuzzleMsg::Go(number)));
    let goal = attempt::goal(attempt);
    let title = html! {
        <>
            <h2>{name}</h2>
            <span class="note">{place}</span>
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
