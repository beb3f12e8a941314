//! A game tree's first variation, as a record.

use rules::Color;

use super::{
    escape::unescape,
    points::{color_named, step},
    properties::{check, is_set_up, set_up},
};
use crate::{
    record::Record,
    refusal::{MoveError, Refusal},
    rule_names,
};

#[derive(Default)]
pub struct MainLineReader {
    pub record: Record,
    has_rule_property: bool,
    /// Who moves first, if `PL` says so.
    first: Option<Color>,
}

impl MainLineReader {
    /// `value` has its escapes.
    pub fn apply(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let value = unescape(value);
        let (record, word) = (&mut self.record, value.trim());
        let number = record.next_number();
        // The root speaks for the whole game, so a later node does not overrule it.
        let set_once = |field: &mut String| {
            if field.is_empty() {
                field.push_str(&value);
            }
        };
        match name {
            "B" | "W" => {
                let color = color_named(name).unwrap_or(Color::Black);
                // On an empty board, a first move by White shows that one is missing.
                if number == 1 && record.setup.stones().next().is_some() {
                    record.setup.turn = self.first.unwrap_or(color);
                }
                let point = step(word).and_then(|step| step.point().ok_or(MoveError::Pass));
                let added = point.and_then(|point| record.add(Some(point), Some(color)));
                let written = if word.is_empty() { "[]" } else { word };
                added.map_err(|error| error.at(None, number, written))?;
            }
            _ if is_set_up(name, word) && number > 1 => {
                return Err(Refusal::LateSetUp(name.into()));
            }
            _ if is_set_up(name, word) => set_up(&mut record.setup, name, word)?,
            "PL" if number == 1 => self.first = color_named(word),
            "RU" if !word.is_empty() && !self.has_rule_property => {
                (record.rule, self.has_rule_property) = (rule_names::in_rule_property(word), true);
            }
            "RE" => set_once(&mut record.result),
            "GN" => set_once(&mut record.title),
            "PB" => set_once(&mut record.players[0]),
            "PW" => set_once(&mut record.players[1]),
            "C" => match record.comments.last_mut() {
                Some((count, comment)) if *count == number - 1 => comment.extend(["\n", &value]),
                _ => record.comments.push((number - 1, value.into_owned())),
            },
            _ => check(name, word, number)?,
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
