//! The Web Worker: a request in, its replies out. `web/site/worker/worker.js` calls this.

mod weights;

use std::cell::RefCell;

use coach::Coach;
use engine::position::Position;
use js_sys::{Function, Uint8Array};
use messages::{Answer, Question, Reply, Request};
use rules::Rule;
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
    static COACH: RefCell<Coach> = RefCell::new(Coach::new(Default::default()));
}

/// Builds the tables of shapes as the worker loads, so that a spare is ready for its first question.
#[wasm_bindgen(start)]
fn prepare() {
    // Renju needs those of freestyle too. Exactly five is rare, and waits until it is played.
    Position::new(Rule::Renju);
}

type Answerer = fn(&mut Coach, &Question, &dyn Fn() -> u64, &dyn Fn(Answer)) -> Answer;

/// The easier levels do not search, so the search and all that uses it are a later part.
#[wasm_split(coach, fallible)]
fn whole_coach() -> Result<Answerer, SplitLoaderError> {
    Ok(Coach::answer)
}

/// Calls `send` with the bytes of each reply, the last one too. False if the request cannot be
/// read, or a part that it needs cannot be loaded.
#[wasm_bindgen]
pub async fn answer(request: Vec<u8>, send: Function) -> bool {
    let Some(Request::<Question> { id, question }) = messages::decode(&request) else {
        return false;
    };
    let network = coach::network_for(&question);
    for &rule in Rule::ALL {
        let is_needed = question.game().is_none_or(|game| game.rule() == rule);
        if is_needed && !COACH.with_borrow(|coach| coach.models[network as usize].has(rule)) {
            let Ok(file) = weights::fetch(network, rule).await else { return false };
            COACH.with_borrow_mut(|coach| coach.models[network as usize].add(rule, file));
        }
    }
    let reply = |is_last, answer| {
        let bytes = Uint8Array::from(&messages::encode(&Reply { id, is_last, answer })[..]);
        // The page notices a reply that never comes, and there is no other way to tell it.
        send.call1(&JsValue::NULL, &bytes).ok();
    };
    let end = if let Some(end) = COACH.with_borrow_mut(|coach| coach.answer_by_sight(&question)) {
        end
    } else {
        let Ok(answer) = whole_coach().await else { return false };
        // A slow download must not eat the time to think.
        let asked = now();
        let (elapsed_ms, report) = (&|| (now() - asked) as u64, &|answer| reply(false, answer));
        COACH.with_borrow_mut(|coach| answer(coach, &question, elapsed_ms, report))
    };
    reply(true, end);
    true
}
