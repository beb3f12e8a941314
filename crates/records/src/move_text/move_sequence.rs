//! One game's tokens as moves, checked against the numbers and colours that stand between them.

use super::{
    lexer::TokenKind::*,
    text_line::{TextLine, may_open},
    token::{Framing, Token},
};
use crate::{
    record::Record,
    refusal::{MoveError, Refusal},
};

/// In prose, a near-point with fewer tokens after it may be a damaged move and its time or mark.
const LINE_TAIL: usize = 3;

/// What the numbers count.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Moves,
    /// As in chess.
    Rounds,
}

/// How a move is written.
#[derive(Clone, Copy, Default)]
struct Style {
    framing: Framing,
    /// As in `h 8`.
    is_split: bool,
    is_numbered: bool,
}

#[derive(Default)]
pub struct MoveSequence {
    pub record: Record,
    /// The line being read, and whether words stand on it since the last move.
    line_number: usize,
    in_remark: bool,
    refusal: Option<Refusal>,
    /// What may have been a move or an end. Only the next move's number shows that it was not.
    doubt: Option<(MoveError, Refusal)>,
    /// What stands before a move, and waits for it.
    number: Option<usize>,
    color: Option<rules::Color>,
    first_style: Style,
    /// Whether numbers are written as in "1 - h8".
    has_dashes: bool,
    unit: Option<Unit>,
    /// How many moves had a colour.
    colored: usize,
    /// How many numbers and colours stood among the moves. If the only one is a `7` or a `b`, it
    /// may be what is left of a move.
    marks: usize,
    half_point: Option<Refusal>,
    pub is_playok: bool,
    /// PlayOK's turns without a stone: a colour chosen in a swap, or `--`.
    empty_turns: usize,
}

