//! Game records and libraries: move text as people type it, links, SGF, psq, RenLib and binary
//! `.pos`. Internal to this workspace.
//!
//! Input goes one way. `encoding` turns bytes into text, `detect` tells the format, and `open`
//! hands it to that format's reader. A reader makes a [`Record`], which is one game, or a
//! [`Library`], which is a tree of variations. To add a format, write a reader of its own and give
//! it a case in `detect` and `open`.
//!
//! One skipped move would swap every later colour, so whatever is in doubt is refused.

mod detect;
mod encoding;
mod format;
mod game_result;
mod library;
mod limits;
mod lines;
mod links;
mod move_text;
mod open;
mod opened;
mod pos;
mod psq;
mod record;
mod refusal;
mod renlib;
mod rule_names;
mod sgf;
mod write_moves;

pub use self::{
    detect::{is_picture, size_limit},
    encoding::text_of,
    format::Format,
    game_result::{GameResult, WinReason},
    library::Library,
    limits::{MOST_BYTES, MOST_GAMES, MOST_PICTURE_BYTES, MOST_RENLIB_BYTES, MOST_TEXT_BYTES},
    lines::lines,
    links::{read_line, read_move_string},
    open::{decode, open, open_each, open_file, read, read_each, read_file, read_libraries},
    opened::{Contents, Opened},
    record::{Record, Replay},
    refusal::{MoveError, Refusal},
    sgf::{
        SgfWriter, escaped_text, property_text, read_library, write_library, write_library_as,
        write_sgf,
    },
    write_moves::under_rule,
};
