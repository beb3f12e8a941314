//! What a drawn picture shows.

use glam::IVec2;
use rules::Color;

use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub color: Color,
    /// Zero for none.
    pub number: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    /// Columns and rows.
    pub size: IVec2,
    /// Whether the lines run on at the left, top, right and bottom, as in a cropped diagram.
    pub open_sides: [bool; 4],
    /// Row by row from the top left.
    pub stones: Vec<Option<Stone>>,
}

impl Position {
    pub fn empty(size: IVec2) -> Self {
        Self { size, open_sides: [false; 4], stones: vec![None; size.element_product() as usize] }
    }

    /// Alternating moves, mostly next to earlier ones. The last `numbered` count from 1.
    pub fn game(random: &mut Random, size: IVec2, moves: usize, numbered: usize) -> Self {
        let (mut position, mut played) = (Self::empty(size), Vec::new());
        while played.len() < moves {
            let point = if played.is_empty() || random.chance(0.15) {
                IVec2::new(random.whole(0, size.x - 1), random.whole(0, size.y - 1))
            } else {
                random.pick(&played) + IVec2::new(random.whole(-1, 1), random.whole(-1, 1))
            };
            if let Some(index) = position.index(point)
                && position.stones[index].is_none()
            {
                let number = (played.len() + 1 + numbered).saturating_sub(moves) as u8;
                position.stones[index] = Some(Stone { color: Color::after(played.len()), number });
                played.push(point);
            }
        }
        position
    }

    /// Stones and numbers without any order. The arguments are the chances of each.
    pub fn scattered(random: &mut Random, size: IVec2, stones: f32, numbers: f32) -> Self {
        let mut position = Self::empty(size);
        let black = random.pick(&[0.5, 0.5, 0.5, 0.2, 0.8]);
        for point in &mut position.stones {
            let (low, high) =
                random.pick(&[(1, 9), (10, 39), (10, 99), (10, 99), (1, 99), (100, 225)]);
            let number = if random.chance(numbers) { random.whole(low, high) as u8 } else { 0 };
            let color = if random.chance(black) { Color::Black } else { Color::White };
            *point = random.chance(stones).then_some(Stone { color, number });
        }
        position
    }

    pub fn index(&self, point: IVec2) -> Option<usize> {
        let is_inside = point.min_element() >= 0 && point.cmplt(self.size).all();
        is_inside.then(|| (point.y * self.size.x + point.x) as usize)
    }

    pub fn point(&self, index: usize) -> IVec2 {
        IVec2::new(index as i32 % self.size.x, index as i32 / self.size.x)
    }
}
