use std::any::Any;

/// One showing of a screen or dialog. Each gets a new one, so nothing meant for an earlier
/// showing can act on a later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Showing(pub(crate) u32);

impl Showing {
    /// The app itself, for its own timers and reads.
    pub(crate) const APP: Self = Self(0);

    pub fn letter(self, message: impl Any) -> Letter {
        Letter { to: self, message: Box::new(message) }
    }
}

/// A message on its way to one showing. Its type is hidden so that the code for it can stay in
/// the part that its screen is in.
pub struct Letter {
    pub(crate) to: Showing,
    pub(crate) message: Box<dyn Any>,
}

/// Makes the letter that brings a result back.
pub type Return<T> = Box<dyn FnOnce(T) -> Letter>;
