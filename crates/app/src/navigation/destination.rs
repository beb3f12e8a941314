//! Every screen and dialog, with the type of what it is opened with.

use rules::{Game, Level};

use super::{
    arguments::{
        BackupAction, ComposeRequest, ConfirmRequest, PictureRequest, PrintRequest, PuzzleRequest,
        PuzzleSource, RecapRequest, ReviewSource, SendRequest, SetSource, ShareSource, StudySource,
        WhichGame,
    },
    help_topic::HelpTopic,
    route::Route,
};
use crate::{input::PickedFile, matches::Match};

macro_rules! destinations {
    ($($(#[$doc:meta])* $kind:ident($arguments:ty),)*) => {
        /// A screen or dialog to open, with its arguments.
        pub enum Destination { $($(#[$doc])* $kind($arguments),)* }

        /// Which screen or dialog, whether or not its code has been loaded.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ScreenKind { $($kind,)* }

        impl Destination {
            pub fn kind(&self) -> ScreenKind {
                match self { $(Self::$kind(_) => ScreenKind::$kind,)* }
            }
        }
    };
}

destinations! {
    Lobby(()),
    Game(WhichGame),
    Review(ReviewSource),
    /// With a file that was dropped on the page.
    Records(Option<PickedFile>),
    Practice(()),
    Puzzle(PuzzleSource),
    Progress(()),
    /// With the number of the unit.
    Course(usize),
    Study(StudySource),
    Openings(()),
    Picture(Option<PickedFile>),
    Sets(()),
    Set(SetSource),
    /// With what follows `solve/` in its address.
    Solve(String),
    Print(PrintRequest),

    Recap(RecapRequest),

    Settings(()),
    More(()),
    /// With the game that has just ended.
    Handicap(Box<Match>),

    Confirm(ConfirmRequest),
    Help(HelpTopic),
    Backup(BackupAction),
    Share(ShareSource),
    /// With the position to play from, and the rung of the game that it is from.
    PlayOn((Game, Option<Level>)),
    SavePicture(Box<PictureRequest>),
    Compose(Box<ComposeRequest>),
    /// With the id of the set to add to, or none for a new one.
    PickPuzzles(Option<String>),
    Send(Box<SendRequest>),
}

impl Destination {
    /// `None` for a dialog or an inset, which has no address.
    pub fn route(&self) -> Option<Route> {
        Some(match self {
            Self::Lobby(()) => Route::Lobby,
            Self::Game(WhichGame::Latest) => Route::Game,
            Self::Game(WhichGame::Practice) => Route::PracticeGame,
            Self::Review(source) => Route::Review(source.link()),
            Self::Records(_) => Route::Records,
            Self::Practice(()) => Route::Practice,
            Self::Puzzle(PuzzleSource::Numbered(it)) => Route::Puzzle(it.group, it.number),
            Self::Puzzle(PuzzleSource::Next) => Route::NextPuzzle,
            Self::Puzzle(PuzzleSource::Today(tier, _)) => Route::Today(*tier),
            Self::Progress(()) => Route::Progress,
            Self::Course(number) => Route::Course(*number),
            Self::Study(StudySource::Link(link) | StudySource::Game(link, _)) => {
                Route::StudyAt(link.clone())
            }
            Self::Study(StudySource::Stored(id)) => Route::SavedStudy(id.clone()),
            Self::Study(_) => Route::Study,
            Self::Openings(()) => Route::Openings,
            Self::Picture(_) => Route::Picture,
            Self::Sets(()) => Route::Sets,
            Self::Set(SetSource::Stored(id)) => Route::Set(id.clone()),
            Self::Set(SetSource::File(..)) => Route::Set(String::new()),
            Self::Solve(address) => Route::Solve(address.clone()),
            Self::Print(request) => Route::Print(request.address.clone()),
            Self::Recap(_)
            | Self::SavePicture(_)
            | Self::Compose(_)
            | Self::PickPuzzles(_)
            | Self::Send(_)
            | Self::Settings(())
            | Self::More(())
            | Self::Handicap(_)
            | Self::Confirm(_)
            | Self::Help(_)
            | Self::Backup(_)
            | Self::Share(_)
            | Self::PlayOn(_) => return None,
        })
    }
}

/// What an address alone opens.
impl From<Route> for Destination {
    fn from(route: Route) -> Self {
        match route {
            Route::Lobby => Self::Lobby(()),
            Route::Game => Self::Game(WhichGame::Latest),
            Route::PracticeGame => Self::Game(WhichGame::Practice),
            Route::Review(link) => Self::Review(ReviewSource::Link(link)),
            Route::Records => Self::Records(None),
            Route::Practice => Self::Practice(()),
            Route::Puzzle(group, number) => {
                Self::Puzzle(PuzzleSource::Numbered(PuzzleRequest { group, number, set: None }))
            }
            Route::NextPuzzle => Self::Puzzle(PuzzleSource::Next),
            Route::Today(tier) => Self::Puzzle(PuzzleSource::Today(tier, None)),
            Route::Progress => Self::Progress(()),
            Route::Course(number) => Self::Course(number),
            Route::Study => Self::Study(StudySource::Latest),
            Route::SavedStudy(id) => Self::Study(StudySource::Stored(id)),
            Route::StudyAt(link) => Self::Study(StudySource::Link(link)),
            Route::Openings => Self::Openings(()),
            Route::Picture => Self::Picture(None),
            Route::Sets => Self::Sets(()),
            Route::Set(id) => Self::Set(SetSource::Stored(id)),
            Route::Solve(address) => Self::Solve(address),
            Route::Print(address) => {
                Self::Print(PrintRequest { address, title: String::new(), origin: None })
            }
        }
    }
}
