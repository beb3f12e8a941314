//! Routes each question to the code that answers it, on an engine with the right network.

use engine::{
    Engine, FAIR_NODES, Limits, SearchResult, TABLE_BYTES, TIME_LIMIT_MS, benchmark, fair_step,
    level_move,
    model::{
        Model,
        Network::{self, Large, Small},
    },
    move_without_full_search, network_of,
};
use protocol::{Analysis, Answer, Hint, Question};
use review::{
    EvaluatedLine, Evaluation, Judgement, Lesson, LessonRequest, Review, ReviewJob,
    ReviewJobResult, SearchRequest,
};
use rules::{Game, Level, Point};

use crate::{analysis, hint, puzzle, review::EngineLessonSearch};

/// The node budget for [`Question::IsLost`]. It is small so that the answer comes before the player
/// moves.
const LOSS_NODES: u64 = 20_000;

/// Answers questions about positions. An answer depends only on its question, except that an
/// analysis reuses the table of earlier analyses.
pub struct Coach {
    /// The weights, indexed by [`Network`]. The caller must load those of [`network_for`] for the
    /// question's rule before asking.
    pub models: [Model; 2],
    /// Reused to avoid allocating its tables again. It is cleared before each question.
    engine: Option<(Engine, Network)>,
    /// A separate engine, whose table is kept from one analysis to the next.
    analysis_engine: Option<Engine>,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new([Small, Large].map(|network| Model::built_in(network).clone()))
    }
}

impl Coach {
    pub fn new(models: [Model; 2]) -> Self {
        Self { models, engine: None, analysis_engine: None }
    }

    /// `elapsed_ms` returns the time since the question was asked, and `report` receives progress.
    pub fn answer(
        &mut self,
        question: &Question,
        elapsed_ms: &dyn Fn() -> u64,
        report: &dyn Fn(Answer),
    ) -> Answer {
        let observer = &|found| report(searching(found));
        let network = network_for(question);
        let answer = match question {
            Question::Move { game, level, seed } => {
                return self.answer_move(game, *level, *seed, elapsed_ms, report);
            }
            Question::Hint(game) => {
                let stop = &|| elapsed_ms() >= hint::TIME_LIMIT_MS;
                self.hint(
                    game,
                    Limits { stop, observer, seeks_proof: true, ..Limits::nodes(hint::NODES) },
                )
                .map(Answer::Hint)
            }
            Question::Review(job) => Some(Answer::Review(self.do_review_job(job))),
            Question::SolveFor { game, goal } => {
                puzzle::solve(self.engine_on(game, network), game, *goal).map(Answer::Solution)
            }
            Question::Defend { game, goal } => {
                puzzle::defend(self.engine_on(game, network), game, *goal).map(Answer::PuzzleReply)
            }
            Question::Examine { game, task, most } => {
                let engine = self.engine_on(game, network);
                puzzle::examine(engine, game, *task, (*most).into()).map(Answer::Examined)
            }
            Question::Analyse { game, lines, picked, nodes } => {
                let report = &|so_far: &Analysis| report(Answer::Analysis(so_far.clone()));
                Some(Answer::Analysis(self.analyse(game, (*lines).into(), picked, *nodes, report)))
            }
            Question::Step { game, opening_state, level, seed } => {
                let (stop, seed) = (&|| elapsed_ms() >= TIME_LIMIT_MS, (*seed).into());
                let limits = Limits { stop, seed, ..Limits::nodes(FAIR_NODES) };
                Some(Answer::OpeningActions(fair_step(
                    self.engine_on(game, Large),
                    game,
                    opening_state,
                    *level,
                    limits,
                )))
            }
            Question::IsLost(game) => {
                let found = self.engine_on(game, Small).search(Limits::analysis(LOSS_NODES));
                Some(Answer::IsLost(found.is_some_and(|found| found.score.is_proven_loss())))
            }
            Question::Benchmark(depth) => {
                let found = benchmark(&self.models[Large as usize], *depth);
                let nodes = found.iter().map(|found| found.nodes as u32).sum();
                Some(Answer::Benchmark {
                    moves: found.iter().map(|found| found.best).collect(),
                    nodes,
                })
            }
        };
        answer.unwrap_or(Answer::Nothing)
    }

