//! One set-up in a game tree and all that is played from it, on its way to becoming a library.

use rules::{Annotation, Color, Line, Mark, Point, Rule, Setup, Step, TreeBuilder};

use super::{
    escape::{unescape, with_brackets_escaped},
    points::{area, color_named},
    properties::{FILE_FORMAT, Property, is_move, name_of_mark},
};
use crate::{library::Library, refusal::Refusal, rule_names};

/// How much of a title or name each later library repeats, in characters.
const REPEATED_LENGTH: usize = 60;

#[derive(Default)]
pub struct LibraryBuilder {
    pub setup: Setup,
    pub tree: TreeBuilder,
    /// Who moves first, if `PL` says so.
    first: Option<Color>,
    rule: Option<Rule>,
    /// The values of `GN`, `PB`, `PW` and `RE`.
    fields: [String; 4],
    /// How many variations were open when it began.
    pub within: usize,
    /// How many SGF nodes its root has taken, and whether one of them had set-up stones.
    pub root_nodes: usize,
    pub has_set_up_node: bool,
    /// Whether the next annotation is the first of a further SGF node for the same position.
    pub needs_node_break: bool,
    pub has_moves: bool,
    /// Whether a variation has ended, after which a move starts a second line.
    pub has_closed: bool,
    /// Whether it has variations, passes or labels, which a review does not show.
    pub is_more_than_a_game: bool,
    /// Whether it has annotations other than comments.
    pub has_properties: bool,
}

impl LibraryBuilder {
    pub fn first() -> Self {
        Self { within: 1, ..Self::default() }
    }

    /// A library that starts from the position that this one has come to.
    pub fn followed(&self, within: usize) -> Self {
        let line = Line { setup: self.setup.clone(), steps: self.tree.steps() };
        let fields = self.fields.each_ref().map(|it| it.chars().take(REPEATED_LENGTH).collect());
        let setup = Setup::of(&line.board(), line.turn());
        Self { setup, rule: self.rule, fields, within, ..Self::default() }
    }

    pub fn play(&mut self, color: Color, step: Step) -> Result<(), Refusal> {
        let setup = &mut self.setup;
        if !std::mem::replace(&mut self.has_moves, true) {
            let has_stones = setup.stones().next().is_some();
            setup.turn = self.first.or(has_stones.then_some(color)).unwrap_or(Color::Black);
            self.is_more_than_a_game |= !has_stones && setup.turn == Color::White;
        }
        // Editors let one side move twice.
        if color != setup.color_of(self.tree.depth()) {
            self.tree.step(Step::Pass);
        }
        self.tree.step(step);
        self.needs_node_break = false;
        self.is_more_than_a_game |= step == Step::Pass || self.has_closed;
        if self.tree.depth() > Line::LONGEST { Err(Refusal::TooLong) } else { Ok(()) }
    }

    /// Plays a stone if that is all there is to do: it is that side's turn in a line under way, and
    /// the line has room. Returns whether it did.
    pub fn continue_with(&mut self, color: Color, point: Point) -> bool {
        let depth = self.tree.depth();
        let fits = self.has_moves && depth < Line::LONGEST && color == self.setup.color_of(depth);
        if fits {
            self.tree.step(Step::Stone(point));
            self.is_more_than_a_game |= self.has_closed;
        }
        fits
    }

    /// Takes a property of a node before the first move. Returns whether a field of the library
    /// now holds all of it, so that the tree need not.
    pub fn describe(&mut self, Property { name, value }: &Property) -> bool {
        let (text, is_first_node) = (unescape(value), self.root_nodes == 1);
        if let Some(index) = ["GN", "PB", "PW", "RE"].iter().position(|field| field == name) {
            self.fields[index] = text.into_owned();
            is_first_node
        } else if name == "RU" && !text.trim().is_empty() {
            self.rule = rule_names::in_rule_property(text.trim());
            is_first_node && self.rule.is_some_and(|rule| rule.to_string() == text)
        } else if name == "PL" {
            self.first = color_named(text.trim());
            self.first == Some(Color::White)
        } else {
            false
        }
    }

    /// Adds a property to the latest position. Returns how many more points it marks than it lists.
    pub fn keep(&mut self, Property { name, value }: &Property) -> usize {
        let name = &**name;
        if is_move(name) || matches!(name, "AB" | "AW" | "AE") || FILE_FORMAT.contains(&name) {
            return 0;
        }
        let text = unescape(value);
        if name == "C" {
            self.annotate(Annotation::Comment(&text));
            return 0;
        }
        let mark = Mark::ALL.into_iter().find(|&mark| name_of_mark(mark) == name);
        let (written, label) = match text.split_once(':') {
            Some((point, label)) if name == "LB" && !label.is_empty() => (point, label),
            _ => (if mark.is_some() { &*text } else { "" }, ""),
        };
        // A label that is empty or off the board cannot be drawn.
        let Some(points) = area(written.trim()) else {
            self.annotate(Annotation::Property { name, value: &with_brackets_escaped(value) });
            return 0;
        };
        self.is_more_than_a_game = true;
        for &point in &points {
            let label = Annotation::Label(point, label);
            self.annotate(mark.map_or(label, |mark| Annotation::Mark(point, mark)));
        }
        points.len() - 1
    }

    pub fn annotate(&mut self, annotation: Annotation) {
        if annotation == Annotation::Comment("") {
            return;
        }
        if std::mem::take(&mut self.needs_node_break) {
            self.annotate(Annotation::SgfNodeBreak);
        }
        self.has_properties |= !matches!(annotation, Annotation::Comment(_));
        self.tree.annotate(annotation);
    }

    pub fn finish(mut self) -> Library {
        if let Some(turn) = self.first.filter(|_| !self.has_moves) {
            self.setup.turn = turn;
        }
        let [title, black, white, result] = self.fields;
        let library = Library::from(self.tree.finish(self.setup));
        Library { rule: self.rule, title, players: [black, white], result, ..library }
    }
}
