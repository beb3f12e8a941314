//! Events of the whole page.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, Event, EventTarget, KeyboardEvent, PointerEvent};

use super::{App, Sender, keys};
use crate::browser::{self, sound};

/// Each runs first, within its event, which `preventDefault`, sound and a closing page all need, so it
/// may read the app but changes it only through the sender.
type Listener = fn(&App, &Event);

pub fn all(sender: &Sender) -> Vec<EventListener> {
    let listen = |target: &EventTarget, name: &'static str, listener: Listener| {
        let sender = sender.clone();
        EventListener::new_with_options(
            target,
            name,
            EventListenerOptions { phase: EventListenerPhase::Capture, passive: false },
            move |event| {
                if let Some(app) = sender.0.get_component() {
                    listener(&app, event);
                }
            },
        )
    };
    let (window, document) = (browser::window(), browser::document());
    vec![
        listen(&window, "hashchange", |app, _| app.sender.send(App::follow_address)),
        listen(&window, "storage", |app, _| app.sender.send(App::load_settings)),
        listen(&window, "pagehide", |app, _| before_leaving(app)),
        listen(&document, "visibilitychange", on_visibility),
        listen(&document, "keydown", on_key),
        listen(&document, "pointerdown", on_pointer),
        listen(&document, "click", |app, _| wake_sound(app)),
        listen(&document, "dragover", |_, event| drop(dropped_files(event))),
        listen(&document, "drop", on_drop),
    ]
}

/// A hidden page may be closed without another word.
fn before_leaving(app: &App) {
    app.keep_clock();
    if let Some(reviewing) = app.reviewing() {
        reviewing.set_down();
    }
}

fn on_visibility(app: &App, _: &Event) {
    before_leaving(app);
    // A page that was frozen has missed what other tabs said.
    app.sender.send(|app| app.look_for_other_tabs());
}

fn wake_sound(app: &App) {
    if app.settings.sound {
        sound::wake();
    }
}

fn on_key(app: &App, event: &Event) {
    // Autofill sends a plain event under this name.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    if !app.by_keyboard.get() && (event.key() == "Tab" || is_focused_unclicked(app, event)) {
        app.by_keyboard.set(true);
        app.sender.send(|_| ());
    }
    if let Some(action) = keys::action(app, event) {
        event.prevent_default();
        if matches!(event.key().as_str(), "Enter" | " ") {
            wake_sound(app);
        }
        app.sender.send(action);
    }
}

/// A screen reader moves the focus to a point or a button with neither Tab nor a click.
fn is_focused_unclicked(app: &App, event: &Event) -> bool {
    let focused = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    focused.is_some_and(|focused| {
        app.dialog.is_none()
            && focused.matches("[data-point], button").unwrap_or(false)
            && !focused.contains(app.pointed_at.borrow().as_ref())
    })
}

fn on_pointer(app: &App, event: &Event) {
    // A dialog gives the focus back to what was clicked before it.
    if app.dialog.is_none() {
        app.pointed_at.replace(event.target().map(JsCast::unchecked_into));
    }
    let is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
    if app.by_keyboard.take() || app.has_mouse != is_mouse {
        app.sender.send(move |app| app.has_mouse = is_mouse);
    }
}

/// Left to itself, the browser would leave the page to show a dropped file.
fn dropped_files(event: &Event) -> Option<web_sys::FileList> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer()?;
    transfer.types().includes(&"Files".into(), 0).then(|| event.prevent_default())?;
    transfer.files()
}

fn on_drop(app: &App, event: &Event) {
    if let Some(file) = dropped_files(event).and_then(|files| files.get(0)) {
        app.sender.send(|app| app.import_file(file));
    }
}
