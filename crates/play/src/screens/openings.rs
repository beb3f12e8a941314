//! The 26 openings, each to study or to play.

use rules::{Game, Opening, Rule};

use crate::{
    routing::Kind,
    screen::{Arrival, Cx, Screen},
};

pub struct Openings;

#[derive(Clone, Copy)]
pub struct Play(pub Opening);

impl Screen for Openings {
    type Msg = Play;

    const IS_KEPT: bool = true;

    fn open(_: Arrival, _: &mut Cx<Play>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, Play(opening): Play, cx: &mut Cx<Play>) {
        // The rule that their verdicts are for.
        if let Ok(game) = Game::from_moves(Rule::Renju, &opening.moves(0)) {
            cx.open(Kind::PlayOn, game);
        }
    }
}
