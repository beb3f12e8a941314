//! Which lines are a game's moves, and where the next game starts.

use rules::{Color, Point, Rule};

use super::{
    lexicon::Kind, line::Line, paragraphs::Paragraphs, separator::Separator, sequence::Sequence,
};
use crate::{
    record::Sink,
    refusal::{Fault, Refusal},
};

/// A move by each side. A title or remark seldom names more points, nor does a table's row.
const ROUND: usize = 2;
const CELL_ENDS: [char; 2] = [',', '\t'];

#[derive(Default)]
pub struct Game {
    moves: Sequence,
    paragraphs: Paragraphs,
    /// The first line's.
    separator: Option<Separator>,
    /// The most moves on a line.
    width: usize,
    /// The labels of the last line of moves and of the one before, once there are such lines.
    last_label: Option<String>,
    earlier_label: Option<String>,
    /// Whether words stand before its first move.
    is_titled: bool,
    /// How many lines before its first move were a name and a point.
    messages: usize,
    /// Whether blank lines began with the first round, and so are only spacing.
    is_spaced: bool,
    /// While its only line, such as "g7 开局", may be a title: the refusal, if that stays in doubt.
    tentative: Option<Refusal>,
    /// Whether a heading or divider stands since the last move.
    is_divided: bool,
    /// Whether a blank line, or what may be a title, does.
    is_after_break: bool,
}

impl Game {
    pub fn new(is_playok: bool) -> Self {
        Self { moves: Sequence::new(is_playok), ..Self::default() }
    }

    fn has_begun(&self) -> bool {
        self.last_label.is_some()
    }

    fn played(&self) -> usize {
        self.moves.record().moves.len()
    }

    pub fn note_blank_line(&mut self) {
        self.is_spaced |= (1..=ROUND).contains(&self.played());
        self.is_after_break |= self.has_begun() && !self.is_spaced;
    }

    /// Takes in what the line's start says of the lines before it.
    pub fn note_opening(&mut self, line: &Line) {
        self.is_divided |= match line.opening() {
            Kind::Heading => true,
            // "第2轮" after one round goes on with the game.
            Kind::Divider => self.played() > ROUND,
            _ => false,
        };
        if self.tentative.is_some() && self.is_surely_first(line) {
            self.moves.restart();
            *self =
                Self { moves: std::mem::take(&mut self.moves), is_titled: true, ..Self::default() };
        }
    }

    /// Whether the line starts a game so plainly that a tentative line before it was a title.
    fn is_surely_first(&self, line: &Line) -> bool {
        let is_fuller = line.starts_on(Point::CENTER) && line.width() > self.width;
        is_fuller || line.number() == Some(1) || line.opening() == Kind::Link
    }

    pub fn ends_before(&self, line: &Line) -> bool {
        if !self.has_begun() || line.width() == 0 {
            return false;
        }
        if line.opening() == Kind::Link {
            return true;
        }
        let record = self.moves.record();
        let has_several = line.width() > 1;
        let may_have_ended = self.is_after_break || self.moves.may_have_ended();
        let is_parted = may_have_ended && (!line.has_words() || line.width() > ROUND);
        // Where rounds are numbered, White's first move may be a "1" too.
        let counts_anew = line.number() == Some(1) && (has_several || self.played() != 1);
        // A refused game may have lost its first move, which is most often the centre.
        let starts_alike = record.moves.first().is_some_and(|&first| line.starts_on(first))
            || (self.moves.is_refused() && line.starts_on(Point::CENTER));
        let is_game_a_line = has_several && self.earlier_label.is_none();
        let starts_game = self.is_divided
            || counts_anew
            || (starts_alike && (has_several || is_parted))
            || ((is_game_a_line || is_parted) && record.is_finished());
        starts_game && !self.moves.counts(line)
    }

    /// `rule` is the one that was last named.
    pub fn read(&mut self, line: Line, rule: Option<Rule>) {
        if !self.has_begun() {
            self.moves.name_rule(rule);
        }
        self.moves.begin(&line);
        let has_edge = line.has(Kind::Edge);
        if !self.is_moves(&line) {
            self.read_prose(&line);
        } else if line.width() == 0 {
            self.moves.read_moves(&line);
        } else {
            self.read_row(line);
        }
        if self.has_begun() && has_edge {
            self.moves.suspect(Fault::SameGameOrNext, "");
        }
    }

    fn read_prose(&mut self, line: &Line) {
        if self.has_begun() {
            // After a title and its moves, more words may be the next title.
            self.is_after_break |= self.is_titled && self.width > ROUND;
        } else {
            self.is_titled |= line.has_words();
            self.messages += usize::from(line.is_message());
        }
        self.moves.read_prose(line);
    }

