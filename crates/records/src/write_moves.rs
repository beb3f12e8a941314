//! Moves as text, for the clipboard.

use rules::{Line, Rule};

use crate::{record::Record, rule_names};

pub fn write_moves(record: &Record) -> String {
    write_line(record.rule, &Line::new(&record.setup, &record.moves))
}

/// The moves under their rule's name.
pub fn write_line(rule: Option<Rule>, line: &Line) -> String {
    match rule {
        // On a line of its own, as a word beside a lone move would make that part of a title.
        Some(rule) => format!("{}\n{line}", rule_names::in_chinese(rule)),
        None => line.to_string(),
    }
}
