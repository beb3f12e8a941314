//! The places that the player can go to, and what each is opened with.

mod arguments;
mod destination;
mod help_topic;
mod route;

pub use self::{
    arguments::{
        BackupAction, ComposeRequest, ConfirmRequest, Confirmation, PickedPuzzles, PictureRequest,
        PrintRequest, PuzzleRequest, PuzzleSource, RecapRequest, ReviewSource, SendRequest,
        SetSource, ShareSource, Shareable, StudySource, WhichGame,
    },
    destination::{Destination, ScreenKind},
    help_topic::{HelpTopic, PlayOption, RuleCard, Term},
    route::{BadLink, Link, Route},
};