    /// Answers [`Question::Move`], which is all that a plain game asks.
    pub fn answer_move(
        &mut self,
        game: &Game,
        level: Level,
        seed: u32,
        elapsed_ms: &dyn Fn() -> u64,
        report: &dyn Fn(Answer),
    ) -> Answer {
        let engine = self.engine_on(game, network_of(level));
        let point = level_move(engine, level, seed.into(), elapsed_ms, &|it| report(searching(it)));
        point.map_or(Answer::Nothing, Answer::Move)
    }

    /// The same for a rung that uses the small network, which needs none of the full search's code.
    pub fn answer_low_rung(&mut self, game: &Game, level: Level, seed: u32) -> Answer {
        let point = move_without_full_search(self.engine_on(game, Small), level, seed.into());
        point.map_or(Answer::Nothing, Answer::Move)
    }

    /// Gives a hint under the caller's own search limits.
    pub fn hint(&mut self, game: &Game, limits: Limits) -> Option<Hint> {
        hint::hint(self.engine_on(game, Large), game, limits)
    }

    /// Runs all the jobs of a review, one after another.
    pub fn review(&mut self, game: Game, foul: Option<Point>) -> Review {
        let mut review = Review::new(game, foul);
        while let Some(job) = review.next_job(&[]) {
            let result = self.do_review_job(&job);
            review.add(job, result);
        }
        review
    }

    /// Judges playing `point` in `game`. `after` comes from judging the next move, if there is one.
    pub fn judge(&mut self, game: &Game, point: Point, after: Option<Evaluation>) -> Judgement {
        review::judge(game, point, after, |request| self.review_search(request))
    }

    pub fn find_lesson(&mut self, request: &LessonRequest) -> Option<Lesson> {
        review::classify(&mut EngineLessonSearch(self.engine_on(&request.game, Large)), request)
    }

    pub fn do_review_job(&mut self, job: &ReviewJob) -> ReviewJobResult {
        match job {
            ReviewJob::Search(request) => ReviewJobResult::Line(self.review_search(request)),
            ReviewJob::Classify(request) => ReviewJobResult::Lesson(self.find_lesson(request)),
        }
    }

    /// One search of a review.
    fn review_search(&mut self, request: &SearchRequest) -> Option<EvaluatedLine> {
        crate::review::search(self.engine_on(&request.game, Large), request)
    }

    /// Evaluates the best `lines` moves and the `picked` ones, within about `nodes` nodes, or none if the game is over.
    /// `report` receives progress. The search reuses what earlier analyses under the same rule have
    /// found.
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        picked: &[Point],
        nodes: u64,
        report: &dyn Fn(&Analysis),
    ) -> Analysis {
        self.analysis_engine.take_if(|engine| engine.position.rule() != game.rule());
        let fresh =
            || Engine::with(game.rule(), &self.models[Large as usize], analysis::TABLE_BYTES);
        analysis::analyse(
            self.analysis_engine.get_or_insert_with(fresh),
            game,
            lines,
            picked,
            nodes,
            report,
        )
    }

    pub fn forget_analyses(&mut self) {
        self.analysis_engine = None;
    }

    fn engine_on(&mut self, game: &Game, network: Network) -> &mut Engine {
        self.engine.take_if(|(engine, current)| {
            (engine.position.rule(), *current) != (game.rule(), network)
        });
        let fresh =
            || (Engine::with(game.rule(), &self.models[network as usize], TABLE_BYTES), network);
        let (engine, _) = self.engine.get_or_insert_with(fresh);
        engine.position.set(game);
        engine.clear_tables();
        engine
    }
}

/// The network that answers `question`.
pub fn network_for(question: &Question) -> Network {
    match question {
        Question::Move { level, .. } => network_of(*level),
        Question::SolveFor { goal, .. } | Question::Defend { goal, .. } => match goal.task {
            task if task.is_by_fours() => Small,
            _ => Large,
        },
        Question::Hint(_)
        | Question::Review(_)
        | Question::Analyse { .. }
        | Question::Step { .. }
        | Question::Examine { .. }
        | Question::Benchmark(_) => Large,
        Question::IsLost(_) => Small,
    }
}

fn searching(found: SearchResult) -> Answer {
    Answer::Searching { depth: found.depth as u8, best: found.best }
}
