//! The Web Worker that reads files and pasted records, so that a large one does not hold the page.
//! `web/site/worker/worker.js` calls this.

use js_sys::{Function, Uint8Array};
use reader::reply;
use wasm_bindgen::prelude::*;

/// Calls `send` with the reply. False if the request cannot be read.
#[wasm_bindgen]
pub fn answer(request: &[u8], send: &Function) -> bool {
    reply(request).is_some_and(|it| send.call1(&JsValue::NULL, &Uint8Array::from(&it[..])).is_ok())
}
