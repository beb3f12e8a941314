use std::{io::Write, path::PathBuf};

use anyhow::Result;
use coach::Coach;
use review::{MistakeKind, Review, Verdict};
use rules::{Color, Level, Moves, Point, Rule};
use serde::Serialize;

use crate::input;

#[derive(clap::Args)]
pub struct ReviewOptions {
    /// freestyle, renju or standard (exactly five). Without it, the record's, or else freestyle
    #[arg(long)]
    rule: Option<Rule>,
    /// The players' strength, from 1 to 15, which decides the key moments
    #[arg(long, default_value_t = Level::NORMAL)]
    rung: Level,
    /// Print an object a line for each move
    #[arg(long)]
    json: bool,
    /// Move text, SGF, psq or pos, or - for standard input
    file: PathBuf,
}

/// One line of the output of `--json`.
#[derive(Serialize)]
struct MoveJson<'a> {
    #[serde(rename = "move")]
    number: usize,
    point: Point,
    black_win_chance: f64,
    verdict: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    key: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    #[serde(flatten)]
    lesson: Option<LessonJson<'a>>,
}

#[derive(Serialize)]
struct LessonJson<'a> {
    lesson: &'static str,
    stones: Vec<Point>,
    better: Point,
    line: &'a Moves,
    #[serde(skip_serializing_if = "<[Point]>::is_empty")]
    refutation: &'a Moves,
}

pub fn run(options: &ReviewOptions, out: &mut impl Write) -> Result<()> {
    let mut coach = Coach::default();
    input::for_each_game(&input::text(&options.file)?, |record| {
        let rule = options.rule.or(record.rule);
        let replay = record.replay(rule.unwrap_or_default())?;
        if !options.json {
            let assumed = if rule.is_none() { " (assumed; --rule changes it)" } else { "" };
            writeln!(out, "Rule: {}{assumed}\nMove        Black's chance", replay.game.rule())?;
        }
        print(&coach.review(replay.game, replay.foul), options, out)
    })
}

fn print(review: &Review, options: &ReviewOptions, out: &mut impl Write) -> Result<()> {
    let keys = Color::BOTH
        .map(|color| review.key_moments(options.rung, |it| review.color_of(it) == color));
    for number in 1..=review.moves().len() {
        let color = review.color_of(number);
        let rank = keys[color as usize].iter().position(|&it| it == number).map(|index| index + 1);
        let Some(row) = row(review, number, rank) else {
            continue;
        };
        if options.json {
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
            continue;
        }
        let (stone, point) = (if color == Color::Black { 'B' } else { 'W' }, row.point.to_string());
        write!(out, "{number:>3} {stone} {point:<4} {:>5.1}%", 100.0 * row.black_win_chance)?;
        if let Some(lesson) = review.lesson(number) {
            let (mistake, line) = (lesson.mistake.general(), &lesson.line);
            let verdict = if row.verdict == "ok" { mistake.name() } else { row.verdict };
            write!(out, "  {verdict}: {}; better {} ({line})", explain(mistake), line[0])?;
        }
        writeln!(out)?;
    }
    for (color, keys) in
        Color::BOTH.iter().zip(keys).filter(|(_, keys)| !options.json && !keys.is_empty())
    {
        let named = |&number| {
            Some(format!("{number} ({})", review.lesson(number)?.mistake.general().name()))
        };
        writeln!(
            out,
            "Key moments for {color:?}: {}",
            keys.iter().filter_map(named).collect::<Vec<_>>().join(", ")
        )?;
    }
    Ok(())
}

fn row(review: &Review, number: usize, rank: Option<usize>) -> Option<MoveJson<'_>> {
    let (judgement, point) = (review.judgement(number)?, review.moves()[number - 1]);
    let lesson = review.lesson(number).map(|lesson| {
        let shapes = lesson.shapes(&review.game().rewound_to(number - 1), point);
        let mut stones: Vec<_> = shapes.into_iter().flat_map(|shape| shape.stones.0).collect();
        stones.sort_unstable();
        stones.dedup();
        let (line, refutation) = (&lesson.line, &lesson.refutation);
        LessonJson {
            lesson: lesson.mistake.general().name(),
            stones,
            better: line[0],
            line,
            refutation,
        }
    });
    Some(MoveJson {
        number,
        point,
        black_win_chance: f64::from(judgement.after.shown_chance(Color::Black)) / 1000.0,
        verdict: match judgement.verdict {
            None => "ok",
            Some(Verdict::Mistake) => "mistake",
            Some(Verdict::MissedWin) => "missed-win",
            Some(Verdict::LosingMove) => "losing-move",
        },
        key: rank.is_some(),
        rank,
        lesson,
    })
}

fn explain(mistake: MistakeKind) -> &'static str {
    match mistake {
        MistakeKind::MissedFive => "a five was there",
        MistakeKind::MissedVcf | MistakeKind::MissedOpenFour | MistakeKind::MissedFork => {
            "continuous fours would have won"
        }
        MistakeKind::MissedThreats => "a forced win was there, and seems to be gone",
        MistakeKind::IgnoredFour => "it leaves a four standing",
        MistakeKind::IgnoredThree | MistakeKind::IgnoredSplitThree => {
            "it leaves an open three standing"
        }
        MistakeKind::WrongEnd => "this block of the three loses",
        MistakeKind::AllowedFork | MistakeKind::AllowedForcedFork => {
            "it lets the opponent win by a fork"
        }
        MistakeKind::AllowedVcf => "it lets the opponent win by continuous fours",
        MistakeKind::FoulTrap => "it lets White force Black onto a forbidden point",
        MistakeKind::KeyPoint => "it leaves the point where the opponent's lines cross",
        MistakeKind::HelpedOpponent => "the block that it forces wins for the opponent",
        MistakeKind::WastedFour => "this four seems to worsen the chances",
        MistakeKind::Slow
        | MistakeKind::AllowedThreats
        | MistakeKind::HastyThree
        | MistakeKind::GaveUpKeyPoint => "it gives ground",
    }
}
