//! The position as the protocol gives it: our stones and theirs, not Black's and White's.

use rules::{Board, Color, Point};

use crate::error::CommandError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Us,
    Them,
}

#[derive(Default)]
pub struct Stones(Vec<(Point, Owner)>);

impl Stones {
    pub fn new(given: Vec<(Point, Owner)>) -> Result<Self, CommandError> {
        let mut stones = Self::default();
        given.into_iter().try_for_each(|(point, owner)| stones.add(point, owner))?;
        Ok(stones)
    }

    pub fn add(&mut self, point: Point, owner: Owner) -> Result<(), CommandError> {
        if self.0.iter().any(|&(taken, _)| taken == point) {
            return Err(CommandError::Occupied(point));
        }
        self.0.push((point, owner));
        Ok(())
    }

    pub fn remove(&mut self, point: Point) -> Result<(), CommandError> {
        let index = self.0.iter().position(|&(taken, _)| taken == point);
        self.0.remove(index.ok_or(CommandError::Empty(point))?);
        Ok(())
    }

    pub fn points(&self) -> Vec<Point> {
        self.0.iter().map(|&(point, _)| point).collect()
    }

    /// Our colour, assuming that the first stone given is Black's.
    pub fn color_by_order(&self) -> Color {
        if let Some((_, Owner::Them)) = self.0.first() { Color::White } else { Color::Black }
    }

    /// Our colour when it is our turn. The counts of stones decide if they can, because managers
    /// may send stones in any order.
    pub fn color_to_move(&self) -> Color {
        let ours = self.0.iter().filter(|&&(_, owner)| owner == Owner::Us).count();
        if ours == self.0.len() / 2 { Color::after(self.0.len()) } else { self.color_by_order() }
    }

    pub fn board(&self, ours: Color) -> Board {
        let mut board = Board::default();
        for &(point, owner) in &self.0 {
            board[point] = Some(if owner == Owner::Us { ours } else { !ours });
        }
        board
    }
}
