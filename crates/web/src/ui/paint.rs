use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, closure::Closure};

/// Other threads finish the frame, and with few cores they should have them first.
const FINISHING_MS: u32 = 8;
/// A hidden page gets no frames.
const LONGEST_MS: u32 = 250;

thread_local! {
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default();
    static TIMER: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Runs `work`, in turn, once the next frame is drawn, so that it does not hold up what the
/// player sees.
pub fn after_paint(work: Box<dyn FnOnce()>) {
    if WAITING.with_borrow(Vec::is_empty) {
        let in_frame = Closure::once_into_js(|| run_after(FINISHING_MS));
        web_sys::window().map(|it| it.request_animation_frame(in_frame.unchecked_ref()));
        run_after(LONGEST_MS);
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(work));
}

/// Runs `work` now, unless that would overtake what waits for the frame.
pub fn in_turn(work: Box<dyn FnOnce()>) {
    if WAITING.with_borrow(Vec::is_empty) { work() } else { after_paint(work) }
}

fn run_after(ms: u32) {
    TIMER.set(Some(Timeout::new(ms, || WAITING.take().into_iter().for_each(|work| work()))));
}
