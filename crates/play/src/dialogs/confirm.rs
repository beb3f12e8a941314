//! A question before something that cannot be undone.

use crate::{
    context::Wish,
    letter::Letter,
    routing::Kind,
    screen::{Arrival, Cx, Screen},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Restart,
    ClearTally,
    DeleteRecord,
    DeleteStudy,
    RemovePuzzle,
}

pub struct Confirm {
    pub doubt: Doubt,
    /// For the screen that asked.
    yes: Option<Letter>,
}

#[derive(Clone, Copy)]
pub struct Yes;

/// Asks, and sends `yes` to the screen if the player agrees.
pub(crate) fn confirm<M: 'static>(cx: &mut Cx<M>, doubt: Doubt, yes: M) {
    let yes = Some(cx.letter(yes));
    cx.open(Kind::Confirm, Confirm { doubt, yes });
}

impl Screen for Confirm {
    type Msg = Yes;

    fn open(mut arrival: Arrival, _: &mut Cx<Yes>) -> Option<Self> {
        arrival.take()
    }

    fn update(&mut self, Yes: Yes, cx: &mut Cx<Yes>) {
        cx.wishes.extend(self.yes.take().map(Wish::Deliver));
        cx.close(Kind::Confirm);
    }
}
