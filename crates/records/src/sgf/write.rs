//! One game tree, to be saved as UTF-8.

use rules::{Color, Node, Outcome, Rule, Setup};

use super::points::{self, MARKS};
use crate::{library::Library, record::Record};

pub fn write_sgf(record: &Record) -> String {
    let replay = record.replay(record.rule.unwrap_or(Rule::Freestyle));
    let result = match replay.ok().and_then(|it| it.outcome()) {
        _ if !record.result.is_empty() => &record.result,
        Some(Outcome::Win(Color::Black)) => "B+",
        Some(Outcome::Win(Color::White)) => "W+",
        Some(Outcome::Draw) => "0",
        None => "",
    };
    write_library(&Library { result: result.to_owned(), ..record.into() })
}

pub fn write_library(library: &Library) -> String {
    write_library_as(library, library.rule, &library.title)
}

/// Under another rule and title.
pub fn write_library_as(library: &Library, rule: Option<Rule>, title: &str) -> String {
    let Library { tree, players, result, facts, .. } = library;
    let mut sgf = String::with_capacity(tree.size() * 3 / 2);
    sgf.push_str("(;FF[4]GM[4]CA[UTF-8]SZ[15]");
    property(&mut sgf, "RU", &rule.map(|rule| rule.to_string()).unwrap_or_default());
    for (name, text) in [("GN", title), ("PB", &players[0]), ("PW", &players[1]), ("RE", result)] {
        property(&mut sgf, name, text);
    }
    facts.iter().for_each(|(name, text)| property(&mut sgf, name, text));
    let Setup { black, white, turn } = &tree.setup;
    list(&mut sgf, "AB", black.iter().map(|&point| (point, "")));
    list(&mut sgf, "AW", white.iter().map(|&point| (point, "")));
    // With stones and no `PL`, a reader goes by the first move.
    property(&mut sgf, "PL", if *turn == Color::White { "W" } else { "" });

    // For each node down to the latest: whether its children are variations.
    let mut forks: Vec<bool> = Vec::new();
    for (depth, node) in tree.walk() {
        close(&mut sgf, &mut forks, depth);
        if let Some(step) = node.step() {
            sgf.push_str(if forks[depth - 1] { "(;" } else { ";" });
            sgf.push_str(if tree.setup.color_of(depth - 1) == Color::Black { "B[" } else { "W[" });
            step.point().inspect(|&point| points::write(&mut sgf, point));
            sgf.push(']');
        }
        if node.notes().next().is_some() {
            notes(&mut sgf, node);
        }
        forks.push(node.children().nth(1).is_some());
    }
    close(&mut sgf, &mut forks, 0);
    sgf + ")"
}

/// Ends the variations that start at `depth` or deeper.
fn close(sgf: &mut String, forks: &mut Vec<bool>, depth: usize) {
    while forks.len() > depth {
        forks.pop();
        sgf.extend((forks.last() == Some(&true)).then_some(')'));
    }
}

fn notes(sgf: &mut String, node: Node) {
    property(sgf, "C", &node.comment());
    let labels = node.labels().into_iter();
    list(sgf, "LB", labels.clone().filter(|label| MARKS.iter().all(|mark| mark.1 != label.1)));
    for (name, sign) in MARKS {
        list(sgf, name, labels.clone().filter(|label| label.1 == sign).map(|it| (it.0, "")));
    }
}

/// Points, each with a text or none.
fn list<'a>(sgf: &mut String, name: &str, values: impl Iterator<Item = (rules::Point, &'a str)>) {
    for (index, (point, text)) in values.enumerate() {
        sgf.extend([if index == 0 { name } else { "" }, "["]);
        points::write(sgf, point);
        sgf.extend([if text.is_empty() { "" } else { ":" }, &escaped(text), "]"]);
    }
}

fn property(sgf: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        sgf.extend([name, "[", &escaped(text), "]"]);
    }
}

/// A bare `[` is allowed, but could be taken for the sign of a lost `]`.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}
