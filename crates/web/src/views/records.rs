//! 棋谱.

use play::{
    screens::records::{Import, Msg, Shelf},
    store::SavedGame,
};
use records::{Format, Record, Refusal};
use yew::prelude::*;

use super::{
    layout::{reader_trouble, sheet},
    page::{Page, View},
};
use crate::{
    text,
    ui::{
        board::{Scene, WHOLE, diagram},
        controls::{Press, button, button_with, file_button, icon_button, line, paste_form},
        icons,
    },
};

impl View for Shelf {
    fn view(&self, page: &Page<Msg>) -> Html {
        let pick = file_button(text::PICK_FILE, page.with(Msg::Pick));
        let state = reader_trouble(page).unwrap_or_else(|| match &self.import {
            Import::Reading => line("note", text::READING),
            Import::FileUnreadable => {
                line("warning", text::CANNOT_OPEN.with(&[&text::FILE_UNREADABLE]))
            }
            Import::Refused(Refusal::Format(Format::Backup)) => html! {
                <><p>{text::IS_BACKUP}</p>{button("button", text::RESTORE_IT, page.on(Msg::Restore))}</>
            },
            Import::Refused(refusal) => line("warning", text::refusal(refusal)),
            Import::Nothing | Import::Games(..) => line("note", text::IMPORT_NOTE),
        });
        let content = html! {
            <>
                <section class="card stack">
                    <h2>{text::IMPORT}</h2>
                    {paste_form(text::PASTE_HERE, pick, text::OPEN_TEXT, page.with(Msg::Paste), Some(page.on(Msg::Typed)))}
                    <div class="stack" role="status">{state}</div>
                </section>
                if let Import::Games(games, listed) = &self.import {
                    {imported(page, games, *listed)}
                }
                if let Some(games) = &self.games {
                    {own_games(page, games, self.stored)}
                }
            </>
        };
        sheet(page, text::RECORDS, content)
    }
}

fn row(title: String, details: Html, open: Press, extra: Html) -> Html {
    let lines = html! { <><b>{title}</b>{details}</> };
    html! { <li>{button_with("row", None, lines, open)}{extra}</li> }
}

fn note(words: String) -> Html {
    html! { <span class="note">{words}</span> }
}

fn list(title: String, rows: Vec<Html>, more: Press) -> Html {
    html! {
        <section class="stack">
            <h2>{title}</h2>
            if rows.is_empty() {
                {line("note", text::NO_GAMES)}
            } else {
                <ul class="card rows">{for rows}</ul>
            }
            if more.is_some() {
                {button("button", text::SHOW_MORE, more)}
            }
        </section>
    }
}

fn imported(page: &Page<Msg>, games: &[Result<Record, Refusal>], listed: usize) -> Html {
    if let [Ok(record)] = games {
        return html! {
            <section class="card stack">
                <h2>{text::CHECK_READING}</h2>
                {as_read(record)}
                {button("button primary", text::OPEN_REVIEW, page.on(Msg::OpenImported(0)))}
            </section>
        };
    }
    let game = |(index, game): (usize, &Result<Record, Refusal>)| {
        let number = text::GAME_NUMBER.with(&[&(index + 1)]);
        match game {
            Ok(record) => {
                let title = number + &text::names(&record.title, &record.players);
                let details =
                    if record.skipped.is_empty() { note(opening(record)) } else { as_read(record) };
                row(title, details, Some(page.on(Msg::OpenImported(index))), Html::default())
            }
            Err(refusal) => row(number, note(text::refusal(refusal)), None, Html::default()),
        }
    };
    let more = (games.len() > listed).then(|| page.on(Msg::MoreImported));
    let rows = games.iter().take(listed).enumerate().map(game).collect();
    list(text::CHOOSE_GAME.with(&[&games.len()]), rows, more)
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

fn own_games(page: &Page<Msg>, games: &[(String, SavedGame)], stored: usize) -> Html {
    let game = |(key, saved): &(String, SavedGame)| {
        let delete =
            icon_button(icons::BIN, text::DELETE, Some(page.on(Msg::AskToDelete(key.clone()))));
        let title = format!("{} · {}", text::result(saved), text::date(saved.started));
        row(title, note(text::summary(saved)), Some(page.on(Msg::Open(key.clone()))), delete)
    };
    let more = (stored > games.len()).then(|| page.on(Msg::More));
    list(text::MY_GAMES.with(&[&stored]), games.iter().map(game).collect(), more)
}
