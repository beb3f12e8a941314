//! Every screen and dialog, a line each.

use crate::navigation::Route;

/// Hands the table to the macro `$then`. A line has a name, a model, the part of the download that
/// holds its code and, unless it is a dialog, the addresses that lead to it.
#[macro_export]
macro_rules! screens {
    ($then:ident) => {
        $then! {
            Game: game::GameScreen, in first, at (["game", ..] | ["practice", "game"]);
            Review: review::ReviewScreen, in review, at (["review", ..]);
            Records: records::RecordsScreen, in records, at (["records", ..]);
            Puzzle: practice::PuzzleScreen, in practice, at (["practice", _, _]);
            Practice: practice::PracticeScreen, in practice, at (["practice", ..]);
            Course: practice::CourseScreen, in practice, at (["learn", ..]);
            Study: study::StudyScreen, in study, at (["study", ..]);
            Openings: study::OpeningsScreen, in study, at (["openings"]);
            Lobby: game::LobbyScreen, in first, at (_);

            Settings: dialogs::SettingsDialog, in settings;
            More: game::MoreDialog, in more;
            Confirm: dialogs::ConfirmDialog, in first;
            Help: dialogs::HelpDialog, in help;
            Backup: dialogs::BackupDialog, in backup;
            Share: records::ShareDialog, in share;
            PlayOn: game::PlayOnDialog, in share;
        }
    };
}

macro_rules! kinds {
    ($($kind:ident: $($model:ident)::+, in $part:ident $(, at ($address:pat))?;)*) => {
        /// Which screen or dialog, whether or not its code has been loaded.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ScreenKind { $($kind,)* }

        impl ScreenKind {
            pub fn at(route: &Route) -> Self {
                match route.parts()[..] { $($($address => Self::$kind,)?)* }
            }
        }
    };
}

screens!(kinds);
