//! Whole pictures of the kinds that players bring, for benchmarks and tests.

use glam::IVec2;
use rules::SIZE;

use crate::{
    drawing::{self, Fonts, Medium, Scene},
    position::Position,
    random::Random,
};

const LINES: i32 = SIZE as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    Screenshot,
    /// From a book, scanned or photographed, and often cropped.
    Diagram,
    /// Of a real board.
    Photo,
}

impl Sample {
    pub const ALL: [Self; 3] = [Self::Screenshot, Self::Diagram, Self::Photo];

    /// What the picture with this seed shows, and its JPEG file.
    pub fn draw(self, fonts: &Fonts, seed: u64) -> (Position, Vec<u8>) {
        let random = &mut Random::new(seed);
        let scene = self.scene(random);
        let file = drawing::jpeg(&drawing::draw(random, fonts, &scene).image, 95);
        (scene.position, file)
    }

    pub fn file_name(self, seed: u64) -> String {
        format!("{self:?}-{seed}.jpg").to_lowercase()
    }

    pub fn scene(self, random: &mut Random) -> Scene {
        let (medium, cell_pixels, is_photographed) = match self {
            Self::Screenshot => (Medium::Screen, random.scale(22.0, 60.0), false),
            Self::Diagram => (Medium::Paper, random.scale(28.0, 60.0), random.chance(0.5)),
            Self::Photo => (Medium::Table, random.scale(30.0, 60.0), true),
        };
        let is_cropped = self == Self::Diagram && random.chance(0.4);
        let size =
            IVec2::from([(); 2].map(|()| if is_cropped { random.whole(7, 12) } else { LINES }));
        let moves = random.whole(4, (size.element_product() / 2).min(110)) as usize;
        let numbered =
            if self == Self::Photo { 0 } else { random.pick(&[0, 0, moves, moves, moves / 2]) };
        let mut position = Position::game(random, size, moves, numbered);
        if is_cropped {
            for axis in 0..2 {
                [position.open_sides[axis], position.open_sides[axis + 2]] =
                    random.pick(&[[true, false], [false, true], [true, true]]);
            }
        }
        Scene {
            position,
            medium,
            cell_pixels,
            margins: [(); 4].map(|()| random.scale(0.8, 8.0)),
            is_in_cells: self == Self::Screenshot && random.chance(0.15),
            is_photographed,
            is_mixed: false,
        }
    }
}
