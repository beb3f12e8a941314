//! One game's tokens as moves, checked against the numbers and colours that stand between them.

use rules::{Color, Point};

use super::tokens::Token;
use crate::{Record, Refusal, refusal::quote};

#[derive(Default)]
pub struct Sequence {
    pub record: Record,
    /// What stands since the last move: a number, a colour, or something that may be a bad move.
    number: Option<String>,
    color: Option<Color>,
    stray: Option<String>,
    /// Whether a remark stands since the last move, and whether one does on this line.
    remarked: bool,
    in_remark: bool,
    /// How many moves had a number, and how many a colour.
    numbered: usize,
    colored: usize,
}

impl Sequence {
    pub fn read_line<'a>(
        &mut self,
        tokens: impl Iterator<Item = Token<'a>> + Clone,
    ) -> Result<(), Refusal> {
        // Where every move has its number, a point without one belongs to the words around it.
        let all_numbered = self.numbered > 1 && self.numbered == self.record.moves.len();
        self.in_remark = all_numbered && tokens.clone().any(|token| token == Token::Prose);
        tokens.into_iter().try_for_each(|token| self.read(token))
    }

    pub fn read(&mut self, token: Token) -> Result<(), Refusal> {
        let next = self.record.next_number();
        match token {
            Token::Move(letter, digits) => {
                self.add(token.point(), &format!("{letter}{}", quote(digits)))?
            }
            Token::Centre if !self.record.moves.contains(&Point::CENTER) => {
                self.add(token.point(), "天元")?
            }
            Token::Number(number) => {
                self.stray = self.stray.take().or(self.number.replace(quote(number)))
            }
            Token::Color(color) => self.color = Some(color),
            Token::Pass => return Err(Refusal::Pass(next)),
            Token::Latin(word)
                if word.len() == 1 || word.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                return Err(Refusal::Unreadable(next, quote(word)));
            }
            Token::Latin(word) => self.note_stray(word),
            // A number or colour before it was part of the remark, as in "共10手黑胜".
            Token::Prose | Token::Centre => {
                (self.number, self.color, self.remarked, self.in_remark) = (None, None, true, true);
            }
        }
        Ok(())
    }

    /// Something that is harmless at the end, but may be a mistyped move if another follows.
    pub fn note_stray(&mut self, word: &str) {
        self.stray.get_or_insert_with(|| quote(word));
    }

    fn add(&mut self, point: Option<Point>, written: &str) -> Result<(), Refusal> {
        let next = self.record.next_number();
        if let Some(stray) = self.stray.take() {
            return Err(Refusal::Unreadable(next, stray));
        }
        // Moves are numbered singly or, as in chess, in pairs.
        let fits = |number: usize| number == next || number == next.div_ceil(2) && next % 2 == 1;
        match self.number.take() {
            Some(number) if number.parse().is_ok_and(fits) => self.numbered += 1,
            Some(number) => return Err(Refusal::WrongNumber(next, number)),
            None if self.in_remark => return Err(Refusal::RemarkOrMove(next, written.to_owned())),
            None => {}
        }
        // One colour over several moves, and then another, is a list of each side's stones.
        if self.color.is_some() && (1..next - 1).contains(&self.colored) {
            return Err(Refusal::WrongColor(self.colored + 1));
        }
        self.colored += usize::from(self.color.is_some());
        (self.remarked, self.in_remark) = (false, false);
        self.record.add(point, self.color.take(), written)
    }

    /// A bare number after the last move may be a move that lost its letter. Two are a result.
    pub fn finish(self) -> Result<Record, Refusal> {
        match (self.number, self.stray) {
            (Some(number), None) if !self.remarked => {
                Err(Refusal::Unreadable(self.record.next_number(), number))
            }
            _ => Ok(self.record),
        }
    }
}
