use std::{any::Any, rc::Rc};

/// A file that the player picked or dropped.
#[derive(Clone)]
pub struct PickedFile {
    pub name: String,
    pub size: u64,
    /// The browser's own object for it.
    pub handle: Rc<dyn Any>,
}
