use std::any::Any;

/// One showing of a screen or dialog. Each gets a new one, so nothing meant for an earlier
/// showing can act on a later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenId(pub(crate) u32);

impl ScreenId {
    /// The app itself, for its own timers and reads.
    pub(crate) const APP: Self = Self(0);

    pub fn envelope(self, message: impl Any) -> Envelope {
        Envelope { to: self, message: Box::new(message) }
    }
}

/// A message on its way to one showing. Its type is hidden so that the code for it can stay in
/// the part that its screen is in.
pub struct Envelope {
    pub(crate) to: ScreenId,
    pub(crate) message: Box<dyn Any>,
}

/// Makes the envelope that brings a result back.
pub type OnResult<T> = Box<dyn FnOnce(T) -> Envelope>;
