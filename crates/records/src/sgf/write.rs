//! Writes one game tree, to be saved as UTF-8.

use rules::{Annotation, Color, Mark, Outcome, Rule, Setup, Step, Tree, TreeCursor};

use super::{
    escape::{push_escaped, unescape},
    points::{self, color_named},
    properties::name_of_mark,
};
use crate::{library::Library, record::Record, rule_names};

/// A part ends with the first node that brings it to this size.
const PART_BYTES: usize = 256 << 10;

/// A game with every property that it was read with.
pub fn write_sgf(record: &Record) -> String {
    let replay = record.replay(record.rule.unwrap_or(Rule::Freestyle));
    let mut library = Library::from(record);
    if record.result.is_empty() {
        library.result.push_str(match replay.ok().and_then(|it| it.outcome()) {
            Some(Outcome::Win(Color::Black)) => "B+",
            Some(Outcome::Win(Color::White)) => "W+",
            Some(Outcome::Draw) => "0",
            None => "",
        });
    }
    write_library(&library)
}

pub fn write_library(library: &Library) -> String {
    write_library_as(library, library.rule, &library.title)
}

/// Writes a library under another rule and title.
pub fn write_library_as(library: &Library, rule: Option<Rule>, title: &str) -> String {
    let mut sgf = String::with_capacity(library.tree.size() * 3 / 2);
    SgfWriter::new().write(&Head { rule, title, ..Head::of(library) }, &mut sgf, usize::MAX);
    sgf
}

/// Writes a library a part at a time, so that a large one does not hold up its thread.
#[derive(Clone, Debug, Default)]
pub struct SgfWriter {
    cursor: TreeCursor,
    /// The nodes from the root to the latest one.
    path: Vec<OpenNode>,
    is_done: bool,
}

#[derive(Clone, Debug)]
struct OpenNode {
    is_in_parentheses: bool,
    has_variations: bool,
    /// Its variations without a move, which are written after the others.
    empty_variations: String,
}

impl SgfWriter {
    pub fn new() -> Self {
        Self::default()
    }

    /// The next 256 KB or so, cut between nodes. Together, the parts are [`write_library`]'s text.
    /// Every call must be given the same library, unedited.
    pub fn next_part(&mut self, library: &Library) -> Option<String> {
        let mut part = (!self.is_done).then(String::new)?;
        self.write(&Head::of(library), &mut part, PART_BYTES);
        Some(part)
    }

    fn write(&mut self, head: &Head, sgf: &mut String, size: usize) {
        let mut annotations = Vec::new();
        while sgf.len() < size {
            let next = self.cursor.advance(head.tree);
            while self.path.len() > next.map_or(0, |(depth, _)| depth)
                && let Some(node) = self.path.pop()
            {
                sgf.push_str(&node.empty_variations);
                if node.is_in_parentheses {
                    sgf.push(')');
                }
            }
            let Some((depth, node)) = next else {
                self.is_done = true;
                return;
            };
            annotations.clear();
            annotations.extend(node.annotations());
            let empty_variations = take_empty_variations(&mut annotations);
            let is_in_parentheses = match node.step() {
                None => {
                    head.write(sgf, &mut annotations);
                    true
                }
                Some(step) => {
                    let color = head.tree.setup.color_of(depth - 1);
                    let has_siblings = self.path[depth - 1].has_variations;
                    write_move(sgf, color, step, has_siblings, &mut annotations)
                }
            };
            let has_variations = node.children().nth(1).is_some() || !empty_variations.is_empty();
            self.path.push(OpenNode { is_in_parentheses, has_variations, empty_variations });
        }
    }
}

/// What the root says about the game.
struct Head<'a> {
    tree: &'a Tree,
    rule: Option<Rule>,
    title: &'a str,
    players: &'a [String; 2],
    result: &'a str,
}

impl<'a> Head<'a> {
    fn of(library: &'a Library) -> Self {
        let Library { tree, rule, title, players, result, .. } = library;
        Self { tree, rule: *rule, title, players, result }
    }

    fn fields(&self) -> [(&'static str, &'a str); 4] {
        let [black, white] = self.players;
        [("GN", self.title), ("PB", black), ("PW", white), ("RE", self.result)]
    }

    /// Whether a property from the file, such as `RU[Yamaguchi]`, still holds after any edits.
    fn agrees_with(&self, name: &str, value: &str) -> bool {
        let text = unescape(value);
        match name {
            "RU" => rule_names::in_rule_property(text.trim()) == self.rule,
            "PL" => color_named(text.trim()).unwrap_or(Color::Black) == self.tree.setup.turn,
            _ => self.fields().iter().all(|field| field.0 != name || field.1 == text),
        }
    }

