//! The list of 题集.

use super::editing::set_aside;
use crate::{
    input::PickedFile,
    navigation::Destination,
    runtime::{Cx, Screen, ScreenEvent},
    store::{Entry, StoredSet},
};

pub struct SetsScreen {
    /// `None` until they are read.
    pub sets: Option<Vec<StoredSet>>,
}

#[derive(Clone)]
pub enum SetsMsg {
    Pick,
    OpenFile(PickedFile),
    Read((Vec<StoredSet>, Vec<Entry>)),
}

impl Screen for SetsScreen {
    type Args = ();
    type Msg = SetsMsg;

    fn open((): (), cx: &mut Cx<SetsMsg>) -> Option<Self> {
        read(cx);
        Some(Self { sets: None })
    }

    fn update(&mut self, message: SetsMsg, cx: &mut Cx<SetsMsg>) {
        match message {
            SetsMsg::Pick => cx.open(Destination::PickPuzzles(None)),
            SetsMsg::OpenFile(file) => cx.open(Destination::Records(Some(file))),
            SetsMsg::Read((sets, damaged)) => {
                self.sets = Some(sets);
                set_aside(damaged, cx);
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<SetsMsg>) {
        if let ScreenEvent::Stored { .. } = event {
            read(cx);
        }
    }
}

fn read(cx: &mut Cx<SetsMsg>) {
    cx.read_store(async |transaction| SetsMsg::Read(StoredSet::all(transaction).await));
}
