//! Naming what a move overlooked. `messages::Fault` says what each name claims.

use engine::{Engine, Vcf};
use messages::{Case, Fault, Lesson, Peril, Task};
use rules::{Game, Moves, Point};

use crate::{
    fours, line,
    peril::{self, Trial},
    proof::{self, Defender},
    shapes::{has_open_three, is_four},
};

/// Where a move still wins, a win by fours is worth a word only if it is this short, in moves.
const PLAINLY_QUICKER: usize = 3;

/// The engine has forgotten earlier searches.
pub fn teach(engine: &mut Engine, case: &Case) -> Option<Lesson> {
    let Case { game, point, judgement } = case;
    let next = game.followed_by(&[*point]).ok();
    if next.as_ref().is_some_and(|next| next.outcome().is_some()) {
        return None;
    }
    let mut teacher = Teacher { engine, case, next };
    let mut lesson = teacher.missed_fours();
    if judgement.after.winner == Some(!game.turn()) {
        lesson = lesson.or_else(|| teacher.ignored_four());
        lesson = lesson.or_else(|| teacher.careless_defence());
    }
    lesson.or_else(|| teacher.missed_threats()).or_else(|| teacher.gave_ground())
}

struct Teacher<'a> {
    engine: &'a mut Engine,
    case: &'a Case,
    /// `None` after a foul.
    next: Option<Game>,
}