    fn write(&self, sgf: &mut String, annotations: &mut Vec<Annotation>) {
        annotations.retain(|annotation| match *annotation {
            Annotation::Property { name, value } => self.agrees_with(name, value),
            _ => true,
        });
        sgf.push_str("(;FF[4]GM[4]CA[UTF-8]SZ[15]");
        let rule = self.rule.map(|rule| rule.to_string()).unwrap_or_default();
        for (name, text) in [("RU", &*rule)].into_iter().chain(self.fields()) {
            if !text.is_empty() && annotations.iter().all(|kept| name_of(kept) != name) {
                sgf.extend([name, "["]);
                push_escaped(sgf, text, false);
                sgf.push(']');
            }
        }
        let (setup, main) = (setup_properties(&self.tree.setup), main_node(annotations));
        for (index, node) in annotations.split_mut(is_node_break).enumerate() {
            let stones = if index == main { &*setup } else { "" };
            if index > 0 && (!stones.is_empty() || has_content(node)) {
                sgf.push(';');
            }
            sgf.push_str(stones);
            write_annotations(sgf, node);
        }
    }
}

fn setup_properties(Setup { black, white, turn }: &Setup) -> String {
    let mut sgf = String::new();
    for (name, stones) in [("AB", black), ("AW", white)] {
        for (index, &point) in stones.iter().enumerate() {
            sgf.extend([if index == 0 { name } else { "" }, "["]);
            points::write(&mut sgf, point);
            sgf.push(']');
        }
    }
    // With stones and no `PL`, a reader goes by the first move.
    sgf + if *turn == Color::White { "PL[W]" } else { "" }
}

/// Returns whether it opened a parenthesis.
fn write_move(
    sgf: &mut String,
    color: Color,
    step: Step,
    has_siblings: bool,
    annotations: &mut [Annotation],
) -> bool {
    let main = main_node(annotations);
    // Outside a parenthesis, a node before the move would be read as the last position's.
    let opens = has_siblings || annotations.split(is_node_break).take(main).any(has_content);
    if opens {
        sgf.push('(');
    }
    for (index, node) in annotations.split_mut(is_node_break).enumerate() {
        if index == main {
            sgf.push_str(if color == Color::Black { ";B[" } else { ";W[" });
            step.point().inspect(|&point| points::write(sgf, point));
            sgf.push(']');
        } else if has_content(node) {
            sgf.push(';');
        }
        write_annotations(sgf, node);
    }
    opens
}

/// Removes the variations without a move from a position's annotations, and returns them as SGF.
fn take_empty_variations(annotations: &mut Vec<Annotation>) -> String {
    let is_start = |annotation: &Annotation| matches!(annotation, Annotation::SgfEmptyVariation);
    let mut sgf = String::new();
    let Some(first) = annotations.iter().position(is_start) else { return sgf };
    for variation in annotations[first..].split_mut(is_start).filter(|it| has_content(it)) {
        sgf.push('(');
        for node in variation.split_mut(is_node_break).filter(|it| has_content(it)) {
            sgf.push(';');
            write_annotations(&mut sgf, node);
        }
        sgf.push(')');
    }
    annotations.truncate(first);
    sgf
}

fn is_node_break(annotation: &Annotation) -> bool {
    matches!(annotation, Annotation::SgfNodeBreak)
}

/// Which of a position's SGF nodes holds its move or its set-up stones.
fn main_node(annotations: &[Annotation]) -> usize {
    let at = annotations.iter().rposition(|it| matches!(it, Annotation::SgfMainNode));
    annotations[..at.unwrap_or(0)].iter().filter(|it| is_node_break(it)).count()
}

fn has_content(node: &[Annotation]) -> bool {
    node.iter().any(|annotation| !name_of(annotation).is_empty())
}

/// The property that it is written as; empty for those that only arrange nodes.
fn name_of<'a>(annotation: &Annotation<'a>) -> &'a str {
    match *annotation {
        Annotation::Comment(_) => "C",
        Annotation::Label(..) => "LB",
        Annotation::Mark(_, mark) => name_of_mark(mark),
        Annotation::Property { name, .. } => name,
        Annotation::SgfNodeBreak | Annotation::SgfMainNode | Annotation::SgfEmptyVariation => "",
    }
}

/// Writes one SGF node's annotations. A node may have each property once, so the values of those
/// that the player can add to are brought together.
fn write_annotations(sgf: &mut String, node: &mut [Annotation]) {
    if node.len() > 1 {
        let grouped = || ["C", "LB"].into_iter().chain(Mark::ALL.map(name_of_mark));
        node.sort_by_key(|annotation| grouped().position(|name| name == name_of(annotation)));
    }
    let mut last_name = "";
    for annotation in node.iter().filter(|it| !name_of(it).is_empty()) {
        let name = name_of(annotation);
        if name == "C" && last_name == "C" {
            sgf.pop();
            sgf.push('\n');
        } else {
            sgf.extend([if name == last_name { "" } else { name }, "["]);
        }
        match *annotation {
            Annotation::Comment(text) => push_escaped(sgf, text, false),
            Annotation::Label(point, text) => {
                points::write(sgf, point);
                sgf.push(':');
                push_escaped(sgf, text, true);
            }
            Annotation::Mark(point, _) => points::write(sgf, point),
            Annotation::Property { value, .. } => sgf.push_str(value),
            Annotation::SgfNodeBreak | Annotation::SgfMainNode | Annotation::SgfEmptyVariation => {}
        }
        sgf.push(']');
        last_name = name;
    }
}
