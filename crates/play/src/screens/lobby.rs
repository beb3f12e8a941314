//! 大厅. Its choices are the settings, so it has no state of its own.

use rules::Point;

use crate::{
    dialogs::confirm::{Doubt, confirm},
    new_game,
    route::Route,
    routing::Kind,
    screen::{Arrival, Cx, Screen},
};

pub struct Lobby;

#[derive(Clone, Copy)]
pub enum Msg {
    Start,
    Continue,
    More,
    AskToClearTally,
    ClearTally,
}

impl Screen for Lobby {
    type Msg = Msg;

    fn open(_: Arrival, _: &mut Cx<Msg>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Start => {
                let game = new_game::from_lobby(cx);
                cx.saves.save(game);
                cx.keyboard.cursor = Point::CENTER;
                cx.go(Route::GAME, None);
            }
            Msg::Continue => {
                cx.saves.return_to_game();
                cx.go(Route::GAME, None);
            }
            Msg::More => cx.open(Kind::More, ()),
            Msg::AskToClearTally => confirm(cx, Doubt::ClearTally, Msg::ClearTally),
            Msg::ClearTally => cx.saves.clear_tally(),
        }
    }
}
