//! Which lines are a game's moves, and where the next game starts.

use rules::{Color, Rule};

use super::{
    lexer::TokenKind,
    move_sequence::MoveSequence,
    paragraphs::Paragraphs,
    separator::Separator,
    text_line::{TextLine, may_open},
    token::{Framing, Token},
};
use crate::{
    record::Sink,
    refusal::{MoveError, Refusal},
};

/// A move by each side. A title or remark seldom names more points, nor does a table's row.
const ROUND: usize = 2;
const CELL_ENDS: [char; 2] = [',', '\t'];

/// A line that was taken for prose but may be a game's first, such as "c13 好棋" or "棋谱：g8".
struct PossibleStart {
    /// Its points and gaps. A game with wider lines would not have started so.
    point_count: usize,
    is_near_centre: bool,
    refusal: Refusal,
}

#[derive(Default)]
pub struct GameReader {
    moves: MoveSequence,
    paragraphs: Paragraphs,
    /// The separator that the first line uses.
    separator: Option<Separator>,
    /// The sign that opens the first line, and so may open any.
    bullet: Option<String>,
    /// The most moves on a line.
    widest_line: usize,
    /// The labels of the last line of moves and of the one before, once there are such lines.
    last_label: Option<String>,
    earlier_label: Option<String>,
    /// Whether words stand before its first move.
    is_titled: bool,
    /// How many lines since the last move were a name and a point, and yet no move.
    chat_moves: usize,
    /// The last line since then that was taken for prose, but may be a game's first.
    possible_start: Option<PossibleStart>,
    /// Whether blank lines began with the first round, and so are only spacing.
    is_spaced: bool,
    /// While its only line, such as "g7 开局", may be a title: the refusal, if that stays in doubt.
    title_doubt: Option<Refusal>,
    /// Whether a heading or divider stands since the last move.
    is_divided: bool,
    /// Whether a blank line, or what may be a title, stands since the last move.
    is_after_break: bool,
    /// Whether a blank line stands since the last move, even if only as spacing.
    is_after_blank: bool,
}

impl GameReader {
    pub fn new(is_playok: bool) -> Self {
        Self { moves: MoveSequence::new(is_playok), ..Self::default() }
    }

    fn has_begun(&self) -> bool {
        self.last_label.is_some()
    }

    pub fn note_blank_line(&mut self) {
        self.is_spaced |= (1..=ROUND).contains(&self.moves.played());
        self.is_after_break |= self.has_begun() && !self.is_spaced;
        self.is_after_blank = true;
    }

    /// Takes in what the line's start says of the lines before it.
    pub fn note_line_start(&mut self, line: &TextLine) {
        let divides = match line.first_kind {
            TokenKind::Heading => true,
            // "第2轮" after one round goes on with the game.
            TokenKind::Divider => self.moves.played() > ROUND,
            _ => false,
        };
        self.is_divided |= divides;
        self.possible_start.take_if(|_| divides && self.chat_moves <= ROUND);
        if self.title_doubt.is_some() && self.is_surely_first(line) {
            self.moves.restart();
            *self =
                Self { moves: std::mem::take(&mut self.moves), is_titled: true, ..Self::default() };
        }
    }

    /// Whether the line starts a game so plainly that a doubtful line before it was a title.
    fn is_surely_first(&self, line: &TextLine) -> bool {
        let is_fuller = line.starts_at_centre() && line.point_count > self.widest_line;
        is_fuller || line.number == Some(1) || line.first_kind == TokenKind::Link
    }

