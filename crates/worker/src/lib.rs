//! The Web Worker: a request in, its replies out. `web/site/worker/worker.js` calls this.

mod weights;

use std::cell::RefCell;

use coach::Coach;
use engine::{model::Network, position::Position};
use js_sys::{Function, Uint8Array};
use protocol::{Answer, Question, Reply, Request};
use rules::Rule;
use wasm_bindgen::prelude::*;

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

/// Calls `send` with the bytes of each reply, the last one too. False if the request cannot be
/// read, or a part that it needs cannot be loaded.
#[wasm_bindgen]
pub async fn answer(request: Vec<u8>, send: Function) -> bool {
    reply_to(request, send).await.is_some()
}

async fn reply_to(request: Vec<u8>, send: Function) -> Option<()> {
    let Request::<Question> { id, question } = protocol::decode(&request)?;
    for &rule in
        Rule::ALL.iter().filter(|&&it| question.game().is_none_or(|game| game.rule() == it))
    {
        load(coach::network_for(&question), rule).await?;
    }
    let reply =
        |is_last, answer: Answer| post(&send, &protocol::encode(&Reply { id, is_last, answer }));
    // A slow download must not eat the time to think.
    let asked = now();
    let (elapsed_ms, report) = (&|| (now() - asked) as u64, &|answer| reply(false, answer));
    reply(true, COACH.with_borrow_mut(|coach| coach.answer(&question, elapsed_ms, report)));
    Some(())
}

async fn load(network: Network, rule: Rule) -> Option<()> {
    if !COACH.with_borrow(|coach| coach.models[network as usize].has(rule)) {
        let file = weights::fetch(network, rule).await.ok()?;
        COACH.with_borrow_mut(|coach| coach.models[network as usize].add(rule, file));
    }
    Some(())
}

fn post(send: &Function, reply: &[u8]) {
    // The page notices a reply that never comes, and there is no other way to tell it.
    send.call1(&JsValue::NULL, &Uint8Array::from(reply)).ok();
}
