//! A game tree's first variation, as a record.

use rules::{BadSetup, Color, POINTS, Point};

use super::points::{area, color_named, letters, step};
use crate::{
    record::Record,
    refusal::{MoveError, Refusal, quote},
    rule_names,
};

#[derive(Default)]
pub struct MainLine {
    pub record: Record,
    has_rule_property: bool,
    /// Who moves first, if `PL` says so.
    pub first: Option<Color>,
}

impl MainLine {
    /// An empty one under the same rule.
    pub fn of_its_rule(&self) -> Self {
        let record = Record { rule: self.record.rule, ..Record::default() };
        Self { record, has_rule_property: self.has_rule_property, first: None }
    }

    pub fn apply(&mut self, name: &str, value: String) -> Result<(), Refusal> {
        let (record, word) = (&mut self.record, value.trim());
        let number = record.next_number();
        let refuse =
            |error: MoveError| error.at(None, number, if word.is_empty() { "[]" } else { word });
        match name {
            "B" | "W" => {
                let color = color_named(name).unwrap_or(Color::Black);
                // On an empty board, a first move by White shows that one is missing.
                if number == 1 && record.setup.stones().next().is_some() {
                    record.setup.turn = self.first.unwrap_or(color);
                }
                let point = step(word).and_then(|step| step.point().ok_or(MoveError::Pass));
                point.and_then(|point| record.add(Some(point), Some(color))).map_err(refuse)?;
            }
            "AB" | "AW" | "AE" if word.is_empty() => {}
            "AB" | "AW" | "AE" if number > 1 => return Err(Refusal::LateSetUp(name.into())),
            "AB" | "AW" | "AE" => {
                let points = area(word).ok_or_else(|| Refusal::SetUpPoint(quote(word)))?;
                set_up(record, &points, color_named(&name[1..]))?;
            }
            "PL" if number == 1 => self.first = color_named(word),
            "SZ" if !word.split(':').all(|size| size.trim() == "15") => {
                let (columns, rows) = word.split_once(':').unwrap_or((word, word));
                return Err(Refusal::BoardSize(format!("{}x{}", quote(columns), quote(rows))));
            }
            "RU" if !word.is_empty() => {
                (record.rule, self.has_rule_property) = (rule_names::in_rule_property(word), true);
            }
            "RE" => record.result = value,
            "GN" => record.title = value,
            "PB" => record.players[0] = value,
            "PW" => record.players[1] = value,
            "C" => match record.comments.last_mut() {
                Some((count, comment)) if *count == number - 1 => comment.extend(["\n", &value]),
                _ => record.comments.push((number - 1, value)),
            },
            // The other one-letter properties that SGF has had.
            "N" | "L" | "M" => {}
            // A point under no name, or under a mistyped one, is a move that has lost its colour.
            "" | "BB" | "WW" => return Err(refuse(MoveError::Unreadable)),
            _ if name.len() == 1 && letters(word).is_some() => {
                return Err(refuse(MoveError::Unreadable));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn finish(mut self) -> Record {
        if !self.has_rule_property {
            // Sakata and Yamaguchi are also players, so a game's name never makes it illegal.
            let named = rule_names::in_game_name(&self.record.title);
            self.record.rule = named.filter(|&rule| self.record.replay(rule).is_ok());
        }
        self.record
    }
}

/// Puts down stones before the first move, or with no `color` takes them away.
fn set_up(record: &mut Record, points: &[Point], color: Option<Color>) -> Result<(), BadSetup> {
    let (setup, mut is_named) = (&mut record.setup, [false; POINTS]);
    points.iter().for_each(|point| is_named[point.index()] = true);
    for (own, stones) in Color::BOTH.into_iter().zip([&mut setup.black, &mut setup.white]) {
        if let Some(&taken) = stones.iter().find(|it| color == Some(!own) && is_named[it.index()]) {
            return Err(BadSetup::UsedTwice(taken));
        }
        stones.retain(|stone| !is_named[stone.index()]);
        stones.extend(points.iter().filter(|_| color == Some(own)));
    }
    Ok(())
}
