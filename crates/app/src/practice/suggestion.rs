//! The one thing that 练习 proposes.

use protocol::MistakeKind;

use super::{
    puzzles::{Group, Puzzle},
    theme::Theme,
};
use crate::{review::RecentGame, store::Progress};

/// Puzzles in a set, and how many of them may be from the player's own games.
pub const SET: usize = 5;
const OWN: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub reason: SuggestionReason,
    /// Never empty.
    pub set: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestionReason {
    /// So many `of` the last `games` had a lesson of this theme.
    Theme { theme: Theme, of: usize, games: usize },
    /// The games show nothing to practise, and this group is the next on the path.
    Next(Group),
}

impl Suggestion {
    /// `None` while some of the games are not reviewed.
    pub(crate) fn of(recent: &[RecentGame], progress: &Progress) -> Option<Self> {
        let lessons: Vec<_> = recent.iter().map(|it| it.themes.as_ref()).collect::<Option<_>>()?;
        let count = |theme: Theme| {
            lessons.iter().filter(|themes| themes.iter().any(|&it| theme.includes(it))).count()
        };
        let met =
            Theme::all().filter(|&theme| theme != Theme::Of(MistakeKind::Slow) && count(theme) > 0);
        let Some(theme) = met.min_by_key(|&theme| usize::MAX - count(theme) * urgency(theme))
        else {
            // Nobody need solve a whole group before going on to the next.
            let solved =
                |group| progress.puzzles(group).filter(|it| progress.is_solved(it)).count();
            let group = Group::LISTED.into_iter().min_by_key(|&group| solved(group) / SET)?;
            let set = unsolved_first(progress, group, &|_| true).take(SET).collect();
            return Some(Self { reason: SuggestionReason::Next(group), set });
        };
        let fits = &|puzzle: &Puzzle| theme.is_practised_by(puzzle);
        let own = progress.puzzles(Group::Missed).filter(|it| !progress.is_solved(it) && fits(it));
        let set = own.take(OWN).cloned().chain(unsolved_first(progress, theme.group(), fits));
        let reason = SuggestionReason::Theme { theme, of: count(theme), games: recent.len() };
        Some(Self { reason, set: set.take(SET).collect() })
    }
}

/// What is plain to see loses games soonest, and is quickest to mend.
fn urgency(theme: Theme) -> usize {
    match theme {
        Theme::Of(MistakeKind::WastedFour | MistakeKind::MissedThreats) => 2,
        Theme::Of(mistake) if mistake > MistakeKind::IgnoredThree => 3,
        _ => 5,
    }
}

fn unsolved_first(
    progress: &Progress,
    group: Group,
    fits: &dyn Fn(&Puzzle) -> bool,
) -> impl Iterator<Item = Puzzle> {
    let those =
        move |solved| progress.puzzles(group).filter(move |it| progress.is_solved(it) == solved);
    those(false).chain(those(true)).filter(|it| fits(it)).cloned()
}
