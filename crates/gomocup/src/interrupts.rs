use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// A script that pipes its commands in ends the input at once, yet still wants a sensible move.
const GRACE_AT_END: Duration = Duration::from_millis(200);

/// What has been read but not yet acted on, and concerns a search in progress.
#[derive(Default)]
pub struct Interrupts {
    pub stops: AtomicUsize,
    pub ending: AtomicBool,
}

impl Interrupts {
    /// Whether a search that has `time` from `started` must end now.
    pub fn end_search(&self, started: Instant, time: Duration) -> bool {
        let time = if self.ending.load(Relaxed) { time.min(GRACE_AT_END) } else { time };
        started.elapsed() >= time || self.stops.load(Relaxed) > 0
    }
}
