//! The Web Worker that reads files and pasted records, so that a large one does not hold the page.
//! `web/site/worker/worker.js` calls this.

use js_sys::{Function, Uint8Array};
use protocol::{ReadRequest, Reply, Request, encode};
use wasm_bindgen::prelude::*;

/// The one reply to `request`, unless that cannot be read.
pub fn reply(request: &[u8]) -> Option<Vec<u8>> {
    let Request { id, question } = protocol::decode(request)?;
    Some(match question {
        ReadRequest::Pasted(text) => encode(&Reply::last(id, records::open(text))),
        ReadRequest::File(bytes) => encode(&Reply::last(id, records::open_file(bytes))),
        ReadRequest::Library(text) => encode(&Reply::last(id, records::read_library(text))),
        ReadRequest::Text(bytes) => encode(&Reply::last(id, records::text_of(bytes))),
    })
}

/// Calls `send` with the reply. False if the request cannot be read.
#[wasm_bindgen]
pub fn answer(request: &[u8], send: &Function) -> bool {
    reply(request).is_some_and(|it| send.call1(&JsValue::NULL, &Uint8Array::from(&it[..])).is_ok())
}
