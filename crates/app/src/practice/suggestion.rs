//! The one thing that 练习 proposes.

use puzzles::{Group, Puzzle};
use review::MistakeKind;

use super::topics::{group_for, practised_mistakes, practises};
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
    /// So many `of` the last `games` had a mistake of this kind.
    Mistake { mistake: MistakeKind, of: usize, games: usize },
    /// The games show nothing to practise, and this group is the next on the path.
    Next(Group),
}

impl Suggestion {
    /// `None` while some of the games are not reviewed.
    pub(crate) fn of(recent: &[RecentGame], progress: &Progress) -> Option<Self> {
        let lessons: Vec<_> =
            recent.iter().map(|it| it.mistakes.as_ref()).collect::<Option<_>>()?;
        let count = |mistake: MistakeKind| {
            lessons
                .iter()
                .filter(|mistakes| mistakes.iter().any(|&it| mistake.includes(it)))
                .count()
        };
        let met = practised_mistakes().filter(|&mistake| count(mistake) > 0);
        let Some(mistake) =
            met.min_by_key(|&mistake| usize::MAX - count(mistake) * urgency(mistake))
        else {
            // Nobody need solve a whole group before going on to the next.
            let solved =
                |group| progress.puzzles(group).filter(|it| progress.is_solved(it)).count();
            let group = Group::LISTED.into_iter().min_by_key(|&group| solved(group) / SET)?;
            let set = unsolved_first(progress, group, &|_| true).take(SET).collect();
            return Some(Self { reason: SuggestionReason::Next(group), set });
        };
        let fits = &|puzzle: &Puzzle| practises(puzzle, mistake);
        let own = progress.puzzles(Group::Missed).filter(|it| !progress.is_solved(it) && fits(it));
        let set = own.take(OWN).cloned().chain(unsolved_first(progress, group_for(mistake), fits));
        let reason = SuggestionReason::Mistake { mistake, of: count(mistake), games: recent.len() };
        Some(Self { reason, set: set.take(SET).collect() })
    }
}

/// What is plain to see loses games soonest, and is quickest to mend.
fn urgency(mistake: MistakeKind) -> usize {
    match mistake {
        MistakeKind::WastedFour | MistakeKind::MissedThreats => 2,
        MistakeKind::MissedOpenFour => 5,
        _ if mistake.general() <= MistakeKind::IgnoredThree => 5,
        _ => 3,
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
