//! 复盘. A game is judged from its last move backwards, so that what is proven about a later
//! position counts for the earlier ones.
//!
//! Each judgement reads only the findings of the jobs that it asks for. So it comes out the same
//! whichever other jobs were done, in whatever order.

use rules::{Color, Game, Moves, Point};

use crate::{
    Answer, Case, Effort, Finding, Job, Judgement, Lesson, Outlook, Question,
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
    /// The judged moves that may have a lesson, until that is known.
    cases: Vec<Case>,
    /// In playing order.
    lessons: Vec<Option<Lesson>>,
}

impl Review {
    /// `foul` is a forbidden move by Black that ended the game.
    pub fn new(game: Game, foul: Option<Point>) -> Self {
        let moves: Moves = game.moves().iter().copied().chain(foul).collect();
        let ((judged, done, cases), lessons) = (Default::default(), vec![None; moves.len()]);
        let mut review =
            Self { game, moves, judged, standing: None, awaited: None, done, cases, lessons };
        review.advance();
        review
    }

    /// Without its foul.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Who played the move with this number, counted from 1.
    pub fn color_of(&self, number: usize) -> Color {
        self.game.color_of(number - 1)
    }

    /// How many moves have their judgement, and their lesson if there is one.
    pub fn judged(&self) -> usize {
        self.judged.len() - self.cases.len()
    }

    pub fn is_finished(&self) -> bool {
        self.awaited.is_none() && self.cases.is_empty()
    }

    /// The question for a free worker, while others are busy with those `taken`.
    ///
    /// That is the awaited job if nobody has it, so a lone worker does none in vain; else a lesson;
    /// else the usual search of an earlier move. Amid a proven win the nearest moves need none, or
    /// a longer one, so then those of the opening come first.
    pub fn next_question(&self, taken: &[&Question]) -> Option<Question> {
        let earlier = self.left().saturating_sub(1);
        let is_open = self.standing.as_ref().is_some_and(|it| it.outlook.winner.is_none());
        let ahead = (0..earlier).map(|step| {
            let index = if is_open { earlier - 1 - step } else { step };
            let game = self.game.rewound_to(index);
            Job { game, without: Some(self.moves[index]), effort: Effort::Usual }
        });
        let awaited = self.awaited.as_deref().cloned().map(Question::Review);
        let lessons = self.cases.iter().map(|case| Question::Teach(Box::new(case.clone())));
        let ahead = ahead.filter(|job| self.finding(job).is_none()).map(Question::Review);
        awaited.into_iter().chain(lessons).chain(ahead).find(|it| !taken.contains(&it))
    }

    /// Takes the answer to one of its questions, and judges the moves that were waiting for it.
    pub fn add(&mut self, question: Question, answer: Answer) {
        match (question, answer) {
            (Question::Review(job), answer) => {
                self.done
                    .push((job, if let Answer::Finding(it) = answer { Some(it) } else { None }));
                self.advance();
            }
            (Question::Teach(case), answer) => {
                self.cases.retain(|other| *other != *case);
                if let Answer::Lesson(lesson) = answer {
                    self.lessons[case.game.moves().len()] = Some(lesson);
                }
            }
            _ => {}
        }
    }

    fn advance(&mut self) {
        while let Some(index) = self.left().checked_sub(1) {
            let (game, after) = (self.game.rewound_to(index), self.standing.clone());
            let findings = &mut |job| self.finding(&job).cloned().ok_or_else(|| Box::new(job));
            match weigh(&game, self.moves[index], after, findings) {
                Ok((judgement, before)) => {
                    self.judged.push(judgement.clone());
                    // Amid a proof, a move can overlook a shape and yet cost an engine nothing.
                    let case = Case { game, point: self.moves[index], judgement };
                    if case.gave_ground() || case.judgement.after.winner.is_some() {
                        self.cases.push(case);
                    }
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

    /// Likewise.
    pub fn lesson(&self, number: usize) -> Option<&Lesson> {
        self.lessons.get(number.checked_sub(1)?)?.as_ref()
    }

    /// How the game stands after `count` moves.
    pub fn outlook(&self, count: usize) -> Option<Outlook> {
        self.judgement(count).map(|it| it.after).or(self.judgement(count + 1).map(|it| it.before))
    }
}
