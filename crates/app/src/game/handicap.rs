//! After a game of 让子: who has Black next, and with how many stones.

use rules::{Color, OpeningRule};

use super::new_game::{Rematch, again};
use crate::{
    matches::Match,
    navigation::Route,
    runtime::{Cx, Screen},
    settings::Setting,
};

pub struct HandicapDialog {
    pub last: Box<Match>,
    pub start: OpeningRule,
    /// The index of the seat.
    pub black: usize,
}

#[derive(Clone, Copy)]
pub enum HandicapMsg {
    Stones(OpeningRule),
    Black(usize),
    Begin,
}

impl Screen for HandicapDialog {
    type Args = Box<Match>;
    type Msg = HandicapMsg;

    fn open(last: Box<Match>, _: &mut Cx<HandicapMsg>) -> Option<Self> {
        Some(Self { start: last.opening_state.rule, black: last.seat_of(Color::Black), last })
    }

    fn update(&mut self, message: HandicapMsg, cx: &mut Cx<HandicapMsg>) {
        match message {
            HandicapMsg::Stones(start) => self.start = start,
            HandicapMsg::Black(seat) => self.black = seat,
            HandicapMsg::Begin => {
                cx.choose(Setting::OpeningRule(self.start));
                let next = again(&self.last, Rematch::Handicap(self.start, self.black), cx);
                cx.store.save(next);
                cx.go(Route::Game);
            }
        }
    }
}
