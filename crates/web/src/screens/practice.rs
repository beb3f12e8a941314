//! 练习: the path of puzzles, and the player's progress along it.

use play::{
    Attempt, Group, Puzzle, Route,
    stored::{MISSED, SOLVED, Unreadable},
};
use yew::prelude::*;

use super::page;
use crate::{
    app::App,
    browser::{
        files,
        store::{self, Transaction},
    },
    dialogs::{Dialog, help::Help},
    icons,
    text::{self, Text, help},
    widgets::{button, button_with, element, group, link, progress, status, words},
};

#[derive(Default)]
pub struct Practice {
    /// The list; empty until it is fetched.
    listed: Vec<Puzzle>,
    failed: bool,
    missed: Vec<Puzzle>,
    /// Positions.
    solved: Vec<String>,
    /// Only while a puzzle is on screen.
    pub attempt: Option<Attempt>,
}

impl Practice {
    pub fn puzzles(&self, group: Group) -> Vec<&Puzzle> {
        self.listed.iter().chain(&self.missed).filter(|puzzle| puzzle.group == group).collect()
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.position)
    }

    pub fn is_loaded(&self) -> bool {
        !self.listed.is_empty()
    }
}

impl App {
    /// The list is fetched once; progress is read again for the path, as reviews and tabs add to it.
    pub fn load_practice(&mut self) {
        let needs_list = !self.practice.is_loaded();
        self.practice.failed = false;
        self.open_puzzle();
        if !needs_list && self.route != Some(Route::Practice) {
            return;
        }
        let loading = async move {
            let list = if needs_list { files::fetch("puzzles.tsv").await } else { None };
            (list, stored_progress().await.unwrap_or_default())
        };
        self.after(loading, |app, (list, [solved, missed])| {
            app.practice.solved.extend(
                solved
                    .into_iter()
                    .filter(|it| !app.practice.solved.contains(it))
                    .collect::<Vec<_>>(),
            );
            app.practice.missed = missed
                .into_iter()
                .map(|position| Puzzle { group: Group::Missed, position })
                .collect();
            if let Some(listed) = list.as_deref().and_then(Puzzle::read_list) {
                app.practice.listed = listed;
            }
            app.practice.failed = !app.practice.is_loaded();
            app.open_puzzle();
        });
    }

    /// The puzzle that the address names.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        let Some(Route::Puzzle(group, number)) = self.route else { return None };
        self.practice.puzzles(group).get(number.checked_sub(1)?).copied()
    }

    fn open_puzzle(&mut self) {
        match self
            .puzzle()
            .filter(|_| self.practice.attempt.is_none())
            .map(|puzzle| (puzzle.game(), puzzle))
        {
            Some((Some(game), _)) => self.practice.attempt = Some(Attempt::new(game)),
            Some((None, puzzle)) => {
                let entry = (format!("{MISSED}{}", puzzle.position), String::new());
                self.unreadable(Unreadable::Damaged, text::A_PUZZLE, entry);
            }
            None => {}
        }
    }

    pub fn mark_solved(&mut self) {
        if let Some(position) =
            self.puzzle().filter(|it| !self.practice.is_solved(it)).map(|it| it.position.clone())
        {
            self.write(vec![(format!("{SOLVED}{position}"), String::new())], None, |_| ());
            self.practice.solved.push(position);
        }
    }
}

/// The positions that are solved, and those of 我的漏着.
async fn stored_progress() -> store::Result<[Vec<String>; 2]> {
    let (store, mut positions) = (Transaction::begin(false).await?, [Vec::new(), Vec::new()]);
    for (prefix, positions) in [SOLVED, MISSED].into_iter().zip(&mut positions) {
        *positions =
            store.keys(prefix).await?.iter().map(|key| key[prefix.len()..].to_owned()).collect();
    }
    Ok(positions)
}

/// A group's name, its opening sentence, and its term in the help.
pub fn words_of(group: Group) -> (Text, Text, Text) {
    match group {
        Group::Five => (text::GROUP_FIVE, text::GROUP_FIVE_NOTE, help::FIVE),
        Group::OpenFour => (text::GROUP_OPEN_FOUR, text::GROUP_OPEN_FOUR_NOTE, help::OPEN_FOUR),
        Group::FourThree => (text::GROUP_FOUR_THREE, text::GROUP_FOUR_THREE_NOTE, help::FOUR_THREE),
        Group::VcfIn3 => (text::GROUP_VCF_3, text::GROUP_VCF_3_NOTE, help::FOUR),
        Group::VcfIn4To5 => (text::GROUP_VCF_4_5, text::GROUP_VCF_4_5_NOTE, help::VCF),
        Group::VcfIn6Up => (text::GROUP_VCF_6, text::GROUP_VCF_6_NOTE, help::VCF),
        Group::Trap => (text::GROUP_TRAP, text::GROUP_TRAP_NOTE, help::FORBIDDEN),
        Group::Missed => (text::GROUP_MISSED, text::GROUP_MISSED_NOTE, help::VCF),
    }
}

pub fn term_link(app: &App, term: Text) -> Html {
    let open = app.press(move |app| app.open(Dialog::Help(Help::about(term))));
    button_with("plain term-link", None, text::ABOUT_TERM.with(&[&term]).into(), open)
}

/// In place of the path or a puzzle, while the list is not there.
pub fn unloaded(app: &App) -> Html {
    let content = if app.practice.failed {
        vec![
            words("p", "warning", text::PUZZLES_FAILED),
            button("button", text::RETRY, app.press(App::load_practice)),
        ]
    } else {
        vec![words("p", "note", text::PUZZLES_LOADING)]
    };
    page(app, text::PRACTICE, vec![status("stack", content.into_iter().collect())])
}

pub fn view(app: &App) -> Html {
    if !app.practice.is_loaded() {
        return unloaded(app);
    }
    let path = group("ol", "path", Group::ALL.map(|step| step_of_path(app, step)).into());
    page(app, text::PRACTICE, vec![words("p", "note", text::PRACTICE_INTRO), path])
}

fn step_of_path(app: &App, step: Group) -> Html {
    let (name, sentence, _) = words_of(step);
    let puzzles = app.practice.puzzles(step);
    let solved = puzzles.iter().filter(|puzzle| app.practice.is_solved(puzzle)).count();
    let next = puzzles.iter().position(|puzzle| !app.practice.is_solved(puzzle)).unwrap_or(0);
    let count = words("span", "note", text::SOLVED_COUNT.with(&[&solved, &puzzles.len()]));
    let lines = vec![
        group("div", "title", vec![words("h2", "", name), count]),
        words("p", "note", sentence),
        progress(name, solved, puzzles.len()),
    ];
    let lines = group("div", "stack", lines);
    let card = if puzzles.is_empty() {
        element("div", "card", lines)
    } else {
        link(
            "card",
            &Route::Puzzle(step, next + 1),
            [lines, icons::FORWARD.view()].into_iter().collect(),
        )
    };
    element("li", "", card)
}
