//! The gear. Its choices are the settings, so all that it does itself is lead to backups.

use crate::{
    dialogs::backup::Errand,
    routing::Kind,
    screen::{Arrival, Cx, Screen},
};

pub struct Gear;

impl Screen for Gear {
    type Msg = Errand;

    fn open(_: Arrival, _: &mut Cx<Errand>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, errand: Errand, cx: &mut Cx<Errand>) {
        cx.open(Kind::Backup, errand);
    }
}
