//! How a reply finds the screen that asked for it.

use std::any::Any;

/// Each screen or dialog gets a new id whenever it is shown. A reply carries the id of the screen
/// that asked, and is dropped if that screen has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenId(pub(crate) u32);

impl ScreenId {
    /// The app itself, for its own timers and reads.
    pub(crate) const APP: Self = Self(0);

    pub fn envelope(self, message: impl Any) -> Envelope {
        Envelope { to: self, message: Box::new(message) }
    }
}

/// A message for one screen. Its type is erased so that the screen's code can stay out of the
/// first download. `Cx` and the views' `Page` make envelopes only of the screen's own message type.
pub struct Envelope {
    pub(crate) to: ScreenId,
    pub(crate) message: Box<dyn Any>,
}

/// Makes the envelope that brings a result back.
pub type OnResult<T> = Box<dyn FnOnce(T) -> Envelope>;
