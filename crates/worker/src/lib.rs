//! The Web Worker: a request in, its replies out. `web/site/worker/worker.js` calls this.

use std::cell::RefCell;

use coach::Coach;
use js_sys::{Function, Uint8Array};
use messages::{Answer, Question, Reply, Request};
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// Smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

/// Runs as the worker loads, so that a spare is ready for its first question.
#[wasm_bindgen(start)]
fn prepare() {
    COACH.with_borrow_mut(Coach::warm_up);
}

type Answerer = fn(&mut Coach, &Question, &dyn Fn() -> u64, &dyn Fn(Answer)) -> Answer;

/// A game needs only moves, so the code for hints, reviews and puzzles is a later part.
#[wasm_split(coach, fallible)]
fn whole_coach() -> Result<Answerer, SplitLoaderError> {
    Ok(Coach::answer)
}

/// Calls `send` with the bytes of each reply, the last one too. False if the request cannot be
/// read, or the part that answers it cannot be loaded.
#[wasm_bindgen]
pub async fn answer(request: Vec<u8>, send: Function) -> bool {
    let asked = now();
    let Some(Request { id, question }) = messages::decode(&request) else { return false };
    let reply = |is_last, answer| {
        let bytes = Uint8Array::from(&messages::encode(&Reply { id, is_last, answer })[..]);
        // The page notices a reply that never comes, and there is no other way to tell it.
        send.call1(&JsValue::NULL, &bytes).ok();
    };
    let (elapsed_ms, report) = (&|| (now() - asked) as u64, &|answer| reply(false, answer));
    let end = if let Question::Move { game, level, seed } = &question {
        COACH.with_borrow_mut(|coach| coach.play(game, *level, *seed, elapsed_ms, report))
    } else {
        let Ok(answer) = whole_coach().await else { return false };
        COACH.with_borrow_mut(|coach| answer(coach, &question, elapsed_ms, report))
    };
    reply(true, end);
    true
}
