//! Fits the factor that turns the engine's log-odds into the winning chances shown to players.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use coach::Coach;
use review::{Effort, Evaluation, ReviewJob, ReviewJobResult, SearchRequest};
use rules::{Color, Outcome};

use crate::{games::RungGame, parallel};

/// Only every fifth position is used, since neighbours are much alike. An odd step samples both
/// colours.
const EVERY: usize = 5;
const BANDS: u16 = 10;

/// A position without a proof, and Black's score in its game.
type ScoredPosition = (Evaluation, f64);

pub fn run(games: &[RungGame]) -> Result<()> {
    let start = || {
        let mut coach = Coach::default();
        move |index: u64| Ok(samples(&mut coach, &games[index as usize], index as usize % EVERY))
    };
    let mut all = Vec::new();
    parallel::run(games.len() as u64, 2, start, |samples, _| {
        all.extend(samples);
        Ok(ControlFlow::Continue(()))
    })?;
    let losses = (1..=100).map(|it| f64::from(it) / 100.0).map(|it| (loss(&all, it), it));
    let (least, factor) = losses.min_by(|a, b| a.0.total_cmp(&b.0)).context("no factor")?;
    println!("{} positions of {} games", all.len(), games.len());
    println!(
        "the best factor on the log-odds is {factor}: log loss {least:.3}, for {:.3} unscaled",
        loss(&all, 1.0)
    );
    println!("shown  scored  positions");
    for band in 0..BANDS {
        let shown = |(evaluation, _): &ScoredPosition| evaluation.shown_chance(Color::Black);
        let those: Vec<_> = all.iter().filter(|it| shown(it) * BANDS / 1000 == band).collect();
        let mean = |of: &dyn Fn(&ScoredPosition) -> f64| {
            those.iter().map(|it| of(it)).sum::<f64>() / those.len() as f64
        };
        if !those.is_empty() {
            let (shown, scored) =
                (mean(&|it| f64::from(shown(it)) / 10.0), mean(&|it| 100.0 * it.1));
            println!("{shown:4.0}%  {scored:5.0}%  {:9}", those.len());
        }
    }
    Ok(())
}

fn samples(
    coach: &mut Coach,
    RungGame { game, .. }: &RungGame,
    first: usize,
) -> Vec<ScoredPosition> {
    let score = match game.outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == Color::Black),
        _ => 0.5,
    };
    let sample = |count| {
        let job =
            SearchRequest { game: game.rewound_to(count), without: None, effort: Effort::Usual };
        match coach.do_review_job(&ReviewJob::Search(job)) {
            ReviewJobResult::Line(Some(it)) if it.evaluation.winner.is_none() => {
                Some((it.evaluation, score))
            }
            _ => None,
        }
    };
    (first + 1..game.moves().len()).step_by(EVERY).filter_map(sample).collect()
}

fn loss(samples: &[ScoredPosition], factor: f64) -> f64 {
    let of = |&(evaluation, score): &ScoredPosition| {
        let [black, white] =
            [Color::Black, Color::White].map(|it| f64::from(evaluation.chance_of(it)).powf(factor));
        (black + white).ln() - score * black.ln() - (1.0 - score) * white.ln()
    };
    samples.iter().map(of).sum::<f64>() / samples.len() as f64
}
