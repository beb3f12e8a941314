//! A labelled position, as `lab selfplay` writes it and `lab fit` reads it.

use std::{
    fmt,
    fs::File,
    io::{BufRead, BufReader},
    path::PathBuf,
    str::FromStr,
};

use anyhow::{Context, Error, Result, bail};
use engine::Score;
use rules::{Moves, Point, Rule};

pub struct Sample {
    pub rule: Rule,
    pub moves: Moves,
    /// The move that search chose.
    pub best: Point,
    /// The chance that the side to move wins, a draw counting half.
    pub chance: f32,
}

/// The winning chance of the side to move, from 0 to 1. Labels need finer steps than the
/// thousandths that the coach works in.
pub fn win_chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score.value() as f32 / Score::PER_LOGIT as f32).clamp(-30.0, 30.0).exp())
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{:.3}", self.rule, self.moves, self.best, self.chance)
    }
}

impl FromStr for Sample {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let [rule, moves, best, chance] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("expected rule, position, move and chance");
        };
        Ok(Self {
            rule: rule.parse()?,
            moves: moves.parse()?,
            best: best.parse()?,
            chance: chance.parse()?,
        })
    }
}

pub fn read_each(files: &[PathBuf], mut visit: impl FnMut(Sample)) -> Result<()> {
    for path in files {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in BufReader::new(file).lines().enumerate() {
            visit(
                line?.parse().with_context(|| format!("{}, line {}", path.display(), index + 1))?,
            );
        }
    }
    Ok(())
}
