//! One game's tokens as moves, checked against the numbers and colours that stand between them.

use super::{Line, token::Kind::*, token::Token};
use crate::{Fault, Fault::MoveOrRemark, Fault::Unreadable, Record, Refusal};

#[derive(Default)]
pub struct Sequence {
    pub record: Record,
    pub line: usize,
    pub refusal: Option<Refusal>,
    /// What may have been a move or an end. Only the next move's number shows that it was not.
    pub doubt: Option<(Fault, Refusal)>,
    /// A number and a colour that wait for their move.
    pub waiting: (Option<usize>, Option<rules::Color>),
    /// Whether numbers count pairs of turns, as in chess, once that is known.
    pub in_pairs: Option<bool>,
    /// In PlayOK's records, the turns without a stone: a colour chosen in a swap, or `--`.
    pub skips: Option<usize>,
    colored: usize,
    /// Whether the first move was an aside, was written `h 8`, and had a number before it.
    pub style: [bool; 3],
}

impl Sequence {
    pub fn read(&mut self, line: &Line, is_prose: bool) {
        let is_far = |point: rules::Point| point.distance(rules::Point::CENTER) > 4;
        let (last, mut in_remark) = (line.tokens.len().saturating_sub(1), is_prose);
        for (index, &token @ Token { kind, text, .. }) in line.tokens.iter().enumerate() {
            let (count, number) = (self.record.moves.len(), self.waiting.0);
            let (turn, ends_line) = (rules::Color::after(count), count > 0 && last - index < 3);
            let is_aside = in_remark || count > 0 && token.is_aside != self.style[0];
            let swaps = self.in_pairs == Some(true) && matches!(text, "black" | "white");
            let is_empty = swaps && self.colored == 0 || text == "--" && self.skips.is_some();
            let is_lost = matches!(kind, Gap | Pass) && text.contains(char::is_alphabetic);
            match kind {
                Point(point) if !is_prose && (!is_aside || number.is_some()) => {
                    self.play(point, token);
                    in_remark = false;
                }
                // A point that is taken is no next move, nor is "A1" in a title a first one.
                Point(Some(it)) if count == 0 && index < last && is_far(it) => {}
                Point(Some(it)) if self.record.moves.contains(&it) => {}
                Point(Some(_)) => self.suspect(MoveOrRemark, text),
                Junk if !in_remark && last + count > 0 => self.refuse(Unreadable, text),
                Junk if !in_remark || ends_line => self.suspect(MoveOrRemark, text),
                _ if is_prose && (count == 0 || !is_lost) => {}
                _ if is_empty && number.is_none_or(|it| self.fit(it).is_some()) => {
                    self.doubt.take_if(|_| number.is_some());
                    (self.skips, self.waiting.0) = (Some(self.skips.unwrap_or(0) + 1), None);
                }
                // Either may follow its move instead.
                Number(it) if count > 0 && it == count && !self.style[2] => {}
                Color(it) if self.colored + 1 == count && it != turn => self.colored += 1,
                // A title's numbers count nothing.
                Number(2..) if count == 0 && !line.label.is_empty() => {}
                Number(it) => self.waiting.0 = Some(it),
                Color(it) => self.waiting.1 = Some(it),
                Gap if number.is_some() && text.contains('?') => self.refuse(Fault::Gap, text),
                Pass => self.suspect(Fault::Pass, text),
                Hole | Divider if count == 0 || kind == Hole && last > 0 && index % last == 0 => {}
                Gap | Hole | Divider => self.suspect(Fault::Gap, text),
                // A number or colour beside words is part of the remark, as in "共10手黑胜".
                Word | Edge => (self.waiting, in_remark) = ((None, None), true),
                _ => {}
            }
        }
        self.waiting = if in_remark && !is_prose { (None, None) } else { self.waiting };
        self.waiting.0.inspect(|number| self.suspect(Unreadable, &number.to_string()));
    }

    fn play(&mut self, point: Option<rules::Point>, token: Token) {
        let (number, color) = std::mem::take(&mut self.waiting);
        let (count, fit) = (self.record.moves.len(), number.and_then(|it| self.fit(it)));
        match (self.doubt.take(), fit) {
            // "1. h8 then i9 2. j10" would fit single numbers, and "2. -- g9" pairs.
            (Some((it, _)), Some(false)) if self.in_pairs.is_some() || it != MoveOrRemark => {}
            (Some((it, _)), Some(true)) if it != Fault::Gap => {}
            (Some((fault @ Fault::SameGameOrNext, _)), _) => self.refuse(fault, token.text),
            (doubt, _) => self.refusal = self.refusal.take().or(doubt.map(|it| it.1)),
        }
        let style = [token.is_aside, token.text.contains([' ', '\t', ',']), number.is_some()];
        let added = match (number, color) {
            (Some(_), _) if fit.is_none() => Err(Fault::WrongNumber),
            // In "2. i 3. j10", a move that lost its row has taken the next one's number.
            _ if style[1] && self.style[1..] == [false, true] => Err(Unreadable),
            // One colour over several moves is a list of one side's stones.
            (None, Some(_)) if self.colored < count => Err(Fault::WrongColor),
            _ => self.record.add(point, color),
        };
        added.unwrap_or_else(|fault| self.refuse(fault, token.text));
        self.style = if count == 0 { style } else { self.style };
        self.in_pairs = fit.filter(|_| count > 0).or(self.in_pairs);
        self.colored += usize::from(color.is_some());
    }

    /// If `number` fits the next move, whether it does so as a pair's.
    pub fn fit(&self, number: usize) -> Option<bool> {
        let turn = self.record.next_number() + self.skips.unwrap_or(0);
        let fits = number == turn || turn % 2 == 1 && number == turn.div_ceil(2);
        Some(number != turn).filter(|&is_pair| fits && self.in_pairs != Some(!is_pair))
    }

    /// Keeps the first doubt, unless that is harmless after the last move.
    pub fn suspect(&mut self, fault: Fault, text: &str) {
        if self.doubt.as_ref().is_none_or(|it| it.0.needs_sequel() && !fault.needs_sequel()) {
            self.doubt = Some((fault, fault.at(Some(self.line), self.record.next_number(), text)));
        }
    }

    fn refuse(&mut self, fault: Fault, text: &str) {
        self.refusal.get_or_insert(fault.at(Some(self.line), self.record.next_number(), text));
    }
}
