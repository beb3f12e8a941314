//! The 26 openings, each to study or to play.

use rules::{Game, Opening, Rule};

use crate::{
    navigation::Destination,
    runtime::{Cx, Screen},
};

pub struct OpeningsScreen;

#[derive(Clone, Copy)]
pub struct PlayOpening(pub Opening);

impl Screen for OpeningsScreen {
    type Args = ();
    type Msg = PlayOpening;

    const IS_KEPT: bool = true;

    fn open((): (), _: &mut Cx<PlayOpening>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, PlayOpening(opening): PlayOpening, cx: &mut Cx<PlayOpening>) {
        // The rule that their verdicts are for.
        if let Ok(game) = Game::from_moves(Rule::Renju, &opening.moves(0)) {
            cx.open(Destination::PlayOn((game, None)));
        }
    }
}