    /// Whether the line is to be held to the grammar of moves, as against prose.
    fn is_moves(&self, line: &Line) -> bool {
        let is_named = line.is_labelled();
        if line.width() == 0 {
            // A number, sign or slip on a line of its own.
            return !line.has_words() && (self.has_begun() || line.tokens().len() == 1);
        }
        if self.moves.counts(line) {
            return true;
        }
        match self.last_label.as_deref() {
            None => is_plain_start(line) || (!is_named && line.starts_as_games_do()),
            // Two players take turns. "开局 h8" is a name and a move only if another name follows.
            Some(last) if !last.is_empty() && self.width == 1 => {
                let is_others_turn = line.label() != last
                    && self.earlier_label.as_ref().is_none_or(|it| it == line.label());
                let is_reply = is_named && is_others_turn && line.width() == 1;
                is_reply || (!line.has_words() && self.moves.is_numbered())
            }
            Some(_) if !line.has_words() => true,
            Some(_) if is_named => false,
            // Amid numbered moves, only White's half of a round goes without a number.
            Some(_) if self.moves.keeps_count() => {
                self.moves.is_amid_round() && self.width == 1 && line.width() == 1
            }
            // Moves and then words: a full row with its remark, or the last one with the result.
            Some(_) => line.width() == self.width || line.has(Kind::Edge),
        }
    }

    /// Reads a line of moves that holds a point.
    fn read_row(&mut self, mut line: Line) {
        let is_counted = self.moves.counts(&line);
        if self.has_begun() {
            self.check_sequel(&line, is_counted);
        } else {
            self.start(&line, is_counted);
        }
        self.width = self.width.max(line.width());
        self.earlier_label = self.last_label.replace(line.label().to_owned());
        self.is_divided = false;
        self.is_after_break = false;
        self.drop_layout(&mut line);
        self.play_row(&line, is_counted);
    }

    /// Takes out what only belongs to the way that this game's lines are laid out.
    fn drop_layout(&mut self, line: &mut Line) {
        // A first row of `h8/h9` was a move and its alternative, if the next rows are unlike it.
        let is_alike = self.separator.as_ref().is_none_or(|it| line.drop_separator(it));
        if !is_alike && self.played() == ROUND {
            self.moves.suspect(Fault::MoveOrRemark, first_point(line));
        }
        // In a table, a numbered move's last cells may hold its time or score.
        if self.width == 1 && line.number().is_some() {
            line.drop_last_cells();
        }
    }

    fn play_row(&mut self, line: &Line, is_counted: bool) {
        // In a table of rounds, the empty half of a row is a gap.
        let has_cells = line.written().contains(CELL_ENDS) || self.separator.is_some();
        let is_half_row = has_cells && line.width() == 1 && self.width == ROUND && !is_counted;
        if is_half_row && line.written().starts_with(CELL_ENDS) {
            self.moves.suspect(Fault::Gap, ",");
        }
        // An unnumbered "g9 好棋" amid numbered moves stands only if the next number bears it out.
        let is_unproven =
            line.has_words() && !line.is_labelled() && self.moves.keeps_count() && !is_counted;
        self.moves.read_moves(line);
        if is_unproven {
            self.moves.suspect_last_move();
        }
        if is_half_row {
            self.moves.suspect(Fault::Gap, ",");
        }
    }

    fn start(&mut self, line: &Line, is_counted: bool) {
        let is_sure = line.starts_on(Point::CENTER) && (line.width() > 1 || !line.has_words());
        // Whatever stands before a sure start was no move, unless it is a game played in a chat.
        if (is_sure || is_counted || line.opening() == Kind::Link) && self.messages <= ROUND {
            self.moves.restart();
        }
        if !is_counted && !is_plain_start(line) {
            self.tentative = Some(self.moves.refusal_here(Fault::MoveOrRemark, first_point(line)));
        }
        self.separator = line.separator();
    }

    /// Checks that a further line goes on from the last, where no number shows it.
    fn check_sequel(&mut self, line: &Line, is_counted: bool) {
        // A tentative line is the first of a list only if the next is like it, and off the centre.
        let is_unlike = line.width() != self.width || line.starts_on(Point::CENTER);
        if self.tentative.take().is_some() && is_unlike && !is_counted {
            self.moves.refuse(Fault::MoveOrRemark, first_point(line));
        }
        let mut head = line.tokens().iter().take_while(|it| !it.is_point());
        let is_whites = head.any(|it| it.kind == Kind::Color(Color::White));
        let is_counted_after = line.width() == 1 && line.has(Kind::Number(self.played() + 1));
        let goes_on = is_counted || is_counted_after || is_whites;
        if !self.is_after_break || goes_on {
            return;
        }
        if self.moves.is_numbered() {
            // Its own next paragraph would have been numbered too.
            self.moves.refuse(Fault::SameGameOrNext, first_point(line));
        } else {
            let refusal = self.moves.refusal_here(Fault::SameGameOrNext, first_point(line));
            self.paragraphs.add_break(self.played(), refusal);
        }
    }

    pub fn finish(self, sink: Sink) {
        // A point or two and some words, with no move after them, may be only a remark.
        if let Some(refusal) = self.tentative {
            sink(Err(refusal));
        } else if self.has_begun() || self.moves.ends_in_doubt() {
            sink(self.moves.finish().and_then(|record| self.paragraphs.check(record)));
        }
    }
}

/// Whether a line that may be a game's first is too much like one to be a title.
fn is_plain_start(line: &Line) -> bool {
    !line.has_words() || line.starts_on(Point::CENTER) || line.width() > ROUND
}

fn first_point<'a>(line: &Line<'a>) -> &'a str {
    line.points().next().map_or("", |it| it.text)
}
