//! The address bar, and an extra entry in the history that lets Back close a dialog.
//!
//! When the dialog is closed otherwise, the entry stays, to be reused, replaced or skipped. Taking
//! it off would be asynchronous, and race whatever the player does next.

use std::cell::Cell;

use app::navigation::Route;
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

use super::dom::window;

/// The states of the extra entry, and of the one before it.
const OVER: &str = "dialog";
const UNDER: &str = "screen";

pub struct History {
    is_over: Cell<bool>,
}

fn with<T>(call: impl FnOnce(web_sys::History) -> Result<T, JsValue>) -> Option<T> {
    window().history().and_then(call).ok()
}

fn is(state: &str) -> bool {
    with(|history| history.state()).is_some_and(|it| it == state)
}

pub fn route() -> Route {
    Route::read(&window().location().hash().unwrap_or_default())
}

impl History {
    pub fn new() -> Self {
        // The browser would scroll before the screen is drawn.
        with(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
        Self { is_over: Cell::new(is(OVER)) }
    }

    pub fn show(&self, route: &Route, replaces: bool) {
        let (address, replaces) = (route.to_string(), self.is_over.take() || replaces);
        with(|history| match replaces {
            true => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
            false => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
        });
    }

    pub fn catch_back(&self) {
        if !self.is_over.replace(true) {
            with(|history| history.replace_state(&UNDER.into(), ""));
            with(|history| history.push_state(&OVER.into(), ""));
        }
    }

    pub fn go_back(&self) {
        with(|history| history.back());
    }

    /// Call this after each move through the history: whether it was off the extra entry.
    pub fn caught_back(&self) -> bool {
        self.is_over.replace(is(OVER)) && is(UNDER)
    }
}
