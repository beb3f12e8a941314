//! Moves as text, for the clipboard.

use rules::Rule;

use crate::rule_names;

/// `moves` under their rule's name. That has a line of its own, as a word beside a lone move would
/// make the move part of a title.
pub fn under_rule(rule: Rule, in_chinese: bool, moves: &str) -> String {
    let name = match rule {
        _ if in_chinese => rule_names::in_chinese(rule),
        Rule::Freestyle => "Freestyle",
        Rule::Renju => "Renju",
        Rule::Standard => "Exactly five",
    };
    format!("{name}\n{moves}")
}
