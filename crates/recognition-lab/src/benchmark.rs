//! Compares readings with what the pictures are known to show.

use std::{
    fmt, fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use glam::IVec2;
use recognition::{PictureError, Reading};
use rules::{Color, Moves, Point, SIZE};

use crate::{
    drawing::Fonts,
    position::{Position, Stone},
    samples::Sample,
};

#[derive(Default)]
pub struct Tally {
    pub pictures: usize,
    /// With every stone and number right, and placed as its edges say.
    pub exact: usize,
    pub exact_without_doubt: usize,
    pub numbered: usize,
    pub numbered_exact: usize,
    pub refused: usize,
    /// Wrong, with nothing doubtful and nothing left for the player to place.
    pub silently_wrong: usize,
    slowest: Duration,
}

impl Tally {
    /// Reads a file, and says what was amiss, if anything.
    pub fn add(&mut self, file: &[u8], truth: &Position) -> Option<String> {
        let start = Instant::now();
        let reading = recognition::decode(file).and_then(|picture| picture.read());
        self.slowest = self.slowest.max(start.elapsed());
        self.judge(reading, truth)
    }

    fn judge(
        &mut self,
        reading: Result<Reading, PictureError>,
        truth: &Position,
    ) -> Option<String> {
        let is_numbered = truth.stones.iter().flatten().any(|stone| stone.number > 0);
        self.pictures += 1;
        self.numbered += usize::from(is_numbered);
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => {
                self.refused += 1;
                return Some(error.to_string());
            }
        };
        let doubts = reading.doubtful().len();
        let Some(mistakes) = mistakes(&reading, truth) else {
            self.exact += 1;
            self.numbered_exact += usize::from(is_numbered);
            self.exact_without_doubt += usize::from(doubts == 0);
            return (doubts > 0).then(|| format!("exact, with {doubts} doubtful"));
        };
        let only_lacks_place = (reading.left.is_none() || reading.top.is_none())
            && wrong_points(&reading, truth) == Some(Vec::new());
        let is_silent = doubts == 0 && !only_lacks_place;
        self.silently_wrong += usize::from(is_silent);
        Some(format!(
            "{}, with {doubts} doubtful: {mistakes}",
            if is_silent { "SILENTLY WRONG" } else { "wrong" }
        ))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} of {} exact, {} without doubt; ",
            self.exact, self.pictures, self.exact_without_doubt
        )?;
        write!(f, "{} of {} numbered exact; ", self.numbered_exact, self.numbered)?;
        write!(f, "{} refused; {} silently wrong; ", self.refused, self.silently_wrong)?;
        write!(f, "slowest {} ms", self.slowest.as_millis())
    }
}

/// How a reading differs from the truth, if it does.
pub fn mistakes(reading: &Reading, truth: &Position) -> Option<String> {
    let Some(wrong) = wrong_points(reading, truth) else {
        return Some(format!("found {}x{} points", reading.grid.columns, reading.grid.rows));
    };
    let place = [0, 1].map(|axis| match (truth.open_sides[axis], truth.open_sides[axis + 2]) {
        (false, _) => Some(0),
        (true, false) => Some(SIZE - truth.size[axis] as u8),
        (true, true) => None,
    });
    match wrong.len() {
        0 if place == [reading.left, reading.top] => None,
        0 => Some(format!("placed at {:?} and {:?}", reading.left, reading.top)),
        count => Some(format!("{count} points, as {}", wrong[..count.min(3)].join("; "))),
    }
}

/// `None` if the grids differ in size.
fn wrong_points(reading: &Reading, truth: &Position) -> Option<Vec<String>> {
    (IVec2::new(reading.grid.columns.into(), reading.grid.rows.into()) == truth.size)
        .then_some(())?;
    let name =
        |it: Option<Stone>| it.map_or("empty".into(), |it| format!("{:?} {}", it.color, it.number));
    let wrong = reading.points.iter().zip(&truth.stones).enumerate().filter_map(
        |(index, (read, &right))| {
            let read = read.stone.map(|color| Stone { color, number: read.number });
            (read != right).then(|| {
                format!("{} at {} read as {}", name(right), truth.point(index), name(read))
            })
        },
    );
    Some(wrong.collect())
}

/// Reads the pictures that a folder's `expected.tsv` lists. Its columns are the file, Black's
/// stones, White's stones, and the numbered moves or `-`.
pub fn folder(folder: &Path) -> Result<Tally> {
    let read =
        |name: &str| fs::read(folder.join(name)).with_context(|| format!("cannot read {name}"));
    let mut tally = Tally::default();
    for line in String::from_utf8(read("expected.tsv")?)?.lines().filter(|it| !it.starts_with('#'))
    {
        let [name, black, white, order, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("this line lacks columns: {line}");
        };
        let order: Moves = order.trim_matches('-').parse()?;
        let mut truth = Position::empty(IVec2::splat(SIZE.into()));
        for (color, points) in [(Color::Black, black), (Color::White, white)] {
            for &point in points.parse::<Moves>()?.iter() {
                let number = order.iter().position(|&it| it == point).map_or(0, |at| at as u8 + 1);
                truth.stones[index(point)] = Some(Stone { color, number });
            }
        }
        if let Some(remark) = tally.add(&read(name)?, &truth) {
            println!("{name}: {remark}");
        }
    }
    Ok(tally)
}

fn index(point: Point) -> usize {
    (point.row_from_top() * i32::from(SIZE) + point.column()) as usize
}

/// Reads freshly drawn pictures, one for each seed. Those with a remark are saved in `keep`.
pub fn drawn(
    fonts: &Fonts,
    sample: Sample,
    seeds: std::ops::Range<u64>,
    keep: Option<&Path>,
) -> Result<Tally> {
    let mut tally = Tally::default();
    for seed in seeds {
        let (truth, file) = sample.draw(fonts, seed);
        if let Some(remark) = tally.add(&file, &truth) {
            let name = sample.file_name(seed);
            println!("{name}: {remark}");
            if let Some(folder) = keep {
                fs::write(folder.join(name), file)?;
            }
        }
    }
    Ok(tally)
}
