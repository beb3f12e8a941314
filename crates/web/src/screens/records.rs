//! 棋谱: the player's finished games, and records from elsewhere.

use play::{
    Route,
    stored::{Entry, GAMES, SavedGame},
};
use records::{Record, Refusal};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use super::page;
use crate::{
    app::App,
    browser::{
        self, files,
        store::{self, Transaction},
    },
    dialogs::Dialog,
    icons, text,
    widgets::{
        Press, button, button_with, element, file_button, group, icon_button, status, when, words,
    },
};

/// How many more games a list shows at a time.
const PAGE: usize = 30;

#[derive(Default)]
pub struct Shelf {
    /// The newest games with their keys; `None` until they are read.
    games: Option<Vec<(String, SavedGame)>>,
    stored: usize,
    more_pages: usize,
    /// The games of a file that has several.
    imported: Vec<Result<Record, Refusal>>,
    more_imported_pages: usize,
    /// Why the last import failed.
    refusal: String,
}

impl App {
    pub fn load_shelf(&mut self) {
        if self.route == Some(Route::Records) {
            self.after(newest(PAGE * (1 + self.shelf.more_pages)), |app, read| {
                app.shelve(read.unwrap_or_default())
            });
        }
    }

    fn shelve(&mut self, (stored, entries): (usize, Vec<Entry>)) {
        let mut games = Vec::new();
        let unread = stored - entries.len();
        for (key, raw) in entries {
            match SavedGame::read(&raw) {
                Ok(game) => games.push((key, game)),
                Err(why) => self.unreadable(why, text::A_RECORD, (key, raw)),
            }
        }
        (self.shelf.stored, self.shelf.games) = (games.len() + unread, Some(games));
    }

    pub fn delete_game(&mut self) {
        if let Some(Dialog::Delete(key)) = &self.dialog {
            self.write(Vec::new(), Some(key.clone()), Self::load_shelf);
        }
    }

    pub fn import_file(&mut self, file: File) {
        if file.size() > records::MOST_BYTES as f64 {
            return self.import(Err(Refusal::TooLarge));
        }
        self.after(async move { files::bytes_of(&file).await }, |app, bytes| match bytes {
            Some(bytes) => app.import(records::decode(&bytes, files::gb18030)),
            None => app.tell(text::CANNOT_OPEN.with(&[&text::FILE_UNREADABLE])),
        });
    }

    fn import_pasted(&mut self) {
        let pasted = browser::find("textarea")
            .map(|it| it.unchecked_into::<HtmlTextAreaElement>().value())
            .unwrap_or_default();
        self.import(if pasted.len() > records::MOST_BYTES {
            Err(Refusal::TooLarge)
        } else {
            Ok(pasted)
        });
    }

    fn import(&mut self, content: Result<String, Refusal>) {
        let mut games = content
            .and_then(|content| records::read(&content))
            .unwrap_or_else(|refusal| vec![Err(refusal)]);
        let only = if games.len() == 1 { games.pop() } else { None };
        (self.shelf.imported, self.shelf.more_imported_pages, self.shelf.refusal) =
            (Vec::new(), 0, String::new());
        match only {
            Some(Ok(record)) => return self.review_imported(record),
            Some(Err(refusal)) => self.shelf.refusal = text::refusal(&refusal),
            None => self.shelf.imported = games,
        }
        self.go(&Route::Records);
    }
}

/// How many games are stored, and the newest `count` of them.
async fn newest(count: usize) -> store::Result<(usize, Vec<Entry>)> {
    let store = Transaction::begin(false).await?;
    let (keys, mut entries) = (store.keys(GAMES).await?, Vec::new());
    for key in keys.iter().rev().take(count) {
        entries.push((key.clone(), store.get(key).await?.unwrap_or_default()));
    }
    Ok((keys.len(), entries))
}

pub fn view(app: &App) -> Html {
    page(
        app,
        text::RECORDS,
        vec![
            import_form(app),
            when(!app.shelf.imported.is_empty(), || imported(app)),
            own_games(app),
        ],
    )
}

fn import_form(app: &App) -> Html {
    let prompt = text::PASTE_HERE.get();
    let buttons = vec![
        file_button(app, text::PICK_FILE, App::import_file),
        button("button primary", text::OPEN_TEXT, app.press(App::import_pasted)),
    ];
    let parts = vec![
        words("h2", "", text::IMPORT),
        html! { <textarea rows="2" aria-label={prompt} placeholder={prompt} spellcheck="false" autocapitalize="off" /> },
        group("div", "buttons", buttons),
        status(
            "",
            if app.shelf.refusal.is_empty() {
                words("p", "note", text::IMPORT_NOTE)
            } else {
                words("p", "warning", app.shelf.refusal.clone())
            },
        ),
    ];
    group("section", "card stack", parts)
}

fn row(title: String, details: String, open: Press, extra: Html) -> Html {
    let lines = [words("b", "", title), words("span", "note", details)].into_iter().collect();
    group("li", "", vec![button_with("row", None, lines, open), extra])
}

fn list(title: String, rows: Vec<Html>, more: Press) -> Html {
    let more = when(more.is_some(), || button("button", text::SHOW_MORE, more));
    let rows = if rows.is_empty() {
        words("p", "note", text::NO_GAMES)
    } else {
        group("ul", "card rows", rows)
    };
    group("section", "stack", vec![words("h2", "", title), rows, more])
}

fn imported(app: &App) -> Html {
    let (games, shown) = (&app.shelf.imported, PAGE * (1 + app.shelf.more_imported_pages));
    let game = |(index, game): (usize, &Result<Record, Refusal>)| {
        let number = text::GAME_NUMBER.with(&[&(index + 1)]);
        match game.clone() {
            Ok(record) => {
                let opening: Vec<_> =
                    record.moves.iter().take(5).map(|&point| text::point(point)).collect();
                let details = format!(
                    "{} · {}",
                    text::MOVES_PLAYED.with(&[&record.moves.len()]),
                    opening.join(" ")
                );
                let title = format!("{number} {}", super::review::names(&record));
                row(
                    title,
                    details,
                    app.press(move |app| app.review_imported(record.clone())),
                    Html::default(),
                )
            }
            Err(refusal) => row(number, text::refusal(&refusal), None, Html::default()),
        }
    };
    let more = app.press_if(games.len() > shown, |app| app.shelf.more_imported_pages += 1);
    list(
        text::CHOOSE_GAME.with(&[&games.len()]),
        games.iter().take(shown).enumerate().map(game).collect(),
        more,
    )
}

fn own_games(app: &App) -> Html {
    let Some(games) = &app.shelf.games else { return element("section", "", Html::default()) };
    let game = |(key, saved): &(String, SavedGame)| {
        let (key, opened) = (key.clone(), saved.clone());
        let delete = icon_button(
            icons::BIN,
            text::DELETE,
            app.press(move |app| app.open(Dialog::Delete(key.clone()))),
        );
        let title = format!("{} · {}", text::result(saved), browser::date(saved.started));
        row(title, text::summary(saved), app.press(move |app| app.review_own(&opened)), delete)
    };
    let more = app.press_if(app.shelf.stored > games.len(), |app| {
        app.shelf.more_pages += 1;
        app.load_shelf();
    });
    list(text::MY_GAMES.with(&[&app.shelf.stored]), games.iter().map(game).collect(), more)
}
