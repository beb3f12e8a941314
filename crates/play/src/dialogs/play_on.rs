//! 从这里再下: practice from a position, against the computer.

use messages::Level;
use rules::{Color, Game, Point};

use crate::{
    route::Route,
    screen::{Arrival, Cx, Screen},
    settings::First,
    store::{Player, SavedGame},
};

pub struct PlayOn {
    pub game: Game,
    /// The player's.
    pub color: Color,
    pub level: Level,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Color(Color),
    Level(Level),
    Begin,
}

impl Screen for PlayOn {
    type Msg = Msg;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let game: Game = arrival.take()?;
        Some(Self { color: game.turn(), level: cx.usual_level(), game })
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Color(color) => self.color = color,
            Msg::Level(level) => self.level = level,
            Msg::Begin => {
                let first = if self.color == Color::Black { First::Human } else { First::Computer };
                let (opponent, now) = (Player::Computer(self.level), cx.now.unix);
                let game = SavedGame::new(self.game.clone(), opponent, first, now, &mut cx.rng);
                cx.saves.save(game.with_moves_given());
                cx.keyboard.cursor = Point::CENTER;
                cx.go(Route::PRACTICE_GAME, None);
            }
        }
    }
}
