//! 大厅. Its choices are the settings, so it has no state of its own.

use rules::{Game, Point};

use crate::{
    dialogs::confirm::{Doubt, confirm},
    route::Route,
    screen::{Arrival, Cx, Screen},
    settings::{First, Mode},
    store::{Player, SavedGame},
};

pub struct Lobby;

#[derive(Clone, Copy)]
pub enum Msg {
    Start,
    Continue,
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
                let (opponent, first) = match cx.settings.mode {
                    Mode::Computer => (Player::Computer(cx.settings.level), cx.settings.first),
                    Mode::Friend => (Player::Human, First::Human),
                };
                let (game, now) = (Game::new(cx.settings.rule), cx.now.unix);
                let game = SavedGame::new(game, opponent, first, now, &mut cx.rng);
                cx.saves.save(game);
                cx.keyboard.cursor = Point::CENTER;
                cx.go(Route::GAME, None);
            }
            Msg::Continue => {
                cx.saves.return_to_game();
                cx.go(Route::GAME, None);
            }
            Msg::AskToClearTally => confirm(cx, Doubt::ClearTally, Msg::ClearTally),
            Msg::ClearTally => cx.saves.clear_tally(),
        }
    }
}