impl Teacher<'_> {
    fn missed_fours(&mut self) -> Option<Lesson> {
        let Case { game, point, judgement } = self.case;
        let vcf = fours::shortest_vcf(self.engine, game)?;
        let (fault, task) = match fours::five_point(game, game.turn()) {
            Some(_) => (Fault::MissedFive, Task::Five),
            None if judgement.after.winner != Some(game.turn()) => (Fault::MissedVcf, Task::Vcf),
            None if vcf.len() > PLAINLY_QUICKER => return None,
            None if fours::goes_on(self.engine, game, *point) != Vcf::None => return None,
            None => (Fault::MissedVcf, Task::Vcf),
        };
        let line = fours::to_the_five(game, vcf);
        Some(Lesson { fault, line, refutation: self.refutation(), task })
    }

    fn ignored_four(&mut self) -> Option<Lesson> {
        let (game, next) = (&self.case.game, self.next.as_ref()?);
        let refutation = Moves(vec![fours::five_point(next, next.turn())?]);
        let block = fours::block(game).filter(|&block| block != self.case.point)?;
        (peril::try_move(self.engine, game, block, Peril::Five) == Trial::Holds).then(|| Lesson {
            fault: Fault::IgnoredFour,
            line: self.engines_choice().filter(|it| it[0] == block).unwrap_or(Moves(vec![block])),
            refutation,
            task: Task::Hold(Peril::Five),
        })
    }

    /// Also in a game that is lost to a deep proof, where people would still have a chance.
    fn careless_defence(&mut self) -> Option<Lesson> {
        let (Case { game, judgement, .. }, next) = (self.case, self.next.clone()?);
        let (board, rule, us) = (game.board(), game.rule(), game.turn());
        if self.case.is_four() || fours::five_point(game, !us).is_some() {
            return None;
        }
        let was_lost = judgement.before.winner == Some(!us);
        let blocks = |point| !has_open_three(&board.with(point, us), rule, !us);
        let had_three = has_open_three(board, rule, !us);
        let start = match peril::their_win(self.engine, &next, Peril::Fork) {
            Trial::Falls(start) => Some(start),
            _ => None,
        };
        let peril = match &start {
            Some(start) if next.is_vcf(start) => Peril::Fours,
            Some(_) => Peril::Fork,
            None => Peril::Threats,
        };
        let other_end = (had_three && blocks(self.case.point) && !was_lost)
            .then(|| self.defence(Peril::Threats, &blocks))
            .flatten();
        let (fault, line) = match (other_end, &start) {
            (Some(line), _) => (Fault::WrongEnd, line),
            (None, None) => return None,
            (None, Some(_)) if had_three && !blocks(self.case.point) => {
                (Fault::IgnoredThree, self.soundest(peril, &blocks)?)
            }
            (None, Some(start)) => {
                (name_of_allowed(&next, start), self.soundest(peril, &|_| true)?)
            }
        };
        let task = self.hold(peril, line[0]);
        Some(Lesson { fault, line, refutation: self.refutation_from(start), task })
    }

    /// A defence that does not merely lose in the next simplest way, if there is one.
    fn soundest(&mut self, peril: Peril, fits: &dyn Fn(Point) -> bool) -> Option<Moves> {
        let sound = self.defence(Peril::Fork, fits);
        if sound.is_some() || peril == Peril::Fork { sound } else { self.defence(peril, fits) }
    }

    fn defence(&mut self, peril: Peril, fits: &dyn Fn(Point) -> bool) -> Option<Moves> {
        let Case { game, point, .. } = self.case;
        let fits = &|other| other != *point && fits(other);
        let choice = self.engines_choice().filter(|line| {
            fits(line[0])
                && !is_four(game, line[0])
                && peril::holds_afresh(self.engine, game, line[0], peril)
        });
        choice.or_else(|| peril::best_defence(self.engine, game, peril, fits))
    }

    /// To hold against `peril`, if a puzzle's defender can refute the move that was played.
    fn hold(&mut self, peril: Peril, better: Point) -> Task {
        let Case { game, point, .. } = self.case;
        match peril::holds_afresh(self.engine, game, *point, peril) {
            true => self.improve(better),
            false => Task::Hold(peril),
        }
    }

    fn missed_threats(&mut self) -> Option<Lesson> {
        let Case { game, point, judgement } = self.case;
        let other = judgement.other.as_ref().filter(|_| judgement.verdict.is_some())?;
        self.engine.forget();
        if other.outlook.winner != Some(game.turn())
            || proof::wins(self.engine, game, *point, proof::NODES)
        {
            return None;
        }
        self.engine.forget();
        let is_provable = proof::wins(self.engine, game, other.line[0], proof::NODES);
        let task = if is_provable { Task::Threats } else { self.improve(other.line[0]) };
        let line = other.line.clone();
        Some(Lesson { fault: Fault::MissedThreats, line, refutation: self.refutation(), task })
    }

    fn gave_ground(&mut self) -> Option<Lesson> {
        let Case { game, judgement, .. } = self.case;
        let line = self.engines_choice().filter(|_| self.case.gave_ground())?;
        let is_wasted = self.case.is_four() && self.next.is_some();
        let is_refuted = !is_wasted
            && self.next.is_some()
            && judgement.after.winner.is_some()
            && peril::holds_afresh(self.engine, game, line[0], Peril::Threats);
        let task =
            if is_refuted { self.hold(Peril::Threats, line[0]) } else { self.improve(line[0]) };
        let refutation = self.refutation();
        let fault = match &self.next {
            _ if is_wasted => Fault::WastedFour,
            Some(next) if is_refuted && next.forced_fork(&refutation).is_some() => {
                Fault::AllowedFork
            }
            _ => Fault::Slow,
        };
        Some(Lesson { fault, line, refutation, task })
    }

    /// Any move will do that wins back two thirds of what this one cost.
    fn improve(&self, better: Point) -> Task {
        let (Case { point, judgement, .. }, us) = (self.case, self.case.game.turn());
        let least = judgement.before.chance_of(us) - judgement.fall(us) / 3;
        Task::Improve { played: *point, better, least }
    }

    fn engines_choice(&self) -> Option<Moves> {
        Some(self.case.judgement.other.as_ref()?.line.clone())
    }

    fn refutation(&mut self) -> Moves {
        self.refutation_from(None)
    }

    /// `start` is that of the opponent's win, if one has been found.
    fn refutation_from(&mut self, start: Option<Moves>) -> Moves {
        let (Some(next), judgement) = (&self.next, &self.case.judgement) else {
            return Moves::default();
        };
        if let Some(start) = start {
            return peril::punishment(self.engine, next, start);
        }
        let sequel = &judgement.sequel;
        match judgement.after.winner {
            None if !sequel.is_empty() => sequel.clone(),
            None => line::expected(self.engine, next),
            Some(winner) if winner != next.turn() => Moves::default(),
            // The game itself shows the win, but seldom the quickest or against the best defence.
            Some(_) => [0, 1, sequel.len()]
                .into_iter()
                .find_map(|known| {
                    proof::played_out(self.engine, next, sequel.get(..known)?, Defender::Plain)
                })
                .unwrap_or_else(|| sequel.clone()),
        }
    }
}

/// `start` is that of the win of the side to move.
fn name_of_allowed(game: &Game, start: &[Point]) -> Fault {
    let (rule, them) = (game.rule(), game.turn());
    let ways_to_five = game.followed_by(start).map(|it| it.board().five_points(rule, them).count());
    match game.board().fork(rule, start[0], them) {
        Some(_) if start.len() <= 3 && ways_to_five != Ok(1) => Fault::AllowedFork,
        _ if ways_to_five == Ok(1) => Fault::FoulTrap,
        _ => Fault::AllowedVcf,
    }
}
