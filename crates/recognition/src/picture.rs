use glam::{IVec2, Vec2};
use image::{ExtendedColorType, RgbImage, codecs::jpeg::JpegEncoder};
use picture_reading::{Grid, PictureError, PointReading, Reading};
use rules::SIZE;

use crate::{
    grid::{self, Board, Lattice},
    point_network::PointNetwork,
    points,
    projection::Projection,
    pyramid::Pyramid,
};

const PREVIEW_PIXELS: f32 = 900.0;
const STRAIGHTENED_CELL_PIXELS: u32 = 40;

/// A decoded picture: upright, opaque and reduced to at most 5 megapixels.
#[derive(Clone)]
pub struct Picture {
    pyramid: Pyramid,
}

impl Picture {
    pub(crate) fn new(image: RgbImage) -> Self {
        Self { pyramid: Pyramid::new(image) }
    }

    /// Finds the board and reads it.
    pub fn read(&self) -> Result<Reading, PictureError> {
        let network = PointNetwork::new(&self.pyramid);
        let board = grid::find(&network)?;
        let reading = self.read_board(&network, &board);
        Ok(self.read_turned(&network, board, &reading).unwrap_or(reading))
    }

    /// Only its numbers tell that a page was photographed sideways or upside down.
    fn read_turned(
        &self,
        network: &PointNetwork,
        mut board: Board,
        upright: &Reading,
    ) -> Option<Reading> {
        let doubted =
            upright.points.iter().filter(|it| it.is_doubtful && it.stone.is_some()).count();
        (doubted >= 3 && doubted > certain_moves(upright)).then_some(())?;
        let turned = (0..3).map(|_| {
            board = board.turned();
            self.read_board(network, &board)
        });
        let best = turned.max_by_key(certain_moves)?;
        let certain = certain_moves(&best);
        (certain > 2 * certain_moves(upright) + 2 && 2 * certain > best.moves().len())
            .then_some(best)
    }

    /// Reads the points of a grid that the player placed, after moving it onto lines nearby. If
    /// its corners enclose nothing, every point is empty and doubtful.
    pub fn read_at(&self, grid: Grid) -> Reading {
        let grid = within_limits(grid);
        let Some(lattice) = self.lattice(&grid) else {
            let unknown = PointReading { is_doubtful: true, ..PointReading::default() };
            let [left, top] = [grid.columns, grid.rows].map(|count| (count == SIZE).then_some(0));
            let points = vec![unknown; usize::from(grid.columns) * usize::from(grid.rows)];
            return Reading { grid, points, left, top };
        };
        let network = PointNetwork::new(&self.pyramid);
        self.read_board(&network, &grid::snap(&network, lattice))
    }

    /// A JPEG file of the whole picture, at most 900 pixels long, with its width and height.
    pub fn preview(&self) -> (Vec<u8>, [u32; 2]) {
        let whole = self.pyramid.size();
        let size = (whole * (PREVIEW_PIXELS / whole.max_element()).min(1.0)).round().max(Vec2::ONE);
        let [width, height] = size.to_array().map(|side| side as u32);
        let image = self.pyramid.warp(&Projection::scale(whole / size), width, height);
        (jpeg(&image), [width, height])
    }

    /// A JPEG file of the grid as seen from straight above, with half a cell of margin. It is grey
    /// if the corners enclose nothing.
    pub fn straightened(&self, grid: &Grid) -> Vec<u8> {
        let grid = within_limits(*grid);
        let [width, height] =
            [grid.columns, grid.rows].map(|count| u32::from(count) * STRAIGHTENED_CELL_PIXELS);
        let to_cells = Projection::scale(Vec2::splat(1.0 / STRAIGHTENED_CELL_PIXELS as f32));
        jpeg(&match self.lattice(&grid) {
            Some(lattice) => {
                let projection = lattice.projection.shifted(Vec2::splat(-0.5)) * to_cells;
                self.pyramid.warp(&projection, width, height)
            }
            None => RgbImage::from_pixel(width, height, Pyramid::OUTSIDE),
        })
    }

    fn lattice(&self, grid: &Grid) -> Option<Lattice> {
        let size = IVec2::new(grid.columns.into(), grid.rows.into());
        let corners = grid.corners.map(|corner| Vec2::from(corner) * self.pyramid.size());
        Some(Lattice { projection: Projection::onto(corners, (size - 1).as_vec2())?, size })
    }

    fn read_board(&self, network: &PointNetwork, board: &Board) -> Reading {
        let Lattice { projection, size } = board.lattice;
        let fractions = |corner| (projection.at(corner) / self.pyramid.size()).to_array();
        let corners = board.lattice.corners().map(fractions);
        let [left, top] = board.place();
        let grid = Grid { corners, columns: size.x as u8, rows: size.y as u8 };
        Reading { grid, points: points::read(network, board), left, top }
    }
}

fn certain_moves(reading: &Reading) -> usize {
    reading.moves().iter().filter(|&&index| !reading.points[index].is_doubtful).count()
}

fn within_limits(grid: Grid) -> Grid {
    Grid { columns: grid.columns.clamp(2, SIZE), rows: grid.rows.clamp(2, SIZE), ..grid }
}

fn jpeg(image: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 88)
        .encode(image, image.width(), image.height(), ExtendedColorType::Rgb8)
        .expect("a small picture can be written to memory");
    file
}
