//! Naming what a move overlooked. `protocol::Fault` says what each name claims.

use engine::{Engine, Vcf};
use protocol::{Lesson, LessonRequest, MistakeKind, Task, ThreatLevel};
use rules::{Game, Moves, Point};

use crate::{
    defence::{self, DefenceResult},
    fours, line,
    proof::{self, Defender},
    shapes::{has_open_three, is_four},
};

/// Where a move still wins, a win by fours is worth a word only if it is this short, in moves.
const PLAINLY_QUICKER: usize = 3;

/// The engine has forgotten earlier searches.
pub fn find_lesson(engine: &mut Engine, request: &LessonRequest) -> Option<Lesson> {
    let LessonRequest { game, point, judgement } = request;
    let next = game.followed_by(&[*point]).ok();
    if next.as_ref().is_some_and(|next| next.outcome().is_some()) {
        return None;
    }
    let mut classifier = Classifier { engine, request, next };
    let mut lesson = classifier.missed_fours();
    if judgement.after.winner == Some(!game.turn()) {
        lesson = lesson.or_else(|| classifier.ignored_four());
        lesson = lesson.or_else(|| classifier.careless_defence());
    }
    lesson.or_else(|| classifier.missed_threats()).or_else(|| classifier.gave_ground())
}

struct Classifier<'a> {
    engine: &'a mut Engine,
    request: &'a LessonRequest,
    /// `None` after a foul.
    next: Option<Game>,
}

