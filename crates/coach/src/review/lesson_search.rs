//! The searches that `review` needs to classify a mistake, run on the engine.

use engine::{Engine, Vcf};
use puzzles::ThreatLevel;
use review::LessonSearch;
use rules::{Game, Moves, Point};

use crate::{
    best_line,
    defence::{self, DefenceResult},
    fours,
    proof::{self, Defender},
};

pub struct EngineLessonSearch<'a>(pub &'a mut Engine);

impl LessonSearch for EngineLessonSearch<'_> {
    fn shortest_vcf(&mut self, game: &Game) -> Option<Moves> {
        fours::shortest_vcf(self.0, game)
    }

    fn may_start_vcf(&mut self, game: &Game, point: Point) -> bool {
        fours::vcf_after(self.0, game, point) != Vcf::None
    }

    fn win_by_fours_or_fork(&mut self, game: &Game) -> Option<Moves> {
        match defence::opponents_win(self.0, game, ThreatLevel::Fork) {
            DefenceResult::Loses(start) => Some(start),
            _ => None,
        }
    }

    fn is_proven_win(&mut self, game: &Game, point: Point) -> bool {
        self.0.clear_tables();
        proof::wins(self.0, game, point, proof::NODES)
    }

    fn holds(&mut self, game: &Game, point: Point, against: ThreatLevel) -> bool {
        defence::holds_with_cleared_tables(self.0, game, point, against)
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
        best_line::expected(self.0, game)
    }

    fn finish_win(&mut self, game: &Game, start: Moves) -> Moves {
        defence::finish_win(self.0, game, start)
    }

    fn play_out(&mut self, game: &Game, start: &[Point]) -> Option<Moves> {
        proof::play_out(self.0, game, start, Defender::WithoutFours)
    }
}
