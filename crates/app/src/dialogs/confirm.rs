//! A question before something that cannot be undone.

use crate::{
    runtime::{Arrival, Cx, Envelope, Navigation, Screen},
    screens::ScreenKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Restart,
    ClearTally,
    DeleteRecord,
    DeleteStudy,
    RemovePuzzle,
}

pub struct ConfirmDialog {
    pub confirmation: Confirmation,
    /// For the screen that asked.
    yes: Option<Envelope>,
}

#[derive(Clone, Copy)]
pub struct Yes;

/// Asks, and sends `yes` to the screen if the player agrees.
pub(crate) fn confirm<M: 'static>(cx: &mut Cx<M>, confirmation: Confirmation, yes: M) {
    let yes = Some(cx.envelope(yes));
    cx.open(ScreenKind::Confirm, ConfirmDialog { confirmation, yes });
}

impl Screen for ConfirmDialog {
    type Msg = Yes;

    fn open(mut arrival: Arrival, _: &mut Cx<Yes>) -> Option<Self> {
        arrival.take()
    }

    fn update(&mut self, Yes: Yes, cx: &mut Cx<Yes>) {
        cx.navigations.extend(self.yes.take().map(Navigation::Deliver));
        cx.close(ScreenKind::Confirm);
    }
}
