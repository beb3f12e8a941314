//! 大厅. Its choices are the settings, so it has no state of its own.

use rules::Point;

use super::new_game::from_lobby;
use crate::{
    dialogs::{Confirmation, confirm},
    navigation::Route,
    runtime::{Arrival, Cx, Screen},
    screens::ScreenKind,
};

pub struct LobbyScreen;

#[derive(Clone, Copy)]
pub enum LobbyMsg {
    Start,
    Continue,
    More,
    AskToClearTally,
    ClearTally,
}

impl Screen for LobbyScreen {
    type Msg = LobbyMsg;

    fn open(_: Arrival, _: &mut Cx<LobbyMsg>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, message: LobbyMsg, cx: &mut Cx<LobbyMsg>) {
        match message {
            LobbyMsg::Start => {
                let game = from_lobby(cx);
                cx.store.save(game);
                cx.keyboard.cursor = Point::CENTER;
                cx.go(Route::GAME, None);
            }
            LobbyMsg::Continue => {
                cx.store.return_to_game();
                cx.go(Route::GAME, None);
            }
            LobbyMsg::More => cx.open(ScreenKind::More, ()),
            LobbyMsg::AskToClearTally => {
                confirm(cx, Confirmation::ClearTally, LobbyMsg::ClearTally)
            }
            LobbyMsg::ClearTally => cx.store.clear_tally(),
        }
    }
}
