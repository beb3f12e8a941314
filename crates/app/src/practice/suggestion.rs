//! The mistake that 练习 proposes to practise, and a set of puzzles for it.

use puzzles::{Group, Puzzle};
use review::MistakeKind;
use rules::Rule;

use super::topics::{group_for, practised_mistakes, practises};
use crate::{review::RecentGame, store::PuzzleProgress};

/// How many games a suggestion is drawn from.
pub(super) const GAMES: usize = 5;
/// Puzzles in a set, and how many of them may be from the player's own games.
const SET: usize = 5;
const OWN: usize = 2;

/// So many `of` the last `games` had a mistake of this kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub mistake: MistakeKind,
    pub of: usize,
    pub games: usize,
}

impl Suggestion {
    /// `None` while some of the games are not reviewed, or if they have no mistake to practise.
    pub(crate) fn of(recent: &[RecentGame]) -> Option<Self> {
        recent.iter().all(|it| it.mistakes.is_some()).then_some(())?;
        let count = |mistake| recent.iter().filter(|game| game.has(mistake)).count();
        let met = practised_mistakes().filter(|&mistake| count(mistake) > 0);
        let mistake = met.min_by_key(|&mistake| usize::MAX - count(mistake) * urgency(mistake))?;
        Some(Self { mistake, of: count(mistake), games: recent.len() })
    }
}

/// Puzzles that practise `mistake`: the player's own first, and unsolved before solved.
pub fn set_for(mistake: MistakeKind, progress: &PuzzleProgress, rule: Option<Rule>) -> Vec<Puzzle> {
    let those = |group, solved| {
        let suiting = progress.suiting(group, rule);
        suiting.filter(move |it| progress.is_solved(it) == solved && practises(it, mistake))
    };
    let (own, group) = (those(Group::Missed, false).take(OWN), group_for(mistake));
    own.chain(those(group, false)).chain(those(group, true)).take(SET).cloned().collect()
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
