//! Chooses a review's key moments. A lesson ranks by what the move cost, and by how easily the
//! player could have seen the better move.

use rules::{Color, Level};

use crate::{Evaluation, Judgement, Lesson, MistakeKind, Review, odds::LogOdds};

pub const MOST_MOMENTS: usize = 3;

/// A lesson's weight is its cost times its visibility. These are the largest of each.
const FULL_COST: i64 = 10_000;
const FULL_VISIBILITY: i64 = 1_000_000;
/// A lesson below this weight is chosen only for a loser who would otherwise get no plain one.
const LEAST_WEIGHT: i64 = FULL_COST * FULL_VISIBILITY * 15 / 1000;
/// A game is playable while the chance between engines is at least this many thousandths.
const PLAYABLE: u16 = 200;
/// The factor on the weight of the move after which the game was never playable again.
const TURNING_POINT: i64 = 3;
/// Each time a lesson is chosen, the others of its kind keep this percentage of their weight.
const REPEATED_PERCENT: i64 = 40;

/// A move with a lesson.
#[derive(Clone, Copy)]
struct Moment<'a> {
    number: usize,
    lesson: &'a Lesson,
    /// Its general kind.
    kind: MistakeKind,
    weight: i64,
}

impl Review {
    /// The numbers of the moves that a player of `level` has most to learn from, the plainest first.
    /// A loser always gets the losing move, and a plain lesson if there is one. Only moves for which
    /// `counts` is true are chosen. Empty until the review is finished.
    pub fn key_moments(&self, level: Level, counts: impl Fn(usize) -> bool) -> Vec<usize> {
        let numbers = (1..=self.moves().len()).filter(|&it| self.is_finished() && counts(it));
        let mut left: Vec<_> = numbers.filter_map(|number| self.candidate(number, level)).collect();
        let mut chosen: Vec<Moment> = Vec::new();
        while chosen.len() < MOST_MOMENTS
            && let Some(best) = self.next_moment(&left, &chosen)
        {
            // Missing the same better move several times is one lesson.
            let kind_and_better_move = |it: &Moment| (it.kind, it.lesson.line[0]);
            left.retain(|it| kind_and_better_move(it) != kind_and_better_move(&best));
            for other in left.iter_mut().filter(|it| it.kind == best.kind) {
                other.weight = other.weight * REPEATED_PERCENT / 100;
            }
            chosen.push(best);
        }
        chosen.sort_by_key(|it| {
            (!it.lesson.is_short(), !it.lesson.is_plain(), rung_to_see(it.lesson))
        });
        chosen.into_iter().map(|it| it.number).collect()
    }

    fn next_moment<'a>(&self, left: &[Moment<'a>], chosen: &[Moment]) -> Option<Moment<'a>> {
        let best = |fits: &dyn Fn(&Moment) -> bool| {
            left.iter().copied().filter(|it| fits(it)).max_by_key(|it| it.weight)
        };
        let first_for_loser = |fits: fn(&Lesson) -> bool| {
            let is_wanted = !chosen.iter().any(|it| fits(it.lesson));
            best(&|it| is_wanted && fits(it.lesson) && self.has_lost(self.color_of(it.number)))
        };
        best(&|it| Some(it.number) == self.losing_move())
            .or_else(|| first_for_loser(Lesson::is_short))
            .or_else(|| first_for_loser(Lesson::is_plain))
            .or_else(|| best(&|it| it.weight >= LEAST_WEIGHT))
            .or_else(|| first_for_loser(|_| true))
    }

    /// The number of the loser's last move that had an alternative which holds.
    pub fn losing_move(&self) -> Option<usize> {
        (1..=self.moves().len())
            .find(|&it| self.judgement(it).is_some_and(Judgement::loses_the_game))
    }

    fn candidate(&self, number: usize, level: Level) -> Option<Moment<'_>> {
        let (lesson, mover) = (self.lesson(number)?, self.color_of(number));
        let mut weight = cost(self.judgement(number)?, lesson.mistake, mover, level);
        weight *= visibility(lesson, level);
        if self.turning_point(mover) == Some(number) {
            weight *= TURNING_POINT;
        }
        Some(Moment { number, lesson, kind: lesson.mistake.general(), weight })
    }

    fn has_lost(&self, color: Color) -> bool {
        self.evaluation(self.moves().len()).is_some_and(|end| end.winner == Some(!color))
    }

    /// The move after which `color`'s game was never playable again, if it came to that.
    pub fn turning_point(&self, color: Color) -> Option<usize> {
        let is_playable = |&count: &usize| {
            self.evaluation(count).is_some_and(|it| it.chance_of(color) >= PLAYABLE)
        };
        let last = self.moves().len();
        (0..=last).rfind(is_playable).filter(|&count| count < last).map(|count| count + 1)
    }
}

/// What the move cost, up to [`FULL_COST`]. Low rungs are measured by the chances between people
/// and high rungs by those between engines, because only strong players convert a deep advantage.
fn cost(judgement: &Judgement, mistake: MistakeKind, mover: Color, level: Level) -> i64 {
    let tenths_like_an_engine = i64::from(level.rung() - Level::NORMAL.rung()).max(0);
    let chance = |evaluation: Evaluation| {
        let estimate =
            Evaluation { black_chance: evaluation.black_chance.clamp(5, 995), ..Evaluation::EVEN };
        let [people, engines] =
            [estimate.shown_chance(mover), estimate.chance_of(mover)].map(i64::from);
        10 * people + (engines - people) * tenths_like_an_engine
    };
    let (before, after) = (chance(judgement.before), chance(judgement.after));
    match mistake.general() {
        MistakeKind::MissedFive | MistakeKind::MissedVcf => FULL_COST - after,
        MistakeKind::MissedThreats | MistakeKind::WastedFour | MistakeKind::Slow => before - after,
        _ if judgement.after.winner.is_none() => before - after,
        _ => before,
    }
}

/// How likely a player of `level` is to see the better move, up to [`FULL_VISIBILITY`].
fn visibility(lesson: &Lesson, level: Level) -> i64 {
    LogOdds::from_fraction(level.rung() - rung_to_see(lesson), 2)
        .chance(FULL_VISIBILITY as u32)
        .into()
}

/// The rung that sees the better move about half the time.
fn rung_to_see(lesson: &Lesson) -> i32 {
    let [ours, theirs] = [&lesson.line, &lesson.refutation].map(|line| line.len() as i32 / 2);
    match lesson.mistake {
        MistakeKind::MissedFive | MistakeKind::IgnoredFour => -4,
        MistakeKind::IgnoredThree | MistakeKind::IgnoredSplitThree => -2,
        MistakeKind::MissedVcf | MistakeKind::MissedOpenFour | MistakeKind::MissedFork => {
            (2 * ours - 4).min(9)
        }
        MistakeKind::AllowedFork | MistakeKind::AllowedForcedFork if theirs <= 2 => 2,
        MistakeKind::AllowedFork
        | MistakeKind::AllowedForcedFork
        | MistakeKind::WrongEnd
        | MistakeKind::AllowedVcf
        | MistakeKind::FoulTrap => (theirs + 1).min(8),
        MistakeKind::WastedFour => 4,
        MistakeKind::KeyPoint | MistakeKind::HelpedOpponent => 5,
        MistakeKind::MissedThreats => (ours + 1).min(8),
        MistakeKind::Slow
        | MistakeKind::AllowedThreats
        | MistakeKind::HastyThree
        | MistakeKind::GaveUpKeyPoint => 7,
    }
}
