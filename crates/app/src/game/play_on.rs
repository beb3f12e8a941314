//! 从这里再下: practice from a position, against the computer.

use rules::{Color, Game, Level, Point};

use crate::{
    matches::{Match, Player},
    navigation::Route,
    runtime::{Cx, Screen},
    settings::FirstPlayer,
};

pub struct PlayOnDialog {
    pub game: Game,
    /// The player's.
    pub color: Color,
    pub level: Level,
}

#[derive(Clone, Copy)]
pub enum PlayOnMsg {
    Color(Color),
    Level(Level),
    Begin,
}

impl Screen for PlayOnDialog {
    type Args = (Game, Option<Level>);
    type Msg = PlayOnMsg;

    fn open((game, level): Self::Args, cx: &mut Cx<PlayOnMsg>) -> Option<Self> {
        Some(Self { color: game.turn(), level: level.unwrap_or(cx.usual_level()), game })
    }

    fn update(&mut self, message: PlayOnMsg, cx: &mut Cx<PlayOnMsg>) {
        match message {
            PlayOnMsg::Color(color) => self.color = color,
            PlayOnMsg::Level(level) => self.level = level,
            PlayOnMsg::Begin => {
                let first = if self.color == Color::Black {
                    FirstPlayer::Human
                } else {
                    FirstPlayer::Computer
                };
                let (opponent, now) = (Player::Computer(self.level), cx.now.unix);
                let game = Match::new(self.game.clone(), opponent, first, now, &mut cx.rng);
                cx.store.save(game.with_moves_given());
                cx.keyboard.cursor = Point::CENTER;
                cx.go(Route::PracticeGame);
            }
        }
    }
}
