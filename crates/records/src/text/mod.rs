//! Moves as people type and paste them: which lines are prose, and where each game starts.

mod sequence;
mod token;

use self::{sequence::Sequence, token::Kind::*, token::Token};
use crate::{Fault, Fault::SameGameOrNext, Sink, rule_names};

const CENTER: Option<rules::Point> = Some(rules::Point::CENTER);

pub fn read(text: &str, sink: Sink) {
    let (mut game, mut rule, skips) = (Game::default(), None, text.find("[White \"").map(|_| 0));
    for (number, written) in crate::lines(text) {
        let plain = format!(" {} ", token::plain(written).trim_matches([',', ';', '\t']));
        let (tokens, count) = (token::tokens(&plain, false), game.moves.record.moves.len());
        // Blank lines that begin with the first moves are only spacing.
        game.is_spaced |= tokens.is_empty() && matches!(count, 1 | 2);
        game.suspect_if(tokens.is_empty() && !game.is_spaced, SameGameOrNext);
        for piece in tokens.chunk_by(|_, next| next.kind != Link) {
            let (line, first) = (Line::new(piece.to_vec()), piece[0].kind);
            game.is_divided |= first == Heading || first == Divider && count > 2;
            if first == Link && game.width > 0 || game.ends_before(&line) {
                std::mem::take(&mut game).finish(sink);
            }
            rule = rule_names::in_words(piece.iter().map(|it| it.text)).or(rule);
            game.moves.record.rule = if game.width == 0 { rule } else { game.moves.record.rule };
            if line.has_words || piece.iter().any(|it| it.kind == Remark) {
                game.moves.record.skip(number, written);
            }
            (game.moves.line, game.moves.skips) = (number, game.moves.skips.or(skips));
            game.read(line, written);
        }
    }
    game.finish(sink);
}

/// Prose, or `[number] [label] moves`. A label is a player's name or a title.
struct Line<'a> {
    /// All but the label's.
    tokens: Vec<Token<'a>>,
    label: String,
    points: Vec<Option<rules::Point>>,
    /// The first point's.
    number: Option<usize>,
    has_words: bool,
}

impl<'a> Line<'a> {
    fn new(mut tokens: Vec<Token<'a>>) -> Self {
        let point = |it: &Token| if let Point(point) = it.kind { Some(point) } else { None };
        let count = |it: &Token| if let Number(number) = it.kind { Some(number) } else { None };
        let names = |it: &Token| matches!(it.kind, Word | Edge | Heading | Divider | Number(999..));
        let is_sign = |it: &Token| matches!(it.kind, Gap | Hole) && !it.text.contains('?');
        let points: Vec<_> = tokens.iter().filter_map(point).collect();
        let has_words = tokens.iter().any(|it| it.kind == Word);
        let head = &tokens[..tokens.iter().position(|it| point(it).is_some()).unwrap_or(0)];
        let end = head.iter().rposition(names).map_or(0, |last| last + 1);
        let start = usize::from(end > 0 && matches!(head[0].kind, Number(..999)));
        let number = head[end..].iter().rev().chain(&head[..start]).find_map(count);
        let label = tokens.drain(start..end).filter(|it| it.kind == Word).map(|it| it.text);
        let label = label.collect();
        // The same sign between all of several points is their separator: `h8 -- i9 -- j10`.
        let signs: Vec<_> = tokens.iter().filter(|it| is_sign(it)).map(|it| it.text).collect();
        let is_even = signs.len() + 1 >= points.len() && signs.iter().all(|it| *it == signs[0]);
        let are_many = points.len() > 2 && number.is_none() || points.len() > 1 && signs == ["-"];
        tokens.retain(|it| !(is_even && are_many && is_sign(it)));
        Self { tokens, label, points, number, has_words }
    }
}

#[derive(Default)]
struct Game {
    moves: Sequence,
    /// The labels of the last line of moves and of the one before.
    labels: [Option<String>; 2],
    /// The most moves on a line.
    width: usize,
    is_titled: bool,
    is_spaced: bool,
    /// Whether a heading or a divider stands since the last move.
    is_divided: bool,
}

