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
mod separator;
mod sequence;
mod token;

use self::{game::Game, lexicon::Kind, line::Line};
use crate::{lines::lines, record::Sink, rule_names};

pub fn read(text: &str, sink: Sink) {
    let is_playok = text.contains("[White \"");
    let mut game = Game::new(is_playok);
    let mut rule = None;
    for (place, written) in lines(text) {
        // Empty cells at the ends only pad a row. The spaces let a sign there stand alone.
        let plain = format!(" {} ", lexicon::plain(written).trim_matches([',', ';', '\t']));
        let tokens = token::tokens(&plain);
        if tokens.is_empty() {
            game.note_blank_line();
        }
        // A link is a game of its own, so it starts a line of its own.
        for piece in tokens.chunk_by(|_, next| next.kind != Kind::Link) {
            let line = Line::new(place, written, piece);
            game.note_opening(&line);
            if game.ends_before(&line) {
                std::mem::replace(&mut game, Game::new(is_playok)).finish(sink);
            }
            rule = rule_names::in_words(piece.iter().map(|it| it.text)).or(rule);
            game.read(line, rule);
        }
    }
    game.finish(sink);
}
