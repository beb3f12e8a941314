use puzzles::ThreatLevel;
use rules::{Game, Moves, Point};

/// The searches that classifying a mistake needs. `coach` runs them on the engine, which this crate
/// does not link, because the page uses this crate too. Each is for the side to move in `game`.
pub trait LessonSearch {
    fn shortest_vcf(&mut self, game: &Game) -> Option<Moves>;

    /// False only if it is proven that no win by fours starts on `point`.
    fn may_start_vcf(&mut self, game: &Game, point: Point) -> bool;

    /// A win by fours, or else the move that makes a winning double three.
    fn win_by_fours_or_fork(&mut self, game: &Game) -> Option<Moves>;

    /// Whether a puzzle would accept `point` as a winning move.
    fn is_proven_win(&mut self, game: &Game, point: Point) -> bool;

    /// Whether a puzzle would accept `point` as a defence against such wins.
    fn holds(&mut self, game: &Game, point: Point, against: ThreatLevel) -> bool;

    /// The line of the best move that holds and that `fits`. Fours are left out.
    fn best_defence(
        &mut self,
        game: &Game,
        against: ThreatLevel,
        fits: &dyn Fn(Point) -> bool,
    ) -> Option<Moves>;

    /// How play is likely to go on.
    fn expected_line(&mut self, game: &Game) -> Moves;

    /// Carries the answer of [`Self::win_by_fours_or_fork`] on to its five.
    fn finish_win(&mut self, game: &Game, start: Moves) -> Moves;

    /// A proven win that begins with `start`, up to its five.
    fn play_out(&mut self, game: &Game, start: &[Point]) -> Option<Moves>;
}
