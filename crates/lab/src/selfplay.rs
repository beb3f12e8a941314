//! Self-play, which is where all the weights and puzzles come from.

use std::{
    collections::HashMap,
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use engine::{
    Engine, Limits, Score,
    model::layout::MOVE_SCALE,
    position::{Cell, Forced},
};
use fastrand::Rng;
use rules::Moves;

use crate::{jobs, openings, sample::Sample, variant::SelfPlay};

/// A game this long is hardly ever decided, and teaches little.
const MOST_STONES: usize = 110;
const OPENING_TOLERANCE: i32 = 220;
/// How much of a label comes from later in the game rather than from the position's own search.
const HINDSIGHT: f32 = 0.65;
/// Search mostly judges positions after moves that are not the best, so some of those are
/// labelled too, beside the game.
const DETOUR_CHANCE: f32 = 0.5;
const DETOUR_TEMPERATURE: f32 = 1.4;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    games: u64,
    #[command(flatten)]
    play: SelfPlay,
}

pub fn run(args: &Args) -> Result<()> {
    let (model, tuning) = (&args.play.variant.model()?, args.play.variant.tuning()?);
    let start = || {
        let mut engines = HashMap::new();
        move |game: u64| {
            let rule = jobs::rule_of(game);
            let engine = engines.entry(rule).or_insert_with(|| Engine::with(rule, model, 1 << 19));
            engine.tuning = tuning;
            engine.forget();
            Ok(play(engine, &mut args.play.rng(game), args.play.nodes))
        }
    };
    jobs::run(args.games, args.play.threads, start, |samples: Vec<Sample>, _| {
        let text: String = samples.iter().map(|sample| format!("{sample}\n")).collect();
        io::stdout().write_all(text.as_bytes())?;
        Ok(ControlFlow::Continue(()))
    })
}

fn play(engine: &mut Engine, rng: &mut Rng, nodes: u64) -> Vec<Sample> {
    let mut moves = Moves::from(openings::generate(engine, rng, OPENING_TOLERANCE).moves());
    let (mut game, mut detours) = (Vec::new(), Vec::new());
    while moves.len() < MOST_STONES {
        if let Forced::Block(cell) = engine.position.forced() {
            engine.position.play(cell);
            moves.push(cell.into());
            continue;
        }
        let Some((sample, score)) = label(engine, &moves, nodes) else { break };
        let best = sample.best;
        game.push(sample);
        if score.end().is_some_and(|end| end <= moves.len() + 7) {
            break;
        }
        if rng.f32() < DETOUR_CHANCE {
            detours.extend(detour(engine, moves.clone(), best.into(), rng, nodes));
        }
        engine.position.play(best.into());
        moves.push(best);
    }
    for index in (1..game.len()).rev() {
        let later = &game[index];
        let same_side = (later.moves.len() - game[index - 1].moves.len()).is_multiple_of(2);
        let hindsight = if same_side { later.chance } else { 1.0 - later.chance };
        game[index - 1].chance += HINDSIGHT * (hindsight - game[index - 1].chance);
    }
    game.extend(detours);
    game
}

fn label(engine: &mut Engine, moves: &Moves, nodes: u64) -> Option<(Sample, Score)> {
    let found = engine.search(Limits::analysis(nodes))?;
    let sample = Sample {
        rule: engine.position.rule(),
        moves: moves.clone(),
        best: found.best,
        chance: found.score.win_chance(),
    };
    Some((sample, found.score))
}

/// Labels the position after a few plausible moves, the first of which is not `avoid`.
fn detour(
    engine: &mut Engine,
    mut moves: Moves,
    avoid: Cell,
    rng: &mut Rng,
    nodes: u64,
) -> Option<Sample> {
    let start = moves.len();
    let mut wanted = rng.u32(1..=3);
    loop {
        let next = match engine.position.forced() {
            Forced::Block(cell) => Some(cell),
            Forced::Free if wanted > 0 => {
                wanted -= 1;
                plausible_move(engine, avoid, rng)
            }
            _ => None,
        };
        let Some(cell) = next else { break };
        engine.position.play(cell);
        moves.push(cell.into());
    }
    let sample = if moves.len() > start { label(engine, &moves, nodes) } else { None };
    (start..moves.len()).for_each(|_| engine.position.undo());
    sample.map(|(sample, _)| sample)
}

/// Draws a move by its score, through the Gumbel trick.
fn plausible_move(engine: &mut Engine, avoid: Cell, rng: &mut Rng) -> Option<Cell> {
    let position = &mut engine.position;
    let (danger, moves) = position.defences();
    let moves = moves & position.linked();
    let scores = engine.evaluator.move_scores(position, danger, moves);
    let mut noise = || -(-rng.f32().ln()).ln() * DETOUR_TEMPERATURE * MOVE_SCALE as f32;
    moves
        .filter(|&cell| cell != avoid && position.is_legal(cell))
        .max_by_key(|cell| i32::from(scores[cell.index()]) + noise().clamp(-1e3, 1e3) as i32)
}
