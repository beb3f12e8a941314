//! 导入棋谱.

use app::records::{ImportMsg, ImportState, RecordsMsg};
use records::{Format, Library, Opened, Record, Refusal};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::{
        common::reader_error,
        picture_buttons::picture_buttons,
        view::{Frame, Page},
    },
    ui::{
        board::{Scene, WHOLE, diagram, thumbnail},
        controls::{button, button_with, file_button, line, paste_form},
    },
};

pub fn import(page: &Page<RecordsMsg>, state: &ImportState) -> Html {
    let pick = file_button(text::PICK_FILE, page.with(|file| ImportMsg::Pick(file).into()));
    let (paste, typed) =
        (page.with(|text| ImportMsg::Paste(text).into()), page.on(ImportMsg::Typed.into()));
    let said = match state {
        ImportState::Refused(Refusal::Format(Format::Backup)) => html! {
            <><p>{text::IS_BACKUP}</p>{button("button", text::RESTORE_IT, page.on(ImportMsg::Restore.into()))}</>
        },
        _ => import_status(page, state).unwrap_or_else(|| line("note", text::IMPORT_NOTE)),
    };
    html! {
        <>
            <section class="card stack">
                {paste_form(text::PASTE_HERE, pick, text::OPEN_TEXT, paste, Some(typed))}
                {picture_buttons(page)}
                <div class="stack" role="status">{said}</div>
            </section>
            if let ImportState::Games(games, listed) = state {
                {imported(page, games, *listed)}
            }
        </>
    }
}

/// That it is being read, or why it could not be.
pub fn import_status(frame: &Frame, state: &ImportState) -> Option<Html> {
    reader_error(frame).or(match state {
        ImportState::Reading => Some(line("note", text::READING)),
        ImportState::FileUnreadable => {
            Some(line("warning", text::CANNOT_OPEN.with(&[&text::FILE_UNREADABLE])))
        }
        ImportState::Refused(refusal) => Some(line("warning", text::refusal(refusal))),
        ImportState::Nothing | ImportState::Games(..) => None,
    })
}

fn note(words: String) -> Html {
    html! { <span class="note">{words}</span> }
}

fn imported(page: &Page<RecordsMsg>, games: &[Result<Opened, Refusal>], listed: usize) -> Html {
    let check = |title: Text, opened, label| {
        html! {
            <section class="card stack">
                <h2>{title}</h2>
                {details(opened)}
                {button("button primary", label, page.on(ImportMsg::Open(0).into()))}
            </section>
        }
    };
    let row = |(index, game): (usize, &Result<Opened, Refusal>)| {
        let (names, details) = match game {
            Ok(it @ (Opened::Game(record) | Opened::MainLine(record, _))) => {
                (text::names(&record.title, &record.players), details(it))
            }
            Ok(it @ Opened::Library(library)) => {
                (text::names(&library.title, &library.players), details(it))
            }
            Ok(it) => (String::new(), details(it)),
            Err(refusal) => (String::new(), note(text::refusal(refusal))),
        };
        let lines =
            html! { <><b>{text::GAME_NUMBER.with(&[&(index + 1)]) + &names}</b>{details}</> };
        html! { <li>{button_with("row", None, lines, game.is_ok().then(|| page.on(ImportMsg::Open(index).into())))}</li> }
    };
    match games {
        [Ok(it @ Opened::MainLine(..))] => check(text::ONLY_MAIN_LINE, it, text::OPEN_MAIN_LINE),
        [Ok(it)] => check(text::CHECK_READING, it, text::OPEN_REVIEW),
        _ => html! {
            <section class="stack">
                <div class="head">
                    <h2>{text::CHOOSE_GAME.with(&[&games.len()])}</h2>
                    {button("plain", text::OPEN_AS_SET, page.on(ImportMsg::OpenAsSet.into()))}
                </div>
                <ul class="card rows">{for games.iter().take(listed).enumerate().map(row)}</ul>
                if games.len() > listed {
                    {button("button", text::SHOW_MORE, page.on(ImportMsg::More.into()))}
                }
            </section>
        },
    }
}

fn details(opened: &Opened) -> Html {
    match opened {
        Opened::Game(record) if record.skipped.is_empty() => note(opening(record)),
        Opened::Game(record) => as_read(record),
        Opened::MainLine(record, refusal) => html! {
            <>{note(opening(record))}{line("note warning", text::IN_A_VARIATION.with(&[&text::cause(refusal)]))}</>
        },
        Opened::Library(Library { tree, .. }) => html! {
            <span class="sketched">
                {thumbnail(&tree.line(&tree.end_from(&[])).board())}
                {note(text::OPENS_AS_STUDY.with(&[&tree.end_from(&[]).len()]))}
            </span>
        },
        Opened::SharedLine(_, line) => note(text::OPENS_AS_STUDY.with(&[&line.steps.len()])),
    }
}

/// "12 手 · H8 I9 J10 G7 G8".
fn opening(record: &Record) -> String {
    let first: Vec<_> = record.moves.iter().take(5).map(|&it| text::point(it)).collect();
    format!("{} · {}", text::MOVES_PLAYED.with(&[&record.moves.len()]), first.join(" "))
}

/// Its last position, its length, and the lines that were taken for prose.
fn as_read(record: &Record) -> Html {
    let replay = record.replay(record.rule.unwrap_or_default());
    let scene = replay.map_or_else(|_| Scene::empty(), |it| Scene::of(&it.game, usize::MAX));
    html! {
        <div class="as-read">
            {diagram(&scene, WHOLE, text::AS_READ.get())}
            <div>
                <p>{opening(record)}</p>
                if let Some(rule) = record.rule {
                    <p>{text::RULE_READ.with(&[&text::rule(rule)])}</p>
                }
                {line("note", text::SKIPPED_LINES.with(&[&record.skipped_count]))}
                for (number, words) in &record.skipped {
                    {line("note skipped", text::SKIPPED_LINE.with(&[number, words]))}
                }
                if record.skipped_count > record.skipped.len() {
                    {line("note skipped", "…")}
                }
            </div>
        </div>
    }
}
