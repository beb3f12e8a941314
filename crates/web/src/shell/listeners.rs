//! Events of the whole page. Each is heard first, before any control hears it.

use std::{cell::RefCell, rc::Rc};

use app::{
    input::{Focus, Input, Key, Tap, Taps},
    navigation::ScreenKind,
    runtime::AppMsg,
};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, EventTarget, KeyboardEvent, MouseEvent, Node,
    PointerEvent,
};

use super::runtime::Runtime;
use crate::{
    browser::{dom, history, sound},
    ui::{board::point_of, controls::file_of},
};

struct Listeners {
    runtime: Rc<Runtime>,
    taps: RefCell<Taps>,
    /// What was last clicked or tapped.
    pointed_at: RefCell<Option<Node>>,
}

pub fn all(runtime: &Rc<Runtime>) -> Vec<EventListener> {
    let (taps, pointed_at) = Default::default();
    let listeners = Rc::new(Listeners { runtime: runtime.clone(), taps, pointed_at });
    let listen = |target: &EventTarget,
                  name: &'static str,
                  receive: fn(&Listeners, &Event) -> Option<AppMsg>| {
        let listeners = listeners.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(target, name, options, move |event| {
            if let Some(message) = receive(&listeners, event) {
                listeners.runtime.send(message);
            }
        })
    };
    let (window, document) = (dom::window(), dom::document());
    let mut all = vec![
        listen(&window, "popstate", Listeners::moved_in_history),
        listen(&window, "hashchange", |_, _| Some(AppMsg::Address(history::route()))),
        listen(&window, "storage", |_, _| Some(AppMsg::SettingsChanged)),
        listen(&window, "pagehide", |_, _| Some(AppMsg::Visible(false))),
        listen(&window, "pageshow", |_, _| Some(AppMsg::Visible(!dom::document().hidden()))),
        listen(&document, "visibilitychange", |_, _| {
            Some(AppMsg::Visible(!dom::document().hidden()))
        }),
        listen(&window, "beforeunload", Listeners::leaving),
        listen(&document, "keydown", Listeners::key),
        listen(&document, "pointerdown", Listeners::pointer),
        listen(&document, "click", Listeners::click),
        listen(&document, "paste", Listeners::pasted),
        listen(&document, "dragover", |_, event| dropped_files(event).and(None)),
        listen(&document, "drop", |_, event| {
            Some(AppMsg::Dropped(file_of(dropped_files(event)?.get(0)?)))
        }),
    ];
    let other_tabs = runtime.other_tabs.as_ref();
    all.extend(
        other_tabs.map(|tabs| listen(tabs, "message", |_, _| Some(AppMsg::StoredElsewhere))),
    );
    all
}

impl Listeners {
    fn moved_in_history(&self, _: &Event) -> Option<AppMsg> {
        let route = history::route();
        let is_caught = self.runtime.history.caught_back()
            && route == self.runtime.app.borrow().navigator.route;
        Some(if is_caught { AppMsg::Back } else { AppMsg::Address(route) })
    }

    /// Anything else that is unsaved fits in localStorage, and is stored by the next page to open.
    fn leaving(&self, event: &Event) -> Option<AppMsg> {
        if self.runtime.app.borrow().context.store.is_storing_tree() {
            event.prevent_default();
        }
        None
    }

    /// A word processor copies a picture of its text too, and in a field the text is what is meant.
    fn pasted(&self, event: &Event) -> Option<AppMsg> {
        let kind = self.runtime.app.borrow().navigator.screen.as_ref()?.kind;
        let transfer = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
        let is_text = focus_of(event.target()?.unchecked_ref()) == Focus::Field
            && transfer.types().includes(&"text/plain".into(), 0);
        let takes_files =
            matches!(kind, ScreenKind::Records | ScreenKind::Study | ScreenKind::Picture);
        let file =
            transfer.files()?.get(0).filter(|_| takes_files && !is_text && !self.has_dialog())?;
        event.prevent_default();
        Some(AppMsg::Dropped(file_of(file)))
    }

    fn wake_sound(&self) {
        if self.runtime.app.borrow().context.settings.sound {
            sound::wake();
        }
    }

    fn has_dialog(&self) -> bool {
        self.runtime.app.borrow().navigator.dialog.is_some()
    }

    fn key(&self, event: &Event) -> Option<AppMsg> {
        // Autofill sends a plain event under this name.
        let event = event.dyn_ref::<KeyboardEvent>()?;
        let target: Element = event.target()?.dyn_into().ok()?;
        let focus = self
            .runtime
            .focus_and_scroll
            .borrow()
            .coming_point()
            .map_or_else(|| focus_of(&target), Focus::Point);
        // A screen reader moves the focus to a point or a button with neither Tab nor a click.
        let was_not_clicked = matches!(focus, Focus::Point(_) | Focus::Button)
            && !self.has_dialog()
            && !target.contains(self.pointed_at.borrow().as_ref());
        if event.key() == "Tab" || was_not_clicked {
            self.runtime.send(AppMsg::KeysUsed);
        }
        let mut key = Key::read(&event.key(), &event.code()).filter(|_| !event.alt_key())?;
        if event.ctrl_key() || event.meta_key() {
            key = key.with_control(event.shift_key())?;
        }
        let input = self.runtime.app.borrow().meaning(key, focus)?;
        event.prevent_default();
        if key == Key::Enter {
            self.wake_sound();
        }
        (input != Input::Restart || !event.repeat()).then_some(AppMsg::Input(input))
    }

    fn pointer(&self, event: &Event) -> Option<AppMsg> {
        // A dialog gives the focus back to what was clicked before it.
        if !self.has_dialog() {
            self.pointed_at.replace(event.target().map(JsCast::unchecked_into));
        }
        Some(AppMsg::Pointer {
            is_mouse: event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse",
        })
    }

    fn click(&self, event: &Event) -> Option<AppMsg> {
        self.wake_sound();
        // A key or a screen reader clicks with no count.
        let event = Some(event.unchecked_ref::<MouseEvent>()).filter(|event| event.detail() > 0)?;
        let target = event.target()?.dyn_into::<Element>().ok()?;
        let control = target.closest("button, a, label, textarea, dialog, .board").ok()??;
        let target = match control.matches("button, a, label") {
            Ok(true) => control.get_attribute("aria-label").or_else(|| control.text_content())?,
            _ => control.tag_name(),
        };
        let tap =
            Tap { ms: event.time_stamp() as u64, x: event.client_x(), y: event.client_y(), target };
        if !self.taps.borrow_mut().admits(tap) {
            event.prevent_default();
            event.stop_propagation();
        }
        None
    }
}

fn focus_of(element: &Element) -> Focus {
    match element.tag_name().as_str() {
        "TEXTAREA" => Focus::Field,
        "INPUT" if element.matches("[type=text]") == Ok(true) => Focus::Field,
        "INPUT" | "SELECT" => Focus::Choice,
        "BUTTON" | "A" => Focus::Button,
        _ => point_of(element).map_or(Focus::Nothing, Focus::Point),
    }
}

/// Left to itself, the browser would leave the page to show a dropped file.
fn dropped_files(event: &Event) -> Option<web_sys::FileList> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer()?;
    transfer.types().includes(&"Files".into(), 0).then(|| event.prevent_default())?;
    transfer.files()
}
