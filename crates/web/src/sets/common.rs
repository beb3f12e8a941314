//! What the views of sets and handouts share.

use app::{navigation::Route, sets::BadSet, store::StoredSet};
use puzzles::Task;
use rules::{Game, Point};
use sets::{BadCode, PuzzleSet, SetPuzzle};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    attempt::goal_of,
    layout::{common::list_page, view::Frame},
    ui::{
        controls::{line, link},
        text_field::TextField,
    },
};

pub fn name(set: &PuzzleSet) -> String {
    given_or(&set.name, text::UNNAMED_SET.to_string())
}

/// "12 题", or once any is solved, "已解 3 / 12".
pub fn size_and_progress(stored: &StoredSet) -> String {
    match (stored.score()[0], stored.set.puzzles.len()) {
        (0, all) => text::PUZZLE_COUNT.with(&[&all]),
        (solved, all) => text::SOLVED_COUNT.with(&[&solved, &all]),
    }
}

/// An author's name for something, cut to the length that can be typed.
pub fn given_or(given: &str, otherwise: String) -> String {
    match given.trim() {
        "" => otherwise,
        given => text::isolated(&text::clipped(given, PuzzleSet::LONGEST_NAME)),
    }
}

/// "黑先，冲四取胜 · 无禁手".
pub fn goal(game: &Game, task: Option<Task>) -> String {
    let plain = || text::TO_PLAY.with(&[&text::short_color(game.turn())]);
    format!(
        "{} · {}",
        task.map_or_else(plain, |it| goal_of(it, game.turn())),
        text::rule(game.rule())
    )
}

pub fn goal_of_puzzle(puzzle: &SetPuzzle) -> String {
    goal(&puzzle.game, puzzle.task)
}

pub fn points(points: &[Point], between: &str) -> String {
    points.iter().map(|&it| text::point(it)).collect::<Vec<_>>().join(between)
}

/// SVG from `diagrams`, which escapes all text in it.
pub fn drawing(class: &'static str, label: String, svg: String) -> Html {
    html! { <div {class} role="img" aria-label={label}>{Html::from_html_unchecked(svg.into())}</div> }
}

/// A puzzle's title and its note.
pub fn word_fields([title, note]: [&str; 2], [titled, noted]: [Callback<String>; 2]) -> Html {
    html! {
        <>
            <TextField
                label={text::PUZZLE_TITLE} prompt={text::TITLE_PROMPT.get()} value={title.to_owned()}
                longest={PuzzleSet::LONGEST_NAME} typed={titled}
            />
            <TextField
                label={text::PUZZLE_NOTE} prompt={text::NOTE_PROMPT.get()} value={note.to_owned()}
                longest={PuzzleSet::LONGEST_NOTE} typed={noted} is_multiline=true
            />
        </>
    }
}

pub fn bad_set(bad: &BadSet) -> Html {
    let words = match bad {
        BadSet::Code(BadCode::Damaged) => text::LINK_DAMAGED,
        BadSet::Code(BadCode::TooLarge) => text::LINK_TOO_LARGE,
        BadSet::Code(BadCode::Newer) => text::LINK_NEWER,
        BadSet::Link(bad) => return line("warning", text::bad_link(bad)),
        BadSet::GameOver => text::POSITION_OVER,
        BadSet::NotHere => text::SET_NOT_HERE,
        BadSet::Empty => text::SET_EMPTY,
        BadSet::TooManyPuzzles => text::SET_TOO_LARGE,
        BadSet::NoSuchGroup => text::NO_SUCH_GROUP,
        BadSet::Numbers(all) => return line("warning", text::BAD_NUMBERS.with(&[all])),
    };
    line("warning", words)
}

pub fn bad_set_page(frame: &Frame, title: Text, bad: &BadSet) -> Html {
    let content = html! {
        <><div class="card" role="status">{bad_set(bad)}</div>{link("button", &Route::Sets, text::SETS.get().into())}</>
    };
    list_page(frame, title, content)
}
