//! All of a game tree: its variations, comments, labels and passes.
//!
//! A library has one set-up, so stones that are set up within a variation or after a move begin
//! another. Collections of problems are written so.

use rules::{Color, Point};

use super::{
    part::Part,
    points::{MARKS, area, color_named, step},
};
use crate::{
    MOST_GAMES,
    library::Library,
    refusal::{MoveError, Refusal},
};

/// The properties that tell of the game, and are only carried along.
const FACTS: [&str; 15] =
    ["AN", "BR", "BT", "CP", "DT", "EV", "ON", "OT", "PC", "RO", "SO", "TM", "US", "WR", "WT"];

pub struct Whole {
    /// In the order in which they begin.
    parts: Vec<Part>,
    /// The indices of those that have not ended.
    open: Vec<usize>,
    /// For each open variation: the depth that it starts from.
    forks: Vec<usize>,
    /// A node's notes may be written before its move.
    notes: Vec<(Option<Point>, String)>,
    /// How many were added since this was last taken.
    pub(super) labels: usize,
}

impl Default for Whole {
    fn default() -> Self {
        let parts = vec![Part { within: 1, ..Part::default() }];
        Self { parts, open: vec![0], forks: Vec::new(), notes: Vec::new(), labels: 0 }
    }
}

impl Whole {
    /// Whether a record could hold all of it.
    pub fn is_one_game(&self) -> bool {
        let is_game = |part: &Part| part.has_moves && !part.is_more_than_a_game;
        match &self.parts[..] {
            [only] => is_game(only),
            // The game's one variation holds its stones.
            [root, only] => is_game(only) && !root.has_moves && !root.is_more_than_a_game,
            _ => false,
        }
    }

    /// `(`, `)` or `;`, each of which ends a node.
    pub(super) fn take_sign(&mut self, sign: u8) {
        self.write_notes();
        if sign == b'(' {
            let depth = self.part().tree.depth();
            self.forks.push(depth);
        } else if sign == b')' {
            let depth = self.forks.pop().unwrap_or(0);
            while self.open.len() > 1 && self.part().within > self.forks.len() {
                self.open.pop();
            }
            self.part().tree.back_to(depth);
            self.part().has_closed = true;
        }
    }

    pub(super) fn next_number(&mut self) -> usize {
        self.part().tree.depth() + 1
    }

    pub(super) fn apply(&mut self, name: &str, value: String) -> Result<(), Refusal> {
        let (word, number) = (value.trim(), self.next_number());
        match name {
            "B" | "W" => {
                let step = step(word).map_err(|error: MoveError| error.at(None, number, word))?;
                self.part().play(color_named(name).unwrap_or(Color::Black), step)?;
                self.write_notes();
            }
            "AB" | "AW" | "AE" if word.is_empty() => {}
            "AB" | "AW" | "AE" => self.set_up(name, value)?,
            "PL" if self.part().has_moves => {}
            "C" | "N" | "GC" => self.notes.push((None, value)),
            "LB" => {
                let (at, text) = value.split_once(':').unwrap_or((word, ""));
                self.label(at.trim(), text);
            }
            _ if FACTS.contains(&name) => {
                self.part().facts.retain(|fact| fact.0 != name);
                self.part().facts.push((name.to_owned(), value));
            }
            _ => match MARKS.iter().find(|mark| mark.0 == name) {
                Some((_, sign)) => self.label(word, sign),
                None => self.part().head.apply(name, value).map_err(|it| it.at_move(number))?,
            },
        }
        Ok(())
    }

    /// One for each set-up, of which some may be empty.
    pub fn finish(mut self) -> impl Iterator<Item = Library> {
        self.write_notes();
        self.parts.into_iter().map(Part::finish)
    }

    fn part(&mut self) -> &mut Part {
        &mut self.parts[self.open.last().copied().unwrap_or(0)]
    }

    fn set_up(&mut self, name: &str, points: String) -> Result<(), Refusal> {
        let within = self.forks.len();
        if self.part().has_moves || self.part().within < within {
            let next = self.part().followed(within);
            self.open.push(self.parts.len());
            self.parts.push(next);
        }
        if self.parts.len() > MOST_GAMES {
            return Err(Refusal::TooManyGames);
        }
        // A stone may take the place of one that was played.
        if self.open.len() > 1 {
            self.part().head.apply("AE", points.clone())?;
        }
        self.part().head.apply(name, points)
    }

    /// One that is off the board marks nothing.
    fn label(&mut self, points: &str, text: &str) {
        for point in area(points).into_iter().flatten().filter(|_| !text.is_empty()) {
            self.notes.push((Some(point), text.to_owned()));
            self.labels += 1;
            self.part().is_more_than_a_game = true;
        }
    }

    fn write_notes(&mut self) {
        for (point, text) in std::mem::take(&mut self.notes) {
            self.part().tree.note(point, &text);
        }
    }
}