    pub fn ends_before(&self, line: &TextLine) -> bool {
        if !self.has_begun() || line.point_count == 0 {
            return false;
        }
        if line.first_kind == TokenKind::Link {
            return true;
        }
        let record = &self.moves.record;
        let has_several = line.point_count > 1;
        let may_have_ended = self.is_after_break || self.moves.may_have_ended();
        let is_parted = may_have_ended && (!line.has_words || line.point_count > ROUND);
        // Where rounds are numbered, White's first move may be a "1" too.
        let is_first = line.number == Some(1) && (has_several || self.moves.played() != 1);
        // Amid unnumbered moves, a bare "1" may be a move that lost its letter.
        let counts_anew = is_first
            && (self.moves.is_numbered()
                || may_have_ended
                || self.is_after_blank
                || !line.tokens[0].may_be_half_a_point());
        // A refused game may have lost its first move, which is most often the centre.
        let starts_alike = line.start.is_some_and(|it| record.moves.starts_with(&[it]))
            || (self.moves.is_refused() && line.starts_at_centre());
        let is_game_a_line = has_several && self.earlier_label.is_none();
        let starts_game = self.is_divided
            || counts_anew
            || (starts_alike && (has_several || is_parted))
            || ((is_game_a_line || is_parted) && record.is_finished());
        starts_game && !self.moves.counts(line)
    }

    /// Refuses the game because `line` may continue it or be the next.
    pub fn refuse_continuation(&mut self, line: &TextLine) {
        if self.has_begun() {
            self.moves.begin(line);
            self.moves.refuse(MoveError::SameGameOrNext, line.first);
        }
    }

    /// `rule` is the one that was last named. Returns whether the line held a move.
    pub fn read(&mut self, line: TextLine, rule: Option<Rule>) -> bool {
        if !self.has_begun() {
            self.moves.record.rule = rule;
        }
        self.moves.begin(&line);
        let (has_boundary, played) = (line.has(TokenKind::Boundary), self.moves.played());
        if !self.is_moves(&line) {
            self.read_prose(&line);
        } else if line.point_count == 0 {
            self.moves.read_moves(&line);
        } else {
            self.read_row(line);
        }
        if self.has_begun() && has_boundary {
            self.moves.suspect(MoveError::SameGameOrNext, "");
        }
        self.moves.played() > played
    }

    fn read_prose(&mut self, line: &TextLine) {
        if self.has_begun() {
            // After a title and its moves, more words may be the next title.
            self.is_after_break |= self.is_titled && self.widest_line > ROUND;
            // Where each line is a move, "-- 好棋" is a lost one with its remark.
            let first = &line.tokens[0];
            let is_sign = matches!(first.kind, TokenKind::Gap | TokenKind::EmptyCell)
                && !self.is_padding(first);
            if self.widest_line == 1
                && !line.is_labelled()
                && (is_sign || first.may_be_half_a_point())
            {
                self.moves.suspect(MoveError::Gap, first.text);
            }
        } else {
            self.is_titled |= line.has_words;
        }
        let has_colon = line.written.contains([':', '：']);
        // After a game, words that follow a point make it a remark on that game.
        let ends_on_point = line.tokens.last().is_some_and(Token::is_point);
        let is_said =
            if self.has_begun() { has_colon && ends_on_point } else { has_colon || ends_on_point };
        self.chat_moves += usize::from(line.is_labelled() && line.point_count == 1 && is_said);
        let may_be_move = |it: &Token| it.point().is_some() && it.framing == Framing::Plain;
        if (has_colon || !line.is_labelled()) && line.tokens.iter().any(may_be_move) {
            self.possible_start = Some(PossibleStart {
                point_count: line.point_count
                    + usize::from(line.has(TokenKind::EmptyCell) || line.has(TokenKind::Gap)),
                is_near_centre: line.start.is_some_and(may_open),
                refusal: MoveError::MoveOrRemark.at(Some(line.line_number), 1, line.first),
            });
        }
        self.moves.read_prose(line);
    }

