//! Answers the page's questions: moves, hints, review and puzzles. Internal to this workspace.

mod fours;
mod goal;
mod hint;
mod job;
mod puzzle;
mod shapes;

use engine::{Engine, Found, Limits, TABLE_BYTES, benchmark, level_move, model::Model};
use messages::{Answer, Finding, Hint, Job, Judgement, Level, Outlook, Question, Review};
use rules::{Game, Point};

/// Answers depend on the question alone; the engines are kept only to save making them.
pub struct Coach {
    /// It must have the weights for the rule of each question.
    pub model: Model,
    engines: Vec<Engine>,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new(Model::built_in().clone())
    }
}

impl Coach {
    pub fn new(model: Model) -> Self {
        Self { model, engines: Vec::new() }
    }

    /// `elapsed_ms` tells the time since the question was put, and `report` takes the progress.
    pub fn answer(
        &mut self,
        question: &Question,
        elapsed_ms: &dyn Fn() -> u64,
        report: &dyn Fn(Answer),
    ) -> Answer {
        let observer = &|found| report(searching(found));
        let answer = match question {
            Question::Move { game, level, seed } => {
                return self.play(game, *level, *seed, elapsed_ms, report);
            }
            Question::Hint(game) => {
                let stop = &|| elapsed_ms() >= hint::TIME_LIMIT_MS;
                self.hint(game, Limits { stop, observer, ..Limits::nodes(hint::NODES) })
                    .map(Answer::Hint)
            }
            Question::Review(job) => self.find(job).map(Answer::Finding),
            Question::Solve(game) => {
                fours::shortest_vcf(self.engine_on(game), game).map(Answer::Solution)
            }
            Question::SolveFor { game, goal } => {
                goal::solve(self.engine_on(game), game, *goal).line().map(Answer::Solution)
            }
            Question::Defend { game, goal } => {
                puzzle::defend(self.engine_on(game), game, *goal).map(Answer::Defence)
            }
            Question::Benchmark(depth) => {
                let found = benchmark(&self.model, *depth);
                let nodes = found.iter().map(|found| found.nodes as u32).sum();
                Some(Answer::Benchmark {
                    moves: found.iter().map(|found| found.best).collect(),
                    nodes,
                })
            }
        };
        answer.unwrap_or(Answer::Nothing)
    }

    /// The answer to [`Question::Move`], which needs none of the code for the other questions.
    pub fn play(
        &mut self,
        game: &Game,
        level: Level,
        seed: u32,
        elapsed_ms: &dyn Fn() -> u64,
        report: &dyn Fn(Answer),
    ) -> Answer {
        let observer = &|found| report(searching(found));
        level_move(self.engine_on(game), level, seed.into(), elapsed_ms, observer)
            .map_or(Answer::Nothing, Answer::Move)
    }

    /// A hint whose search has other limits than the page's.
    pub fn hint(&mut self, game: &Game, limits: Limits) -> Option<Hint> {
        hint::hint(self.engine_on(game), game, limits)
    }

    /// A whole review at once.
    pub fn review(&mut self, game: Game, foul: Option<Point>) -> Review {
        let mut review = Review::new(game, foul);
        while let Some(job) = review.next_job(&[]) {
            let finding = self.find(&job);
            review.add(job, finding);
        }
        review
    }

    /// Judges playing `point` in `game`. `after` comes from judging the next move, if there is one.
    pub fn judge(&mut self, game: &Game, point: Point, after: Option<Outlook>) -> Judgement {
        messages::judge(game, point, after, |job| self.find(job))
    }

    /// Does one job of a review.
    pub fn find(&mut self, job: &Job) -> Option<Finding> {
        job::find(self.engine_on(&job.game), job)
    }

    fn engine_on(&mut self, game: &Game) -> &mut Engine {
        let made = self.engines.iter().position(|engine| engine.position.rule() == game.rule());
        let engine = match made {
            Some(index) => &mut self.engines[index],
            None => self.engines.push_mut(Engine::with(game.rule(), &self.model, TABLE_BYTES)),
        };
        engine.position.set(game);
        engine.forget();
        engine
    }
}

fn searching(found: Found) -> Answer {
    Answer::Searching { depth: found.depth as u8, best: found.best }
}
