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
    otherwise: Option<Envelope>,
}

#[derive(Clone, Copy)]
pub enum ConfirmMsg {
    Yes,
    Otherwise,
}

impl Screen for ConfirmDialog {
    type Args = ConfirmRequest;
    type Msg = ConfirmMsg;

    fn open(request: ConfirmRequest, _: &mut Cx<ConfirmMsg>) -> Option<Self> {
        Some(Self {
            confirmation: request.confirmation,
            yes: Some(request.yes),
            otherwise: request.otherwise,
        })
    }

    fn update(&mut self, message: ConfirmMsg, cx: &mut Cx<ConfirmMsg>) {
        let answer = match message {
            ConfirmMsg::Yes => &mut self.yes,
            ConfirmMsg::Otherwise => &mut self.otherwise,
        };
        cx.navigations.extend(answer.take().map(Navigation::Deliver));
        cx.close(ScreenKind::Confirm);
    }
}
