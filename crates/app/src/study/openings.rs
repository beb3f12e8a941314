//! The 26 openings, each to study or to play.

use rules::{Game, Opening, Rule};

use crate::{
    runtime::{Arrival, Cx, Screen},
    screens::ScreenKind,
};

pub struct OpeningsScreen;

#[derive(Clone, Copy)]
pub struct PlayOpening(pub Opening);

impl Screen for OpeningsScreen {
    type Msg = PlayOpening;

    const IS_KEPT: bool = true;

    fn open(_: Arrival, _: &mut Cx<PlayOpening>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, PlayOpening(opening): PlayOpening, cx: &mut Cx<PlayOpening>) {
        // The rule that their verdicts are for.
        if let Ok(game) = Game::from_moves(Rule::Renju, &opening.moves(0)) {
            cx.open(ScreenKind::PlayOn, game);
        }
    }
}
