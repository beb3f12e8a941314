//! Kinds of file that a refusal can name.

use serde::{Deserialize, Serialize};

/// A kind of file that is known, but holds no records. The first two are read as libraries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Format {
    #[error("a RenLib library (.lib)")]
    RenLib,
    #[error("a binary position (.pos)")]
    Pos,
    #[error("a .bdt game list")]
    Bdt,
    #[error("the RIF database")]
    Rif,
    /// The page's own, which it can restore.
    #[error("a backup of the game's saved data")]
    Backup,
    /// PNG, JPEG, WebP or GIF, which the crate `recognition` reads.
    #[error("a picture")]
    Picture,
}
