//! Answers the page's questions: moves, hints, review and puzzles. Internal to this workspace.

mod fours;
mod hint;
mod judge;
mod puzzle;

use engine::{Engine, benchmark, level_move};
use messages::{Answer, Question, Review};
use rules::{Game, Point};

/// Answers depend on the question alone; the engines are kept only to save making them.
#[derive(Default)]
pub struct Coach {
    engines: Vec<Engine>,
}

impl Coach {
    /// `elapsed_ms` tells the time since the question was put.
    pub fn answer(&mut self, question: &Question, elapsed_ms: &dyn Fn() -> u64) -> Answer {
        let answer = match question {
            Question::Move { game, level, seed } => {
                level_move(self.engine_on(game), *level, (*seed).into(), elapsed_ms)
                    .map(Answer::Move)
            }
            Question::Hint(game) => {
                hint::hint(self.engine_on(game), game, elapsed_ms).map(Answer::Hint)
            }
            Question::Judge { game, point, after } => {
                Some(Answer::Judgement(judge::judge(self.engine_on(game), game, *point, *after)))
            }
            Question::Solve(game) => {
                fours::shortest_vcf(self.engine_on(game), game).map(Answer::Solution)
            }
            Question::Defend(game) => {
                Some(Answer::Defence(puzzle::defend(self.engine_on(game), game)))
            }
            Question::Benchmark(depth) => {
                let found = benchmark(*depth);
                let nodes = found.iter().map(|found| found.nodes as u32).sum();
                Some(Answer::Benchmark {
                    moves: found.iter().map(|found| found.best).collect(),
                    nodes,
                })
            }
        };
        answer.unwrap_or(Answer::Nothing)
    }

    /// A whole review at once.
    pub fn review(&mut self, game: Game, foul: Option<Point>) -> Review {
        let mut review = Review::new(game, foul);
        while let Some(Answer::Judgement(next)) =
            review.next_question().map(|it| self.answer(&it, &|| 0))
        {
            review.add(next);
        }
        review
    }

    fn engine_on(&mut self, game: &Game) -> &mut Engine {
        let made = self.engines.iter().position(|engine| engine.position.rule() == game.rule());
        let engine = match made {
            Some(index) => &mut self.engines[index],
            None => self.engines.push_mut(Engine::new(game.rule())),
        };
        engine.position.set(game);
        engine.forget();
        engine
    }
}
