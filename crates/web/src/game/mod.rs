//! The lobby and a match.

mod fair_start;
mod handicap;
mod hint_text;
mod lobby;
mod more;
mod more_text;
mod play_on;
mod players_bar;
mod result;
mod rungs;
mod screen;
mod tally;
mod text;
