//! 大厅. Its choices are the settings, so it has no state of its own.

use rules::Point;

use super::new_game::from_lobby;
use crate::{
    navigation::{Confirmation, Destination, Route},
    runtime::{Context, Cx, Screen},
};

pub struct LobbyScreen;

#[derive(Clone, Copy)]
pub enum LobbyMsg {
    Start,
    Continue,
    More,
    AskToClearTally,
    ClearTally,
    ClearScore,
}

/// The one thing besides a game that suits the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// The unit of 入门课 with this number.
    Course(usize),
    DuePuzzles,
    Today,
}

impl Invitation {
    const UNITS: usize = 9;

    pub fn of(context: &Context) -> Self {
        let status = context.store.practice;
        if status.first_due.is_some_and(|time| time <= context.now.unix) {
            Self::DuePuzzles
        } else if context.store.tally().is_empty() && status.learnt < Self::UNITS {
            Self::Course(status.learnt + 1)
        } else {
            Self::Today
        }
    }
}

impl Screen for LobbyScreen {
    type Args = ();
    type Msg = LobbyMsg;

    fn open((): (), _: &mut Cx<LobbyMsg>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, message: LobbyMsg, cx: &mut Cx<LobbyMsg>) {
        match message {
            LobbyMsg::Start => {
                let game = from_lobby(cx);
                cx.store.save(game);
                cx.keyboard.cursor = Point::CENTER;
                cx.go(Route::Game);
            }
            LobbyMsg::Continue => {
                cx.store.return_to_game();
                cx.go(Route::Game);
            }
            LobbyMsg::More => cx.open(Destination::More(())),
            LobbyMsg::AskToClearTally => cx.confirm(Confirmation::ClearTally, LobbyMsg::ClearTally),
            LobbyMsg::ClearTally => cx.store.clear_tally(),
            LobbyMsg::ClearScore => cx.store.clear_score(),
        }
    }
}
