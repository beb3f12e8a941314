use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// The search time left once input has ended. A script that pipes in its commands ends the input at
/// once, but still wants a sensible move.
const GRACE_AT_END: Duration = Duration::from_millis(200);

/// Set by the input thread when it reads a command that should interrupt the current search.
#[derive(Default)]
pub struct Interrupts {
    pub stops: AtomicUsize,
    pub ending: AtomicBool,
}

impl Interrupts {
    /// Whether a search that began at `started`, and may take `time`, must end now.
    pub fn end_search(&self, started: Instant, time: Duration) -> bool {
        let time = if self.ending.load(Relaxed) { time.min(GRACE_AT_END) } else { time };
        started.elapsed() >= time || self.stops.load(Relaxed) > 0
    }
}
