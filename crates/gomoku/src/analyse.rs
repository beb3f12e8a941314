use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::value_parser;
use coach::Coach;
use review::EvaluatedLine;
use rules::{Color, Moves, Opening, Point, Rule};
use serde::Serialize;

use crate::positions;

#[derive(clap::Args)]
pub struct AnalyseOptions {
    /// freestyle, renju or standard
    #[arg(long, default_value_t)]
    rule: Rule,
    /// How many moves to give for each position
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    lines: u32,
    /// Nodes for all the lines of a position
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Print an object a line for each position
    #[arg(long)]
    json: bool,
    /// A move string a line, or - for standard input
    file: PathBuf,
}

/// One line of the output of `--json`.
#[derive(Serialize)]
struct PositionJson<'a> {
    opening: Option<String>,
    lines: Vec<LineJson<'a>>,
}

#[derive(Serialize)]
struct LineJson<'a> {
    point: Point,
    black_win_chance: f64,
    engine_chance: f64,
    line: &'a Moves,
}

pub fn run(options: &AnalyseOptions, out: &mut impl Write) -> Result<()> {
    let (mut coach, mut count) = (Coach::default(), 0);
    positions::for_each(options.rule, &options.file, |game| {
        // Clear the table, so that an answer does not depend on earlier positions in the file.
        coach.forget_analyses();
        let analysis = coach.analyse(&game, options.lines as usize, &[], options.nodes, &|_| {});
        let row = PositionJson {
            opening: Opening::of(&game).map(|opening| opening.to_string()),
            lines: analysis.lines.iter().map(line).collect(),
        };
        if options.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&row)?)?);
        }
        count += 1;
        let opening = row.opening.map(|code| format!(", opening {code}")).unwrap_or_default();
        if row.lines.is_empty() {
            return Ok(writeln!(out, "Position {count}{opening}: the game is over")?);
        }
        writeln!(out, "Position {count}{opening}: {:?} to move", game.turn())?;
        for (line, evaluated) in row.lines.iter().zip(&analysis.lines) {
            let chance = match evaluated.evaluation.winner {
                Some(winner) => format!("{winner:?} wins"),
                None => format!("Black {:>4.1}%", 100.0 * line.black_win_chance),
            };
            writeln!(out, "  {:<4} {chance:<11}  {}", line.point.to_string(), line.line)?;
        }
        Ok(())
    })
}

fn line(evaluated: &EvaluatedLine) -> LineJson<'_> {
    let black_win_chance = f64::from(evaluated.evaluation.shown_chance(Color::Black)) / 1000.0;
    let engine_chance = f64::from(evaluated.evaluation.black_chance) / 1000.0;
    LineJson { point: evaluated.line[0], black_win_chance, engine_chance, line: &evaluated.line }
}
