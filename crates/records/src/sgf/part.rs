//! A set-up in a game tree, and all that is played from it.

use rules::{Color, Line, Setup, Step, TreeBuilder};

use super::main_line::MainLine;
use crate::{library::Library, record::Record, refusal::Refusal};

/// How much of a title each later part repeats, in characters.
const TITLE_LENGTH: usize = 60;

#[derive(Default)]
pub struct Part {
    /// Takes the set-up stones and all that describes the game, but no moves.
    pub head: MainLine,
    pub facts: Vec<(String, String)>,
    pub tree: TreeBuilder,
    /// How many variations were open when it began.
    pub within: usize,
    pub has_moves: bool,
    /// Whether a variation has ended, after which a move starts a second line.
    pub has_closed: bool,
    pub is_more_than_a_game: bool,
}

impl Part {
    /// One that starts from the position that this has come to.
    pub fn followed(&self, within: usize) -> Self {
        let Record { setup, title, .. } = &self.head.record;
        let (line, mut head) =
            (Line { setup: setup.clone(), steps: self.tree.steps() }, self.head.of_its_rule());
        head.record.setup = Setup::of(&line.board(), line.turn());
        head.record.title = title.chars().take(TITLE_LENGTH).collect();
        Self { head, within, ..Self::default() }
    }

    pub fn play(&mut self, color: Color, step: Step) -> Result<(), Refusal> {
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
        self.is_more_than_a_game |= step == Step::Pass || self.has_closed;
        if self.tree.depth() > Line::LONGEST { Err(Refusal::TooLong) } else { Ok(()) }
    }

    pub fn finish(mut self) -> Library {
        if let Some(turn) = self.head.first.filter(|_| !self.has_moves) {
            self.head.record.setup.turn = turn;
        }
        let record = self.head.finish();
        let library = Library::from(self.tree.finish(record.setup.clone()));
        Library { facts: self.facts, ..library }.described_by(&record)
    }
}
