//! Every screen and dialog, a line each.

use crate::{navigation::Destination, runtime::Routed};

/// Hands the table to the macro `$then`. A line has the name of a [`Destination`], its model, and
/// the part of the download that holds its code.
#[macro_export]
macro_rules! screens {
    ($then:ident) => {
        $then! {
            Lobby: game::LobbyScreen, in first;
            Game: game::GameScreen, in first;
            Review: review::ReviewScreen, in review;
            Records: records::RecordsScreen, in records;
            Practice: practice::PracticeScreen, in practice;
            Puzzle: practice::PuzzleScreen, in practice;
            Progress: progress::ProgressScreen, in progress;
            Course: practice::CourseScreen, in practice;
            Study: study::StudyScreen, in study;
            Openings: study::OpeningsScreen, in study;
            Picture: picture::PictureScreen, in picture;
            Sets: sets::SetsScreen, in sets;
            Set: sets::SetScreen, in sets;
            Solve: sets::SolveScreen, in solve;
            Print: printing::PrintScreen, in sets;

            Recap: review::RecapInset, in recap;

            Settings: dialogs::SettingsDialog, in settings;
            More: game::MoreDialog, in more;
            Handicap: game::HandicapDialog, in more;
            Confirm: dialogs::ConfirmDialog, in first;
            Help: dialogs::HelpDialog, in help;
            Backup: dialogs::BackupDialog, in backup;
            Share: records::ShareDialog, in share;
            PlayOn: game::PlayOnDialog, in share;
            SavePicture: records::SavePictureDialog, in share;
            Compose: sets::ComposeDialog, in sets;
            PickPuzzles: sets::PickDialog, in sets;
            Send: sets::SendDialog, in sets;
        }
    };
}

/// This compiles only if each model takes the arguments that its destination holds.
macro_rules! routed {
    ($($kind:ident: $($model:ident)::+, in $part:ident;)*) => {$(
        impl Routed for crate::$($model)::+ {
            fn arguments(destination: Destination) -> Option<Self::Args> {
                if let Destination::$kind(arguments) = destination { Some(arguments) } else { None }
            }
        }
    )*};
}

screens!(routed);
