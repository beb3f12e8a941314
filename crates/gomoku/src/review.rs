use std::{io::Write, path::Path};

use anyhow::Result;
use coach::Coach;
use messages::{Cause, Judgement, Note, Verdict};
use rules::{Color, Moves, Point, Rule};
use serde::Serialize;

use crate::input;

/// A line of `--json`.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(rename = "move")]
    number: usize,
    point: Point,
    black_win_chance: f64,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'a Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refutation: Option<&'a Moves>,
}

pub fn run(rule: Option<Rule>, json: bool, file: &Path, out: &mut impl Write) -> Result<()> {
    let mut coach = Coach::default();
    input::for_each_game(
        &input::text(file)?,
        |_| Ok(()),
        |record| {
            let used = rule.or(record.rule).unwrap_or_default();
            let replay = record.replay(used)?;
            if !json {
                let assumed = if rule.or(record.rule).is_none() {
                    " (assumed; --rule changes it)"
                } else {
                    ""
                };
                writeln!(out, "Rule: {used}{assumed}\nMove        Black's chance")?;
            }
            let review = coach.review(replay.game, replay.foul);
            for (number, &point) in (1..).zip(review.moves().iter()) {
                let Some(judgement) = review.judgement(number) else { continue };
                let row = row(number, point, judgement);
                if json {
                    writeln!(out, "{}", serde_json::to_string(&row)?)?;
                } else {
                    let stone =
                        if record.setup.color_of(number - 1) == Color::Black { 'B' } else { 'W' };
                    let remark = judgement
                        .note
                        .as_ref()
                        .map(|note| format!("  {}: {}", row.verdict, explain(note)));
                    let (point, percent) = (point.to_string(), 100.0 * row.black_win_chance);
                    writeln!(
                        out,
                        "{number:>3} {stone} {point:<4} {percent:>5.1}%{}",
                        remark.unwrap_or_default()
                    )?;
                }
            }
            Ok(())
        },
    )
}

fn row(number: usize, point: Point, judgement: &Judgement) -> Row<'_> {
    let note = judgement.note.as_ref();
    Row {
        number,
        point,
        black_win_chance: f64::from(judgement.after.black_chance) / 1000.0,
        verdict: match note.map(|note| note.verdict) {
            None => "ok",
            Some(Verdict::Mistake) => "mistake",
            Some(Verdict::MissedWin) => "missed-win",
            Some(Verdict::LosingMove) => "losing-move",
        },
        better: note.map(|note| note.line[0]),
        line: note.map(|note| &note.line),
        refutation: note.map(|note| &note.refutation).filter(|line| !line.is_empty()),
    }
}

fn explain(note: &Note) -> String {
    let cause = match note.cause {
        Cause::MissedFive => "a five was there",
        Cause::MissedOpenFour => "an open four was there",
        Cause::MissedVcf => "continuous fours would have won",
        Cause::Forbidden => "the point is forbidden",
        Cause::AllowsFive => "it lets the opponent make five",
        Cause::AllowsOpenFour => "it lets the opponent make an open four",
        Cause::AllowsFourThree => "it lets the opponent make a four-three",
        Cause::AllowsVcf => "it lets the opponent win by continuous fours",
        Cause::AllowsForcedWin => "it gives the opponent a forced win",
        Cause::GivesUpForcedWin => "a forced win was there, and seems to be gone",
        Cause::WorseChances => "it seems to worsen the chances",
    };
    format!("{cause}; better {} ({})", note.line[0], note.line)
}
