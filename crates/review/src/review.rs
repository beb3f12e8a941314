//! The state of a review (复盘). A game is judged from its last move backwards, so that a proof
//! about a later position also counts for the earlier ones.
//!
//! A judgement reads only the results of the searches that it asks for. It is therefore the same
//! whichever other searches were run, and in whatever order.

use rules::{Color, Game, Moves, Point};
use serde::{Deserialize, Serialize};

use crate::{
    Effort, EvaluatedLine, Evaluation, Judgement, Lesson, LessonRequest, SearchRequest,
    judge::{PositionValue, judge_move},
};

/// A piece of a review's work, which any worker may do at any time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewJob {
    Search(SearchRequest),
    Classify(LessonRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewJobResult {
    Line(Option<EvaluatedLine>),
    Lesson(Option<Lesson>),
}

impl ReviewJob {
    pub fn game(&self) -> &Game {
        match self {
            Self::Search(request) => &request.game,
            Self::Classify(request) => &request.game,
        }
    }
}

/// A review in progress. The page and the command line both run its jobs and hand back the results.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    moves: Moves,
    /// The judgements so far, starting with the last move of the game.
    judged: Vec<Judgement>,
    /// The value of the position before the earliest judged move.
    value: Option<PositionValue>,
    /// The job that the next judgement waits for; `None` once every move is judged.
    awaited: Option<Box<SearchRequest>>,
    done: Vec<(SearchRequest, Option<EvaluatedLine>)>,
    /// The judged moves that are still waiting to be classified.
    lesson_requests: Vec<LessonRequest>,
    /// Each move's lesson, in playing order.
    lessons: Vec<Option<Lesson>>,
}

impl Review {
    /// `foul` is a forbidden move by Black that ended the game.
    pub fn new(game: Game, foul: Option<Point>) -> Self {
        let moves: Moves = game.moves().iter().copied().chain(foul).collect();
        let ((judged, done, lesson_requests), lessons) =
            (Default::default(), vec![None; moves.len()]);
        let mut review = Self {
            game,
            moves,
            judged,
            value: None,
            awaited: None,
            done,
            lesson_requests,
            lessons,
        };
        review.advance();
        review
    }

    /// The game, without the forbidden move that may have ended it.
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
        self.judged.len() - self.lesson_requests.len()
    }

    pub fn is_finished(&self) -> bool {
        self.awaited.is_none() && self.lesson_requests.is_empty()
    }

    /// The next job for a free worker, given the jobs that other workers have `taken`.
    ///
    /// The search that the review is waiting for comes first, so a single worker runs only the
    /// searches that are needed. Lessons come next. Further workers search earlier moves in
    /// advance. Inside a proven win they start from the opening, because the nearest moves will
    /// need no search or a longer one.
    pub fn next_job(&self, taken: &[&ReviewJob]) -> Option<ReviewJob> {
        let earlier = self.left().saturating_sub(1);
        let is_open = self.value.as_ref().is_some_and(|it| it.evaluation.winner.is_none());
        let ahead = (0..earlier).map(|step| {
            let index = if is_open { earlier - 1 - step } else { step };
            let game = self.game.rewound_to(index);
            SearchRequest { game, without: Some(self.moves[index]), effort: Effort::Usual }
        });
        let awaited = self.awaited.as_deref().cloned().map(ReviewJob::Search);
        let lessons = self.lesson_requests.iter().cloned().map(ReviewJob::Classify);
        let ahead = ahead.filter(|job| self.result_of(job).is_none()).map(ReviewJob::Search);
        awaited.into_iter().chain(lessons).chain(ahead).find(|it| !taken.contains(&it))
    }

    /// Takes the result of one of its jobs, and judges the moves that were waiting for it.
    pub fn add(&mut self, job: ReviewJob, result: ReviewJobResult) {
        match (job, result) {
            (ReviewJob::Search(request), ReviewJobResult::Line(line)) => {
                self.done.push((request, line));
                self.advance();
            }
            (ReviewJob::Classify(request), ReviewJobResult::Lesson(lesson)) => {
                self.lesson_requests.retain(|other| *other != request);
                self.lessons[request.game.moves().len()] = lesson;
            }
            _ => {}
        }
    }

    fn advance(&mut self) {
        while let Some(index) = self.left().checked_sub(1) {
            let (game, after) = (self.game.rewound_to(index), self.value.clone());
            let results = &mut |job| self.result_of(&job).cloned().ok_or_else(|| Box::new(job));
            match judge_move(&game, self.moves[index], after, results) {
                Ok((judgement, before)) => {
                    self.judged.push(judgement.clone());
                    // In a position that is already proven, a move can overlook a shape without
                    // changing the chance.
                    let request = LessonRequest { game, point: self.moves[index], judgement };
                    if request.lost_ground() || request.judgement.after.winner.is_some() {
                        self.lesson_requests.push(request);
                    }
                    self.value = Some(before);
                }
                Err(job) => return self.awaited = Some(job),
            }
        }
        (self.awaited, self.done) = (None, Vec::new());
    }

    /// The result of a search, or `None` if it has not been run.
    fn result_of(&self, job: &SearchRequest) -> Option<&Option<EvaluatedLine>> {
        self.done.iter().find(|(done, _)| done == job).map(|(_, result)| result)
    }

    /// How many moves are still to be judged.
    fn left(&self) -> usize {
        self.moves.len() - self.judged.len()
    }

    /// The judgement of the move with this number, counted from 1.
    pub fn judgement(&self, number: usize) -> Option<&Judgement> {
        self.judged.get(self.moves.len().checked_sub(number)?)
    }

    /// The lesson of the move with this number, counted from 1.
    pub fn lesson(&self, number: usize) -> Option<&Lesson> {
        self.lessons.get(number.checked_sub(1)?)?.as_ref()
    }

    /// The evaluation after `count` moves.
    pub fn evaluation(&self, count: usize) -> Option<Evaluation> {
        self.judgement(count).map(|it| it.after).or(self.judgement(count + 1).map(|it| it.before))
    }
}
