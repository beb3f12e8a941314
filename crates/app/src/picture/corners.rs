//! The grid that the player lays over a picture by its four corners.

use picture_reading::Grid;
use rules::SIZE;

/// Places are in fractions of the picture's width and height.
#[derive(Clone, Copy)]
pub enum CornerMsg {
    /// Takes hold of the nearest corner.
    Grab([f32; 2]),
    Drag([f32; 2]),
    Release,
    /// Moves the corner with this index by so much, as an arrow key does.
    Nudge(usize, [f32; 2]),
    Columns(u8),
    Rows(u8),
    /// Reads the board turned a quarter clockwise.
    Rotate,
}

pub(super) struct CornerEditor {
    pub grid: Grid,
    /// The corner that is held, and where the pointer last was. It moves as the pointer does, so
    /// that a finger need not cover it.
    held: Option<(usize, [f32; 2])>,
}

impl CornerEditor {
    pub fn new(grid: Grid) -> Self {
        Self { grid, held: None }
    }

    /// A square in the middle of a picture of this size.
    pub fn centred([width, height]: [u32; 2]) -> Self {
        let [x, y] = [width, height].map(|side| 0.4 * width.min(height) as f32 / side as f32);
        let corners = [[-x, -y], [x, -y], [x, y], [-x, y]].map(|it| it.map(|offset| 0.5 + offset));
        Self::new(Grid { corners, columns: SIZE, rows: SIZE })
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn take(&mut self, message: CornerMsg) {
        match message {
            CornerMsg::Grab([x, y]) => {
                let distance = |&index: &usize| {
                    (self.grid.corners[index][0] - x).hypot(self.grid.corners[index][1] - y)
                };
                let nearest = (0..4).min_by(|one, other| distance(one).total_cmp(&distance(other)));
                self.held = nearest.map(|index| (index, [x, y]));
            }
            CornerMsg::Drag(to) => {
                let Some((index, from)) = self.held else { return };
                self.take(CornerMsg::Nudge(index, [to[0] - from[0], to[1] - from[1]]));
                self.held = Some((index, to));
            }
            CornerMsg::Release => self.held = None,
            CornerMsg::Nudge(index, [right, down]) => {
                let [x, y] = self.grid.corners[index];
                self.grid.corners[index] = [x + right, y + down].map(|it| it.clamp(0.0, 1.0));
            }
            CornerMsg::Columns(columns) => self.grid.columns = columns,
            CornerMsg::Rows(rows) => self.grid.rows = rows,
            CornerMsg::Rotate => {
                self.grid.corners.rotate_right(1);
                (self.grid.columns, self.grid.rows) = (self.grid.rows, self.grid.columns);
            }
        }
    }
}