impl Game {
    fn ends_before(&self, line: &Line) -> bool {
        let (Sequence { record, doubt, .. }, count) = (&self.moves, line.points.len());
        let is_parted = matches!(doubt, Some((SameGameOrNext, _)) if !line.has_words || count > 2);
        let starts = [record.moves.first().copied(), self.moves.refusal.as_ref().and(CENTER)];
        let repeats = starts.iter().flatten().any(|&it| line.points.starts_with(&[Some(it)]));
        let is_start = self.is_divided
            || line.number == Some(1) && (count > 1 || record.moves.len() != 1)
            || (count > 1 || is_parted) && repeats
            || (count > 1 && self.labels[1].is_none() || is_parted) && record.is_finished();
        is_start && self.width > 0 && count > 0 && !self.is_counted(line)
    }

    fn is_counted(&self, line: &Line) -> bool {
        let wrapped = self.moves.waiting.0.filter(|_| !line.has_words);
        line.number.or(wrapped).and_then(|it| self.moves.fit(it)).is_some()
    }

    fn read(&mut self, mut line: Line, written: &str) {
        let (count, is_counted) = (line.points.len(), self.is_counted(&line));
        let (is_central, is_named) = (line.points.first() == Some(&CENTER), !line.label.is_empty());
        let has_edge = line.tokens.iter().any(|it| it.kind == Edge);
        let is_moves = match &self.labels {
            _ if count == 0 => !line.has_words && (self.width > 0 || line.tokens.len() == 1),
            _ if is_counted => true,
            [None, _] => !line.has_words || is_central || count > 2,
            // Two players take turns. "开局 h8" is a name and a move only if another name follows.
            [Some(last), before] if !last.is_empty() && self.width == 1 => {
                let is_other = *last != line.label && before.iter().all(|it| *it == line.label);
                count == 1 && is_named && is_other || !line.has_words && self.moves.style[2]
            }
            _ if is_named || self.moves.in_pairs.is_some() => !line.has_words,
            _ => !line.has_words || count == self.width || has_edge,
        };
        if is_moves && count > 0 {
            // Whatever stands before a sure start was no move.
            let is_sure = is_central && (count > 1 || !line.has_words);
            if self.width == 0 && (is_sure || is_counted || line.tokens[0].kind == Link) {
                (self.moves.doubt, self.moves.waiting) = Default::default();
            }
            (self.width, self.is_divided) = (self.width.max(count), false);
            self.labels = [Some(line.label.clone()), self.labels[0].take()];
        }
        // In a table, a numbered move's last cells may hold its time, and half a row is a gap.
        let is_row = self.width == 1 && line.number.is_some();
        let end = line.tokens.iter().rposition(|it| matches!(it.kind, Point(_) | Junk));
        line.tokens.truncate(end.filter(|_| is_row).map_or(usize::MAX, |end| end + 1));
        let is_half = count == 1 && self.width == 2 && !is_counted && written.contains([',', '\t']);
        self.suspect_if(is_half && written.starts_with([',', '\t']), Fault::Gap);
        self.moves.read(&line, !is_moves);
        self.suspect_if(is_half, Fault::Gap);
        // After a title and its moves, more words may be the next title.
        self.is_titled |= line.has_words && self.width == 0;
        self.suspect_if(has_edge || !is_moves && self.is_titled && self.width > 2, SameGameOrNext);
    }

    fn suspect_if(&mut self, is_so: bool, fault: Fault) {
        if is_so && self.width > 0 {
            self.moves.suspect(fault, ",");
        }
    }

    fn finish(self, sink: Sink) {
        let Sequence { record, refusal, doubt, .. } = self.moves;
        let doubt = doubt.filter(|it| !it.0.needs_sequel() && !record.is_finished());
        if self.width > 0 || doubt.is_some() {
            sink(refusal.or(doubt.map(|it| it.1)).map_or(Ok(record), Err));
        }
    }
}
