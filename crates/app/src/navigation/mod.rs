//! The places that the player can go to, and what each is handed.

mod route;

pub use self::route::{BadLink, Route};
