//! A question before something that cannot be undone.

use crate::{
    envelope::Envelope,
    navigation::{ConfirmRequest, Confirmation, ScreenKind},
    runtime::{Cx, Navigation, Screen},
};

pub struct ConfirmDialog {
    pub confirmation: Confirmation,
    /// For the screen that asked.
    yes: Option<Envelope>,
}

#[derive(Clone, Copy)]
pub struct Yes;

impl Screen for ConfirmDialog {
    type Args = ConfirmRequest;
    type Msg = Yes;

    fn open(request: ConfirmRequest, _: &mut Cx<Yes>) -> Option<Self> {
        Some(Self { confirmation: request.confirmation, yes: Some(request.yes) })
    }

    fn update(&mut self, Yes: Yes, cx: &mut Cx<Yes>) {
        cx.navigations.extend(self.yes.take().map(Navigation::Deliver));
        cx.close(ScreenKind::Confirm);
    }
}
