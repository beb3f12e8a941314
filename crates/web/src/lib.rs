//! The page. It draws what `app` decides and talks to the browser. `site/page/boot.js` starts it.
//!
//! Each feature has a folder with its views and its words. Those use `layout`, `ui` and `text`, and
//! `shell` ties them to `browser`.

// First, so that the other modules have its macro.
#[macro_use]
mod text;

mod attempt;
mod browser;
mod dialogs;
mod game;
mod layout;
mod picture;
mod practice;
mod printing;
mod progress;
mod records;
mod review;
mod sets;
mod shell;
mod study;
mod ui;

use wasm_bindgen::prelude::*;

/// Takes over `root`. `on_panic` is called with the cause if the page cannot go on.
#[wasm_bindgen]
pub fn start(
    root: web_sys::Element,
    computer: String,
    reader: String,
    add_later_styles: js_sys::Function,
    on_panic: js_sys::Function,
) {
    thread_local!(static ON_PANIC: std::cell::OnceCell<js_sys::Function> = const { std::cell::OnceCell::new() });
    ON_PANIC.with(|slot| slot.set(on_panic)).ok();
    yew::set_custom_panic_hook(Box::new(|panic| {
        ON_PANIC.with(|slot| {
            slot.get().map(|tell| tell.call1(&JsValue::NULL, &panic.to_string().into()))
        });
    }));
    let scripts = shell::Scripts { computer, reader, add_later_styles };
    yew::Renderer::<shell::Root>::with_root_and_props(root, scripts).render();
}