impl Classifier<'_> {
    fn missed_fours(&mut self) -> Option<Lesson> {
        let LessonRequest { game, point, judgement } = self.request;
        let vcf = fours::shortest_vcf(self.engine, game)?;
        let (mistake, task) = match fours::five_point(game, game.turn()) {
            Some(_) => (MistakeKind::MissedFive, Task::Five),
            None if judgement.after.winner != Some(game.turn()) => {
                (MistakeKind::MissedVcf, Task::Vcf)
            }
            None if vcf.len() > PLAINLY_QUICKER => return None,
            None if fours::goes_on(self.engine, game, *point) != Vcf::None => return None,
            None => (MistakeKind::MissedVcf, Task::Vcf),
        };
        let line = fours::to_the_five(game, vcf);
        Some(Lesson { mistake, line, refutation: self.refutation(), task })
    }

    fn ignored_four(&mut self) -> Option<Lesson> {
        let (game, next) = (&self.request.game, self.next.as_ref()?);
        let refutation = Moves(vec![fours::five_point(next, next.turn())?]);
        let block = fours::block(game).filter(|&block| block != self.request.point)?;
        (defence::try_move(self.engine, game, block, ThreatLevel::Five) == DefenceResult::Holds)
            .then(|| Lesson {
                mistake: MistakeKind::IgnoredFour,
                line: self
                    .engines_choice()
                    .filter(|it| it[0] == block)
                    .unwrap_or(Moves(vec![block])),
                refutation,
                task: Task::Hold(ThreatLevel::Five),
            })
    }

    /// Also in a game that is lost to a deep proof, where people would still have a chance.
    fn careless_defence(&mut self) -> Option<Lesson> {
        let (LessonRequest { game, judgement, .. }, next) = (self.request, self.next.clone()?);
        let (board, rule, us) = (game.board(), game.rule(), game.turn());
        if self.request.is_four() || fours::five_point(game, !us).is_some() {
            return None;
        }
        let was_lost = judgement.before.winner == Some(!us);
        let blocks = |point| !has_open_three(&board.with(point, us), rule, !us);
        let had_three = has_open_three(board, rule, !us);
        let start = match defence::their_win(self.engine, &next, ThreatLevel::Fork) {
            DefenceResult::Falls(start) => Some(start),
            _ => None,
        };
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
                (MistakeKind::IgnoredThree, self.soundest(threat_level, &blocks)?)
            }
            (None, Some(start)) => {
                (name_of_allowed(&next, start), self.soundest(threat_level, &|_| true)?)
            }
        };
        let task = self.hold(threat_level, line[0]);
        Some(Lesson { mistake, line, refutation: self.refutation_from(start), task })
    }

    /// A defence that does not merely lose in the next simplest way, if there is one.
    fn soundest(
        &mut self,
        threat_level: ThreatLevel,
        fits: &dyn Fn(Point) -> bool,
    ) -> Option<Moves> {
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
                && !is_four(game, line[0])
                && defence::holds_afresh(self.engine, game, line[0], threat_level)
        });
        choice.or_else(|| defence::best_defence(self.engine, game, threat_level, fits))
    }

    /// To hold against `threat_level`, if a puzzle's defender can refute the move that was played.
    fn hold(&mut self, threat_level: ThreatLevel, better: Point) -> Task {
        let LessonRequest { game, point, .. } = self.request;
        match defence::holds_afresh(self.engine, game, *point, threat_level) {
            true => self.improve(better),
            false => Task::Hold(threat_level),
        }
    }

    fn missed_threats(&mut self) -> Option<Lesson> {
        let LessonRequest { game, point, judgement } = self.request;
        let other = judgement.other.as_ref().filter(|_| judgement.verdict.is_some())?;
        self.engine.forget();
        if other.evaluation.winner != Some(game.turn())
            || proof::wins(self.engine, game, *point, proof::NODES)
        {
            return None;
        }
        self.engine.forget();
        let is_provable = proof::wins(self.engine, game, other.line[0], proof::NODES);
        let task = if is_provable { Task::Threats } else { self.improve(other.line[0]) };
        let line = other.line.clone();
        Some(Lesson {
            mistake: MistakeKind::MissedThreats,
            line,
            refutation: self.refutation(),
            task,
        })
    }

    fn gave_ground(&mut self) -> Option<Lesson> {
        let LessonRequest { game, judgement, .. } = self.request;
        let line = self.engines_choice().filter(|_| self.request.gave_ground())?;
        let is_wasted = self.request.is_four() && self.next.is_some();
        let is_refuted = !is_wasted
            && self.next.is_some()
            && judgement.after.winner.is_some()
            && defence::holds_afresh(self.engine, game, line[0], ThreatLevel::Threats);
        let task = if is_refuted {
            self.hold(ThreatLevel::Threats, line[0])
        } else {
            self.improve(line[0])
        };
        let refutation = self.refutation();
        let mistake = match &self.next {
            _ if is_wasted => MistakeKind::WastedFour,
            Some(next) if is_refuted && next.forced_fork(&refutation).is_some() => {
                MistakeKind::AllowedFork
            }
            _ => MistakeKind::Slow,
        };
        Some(Lesson { mistake, line, refutation, task })
    }

    /// Any move will do that wins back two thirds of what this one cost.
    fn improve(&self, better: Point) -> Task {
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

    /// `start` is that of the opponent's win, if one has been found.
    fn refutation_from(&mut self, start: Option<Moves>) -> Moves {
        let (Some(next), judgement) = (&self.next, &self.request.judgement) else {
            return Moves::default();
        };
        if let Some(start) = start {
            return defence::punishment(self.engine, next, start);
        }
        let continuation = &judgement.continuation;
        match judgement.after.winner {
            None if !continuation.is_empty() => continuation.clone(),
            None => line::expected(self.engine, next),
            Some(winner) if winner != next.turn() => Moves::default(),
            // The game itself shows the win, but seldom the quickest or against the best defence.
            Some(_) => [0, 1, continuation.len()]
                .into_iter()
                .find_map(|known| {
                    proof::played_out(
                        self.engine,
                        next,
                        continuation.get(..known)?,
                        Defender::Plain,
                    )
                })
                .unwrap_or_else(|| continuation.clone()),
        }
    }
}

/// `start` is that of the win of the side to move.
fn name_of_allowed(game: &Game, start: &[Point]) -> MistakeKind {
    let (rule, them) = (game.rule(), game.turn());
    let ways_to_five = game.followed_by(start).map(|it| it.board().five_points(rule, them).count());
    match game.board().fork(rule, start[0], them) {
        Some(_) if start.len() <= 3 && ways_to_five != Ok(1) => MistakeKind::AllowedFork,
        _ if ways_to_five == Ok(1) => MistakeKind::FoulTrap,
        _ => MistakeKind::AllowedVcf,
    }
}
