//! The lobby, and playing a match.

mod handicap;
mod lobby;
mod match_state;
mod more;
mod new_game;
mod play_on;
mod screen;
mod threats;
mod win_kind;

pub(crate) use self::new_game::{again, from_lobby, play_against};
pub use self::{
    handicap::{HandicapDialog, HandicapMsg},
    lobby::{Invitation, LobbyMsg, LobbyScreen},
    match_state::MatchState,
    more::{MoreDialog, MoreMsg},
    new_game::Rematch,
    play_on::{PlayOnDialog, PlayOnMsg},
    screen::{GameMsg, GameScreen},
    threats::threatening_stones,
    win_kind::WinKind,
};
