//! Decides which kind of mistake a move is, and finds its better move and its refutation.

use puzzles::{Task, ThreatLevel};
use rules::{Game, Moves, Point, ShapeKind};

use crate::{
    Lesson, LessonRequest, LessonSearch, MistakeKind,
    crossing::{gained_by_block, key_points, spoils},
};

/// If the move that was played also wins, a missed win by fours is a lesson only if its line has at
/// most this many moves.
const PLAINLY_QUICKER: usize = 3;

/// A four-three takes this many moves of both sides to make five.
const FOUR_THREE_LENGTH: usize = 5;

/// Returns the move's lesson, or `None` if it has nothing to teach. The most basic mistakes are
/// tested first.
pub fn classify(search: &mut dyn LessonSearch, request: &LessonRequest) -> Option<Lesson> {
    let LessonRequest { game, point, judgement } = request;
    let next = game.followed_by(&[*point]).ok();
    if next.as_ref().is_some_and(|next| next.outcome().is_some()) {
        return None;
    }
    let mut classifier = Classifier { search, request, next };
    let mut lesson = classifier.missed_fours();
    if judgement.after.winner == Some(!game.turn()) {
        lesson = lesson.or_else(|| classifier.ignored_four());
        lesson = lesson.or_else(|| classifier.failed_defence());
    }
    let lesson =
        lesson.or_else(|| classifier.missed_threats()).or_else(|| classifier.lost_ground())?;
    let lesson = classifier.refined(lesson);
    Some(classifier.as_picture(&lesson).unwrap_or(lesson))
}

struct Classifier<'a> {
    search: &'a mut dyn LessonSearch,
    request: &'a LessonRequest,
    /// The game after the move, or `None` if the move was forbidden.
    next: Option<Game>,
}

