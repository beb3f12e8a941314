//! Every screen and dialog, a line each.

use crate::route::Route;

/// Hands the table to the macro `$then`. A line has a name, a model, the part of the download that
/// holds its code and, unless it is a dialog, the addresses that lead to it.
#[macro_export]
macro_rules! screens {
    ($then:ident) => {
        $then! {
            Game: screens::game::Playing, in first, at (["game", ..] | ["practice", "game"]);
            Review: screens::review::Reviewing, in review, at (["review", ..]);
            Records: screens::records::Shelf, in records, at (["records", ..]);
            Puzzle: screens::puzzle::Solving, in practice, at (["practice", _, _]);
            Practice: screens::practice::Path, in practice, at (["practice", ..]);
            Course: screens::course::Learning, in practice, at (["learn", ..]);
            Study: screens::study::Studying, in study, at (["study", ..]);
            Openings: screens::openings::Openings, in study, at (["openings"]);
            Lobby: screens::lobby::Lobby, in first, at (_);

            Settings: dialogs::settings::Gear, in settings;
            More: dialogs::more::More, in more;
            Confirm: dialogs::confirm::Confirm, in first;
            Help: dialogs::help::Help, in help;
            Backup: dialogs::backup::Backups, in backup;
            Share: dialogs::share::Share, in share;
            PlayOn: dialogs::play_on::PlayOn, in share;
        }
    };
}

macro_rules! kinds {
    ($($kind:ident: $($model:ident)::+, in $part:ident $(, at ($address:pat))?;)*) => {
        /// Which screen or dialog, whether or not its code has been loaded.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($kind,)* }

        impl Kind {
            pub fn at(route: &Route) -> Self {
                match route.parts()[..] { $($($address => Self::$kind,)?)* }
            }
        }
    };
}

screens!(kinds);
