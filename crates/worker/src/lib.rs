//! The Web Worker: a request in, its replies out. `web/site/worker/worker.js` calls this.

mod weights;

use std::cell::RefCell;

use coach::Coach;
use engine::{model::Network, network_of, position::Position};
use js_sys::{Function, Uint8Array};
use protocol::{Answer, Question, Reply, Request};
use rules::{Game, Level, Rule};
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static COACH: RefCell<Coach> = RefCell::new(Coach::new(Default::default()));
}

/// Builds the shape tables as the worker loads, so that a spare worker answers its first question
/// sooner.
#[wasm_bindgen(start)]
fn prepare() {
    // Renju's tables include freestyle's. Exactly five is rare, so its tables are built when it is
    // played.
    Position::new(Rule::Renju);
}

/// Calls `send` with the bytes of each reply, including the last. Returns false if the request
/// cannot be decoded, or the weights that it needs cannot be downloaded.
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
    let answer: Box<Answerer> = match question {
        Question::Move { game, level, seed } if network_of(level) == Network::Small => {
            Box::new(move |coach, _, _| coach.answer_low_rung(&game, level, seed))
        }
        Question::Move { game, level, seed } => searcher_of(game, level, seed).await.ok()?,
        other => answerer_of(other).await.ok()?,
    };
    let reply =
        |is_last, answer: Answer| post(&send, &protocol::encode(&Reply { id, is_last, answer }));
    // Start the clock only now, so that a slow download does not use up the thinking time.
    let asked = now();
    let (elapsed_ms, report) = (&|| (now() - asked) as u64, &|answer| reply(false, answer));
    reply(true, COACH.with_borrow_mut(|coach| answer(coach, elapsed_ms, report)));
    Some(())
}

type Answerer = dyn FnOnce(&mut Coach, &dyn Fn() -> u64, &dyn Fn(Answer)) -> Answer;

/// The full search is fetched with the rungs that use it, as their network is.
#[wasm_split(search, fallible)]
fn searcher_of(game: Game, level: Level, seed: u32) -> Result<Box<Answerer>, SplitLoaderError> {
    Ok(Box::new(move |coach, elapsed_ms, report| {
        coach.answer_move(&game, level, seed, elapsed_ms, report)
    }))
}

/// Hints, reviews, puzzles and analysis are a part of their own, which a plain game never fetches.
#[wasm_split(coach, fallible)]
fn answerer_of(question: Question) -> Result<Box<Answerer>, SplitLoaderError> {
    Ok(Box::new(move |coach, elapsed_ms, report| coach.answer(&question, elapsed_ms, report)))
}

async fn load(network: Network, rule: Rule) -> Option<()> {
    if !COACH.with_borrow(|coach| coach.models[network as usize].has(rule)) {
        let file = weights::fetch(network, rule).await.ok()?;
        COACH.with_borrow_mut(|coach| coach.models[network as usize].add(rule, file));
    }
    Some(())
}

fn post(send: &Function, reply: &[u8]) {
    // A failure here cannot be reported, but the page times out when a reply never comes.
    send.call1(&JsValue::NULL, &Uint8Array::from(reply)).ok();
}
