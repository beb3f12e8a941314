use std::collections::HashSet;

use rules::{Color, Game, Point};

/// A set of positions, in which rotations and reflections count as the same.
#[derive(Default)]
pub struct SeenPositions(HashSet<Vec<(Point, Color)>>);

impl SeenPositions {
    pub fn has(&self, game: &Game) -> bool {
        self.0.contains(&stones(game, 0))
    }

    /// Returns whether the position was new.
    pub fn add(&mut self, game: &Game) -> bool {
        let is_new = !self.has(game);
        self.0.extend((0..8).map(|symmetry| stones(game, symmetry)));
        is_new
    }
}

fn stones(game: &Game, symmetry: u8) -> Vec<(Point, Color)> {
    let mut stones: Vec<_> =
        game.board().stones().map(|(it, color)| (it.mirrored(symmetry), color)).collect();
    stones.sort_unstable();
    stones
}
