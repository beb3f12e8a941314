//! Moves as people type and paste them. Each step uses only those before it:
//!
//! 1. [`lexer`], [`game_link`] and [`token`] turn a line into tokens.
//! 2. [`separator`] and [`text_line`] give them a shape: prose, or `[number] [label] moves`.
//! 3. [`move_sequence`] plays one game's moves, checked against their numbers and colours.
//! 4. [`paragraphs`] and [`game_reader`] tell which lines are moves, and where games part.
//!
//! [`game_list`] looks at the text beforehand, to find the places where each line is a game.

mod game_link;
mod game_list;
mod game_reader;
mod lexer;
mod move_sequence;
mod paragraphs;
mod patterns;
mod rows;
mod scan;
mod separator;
mod set_up;
mod text_line;
mod token;

use self::{game_list::LineStart, game_reader::GameReader, lexer::TokenKind, text_line::TextLine};
use crate::{
    lines::lines,
    record::{Record, Sink},
    rule_names,
};

/// Reads a text, or a piece of one that comes after `lines_before` line ends.
pub fn read(text: &str, lines_before: usize, sink: Sink) {
    let mut line_starts = game_list::line_starts(text).into_iter().peekable();
    let mut game = GameReader::new(text.contains("[White \""));
    // The rule that was last named, and the one named since the last move.
    let (mut rule, mut in_head) = (None, None);
    for (number, written) in lines(text) {
        let line_number = lines_before + number;
        let start = line_starts.next_if(|start| start.0 == number).map(|start| start.1);
        // Empty cells at the ends only pad a row. The spaces let a sign there stand alone.
        let normalised = format!(" {} ", lexer::normalised(written).trim_matches([',', ';', '\t']));
        if let Some(record) = set_up::read(&normalised, line_number) {
            game.finish(sink);
            rule = rule_names::together(in_head.take(), rule_names::in_text(&normalised)).or(rule);
            sink(record.map(|record| Record { rule, ..record }));
            continue;
        }
        let tokens = token::tokens(&normalised);
        if tokens.is_empty() {
            game.note_blank_line();
        }
        // A link is a game of its own, so it starts a line of its own.
        for piece in tokens.chunk_by(|_, next| next.kind != TokenKind::Link) {
            let line = TextLine::new(line_number, written, piece);
            game.note_line_start(&line);
            if start == Some(LineStart::NewGame) || game.ends_before(&line) {
                game.finish(sink);
            } else if start == Some(LineStart::InDoubt) {
                game.refuse_continuation(&line);
            }
            let words: Vec<_> = piece.iter().map(|it| it.text).collect();
            let earlier = in_head.filter(|_| line.first_kind != TokenKind::Link);
            in_head = rule_names::together(earlier, rule_names::in_text(&words.join(" ")));
            rule = in_head.or(rule);
            if game.read(line, rule) {
                in_head = None;
            }
        }
    }
    game.finish(sink);
}
