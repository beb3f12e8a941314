//! Measures the search and the VCF solver.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use engine::{
    Engine, Limits, Vcf, benchmark, level_move,
    model::{Model, Network},
};
use rules::{Game, Level, Moves, Outcome, Rule};

use crate::variant::Variant;

const SOLVE_BUDGET: u64 = 20_000_000;

pub fn speed(depth: i32) {
    benchmark(Model::built_in(Network::Large), 1);
    let started = Instant::now();
    let found = benchmark(Model::built_in(Network::Large), depth);
    let seconds = started.elapsed().as_secs_f64();
    let nodes: u64 = found.iter().map(|found| found.nodes).sum();
    println!("moves {}", found.iter().map(|found| found.best).collect::<Moves>());
    println!("nodes {nodes}");
    println!("speed {:.0} nodes/s", nodes as f64 / seconds);
}

pub fn vcf(problems: &[Game]) -> Result<()> {
    let started = Instant::now();
    let mut engine = Engine::new(Rule::Renju);
    let solve = |game| {
        engine.position.set(game);
        engine.vcf(SOLVE_BUDGET)
    };
    let answers: Vec<_> = problems.iter().map(solve).collect();
    println!("{} problems in {:.3?}, set-up included", problems.len(), started.elapsed());
    for (game, answer) in problems.iter().zip(answers) {
        let position = Moves::from(game.moves());
        ensure!(
            answer.line().is_some_and(|line| game.is_vcf(&line)),
            "no valid line for {position}"
        );
        let mut played = game.clone();
        while played.outcome().is_none() {
            engine.position.set(&played);
            let level = if played.turn() == game.turn() { Level::EXPERT } else { Level::NORMAL };
            played.play(level_move(&mut engine, level, 0, &|| 0, &|_| {}).context("no move")?)?;
        }
        ensure!(played.outcome() == Some(Outcome::Win(game.turn())), "高手 did not win {position}");
    }
    println!("every line replays through the rules, and 高手 wins every problem");
    Ok(())
}

pub fn wins(problems: &[Game], nodes: u64, variant: &Variant) -> Result<usize> {
    let mut engine = Engine::with(Rule::Renju, &variant.model()?, engine::TABLE_BYTES);
    engine.tuning = variant.tuning()?;
    let (mut proven, mut likely) = (0, 0);
    for game in problems {
        engine.position.set(game);
        ensure!(
            engine.vcf(SOLVE_BUDGET) == Vcf::None,
            "a VCF is not ruled out in {}",
            Moves::from(game.moves())
        );
        engine.clear_tables();
        let score = engine.search(Limits::analysis(nodes)).context("no move")?.score;
        proven += usize::from(score.is_proven_win());
        likely += usize::from(score.end().is_none() && score.is_decided() && score.value() > 0);
    }
    println!(
        "no VCF in any; {proven} of {} wins proven within {nodes} nodes, and {likely} more likely",
        problems.len()
    );
    Ok(proven)
}