impl Classifier<'_> {
    fn missed_fours(&mut self) -> Option<Lesson> {
        let LessonRequest { game, point, judgement } = self.request;
        let vcf = self.search.shortest_vcf(game)?;
        let (mistake, task) = match game.five_point(game.turn()) {
            Some(_) => (MistakeKind::MissedFive, Task::Five),
            None if judgement.after.winner != Some(game.turn()) => {
                (MistakeKind::MissedVcf, Task::Vcf)
            }
            None if vcf.len() > PLAINLY_QUICKER => return None,
            None if self.search.may_start_vcf(game, *point) => return None,
            None => (MistakeKind::MissedVcf, Task::Vcf),
        };
        let line = game.vcf_to_five(vcf);
        Some(lesson(mistake, line, self.refutation(), task))
    }

    fn ignored_four(&mut self) -> Option<Lesson> {
        let (game, next) = (&self.request.game, self.next.as_ref()?);
        let refutation = Moves(vec![next.five_point(next.turn())?]);
        let block = game.forced_block().filter(|&block| block != self.request.point)?;
        self.search.holds(game, block, ThreatLevel::Five).then(|| {
            let line =
                self.engines_choice().filter(|it| it[0] == block).unwrap_or(Moves(vec![block]));
            let task = self.defence_task(ThreatLevel::Five, block);
            lesson(MistakeKind::IgnoredFour, line, refutation, task)
        })
    }

    /// A move that allows a simple win. This counts even in a game that the engine had already
    /// proven lost, because a human opponent might not find that proof.
    fn failed_defence(&mut self) -> Option<Lesson> {
        let (game, next) = (&self.request.game, self.next.clone()?);
        let (board, rule, us) = (game.board(), game.rule(), game.turn());
        if self.request.is_four() || game.five_point(!us).is_some() {
            return None;
        }
        let was_lost = self.was_lost();
        let blocks = |point| !board.with(point, us).has_open_three(rule, !us);
        let had_three = board.has_open_three(rule, !us);
        let start = self.search.win_by_fours_or_fork(&next);
        let threat_level = match &start {
            Some(start) if next.is_vcf(start) => ThreatLevel::Fours,
            Some(_) => ThreatLevel::Fork,
            None => ThreatLevel::Threats,
        };
        let other_end = (had_three && blocks(self.request.point) && !was_lost)
            .then(|| self.defence(ThreatLevel::Threats, &blocks))
            .flatten();
        let (mistake, line) = match (other_end, &start) {
            (Some(line), _) => (MistakeKind::WrongEnd, line),
            (None, None) => return None,
            (None, Some(_)) if had_three && !blocks(self.request.point) => {
                (MistakeKind::IgnoredThree, self.safest_defence(threat_level, &blocks)?)
            }
            (None, Some(start)) => {
                (kind_of_allowed_win(&next, start), self.safest_defence(threat_level, &|_| true)?)
            }
        };
        let task = self.defence_task(threat_level, line[0]);
        Some(lesson(mistake, line, self.refutation_from(start), task))
    }

    fn was_lost(&self) -> bool {
        self.request.judgement.before.is_hopeless_for(self.request.game.turn())
    }

    /// A defence after which no loss is proven. In a game that is lost anyway, one that holds against
    /// forks will do, or else against `threat_level`.
    fn safest_defence(
        &mut self,
        threat_level: ThreatLevel,
        fits: &dyn Fn(Point) -> bool,
    ) -> Option<Moves> {
        if !self.was_lost() {
            return self.defence(ThreatLevel::Threats, fits);
        }
        let sound = self.defence(ThreatLevel::Fork, fits);
        if sound.is_some() || threat_level == ThreatLevel::Fork {
            sound
        } else {
            self.defence(threat_level, fits)
        }
    }

    fn defence(
        &mut self,
        threat_level: ThreatLevel,
        fits: &dyn Fn(Point) -> bool,
    ) -> Option<Moves> {
        let LessonRequest { game, point, .. } = self.request;
        let fits = &|other| other != *point && fits(other);
        let choice = self.engines_choice().filter(|line| {
            fits(line[0])
                && !game.makes_four(line[0])
                && self.search.holds(game, line[0], threat_level)
        });
        choice.or_else(|| self.search.best_defence(game, threat_level, fits))
    }

    /// The task for 再试一次. It asks for a defence only if a puzzle would refuse the move that was
    /// played, and otherwise for a better move.
    fn defence_task(&mut self, threat_level: ThreatLevel, better: Point) -> Task {
        let LessonRequest { game, point, .. } = self.request;
        match self.search.holds(game, *point, threat_level) {
            true => self.improvement_task(better),
            false if self.was_lost() => Task::Delay(threat_level),
            false => Task::Hold(threat_level),
        }
    }

    fn missed_threats(&mut self) -> Option<Lesson> {
        let LessonRequest { game, point, judgement } = self.request;
        let other = judgement.other.as_ref().filter(|_| self.request.lost_ground())?;

        if other.evaluation.winner != Some(game.turn()) || self.search.is_proven_win(game, *point) {
            return None;
        }

        let is_provable = self.search.is_proven_win(game, other.line[0]);
        let task = if is_provable { Task::Threats } else { self.improvement_task(other.line[0]) };
        let line = other.line.clone();
        Some(lesson(MistakeKind::MissedThreats, line, self.refutation(), task))
    }

    fn lost_ground(&mut self) -> Option<Lesson> {
        let LessonRequest { game, judgement, .. } = self.request;
        let choice = self.engines_choice().filter(|_| self.request.lost_ground())?;
        let is_wasted = self.request.is_four() && self.next.is_some();
        let sound = match self.next.is_some() && judgement.after.winner.is_some() {
            true if self.search.holds(game, choice[0], ThreatLevel::Threats) => {
                Some(choice.clone())
            }
            true => self.defence(ThreatLevel::Threats, &|_| true),
            false => None,
        };
        let (is_refuted, line) = (!is_wasted && sound.is_some(), sound.unwrap_or(choice));
        let task = if is_refuted {
            self.defence_task(ThreatLevel::Threats, line[0])
        } else {
            self.improvement_task(line[0])
        };
        let refutation = self.refutation();
        let mistake = match &self.next {
            _ if is_wasted => MistakeKind::WastedFour,
            Some(next) if is_refuted && next.forced_fork(&refutation).is_some() => {
                MistakeKind::AllowedFork
            }
            _ => MistakeKind::Slow,
        };
        Some(lesson(mistake, line, refutation, task))
    }

    /// Narrows a general kind down to its special case, where one fits.
    fn refined(&self, lesson: Lesson) -> Lesson {
        let LessonRequest { game, point, judgement } = self.request;
        let Some(next) = &self.next else { return Lesson { is_foul: true, ..lesson } };
        let line = lesson.main_line();
        let fork = if lesson.mistake.is_miss() { game } else { next }.forced_fork(line);
        let (mistake, fork) = match (lesson.mistake, fork) {
            (MistakeKind::IgnoredThree, _)
                if lesson.shapes(game, *point)[0].kind == ShapeKind::SplitThree =>
            {
                (MistakeKind::IgnoredSplitThree, None)
            }
            (MistakeKind::MissedVcf, _)
                if game.board().makes_open_four(game.rule(), line[0], game.turn()) =>
            {
                (MistakeKind::MissedOpenFour, None)
            }
            (MistakeKind::MissedVcf, Some((0, fork))) if line.len() <= FOUR_THREE_LENGTH => {
                (MistakeKind::MissedFork, Some(fork))
            }
            (MistakeKind::AllowedFork, Some((0, fork))) => (MistakeKind::AllowedFork, Some(fork)),
            (MistakeKind::AllowedFork, Some((_, fork))) => {
                (MistakeKind::AllowedForcedFork, Some(fork))
            }
            (MistakeKind::Slow, _) if judgement.after.winner == Some(next.turn()) => {
                (MistakeKind::AllowedThreats, None)
            }
            (MistakeKind::Slow, _)
                if is_three_blocked(game, *point, line) && !is_defence(game, *point) =>
            {
                (MistakeKind::HastyThree, None)
            }
            (MistakeKind::Slow, _) if line.first() == lesson.line.first() => {
                (MistakeKind::GaveUpKeyPoint, None)
            }
            (general, _) => (general, None),
        };
        Lesson { mistake, fork, ..lesson }
    }

    /// Retells a lesson that rests on a long line or on an estimate as one picture, if one is true.
    fn as_picture(&mut self, lesson: &Lesson) -> Option<Lesson> {
        let (LessonRequest { game, point, judgement }, next) = (self.request, self.next.clone()?);
        if lesson.is_short() || lesson.mistake.is_miss() || self.was_lost() {
            return None;
        }
        let (reply, is_lost) = (&lesson.refutation, judgement.after.winner == Some(next.turn()));
        let is_forced =
            reply.first() == next.forced_block().as_ref() || is_three_blocked(game, *point, reply);
        let plain = Lesson { fork: None, ..lesson.clone() };
        if is_lost && is_forced && !gained_by_block(&next, reply).is_empty() {
            return Some(Lesson { mistake: MistakeKind::HelpedOpponent, ..plain });
        } else if is_forced {
            return None;
        }
        // An estimate vouches for more than the first reply only if the attack all but wins.
        let is_decisive = judgement.after.is_hopeless_for(game.turn());
        let points = key_points(&next, if is_decisive { reply } else { reply.get(..1)? });
        let spoilt = |better: Point| points.iter().copied().find(|&it| spoils(game, better, it));
        // Only a proof says that another defence would have done as well as the search's.
        let may_differ = is_lost && matches!(lesson.task, Task::Hold(_)) && !points.is_empty();
        let line = match spoilt(lesson.line[0]) {
            None if may_differ => self.defence(ThreatLevel::Threats, &|it| spoilt(it).is_some())?,
            _ => lesson.line.clone(),
        };
        Some(Lesson {
            mistake: MistakeKind::KeyPoint,
            key_point: Some(spoilt(line[0])?),
            line,
            ..plain
        })
    }

    /// A task that accepts any move which recovers two thirds of the chance that this move lost.
    fn improvement_task(&self, better: Point) -> Task {
        let (LessonRequest { point, judgement, .. }, us) = (self.request, self.request.game.turn());
        let least = judgement.before.chance_of(us) - judgement.fall(us) / 3;
        Task::Improve { played: *point, better, least }
    }

    fn engines_choice(&self) -> Option<Moves> {
        Some(self.request.judgement.other.as_ref()?.line.clone())
    }

    fn refutation(&mut self) -> Moves {
        self.refutation_from(None)
    }

    /// `start` holds the first moves of the opponent's win, if one has been found.
    fn refutation_from(&mut self, start: Option<Moves>) -> Moves {
        let (Some(next), judgement) = (&self.next, &self.request.judgement) else {
            return Moves::default();
        };
        if let Some(start) = start {
            return self.search.finish_win(next, start);
        }
        let continuation = &judgement.continuation;
        match judgement.after.winner {
            None if !continuation.is_empty() => continuation.clone(),
            None => self.search.expected_line(next),
            Some(winner) if winner != next.turn() => Moves::default(),
            // The game's own moves show a win, but seldom the quickest or against the best defence.
            // So use as few of them as will do.
            Some(_) => [0, 1, continuation.len()]
                .into_iter()
                .find_map(|known| self.search.play_out(next, continuation.get(..known)?))
                .unwrap_or_else(|| continuation.clone()),
        }
    }
}