impl MoveSequence {
    pub fn new(is_playok: bool) -> Self {
        Self { is_playok, ..Self::default() }
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn may_have_ended(&self) -> bool {
        self.doubt.as_ref().is_some_and(|it| it.0 == MoveError::SameGameOrNext)
    }

    pub fn is_numbered(&self) -> bool {
        self.first_style.is_numbered
    }

    pub fn is_colored(&self) -> bool {
        self.colored > 1 && self.colored == self.played()
    }

    /// Whether a move after the first has had its number.
    pub fn keeps_count(&self) -> bool {
        self.unit.is_some()
    }

    /// Whether rounds may be numbered, and White is to move.
    pub fn is_amid_round(&self) -> bool {
        self.is_numbered() && self.unit != Some(Unit::Moves) && self.played() % 2 == 1
    }

    /// Whether the line's first move has the number that is due, there or at the last line's end.
    pub fn counts(&self, line: &TextLine) -> bool {
        let wrapped = self.number.filter(|_| !line.has_words);
        line.number.or(wrapped).is_some_and(|number| self.fit(number).is_some())
    }

    /// Forgets all but the rule and the lines that were skipped.
    pub fn restart(&mut self) {
        let record = Record { moves: rules::Moves::default(), ..std::mem::take(&mut self.record) };
        *self = Self { record, line_number: self.line_number, ..Self::new(self.is_playok) };
    }

    pub fn begin(&mut self, line: &TextLine) {
        self.line_number = line.line_number;
        if line.has_words || line.has_remark {
            self.record.skip(line.line_number, line.written);
        }
    }

    /// Prose holds no move, but may hide one or tell of one that is lost.
    pub fn read_prose(&mut self, line: &TextLine) {
        let has_begun = self.played() > 0;
        for (index, token) in line.tokens.iter().enumerate() {
            let following = line.tokens.len() - 1 - index;
            let follows_vs = index > 0 && line.tokens[index - 1].text == "vs";
            let is_told = has_begun && token.text.contains(char::is_alphabetic);
            match token.kind {
                // "A1" in a title.
                Point(Some(point)) if !has_begun && following > 0 && !may_open(point) => {}
                Point(point) => self.pass_over(point, token.text),
                // A short name, as in "Ann vs Bo".
                DamagedPoint if follows_vs => {}
                DamagedPoint => self.pass_over_damaged_point(token.text, following),
                Gap if is_told => self.suspect(MoveError::Gap, token.text),
                Pass if is_told => self.suspect(MoveError::Pass, token.text),
                _ => {}
            }
        }
        self.suspect_waiting_number();
    }

    pub fn read_moves(&mut self, line: &TextLine) {
        self.in_remark = false;
        for index in 0..line.tokens.len() {
            self.read_token(line, index);
        }
        if self.in_remark {
            (self.number, self.color) = (None, None);
        }
        self.suspect_waiting_number();
    }

    fn read_token(&mut self, line: &TextLine, index: usize) {
        let token @ Token { kind, text, .. } = line.tokens[index];
        let following = &line.tokens[index + 1..];
        let has_begun = self.played() > 0;
        let is_alone = line.tokens.len() == 1;
        let is_numbered = self.number.is_some();
        let is_in_result = following.first().is_some_and(|it| it.kind == Boundary);
        if matches!(kind, Number(_) | Color(_)) && !self.in_remark && !is_in_result {
            self.marks += 1;
            let is_lone = self.marks == 1 && has_begun && token.may_be_half_a_point();
            self.half_point = is_lone.then(|| self.refusal_here(MoveError::Unreadable, text));
        }
        match kind {
            Point(point) if is_numbered || !self.is_aside(token) => self.play(point, token),
            Point(point) => self.pass_over(point, text),
            DamagedPoint if self.in_remark => self.pass_over_damaged_point(text, following.len()),
            // It may be a title, if a sure start follows.
            DamagedPoint if is_alone && !has_begun => self.suspect(MoveError::MoveOrRemark, text),
            DamagedPoint => self.refuse(MoveError::Unreadable, text),
            _ if self.is_empty_turn(text) => self.skip_turn(),
            // A title's numbers count nothing.
            Number(2..) if !has_begun && !line.label().is_empty() => {}
            Number(number) => self.read_number(number, text.ends_with('-')),
            Color(color) => self.read_color(color),
            Pass => self.suspect(MoveError::Pass, text),
            Gap | EmptyCell if is_numbered && (text.contains('?') || following.is_empty()) => {
                self.refuse(MoveError::Gap, text)
            }
            EmptyCell | Divider if !has_begun => {}
            Gap | EmptyCell | Divider => self.suspect(MoveError::Gap, text),
            Joiner => {
                self.suspect(MoveError::MoveOrRemark, following.first().map_or(text, |it| it.text))
            }
            // A number or colour beside words is part of the remark, as in "共10手黑胜".
            Word | Boundary => {
                (self.number, self.color) = (None, None);
                self.in_remark = true;
            }
            Filler | Heading | Link | Dash | QuestionMarks | Quote | Remark => {}
        }
    }

    pub fn played(&self) -> usize {
        self.record.moves.len()
    }

    fn is_aside(&self, point: Token) -> bool {
        self.in_remark || (self.played() > 0 && point.framing != self.first_style.framing)
    }

    /// A point that is taken or off the board cannot be the next move.
    fn pass_over(&mut self, point: Option<rules::Point>, text: &str) {
        if point.is_some_and(|it| !self.record.moves.contains(&it)) {
            self.suspect(MoveError::MoveOrRemark, text);
        }
    }

    fn pass_over_damaged_point(&mut self, text: &str, following: usize) {
        if self.played() > 0 && following < LINE_TAIL {
            self.suspect(MoveError::MoveOrRemark, text);
        }
    }

    fn is_empty_turn(&self, text: &str) -> bool {
        let is_so = match text {
            "black" | "white" => self.unit == Some(Unit::Rounds) && self.colored == 0,
            "--" => self.is_playok || self.empty_turns > 0,
            _ => false,
        };
        is_so && self.number.is_none_or(|number| self.fit(number).is_some())
    }

    fn skip_turn(&mut self) {
        if self.number.take().is_some() {
            self.doubt = None;
        }
        self.empty_turns += 1;
    }

    fn read_number(&mut self, number: usize, has_dash: bool) {
        // In "2 - g9", the dash is a gap unless the first number had one too.
        self.has_dashes |= has_dash && self.played() == 0;
        if has_dash && !self.has_dashes {
            self.suspect(MoveError::Gap, "-");
        }
        let is_last_moves = number > 0 && number == self.played() && !self.is_numbered();
        if !is_last_moves {
            self.number = Some(number);
        }
    }

    fn read_color(&mut self, color: rules::Color) {
        let is_owed = self.colored + 1 == self.played();
        let is_last_moves = is_owed && color != rules::Color::after(self.played());
        if is_last_moves {
            self.colored += 1;
        } else {
            self.color = Some(color);
        }
    }

    /// A number that ends a line may be a move that lost its letter.
    fn suspect_waiting_number(&mut self) {
        if let Some(number) = self.number {
            self.suspect(MoveError::Unreadable, &number.to_string());
        }
    }

    fn play(&mut self, point: Option<rules::Point>, token: Token) {
        let (number, color) = (self.number.take(), self.color.take());
        let unit = number.and_then(|number| self.fit(number));
        self.settle_doubt(unit, token.text);
        let style = Style {
            framing: token.framing,
            is_split: token.text.contains([' ', '\t', ',', '-']),
            is_numbered: number.is_some(),
        };
        if self.played() == 0 {
            self.first_style = style;
        } else {
            self.unit = unit.or(self.unit);
        }

        // "1. h8 2. i7 g9" may count rounds, and have lost White's first move.
        let may_count_rounds = self.played() == 2 && self.is_numbered() && self.keeps_count();
        let added = if unit.is_none() && (style.is_numbered || may_count_rounds) {
            Err(MoveError::WrongNumber)
        } else if style.is_split && !self.first_style.is_split && self.is_numbered() {
            // In "2. i 3. j10", a move that lost its row has taken the next one's number.
            Err(MoveError::Unreadable)
        } else if color.is_some() && !style.is_numbered && self.colored < self.played() {
            // One colour over several moves is a list of one side's stones.
            Err(MoveError::WrongColor)
        } else {
            self.record.add(point, color)
        };
        added.unwrap_or_else(|error| self.refuse(error, token.text));
        self.colored += usize::from(color.is_some());
        self.in_remark = false;
    }

    /// What `number` counts, if it fits the next move.
    fn fit(&self, number: usize) -> Option<Unit> {
        let turn = self.record.next_number() + self.empty_turns;
        let unit = if number == turn {
            Unit::Moves
        } else if turn % 2 == 1 && number == turn.div_ceil(2) {
            Unit::Rounds
        } else {
            return None;
        };
        self.unit.is_none_or(|known| known == unit).then_some(unit)
    }

    /// `unit` is what the next move's number counts, if it has one that fits.
    fn settle_doubt(&mut self, unit: Option<Unit>, next_move: &str) {
        let Some((error, refusal)) = self.doubt.take() else { return };
        let is_lifted = match unit {
            // "1. h8 then i9 2. j10" would fit as well if it counted rounds.
            Some(Unit::Moves) => self.keeps_count() || error != MoveError::MoveOrRemark,
            // In "2. -- g9", the number is the missing move's.
            Some(Unit::Rounds) => error != MoveError::Gap,
            None => false,
        };
        match error {
            _ if is_lifted => {}
            MoveError::SameGameOrNext => self.refuse(error, next_move),
            _ => self.refuse_with(refusal),
        }
    }

    pub fn suspect(&mut self, error: MoveError, text: &str) {
        self.doubt(error, self.refusal_here(error, text));
    }

    /// Keeps the first doubt, unless that is harmless after the last move.
    pub fn doubt(&mut self, error: MoveError, refusal: Refusal) {
        if self.doubt.as_ref().is_none_or(|old| {
            old.0.matters_only_before_a_move() && !error.matters_only_before_a_move()
        }) {
            self.doubt = Some((error, refusal));
        }
    }

    pub fn refuse(&mut self, error: MoveError, text: &str) {
        self.refuse_with(self.refusal_here(error, text));
    }

    pub fn refuse_with(&mut self, refusal: Refusal) {
        self.refusal.get_or_insert(refusal);
    }

    pub fn refusal_here(&self, error: MoveError, text: &str) -> Refusal {
        error.at(Some(self.line_number), self.record.next_number(), text)
    }

    /// Whether something at the end may have been one more move. After five in a row, nothing is.
    pub fn ends_in_doubt(&self) -> bool {
        self.doubt.as_ref().is_some_and(|it| !it.0.matters_only_before_a_move())
            && !self.record.is_finished()
    }

    pub fn finish(self) -> Result<Record, Refusal> {
        let ends_in_doubt = self.ends_in_doubt();
        let doubt = self.doubt.filter(|_| ends_in_doubt).map(|it| it.1);
        self.refusal.or(doubt).or(self.half_point).map_or(Ok(self.record), Err)
    }
}