    /// Whether the line is to be held to the grammar of moves, as against prose.
    fn is_moves(&self, line: &TextLine) -> bool {
        let is_named = line.is_labelled();
        if line.point_count == 0 {
            // A number, sign or slip on a line of its own.
            return !line.has_words && (self.has_begun() || line.tokens.len() == 1);
        }
        if self.moves.counts(line) {
            return true;
        }
        match self.last_label.as_deref() {
            None => is_plain_start(line) || (!is_named && line.start.is_some_and(may_open)),
            // Two players take turns. "开局 h8" is a name and a move only if another name follows.
            Some(last) if !last.is_empty() && self.widest_line == 1 => {
                let is_others_turn = line.label() != last
                    && self.earlier_label.as_ref().is_none_or(|it| it == line.label());
                let is_reply = is_named && is_others_turn && line.point_count == 1;
                is_reply || (!line.has_words && self.moves.is_numbered())
            }
            Some(_) if !line.has_words => true,
            Some(_) if is_named => false,
            // Amid numbered moves, only White's half of a round goes without a number.
            Some(_) if self.moves.keeps_count() => {
                self.moves.is_amid_round() && self.widest_line == 1 && line.point_count == 1
            }
            // Moves and then words: a full row with its remark, or the last one with the result.
            Some(_) => line.point_count == self.widest_line || line.has(TokenKind::Boundary),
        }
    }

    /// Reads a line of moves that holds a point.
    fn read_row(&mut self, mut line: TextLine) {
        let is_counted = self.moves.counts(&line);
        let is_loose = self.is_after_break && self.moves.is_amid_round();
        if self.has_begun() {
            self.check_continuation(&line, is_counted);
        } else {
            self.start(&line, is_counted);
        }
        (self.chat_moves, self.possible_start) = (0, None);
        self.drop_layout(&mut line);
        self.widest_line = self.widest_line.max(line.point_count);
        self.earlier_label = self.last_label.replace(line.label().to_owned());
        (self.is_divided, self.is_after_break, self.is_after_blank) = (false, false, false);
        self.play_row(&line, is_counted);
        // It ended a round, if the next number bears that out, and else began another game.
        if is_loose && !is_counted {
            self.moves.suspect(MoveError::SameGameOrNext, "");
        }
    }

    /// Takes out what only belongs to the way that this game's lines are laid out.
    fn drop_layout(&mut self, line: &mut TextLine) {
        // A first row of `h8/h9` was a move and its alternative, if the next rows are unlike it.
        let is_alike = self.separator.as_ref().is_none_or(|it| it.drop_from(&mut line.tokens));
        if !is_alike && self.moves.played() == ROUND {
            self.moves.suspect(MoveError::MoveOrRemark, line.first);
        }
        // In a table, a numbered move's last cells may hold its time or score.
        if self.widest_line.max(line.point_count) == 1 && line.number.is_some() {
            while line
                .tokens
                .pop_if(|it| !it.is_point() && it.kind != TokenKind::DamagedPoint)
                .is_some()
            {}
        }
        // A sign at the edge may hold a move's place, unless the row is full without it.
        let is_full = self.has_begun() && line.point_count >= self.widest_line;
        let is_layout =
            |it: &Token| it.kind == TokenKind::EmptyCell && (is_full || self.is_padding(it));
        line.tokens.pop_if(|it| is_layout(it));
        if is_layout(&line.tokens[0]) {
            line.tokens.remove(0);
        }
    }

    /// Whether a sign is this game's bullet, empty cells or an emoji.
    fn is_padding(&self, sign: &Token) -> bool {
        let pads = |c| ",、;|\t \"".contains(c) || c >= '\u{1f300}';
        self.bullet.as_deref() == Some(sign.text) || sign.text.chars().all(pads)
    }

    fn play_row(&mut self, line: &TextLine, is_counted: bool) {
        // In a table of rounds, the empty half of a row is a gap.
        let has_cells = line.written.contains(CELL_ENDS) || self.separator.is_some();
        let is_half_row =
            has_cells && line.point_count == 1 && self.widest_line == ROUND && !is_counted;
        if is_half_row && line.written.starts_with(CELL_ENDS) {
            self.moves.suspect(MoveError::Gap, ",");
        }
        // An unnumbered "g9 好棋" amid numbered moves stands only if the next number bears it out.
        let is_unproven =
            line.has_words && !line.is_labelled() && self.moves.keeps_count() && !is_counted;
        let refusal =
            is_unproven.then(|| self.moves.refusal_here(MoveError::MoveOrRemark, line.first));
        self.moves.read_moves(line);
        if let Some(refusal) = refusal {
            self.moves.doubt(MoveError::MoveOrRemark, refusal);
        }
        if is_half_row {
            self.moves.suspect(MoveError::Gap, ",");
        }
    }

