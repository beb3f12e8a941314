//! 大厅. Its choices are the settings, so it has no state of its own.

use rules::Point;

use super::new_game::from_lobby;
use crate::{
    navigation::{Confirmation, Destination, Route},
    runtime::{Cx, Screen},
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
