//! A reading as the player corrects it.

use picture_reading::{PointReading, Reading};
use rules::{Color, Line, Point, Rule, SIZE, Setup};

pub struct CheckedReading {
    /// It is always placed on the board.
    pub reading: Reading,
    /// Whether the picture's edges did not tell its place, so that it was put in the middle.
    pub is_place_guessed: bool,
    /// The index of the point whose controls are shown.
    pub selected: Option<usize>,
    /// Who is to move, if the player has said.
    chosen_turn: Option<Color>,
}

/// Those about a point are about the selected one.
#[derive(Clone, Copy)]
pub enum Correction {
    Tap(Point),
    Stone(Option<Color>),
    /// 0 for none.
    Number(u8),
    /// It is right as it stands. The next point in doubt is selected, also if none was before.
    Accept,
    DropNumbers,
    Turn(Color),
    /// Moves a cropped diagram by so many lines to the right and down.
    Shift(i8, i8),
}

/// What the reading will open as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadAs {
    /// With its number of moves, as the next has.
    Game(usize),
    SetUpAndMoves(usize),
    /// With why its numbers, if it has any, are not moves.
    Position(Option<NumberFault>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberFault {
    Missing(u8),
    Repeated(u8),
    /// This number has the colour of the one before.
    SameColor(u8),
}

impl CheckedReading {
    pub(super) fn new(mut reading: Reading) -> Self {
        let is_place_guessed = reading.left.is_none() || reading.top.is_none();
        reading.left.get_or_insert((SIZE - reading.grid.columns) / 2);
        reading.top.get_or_insert((SIZE - reading.grid.rows) / 2);
        Self { selected: None, reading, is_place_guessed, chosen_turn: None }
    }

    pub fn turn(&self) -> Color {
        let chosen = self.chosen_turn.filter(|_| self.reading.moves().is_empty());
        chosen.unwrap_or_else(|| self.reading.likely_turn())
    }

    pub fn line(&self) -> Line {
        self.reading.line(self.turn()).unwrap_or_default()
    }

    pub fn read_as(&self) -> ReadAs {
        let line = self.line();
        let is_game =
            line.setup == Setup::default() && Rule::ALL.iter().any(|&it| line.game(it).is_ok());
        match line.steps.len() {
            0 => ReadAs::Position(self.number_fault()),
            moves if is_game => ReadAs::Game(moves),
            moves => ReadAs::SetUpAndMoves(moves),
        }
    }

    fn number_fault(&self) -> Option<NumberFault> {
        let mut numbered: Vec<_> = self.reading.points.iter().filter(|it| it.number > 0).collect();
        numbered.sort_by_key(|it| it.number);
        numbered.windows(2).find_map(|pair| match pair[1].number - pair[0].number {
            0 => Some(NumberFault::Repeated(pair[0].number)),
            1 => (pair[0].stone == pair[1].stone).then_some(NumberFault::SameColor(pair[1].number)),
            _ => Some(NumberFault::Missing(pair[0].number + 1)),
        })
    }

    /// Whether the diagram would still lie on the board.
    pub fn can_shift(&self, right: i8, down: i8) -> bool {
        let Reading { grid, left, top, .. } = &self.reading;
        let fits = |first: &Option<u8>, by, count| {
            first.and_then(|it| it.checked_add_signed(by)).is_some_and(|it| it + count <= SIZE)
        };
        fits(left, right, grid.columns) && fits(top, down, grid.rows)
    }

    pub(super) fn correct(&mut self, correction: Correction) {
        match correction {
            Correction::Tap(point) => self.tap(point),
            Correction::Stone(stone) => self.settle(|it| it.stone = stone),
            Correction::Number(number) => self.settle(|it| it.number = number),
            Correction::Accept => {
                self.settle(|_| {});
                self.selected = self.reading.doubtful().first().copied();
            }
            Correction::DropNumbers => self.reading.points.iter_mut().for_each(|it| it.number = 0),
            Correction::Turn(turn) => self.chosen_turn = Some(turn),
            Correction::Shift(right, down) if self.can_shift(right, down) => {
                let Reading { left, top, .. } = &mut self.reading;
                for (first, by) in [(left, right), (top, down)] {
                    *first = first.map(|it| it.saturating_add_signed(by));
                }
            }
            Correction::Shift(..) => {}
        }
    }

    /// Goes round empty, black and white. A numbered stone is only selected at first, because it is
    /// more likely its number that is wrong.
    fn tap(&mut self, point: Point) {
        let mut indexes = 0..self.reading.points.len();
        let Some(index) = indexes.find(|&it| self.reading.point(it) == Some(point)) else { return };
        let was_selected = self.selected.replace(index) == Some(index);
        if was_selected || self.reading.points[index].number == 0 {
            self.settle(|it| {
                it.stone = match it.stone {
                    None => Some(Color::Black),
                    Some(Color::Black) => Some(Color::White),
                    Some(Color::White) => None,
                }
            });
        }
    }

    fn settle(&mut self, change: impl FnOnce(&mut PointReading)) {
        let Some(point) = self.selected.map(|it| &mut self.reading.points[it]) else { return };
        change(point);
        (point.is_doubtful, point.number) = (false, point.stone.map_or(0, |_| point.number));
    }
}
