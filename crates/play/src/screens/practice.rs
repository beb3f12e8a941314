//! 练习: the path of puzzles, and the player's progress along it.

use crate::{
    progress::Progress,
    screen::{Arrival, Cx, Event, Screen},
};

pub struct Path {
    /// `None` until it has been read.
    pub progress: Option<Progress>,
}

impl Screen for Path {
    type Msg = Progress;

    fn open(_: Arrival, cx: &mut Cx<Progress>) -> Option<Self> {
        cx.read_store(Progress::read);
        Some(Self { progress: None })
    }

    fn update(&mut self, progress: Progress, _: &mut Cx<Progress>) {
        self.progress = Some(progress);
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Progress>) {
        if let Event::Stored { .. } = event {
            cx.read_store(Progress::read);
        }
    }
}
