//! 复盘. A game is judged from its last move backwards, so that what is proven about a later
//! position counts for the earlier ones.
//!
//! Each judgement reads only the findings of the jobs that it asks for. So it comes out the same
//! whichever other jobs were done, in whatever order.

use rules::{Game, Moves, Point};

use crate::{
    Effort, Finding, Job, Judgement, Outlook,
    judge::{Standing, weigh},
};

/// A review as it fills in. The page and the command line both drive this.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    moves: Moves,
    /// The last move's first.
    judged: Vec<Judgement>,
    /// Before the earliest move that is judged.
    standing: Option<Standing>,
    /// The job that the next judgement waits for; `None` once every move is judged.
    awaited: Option<Box<Job>>,
    done: Vec<(Job, Option<Finding>)>,
}

impl Review {
    /// `foul` is a forbidden move by Black that ended the game.
    pub fn new(game: Game, foul: Option<Point>) -> Self {
        let moves = game.moves().iter().copied().chain(foul).collect();
        let (judged, done) = (Vec::new(), Vec::new());
        let mut review = Self { game, moves, judged, standing: None, awaited: None, done };
        review.advance();
        review
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    pub fn judged(&self) -> usize {
        self.judged.len()
    }

    pub fn is_finished(&self) -> bool {
        self.awaited.is_none()
    }

    /// The job for a free worker, while others are busy with those `taken`.
    ///
    /// That is the awaited one if nobody has it, so a lone worker does none in vain. Otherwise it
    /// is the usual search of an earlier move. Amid a proven win the nearest moves need none, or a
    /// longer one, so then those of the opening come first.
    pub fn next_job(&self, taken: &[&Job]) -> Option<Job> {
        let awaited = self.awaited.as_deref()?;
        let earlier = self.left() - 1;
        let is_open = self.standing.as_ref().is_some_and(|it| it.outlook.winner.is_none());
        let ahead = (0..earlier).map(|step| {
            let index = if is_open { earlier - 1 - step } else { step };
            let game = self.game.rewound_to(index);
            Job { game, without: Some(self.moves[index]), effort: Effort::Usual }
        });
        let mut jobs = std::iter::once(awaited.clone()).chain(ahead);
        jobs.find(|job| !taken.contains(&job) && self.finding(job).is_none())
    }

    /// Takes what a job found, and judges the moves that were waiting for it.
    pub fn add(&mut self, job: Job, finding: Option<Finding>) {
        self.done.push((job, finding));
        self.advance();
    }

    fn advance(&mut self) {
        while let Some(index) = self.left().checked_sub(1) {
            let (game, after) = (self.game.rewound_to(index), self.standing.clone());
            let findings = &mut |job| self.finding(&job).cloned().ok_or_else(|| Box::new(job));
            match weigh(&game, self.moves[index], after, findings) {
                Ok((judgement, before)) => {
                    self.judged.push(judgement);
                    self.standing = Some(before);
                }
                Err(job) => return self.awaited = Some(job),
            }
        }
        (self.awaited, self.done) = (None, Vec::new());
    }

    /// `None` unless the job is done.
    fn finding(&self, job: &Job) -> Option<&Option<Finding>> {
        self.done.iter().find(|(done, _)| done == job).map(|(_, finding)| finding)
    }

    /// How many moves are still to be judged.
    fn left(&self) -> usize {
        self.moves.len() - self.judged.len()
    }

    /// Of the move with this number, counted from 1.
    pub fn judgement(&self, number: usize) -> Option<&Judgement> {
        self.judged.get(self.moves.len().checked_sub(number)?)
    }

    /// How the game stands after `count` moves.
    pub fn outlook(&self, count: usize) -> Option<Outlook> {
        self.judgement(count).map(|it| it.after).or(self.judgement(count + 1).map(|it| it.before))
    }
}
