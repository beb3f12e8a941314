//! The Web Worker that reads files, pictures and pasted records, so that a large one does not hold
//! the page. Records and pictures are a part of the download each. `web/site/worker/worker.js`
//! calls this.

use js_sys::{Function, Uint8Array};
use protocol::{ReadRequest, Request};
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

type Reader = fn(&[u8]) -> Option<Vec<u8>>;

/// Calls `send` with the reply. False if the request cannot be read, or its part cannot be fetched.
#[wasm_bindgen]
pub async fn answer(request: Vec<u8>, send: Function) -> bool {
    let reader = match protocol::decode(&request) {
        Some(Request { question: ReadRequest::Picture(..), .. }) => reader_of_pictures().await,
        _ => reader_of_records().await,
    };
    let reply = reader.ok().and_then(|read| read(&request));
    reply.is_some_and(|it| send.call1(&JsValue::NULL, &Uint8Array::from(&it[..])).is_ok())
}

#[wasm_split(pictures, fallible)]
fn reader_of_pictures() -> Result<Reader, SplitLoaderError> {
    Ok(reader::reply_about_picture)
}

#[wasm_split(records, fallible)]
fn reader_of_records() -> Result<Reader, SplitLoaderError> {
    Ok(reader::reply_about_record)
}
