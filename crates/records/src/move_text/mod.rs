//! Moves as people type and paste them. Each step uses only those before it:
//!
//! 1. [`lexer`], [`game_link`] and [`token`] turn a line into tokens.
//! 2. [`separator`] and [`text_line`] give them a shape: prose, or `[number] [label] moves`.
//! 3. [`move_sequence`] plays one game's moves, checked against their numbers and colours.
//! 4. [`paragraphs`] and [`game_reader`] tell which lines are moves, and where games part.

mod game_link;
mod game_reader;
mod lexer;
mod move_sequence;
mod paragraphs;
mod patterns;
mod scan;
mod separator;
mod set_up;
mod text_line;
mod token;

use self::{game_reader::GameReader, lexer::TokenKind, text_line::TextLine};
use crate::{
    lines::lines,
    record::{Record, Sink},
    rule_names,
};

pub fn read(text: &str, sink: Sink) {
    let mut game = GameReader::new(text.contains("[White \""));
    // The rule that was last named, and the one named since the last move.
    let (mut rule, mut in_head) = (None, None);
    for (line_number, written) in lines(text) {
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
            if game.ends_before(&line) {
                game.finish(sink);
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
