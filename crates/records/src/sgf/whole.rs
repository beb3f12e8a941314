//! All of a game tree: its variations, comments, labels and passes.

use rules::{Color, Line, Point, Step, TreeBuilder};

use super::{
    main_line::MainLine,
    points::{MARKS, area, color_named, step},
};
use crate::{
    library::Library,
    refusal::{Fault, Refusal},
};

/// The properties that tell of the game, and are only carried along.
const FACTS: [&str; 15] =
    ["AN", "BR", "BT", "CP", "DT", "EV", "ON", "OT", "PC", "RO", "SO", "TM", "US", "WR", "WT"];

#[derive(Default)]
pub struct Whole {
    /// Takes the set-up stones and all that describes the game, but no moves.
    head: MainLine,
    facts: Vec<(String, String)>,
    tree: TreeBuilder,
    /// For each open variation: the depth that it starts from.
    forks: Vec<usize>,
    /// A node's notes may be written before its move.
    notes: Vec<(Option<Point>, String)>,
    /// How many variations were open at the set-up stones.
    set_up_within: usize,
    has_left_set_up: bool,
    has_moves: bool,
    /// Whether a variation has ended, after which a move starts a second line.
    has_closed: bool,
    is_more_than_a_game: bool,
}

impl Whole {
    /// Whether a record could hold all of it.
    pub fn is_one_game(&self) -> bool {
        self.has_moves && !self.is_more_than_a_game
    }

    /// `(`, `)` or `;`, each of which ends a node.
    pub(super) fn take_sign(&mut self, sign: u8) {
        self.write_notes();
        if sign == b'(' {
            self.forks.push(self.tree.depth());
        } else if sign == b')' {
            self.tree.back_to(self.forks.pop().unwrap_or(0));
            self.has_closed = true;
            self.has_left_set_up |= self.forks.len() < self.set_up_within;
        }
    }

    pub(super) fn next_number(&self) -> usize {
        self.tree.depth() + 1
    }

    pub(super) fn apply(&mut self, name: &str, value: String) -> Result<(), Refusal> {
        let (word, number) = (value.trim(), self.next_number());
        match name {
            "B" | "W" => {
                let step = step(word).map_err(|fault: Fault| fault.at(None, number, word))?;
                self.play(color_named(name).unwrap_or(Color::Black), step)?;
            }
            "AB" | "AW" | "AE" if word.is_empty() => {}
            "AB" | "AW" | "AE" if self.has_moves => return Err(Refusal::LateSetUp(name.into())),
            "AB" | "AW" | "AE" => {
                self.set_up_within = self.forks.len();
                self.head.apply(name, value)?;
            }
            "PL" if self.has_moves => {}
            "C" | "N" | "GC" => self.notes.push((None, value)),
            "LB" => {
                let (at, text) = value.split_once(':').unwrap_or((word, ""));
                self.label(at.trim(), text);
            }
            _ if FACTS.contains(&name) => {
                self.facts.retain(|fact| fact.0 != name);
                self.facts.push((name.to_owned(), value));
            }
            _ => match MARKS.iter().find(|mark| mark.0 == name) {
                Some((_, sign)) => self.label(word, sign),
                None => self.head.apply(name, value).map_err(|it| it.at_move(number))?,
            },
        }
        Ok(())
    }

    pub fn finish(mut self) -> Library {
        self.write_notes();
        if !self.has_moves {
            self.head.record.setup.turn = self.head.first.unwrap_or(Color::Black);
        }
        let record = self.head.finish();
        Library { facts: self.facts, ..self.tree.finish(record.setup.clone()).into() }
            .described_by(&record)
    }

    fn play(&mut self, color: Color, step: Step) -> Result<(), Refusal> {
        if self.has_left_set_up {
            // The stones belong to a variation that this move is no part of.
            return Err(Refusal::LateSetUp("AB, AW".into()));
        }
        let setup = &mut self.head.record.setup;
        if !std::mem::replace(&mut self.has_moves, true) {
            let has_stones = setup.stones().next().is_some();
            setup.turn = self.head.first.or(has_stones.then_some(color)).unwrap_or(Color::Black);
            self.is_more_than_a_game |= !has_stones && setup.turn == Color::White;
        }
        // Editors let one side move twice.
        if color != setup.color_of(self.tree.depth()) {
            self.tree.step(Step::Pass);
        }
        self.tree.step(step);
        self.write_notes();
        self.is_more_than_a_game |= step == Step::Pass || self.has_closed;
        if self.tree.depth() > Line::LONGEST { Err(Refusal::TooLong) } else { Ok(()) }
    }

    /// One that is off the board marks nothing.
    fn label(&mut self, points: &str, text: &str) {
        for point in area(points).into_iter().flatten().filter(|_| !text.is_empty()) {
            self.notes.push((Some(point), text.to_owned()));
            self.is_more_than_a_game = true;
        }
    }

    fn write_notes(&mut self) {
        self.notes.drain(..).for_each(|(point, text)| self.tree.note(point, &text));
    }
}
