//! Moves as people type and paste them. Each step uses only those before it:
//!
//! 1. [`lexicon`], [`link`] and [`token`] turn a line into tokens.
//! 2. [`separator`] and [`line`](mod@line) give them a shape: prose, or `[number] [label] moves`.
//! 3. [`sequence`] plays one game's moves, checked against their numbers and colours.
//! 4. [`paragraphs`] and [`game`] tell which lines are moves, and where games part.

mod game;
mod lexicon;
mod line;
mod link;
mod paragraphs;
mod patterns;
mod scan;
mod separator;
mod sequence;
mod set_up;
mod token;

use self::{game::Game, lexicon::Kind, line::Line};
use crate::{
    lines::lines,
    record::{Record, Sink},
    rule_names,
};

pub fn read(text: &str, sink: Sink) {
    let mut game = Game::new(text.contains("[White \""));
    // The rule that was last named, and the one named since the last move.
    let (mut rule, mut in_head) = (None, None);
    for (place, written) in lines(text) {
        // Empty cells at the ends only pad a row. The spaces let a sign there stand alone.
        let plain = format!(" {} ", lexicon::plain(written).trim_matches([',', ';', '\t']));
        if let Some(record) = set_up::read(&plain, place) {
            game.finish(sink);
            rule = rule_names::together(in_head.take(), rule_names::in_text(&plain)).or(rule);
            sink(record.map(|record| Record { rule, ..record }));
            continue;
        }
        let tokens = token::tokens(&plain);
        if tokens.is_empty() {
            game.note_blank_line();
        }
        // A link is a game of its own, so it starts a line of its own.
        for piece in tokens.chunk_by(|_, next| next.kind != Kind::Link) {
            let line = Line::new(place, written, piece);
            game.note_opening(&line);
            if game.ends_before(&line) {
                game.finish(sink);
            }
            let words: Vec<_> = piece.iter().map(|it| it.text).collect();
            let earlier = in_head.filter(|_| line.opening != Kind::Link);
            in_head = rule_names::together(earlier, rule_names::in_text(&words.join(" ")));
            rule = in_head.or(rule);
            if game.read(line, rule) {
                in_head = None;
            }
        }
    }
    game.finish(sink);
}
