//! The list of 题集.

use super::editing::set_aside;
use crate::{
    navigation::Destination,
    records::{Import, ImportMsg},
    runtime::{Cx, Screen, ScreenEvent},
    store::{Entry, StoredSet},
};

pub struct SetsScreen {
    /// `None` until they are read.
    pub sets: Option<Vec<StoredSet>>,
    pub import: Import,
}

#[derive(Clone)]
pub enum SetsMsg {
    Pick,
    Import(ImportMsg),
    Read((Vec<StoredSet>, Vec<Entry>)),
}

impl From<ImportMsg> for SetsMsg {
    fn from(message: ImportMsg) -> Self {
        Self::Import(message)
    }
}

impl Screen for SetsScreen {
    type Args = ();
    type Msg = SetsMsg;

    fn open((): (), cx: &mut Cx<SetsMsg>) -> Option<Self> {
        read(cx);
        let mut import = Import::default();
        import.wants_set = true;
        Some(Self { sets: None, import })
    }

    fn update(&mut self, message: SetsMsg, cx: &mut Cx<SetsMsg>) {
        match message {
            SetsMsg::Pick => cx.open(Destination::PickPuzzles(None)),
            SetsMsg::Import(message) => self.import.take(message, cx),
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
