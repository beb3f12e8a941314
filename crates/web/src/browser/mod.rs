//! The browser's services, each behind a few plain functions.

pub mod files;
pub mod local;
pub mod picture;
pub mod sound;
pub mod store;
pub mod worker;

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{Document, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    find(selector).map(|element| element.focus());
}

/// Whether some element has the focus.
pub fn has_focus() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() != "BODY")
}

/// Runs `work` once the next frame is drawn, so that it does not hold up what the player sees.
pub fn after_paint(work: Box<dyn FnOnce()>) {
    /// Other threads finish the frame, and with few cores they should have them first.
    const FINISHING_MS: u32 = 8;
    thread_local!(static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default());
    if WAITING.with_borrow(Vec::is_empty) {
        let in_frame = Closure::once_into_js(|| {
            let due = WAITING.take();
            Timeout::new(FINISHING_MS, || due.into_iter().for_each(|work| work())).forget();
        });
        window().request_animation_frame(in_frame.unchecked_ref()).ok();
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(work));
}

/// Unix time in milliseconds.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

/// A Unix time as local `2026-12-25 14:05`.
pub fn date(unix_ms: u64) -> String {
    let date = js_sys::Date::new(&(unix_ms as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}
