//! Which puzzles a handout has, and how it is laid out.

use std::ops::RangeInclusive;

use diagrams::QrCode;
use puzzles::Puzzle;
use rules::Game;
use sets::{PuzzleSet, SetPuzzle};

use super::answers::HandoutPuzzle;
use crate::{
    runtime::BrowserInfo,
    sets::{BadSet, link_to},
};

/// The densest codes that are printed, in modules a side: the whole handout's, and one puzzle's.
/// `printing.css` gives each the room for modules of 0.3 mm.
const DENSEST_SET: i32 = 105;
const DENSEST_PUZZLE: i32 = 53;

pub struct Handout {
    /// All that there are to choose from.
    pub set: PuzzleSet,
    /// The numbers in that set of those that are printed.
    pub numbers: RangeInclusive<usize>,
    pub puzzles: Vec<HandoutPuzzle>,
    pub per_page: usize,
    pub is_cropped: bool,
    pub has_answers: bool,
    pub wants_code: bool,
    pub wants_puzzle_codes: bool,
    /// The one that opens all the puzzles. `None` if it is not wanted, or would be too fine.
    pub code: Option<QrCode>,
    listed: Vec<(Game, Puzzle)>,
}

#[derive(Clone, Copy)]
pub enum HandoutChoice {
    From(usize),
    To(usize),
    PerPage(usize),
    Crop(bool),
    Answers(bool),
    Code(bool),
    PuzzleCodes(bool),
}

impl Handout {
    pub const PER_PAGE: [usize; 3] = [4, 6, 12];
    pub const MOST_PUZZLES: usize = 120;

    /// `numbers` is `FROM-TO`, one number, or empty for as many as a handout takes.
    pub(super) fn new(
        set: PuzzleSet,
        numbers: &str,
        browser: &BrowserInfo,
    ) -> Result<Self, BadSet> {
        let all = set.puzzles.len();
        let (from, to) = numbers.split_once('-').unwrap_or((numbers, numbers));
        let numbers = match (from.parse(), to.parse()) {
            _ if all == 0 => return Err(BadSet::Empty),
            _ if numbers.is_empty() => 1..=all.min(Self::MOST_PUZZLES),
            (Ok(from @ 1..), Ok(to))
                if from <= to && to <= all && to - from < Self::MOST_PUZZLES =>
            {
                from..=to
            }
            _ => return Err(BadSet::Numbers(all)),
        };
        let count = numbers.clone().count();
        let mut handout = Self {
            per_page: Self::PER_PAGE.into_iter().find(|&it| it >= count).unwrap_or(12),
            set,
            numbers,
            puzzles: Vec::new(),
            is_cropped: false,
            has_answers: true,
            wants_code: browser.public_address.is_some(),
            wants_puzzle_codes: false,
            code: None,
            listed: Puzzle::listed().filter_map(|it| Some((it.game()?, it))).collect(),
        };
        handout.fill();
        Ok(handout)
    }

    pub(super) fn choose(&mut self, choice: HandoutChoice) {
        let (from, to, most) = (*self.numbers.start(), *self.numbers.end(), Self::MOST_PUZZLES - 1);
        match choice {
            HandoutChoice::From(first) => {
                self.numbers = first..=(first + to - from).min(self.set.puzzles.len())
            }
            HandoutChoice::To(last) => {
                self.numbers = from.clamp(last.saturating_sub(most), last)..=last
            }
            HandoutChoice::PerPage(count) => self.per_page = count,
            HandoutChoice::Crop(is_on) => self.is_cropped = is_on,
            HandoutChoice::Answers(is_on) => self.has_answers = is_on,
            HandoutChoice::Code(is_on) => self.wants_code = is_on,
            HandoutChoice::PuzzleCodes(is_on) => self.wants_puzzle_codes = is_on,
        }
        self.fill();
    }

    fn chosen(&self) -> &[SetPuzzle] {
        &self.set.puzzles[self.numbers.start() - 1..*self.numbers.end()]
    }

    /// Answers that are known are kept.
    fn fill(&mut self) {
        let known =
            |puzzle: &SetPuzzle| self.puzzles.iter().find(|it| it.puzzle == *puzzle).cloned();
        let puzzles = self
            .chosen()
            .iter()
            .map(|it| known(it).unwrap_or_else(|| HandoutPuzzle::new(it, &self.listed)));
        self.puzzles = puzzles.collect();
    }

    pub(super) fn draw_code(&mut self, title: &str, browser: &BrowserInfo) {
        let set = PuzzleSet { name: title.to_owned(), puzzles: self.chosen().to_vec() };
        self.code = self.wants_code.then(|| code_of(&set, DENSEST_SET, browser)).flatten();
    }

    pub(super) fn draw_puzzle_codes(&mut self, browser: &BrowserInfo) {
        for it in &mut self.puzzles {
            let alone = || PuzzleSet { name: String::new(), puzzles: vec![it.puzzle.clone()] };
            let drawn = it.code.take().filter(|_| self.wants_puzzle_codes);
            let draw =
                || self.wants_puzzle_codes.then(|| code_of(&alone(), DENSEST_PUZZLE, browser))?;
            it.code = drawn.or_else(draw);
        }
    }

    /// The index of a puzzle whose answer or task is needed, and not known yet.
    pub fn next_unanswered(&self) -> Option<usize> {
        self.puzzles.iter().position(|it| {
            !it.is_answered && (self.has_answers || self.is_cropped || it.task().is_none())
        })
    }
}

fn code_of(set: &PuzzleSet, most: i32, browser: &BrowserInfo) -> Option<QrCode> {
    QrCode::of(&link_to(set, browser)?, most)
}
