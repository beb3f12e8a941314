//! The Web Worker: a question in, an answer out. `web/site/worker.js` calls this.

use std::cell::RefCell;

use coach::Coach;
use wasm_bindgen::prelude::*;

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

/// `undefined` if the question cannot be read.
#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Option<Vec<u8>> {
    let asked = now();
    let question = messages::decode(question)?;
    let answer = COACH.with_borrow_mut(|coach| coach.answer(&question, &|| (now() - asked) as u64));
    Some(messages::encode(&answer))
}