/// Names the win that the side to move has, given its first moves in `start`.
fn kind_of_allowed_win(game: &Game, start: &[Point]) -> MistakeKind {
    let (rule, them) = (game.rule(), game.turn());
    let ways_to_five = game.followed_by(start).map(|it| it.board().five_points(rule, them).count());
    match game.board().fork(rule, start[0], them) {
        Some(_) if start.len() <= 3 && ways_to_five != Ok(1) => MistakeKind::AllowedFork,
        _ if ways_to_five == Ok(1) => MistakeKind::FoulTrap,
        _ => MistakeKind::AllowedVcf,
    }
}

fn lesson(mistake: MistakeKind, line: Moves, refutation: Moves, task: Task) -> Lesson {
    Lesson { mistake, is_foul: false, fork: None, key_point: None, line, refutation, task }
}

/// Whether the opponent had a threat to answer, or could have made a fork on `played`.
fn is_defence(game: &Game, played: Point) -> bool {
    let (board, rule, them) = (game.board(), game.rule(), !game.turn());
    !board.threats(rule, them).is_empty() || board.fork(rule, played, them).is_some()
}

/// Whether `played` gives an open three to a side that had no threats, and the first move of
/// `reply` blocks it.
fn is_three_blocked(game: &Game, played: Point, reply: &[Point]) -> bool {
    let has_threat = |moves: &[Point]| {
        game.followed_by(moves)
            .is_ok_and(|it| !it.board().threats(game.rule(), game.turn()).is_empty())
    };
    !has_threat(&[])
        && has_threat(&[played])
        && reply.first().is_some_and(|&it| !has_threat(&[played, it]))
}

#[test]
fn a_three_counts_as_blocked_only_if_the_move_made_it_and_the_reply_ends_it() {
    let game = Game::read(rules::Rule::Freestyle, "h8a1i8a3j8k8g8f8o1").unwrap();
    let [three, block, elsewhere] = [4, 5, 8].map(|index| game.moves()[index]);
    assert!(is_three_blocked(&game.rewound_to(4), three, &[block]));
    assert!(!is_three_blocked(&game.rewound_to(4), three, &[elsewhere]));
    assert!(!is_three_blocked(&game.rewound_to(4), elsewhere, &[block]));
}
