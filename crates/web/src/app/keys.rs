//! The keyboard, and what a tap on the board means on each screen.

use play::{Event, Match, Route};
use rules::Point;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{Action, App};
use crate::{board, browser, text};

/// What a key does, if the page and not the browser is to handle it.
pub fn action(app: &App, event: &KeyboardEvent) -> Option<Action> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let has_board = matches!(app.route, Some(Route::Game | Route::Review(_) | Route::Puzzle(..)));
    // Text fields are only on screens without a board, or in dialogs.
    let is_tabbed_input = app.by_keyboard.get() && target.matches("input").unwrap_or(false);
    if !has_board
        || is_tabbed_input
        || app.dialog.is_some()
        || event.ctrl_key()
        || event.alt_key()
        || event.meta_key()
    {
        return None;
    }
    let on_point = app.keyboard_point();
    let in_review = matches!(app.route, Some(Route::Review(_)));
    let step = |right: i32, up: i32| -> Action { Box::new(move |app| app.move_cursor(right, up)) };
    let key = key(event);
    Some(match key.as_str() {
        // In a review the arrows step through the game, unless Tab has led onto the board.
        "ArrowLeft" if in_review && on_point.is_none() => Box::new(|app| app.step_review(-1)),
        "ArrowRight" if in_review && on_point.is_none() => Box::new(|app| app.step_review(1)),
        "Home" if in_review => Box::new(|app| app.go_to_move(0)),
        "End" if in_review => Box::new(|app| app.go_to_move(usize::MAX)),
        "ArrowUp" | "ArrowDown" if in_review && on_point.is_none() => return None,
        "ArrowLeft" => step(-1, 0),
        "ArrowRight" => step(1, 0),
        "ArrowUp" => step(0, 1),
        "ArrowDown" => step(0, -1),
        "Enter" | " " => match on_point {
            Some(point) => Box::new(move |app| app.tap(app.keyboard_point().unwrap_or(point))),
            None if app.by_keyboard.get() && target.matches("a, button").unwrap_or(false) => {
                return None;
            }
            None => app.preview().map(|_| Box::new(App::confirm))?,
        },
        "Escape" => Box::new(App::cancel),
        "z" | "u" => Box::new(App::undo),
        "r" if !event.repeat() => Box::new(App::restart),
        "h" => Box::new(App::hint),
        _ => return None,
    })
}

/// An input method hides the letter from `key`, and then the key's place stands in for it.
fn key(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    match key.as_str() {
        "Process" | "Unidentified" => code
            .strip_prefix("Key")
            .map_or_else(|| code.replace("Space", " "), str::to_ascii_lowercase),
        letter if letter.len() == 1 => letter.to_ascii_lowercase(),
        other if !other.is_ascii() => code.trim_start_matches("Key").to_ascii_lowercase(),
        _ => key,
    }
}

impl App {
    pub fn preview(&self) -> Option<Point> {
        match self.route {
            Some(Route::Game) => self.current.as_ref()?.preview(),
            _ => self.practice.attempt.as_ref()?.preview,
        }
    }

    /// The point that Tab comes to. It follows taps only once a key is used, because changing the
    /// `tabindex` of the point just tapped would cost each move a style pass.
    pub fn tab_stop(&self) -> Point {
        if self.by_keyboard.get() { self.cursor } else { Point::CENTER }
    }

    /// A selector for where the keyboard goes when its control is gone.
    pub(super) fn home_of_focus(&self) -> String {
        match self.route {
            Some(Route::Game | Route::Puzzle(..)) => format!("[data-point={}]", self.cursor),
            _ => "h1".to_owned(),
        }
    }

    /// The point that the keyboard is on. Keys can come faster than the page is drawn, and then
    /// the focus lags behind the cursor.
    fn keyboard_point(&self) -> Option<Point> {
        if self.wants_focus.as_ref().is_some_and(|selector| selector.contains("data-point")) {
            return Some(self.cursor);
        }
        board::point_of(&browser::document().active_element()?).filter(|_| self.by_keyboard.get())
    }

    /// The first arrow shows where the cursor is, and later ones move it.
    fn move_cursor(&mut self, right: i32, up: i32) {
        let to = self.keyboard_point().or(self.preview()).map_or(self.cursor, |from| {
            Point::new(from.column() + right, from.row() + up).unwrap_or(from)
        });
        self.cursor = to;
        self.by_keyboard.set(true);
        self.wants_focus = Some(format!("[data-point={to}]"));
        self.send(Event::Aim(to));
        self.in_puzzle(&|attempt| attempt.aim(to));
    }

    // The match hears events only while it is on screen, and a puzzle or review exists only
    // then; so each of these reaches just one of them.

    pub fn tap(&mut self, point: Point) {
        self.cursor = point;
        let in_puzzle = self.practice.attempt.as_ref().map(|attempt| &attempt.game);
        let in_match = self.current.as_ref().filter(|it| it.is_shown()).map(Match::game);
        if in_puzzle.or(in_match).is_some_and(|game| game.board()[point].is_some()) {
            self.announcement = text::TAKEN.with(&[&text::point(point)]);
        }
        let confirm = self.settings.confirm;
        self.send(Event::Click(point));
        self.in_puzzle(&|attempt| attempt.click(point, confirm));
        self.try_in_review(point);
    }

    pub fn confirm(&mut self) {
        if let Some(point) = self.preview() {
            self.send(Event::Confirm);
            self.in_puzzle(&|attempt| attempt.click(point, true));
        }
    }

    pub fn cancel(&mut self) {
        self.send(Event::Cancel);
        self.in_puzzle(&|attempt| attempt.preview = None);
        self.step_review(0);
    }

    pub fn undo(&mut self) {
        self.send(Event::Undo);
        self.in_puzzle(&play::Attempt::take_back);
        self.step_review(-1);
    }

    pub fn restart(&mut self) {
        self.restart_after_asking();
        self.in_puzzle(&play::Attempt::start_over);
    }

    pub fn hint(&mut self) {
        self.send(Event::AskForHint);
        self.in_puzzle(&play::Attempt::ask_for_hint);
    }
}