    fn start(&mut self, line: &TextLine, is_counted: bool) {
        let is_sure = line.starts_at_centre() && (line.point_count > 1 || !line.has_words);
        // Whatever stands before a sure start was no move, unless it is a game played in a chat.
        let is_proven = is_counted || line.first_kind == TokenKind::Link;
        if (is_sure || is_proven) && self.chat_moves <= ROUND {
            self.moves.restart();
        }
        if let Some(possible_start) =
            self.possible_start.take_if(|it| it.point_count >= line.point_count)
            && !is_proven
            && (possible_start.is_near_centre || !is_sure)
        {
            self.moves.refuse_with(possible_start.refusal);
        }
        if !is_counted && !is_plain_start(line) {
            self.title_doubt = Some(self.moves.refusal_here(MoveError::MoveOrRemark, line.first));
        }
        self.separator = line.separator();
        self.bullet =
            (line.first_kind == TokenKind::EmptyCell).then(|| line.tokens[0].text.to_owned());
    }

    /// Checks that a further line goes on from the last, where no number shows it.
    fn check_continuation(&mut self, line: &TextLine, is_counted: bool) {
        // A doubtful line is the first of a list only if the next is like it, and off the centre.
        let is_unlike = line.point_count != self.widest_line || line.starts_at_centre();
        if self.title_doubt.take().is_some() && is_unlike && !is_counted {
            self.moves.refuse(MoveError::MoveOrRemark, line.first);
        }
        let mut head = line.tokens.iter().take_while(|it| !it.is_point());
        let is_whites = head.any(|it| it.kind == TokenKind::Color(Color::White));
        let is_counted_after =
            line.point_count == 1 && line.has(TokenKind::Number(self.moves.played() + 1));
        let ends_round = self.moves.is_amid_round() && line.point_count == 1;
        let goes_on = is_counted || is_counted_after || is_whites || ends_round;
        // The game's own next paragraph would be numbered, coloured and laid out as before.
        let drops_number = self.moves.is_numbered() && !self.moves.is_amid_round();
        let has_color = line.tokens.iter().any(|it| matches!(it.kind, TokenKind::Color(_)));
        let is_wider = line.point_count > self.widest_line && self.moves.played() > ROUND;
        let is_restyled = drops_number || is_wider || (self.moves.is_colored() && !has_color);
        if goes_on || !(self.is_after_break || (self.is_after_blank && is_restyled)) {
            return;
        }
        let refusal = self.moves.refusal_here(MoveError::SameGameOrNext, line.first);
        if drops_number {
            self.moves.refuse_with(refusal);
        } else {
            self.paragraphs.add_break(self.moves.played(), refusal);
        }
    }

    /// Hands the game over, and starts the next, whose first line may have passed for its prose.
    pub fn finish(&mut self, sink: Sink) {
        let has_begun = self.has_begun();
        let game = std::mem::replace(self, Self::new(self.moves.is_playok));
        self.possible_start = game.possible_start;
        // A point or two and some words, with no move after them, may be only a remark.
        if let Some(refusal) = game.title_doubt {
            sink(Err(refusal));
        } else if has_begun || game.moves.ends_in_doubt() {
            sink(game.moves.finish().and_then(|record| game.paragraphs.check(record)));
        }
        // What follows it is a whole game, played in a chat.
        if let Some(possible_start) =
            self.possible_start.take_if(|_| has_begun && game.chat_moves > ROUND)
        {
            sink(Err(possible_start.refusal));
        }
    }
}

/// Whether a line that may be a game's first is too much like one to be a title.
fn is_plain_start(line: &TextLine) -> bool {
    !line.has_words || line.starts_at_centre() || line.point_count > ROUND
}
