//! The searches that `review` needs to classify a mistake, run on the engine.

use engine::{Engine, Vcf};
use puzzles::ThreatLevel;
use review::Solver;
use rules::{Game, Moves, Point};

use crate::{
    defence::{self, DefenceResult},
    fours, line,
    proof::{self, Defender},
};

pub struct EngineSolver<'a>(pub &'a mut Engine);

impl Solver for EngineSolver<'_> {
    fn shortest_vcf(&mut self, game: &Game) -> Option<Moves> {
        fours::shortest_vcf(self.0, game)
    }

    fn may_start_vcf(&mut self, game: &Game, point: Point) -> bool {
        fours::goes_on(self.0, game, point) != Vcf::None
    }

    fn win_by_fours_or_fork(&mut self, game: &Game) -> Option<Moves> {
        match defence::their_win(self.0, game, ThreatLevel::Fork) {
            DefenceResult::Falls(start) => Some(start),
            _ => None,
        }
    }

    fn is_proven_win(&mut self, game: &Game, point: Point) -> bool {
        self.0.forget();
        proof::wins(self.0, game, point, proof::NODES)
    }

    fn holds(&mut self, game: &Game, point: Point, against: ThreatLevel) -> bool {
        defence::holds_afresh(self.0, game, point, against)
    }

    fn best_defence(
        &mut self,
        game: &Game,
        against: ThreatLevel,
        fits: &dyn Fn(Point) -> bool,
    ) -> Option<Moves> {
        defence::best_defence(self.0, game, against, fits)
    }

    fn expected_line(&mut self, game: &Game) -> Moves {
        line::expected(self.0, game)
    }

    fn finish_win(&mut self, game: &Game, start: Moves) -> Moves {
        defence::punishment(self.0, game, start)
    }

    fn play_out(&mut self, game: &Game, start: &[Point]) -> Option<Moves> {
        proof::played_out(self.0, game, start, Defender::Plain)
    }
}
