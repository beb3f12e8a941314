//! Reads every point of a board: first its stone, and then the numbers of all stones together.

mod order;
mod runs;
mod stones;

use picture_reading::PointReading;

use crate::{grid::Board, number_network::NumberNetwork, point_network::PointNetwork};

pub fn read(network: &PointNetwork, board: &Board) -> Vec<PointReading> {
    let (mut points, centres) = stones::read(network, &board.lattice);
    let numbers = NumberNetwork::new();
    let stone = |(read, &centre): (&PointReading, _)| {
        let color = read.stone?;
        let scores = numbers.read(network.pyramid, &board.lattice.projection, centre, color);
        Some(runs::Stone { color, scores })
    };
    let stones: Vec<_> = points.iter().zip(&centres).filter_map(stone).collect();
    let with_stones = points.iter_mut().filter(|read| read.stone.is_some());
    for (read, chosen) in with_stones.zip(order::choose(&stones)) {
        read.number = chosen.number;
        read.is_doubtful |= chosen.is_doubtful;
    }
    for (read, point) in points.iter_mut().zip(board.lattice.points()) {
        read.is_doubtful |= board.is_doubtful(point);
    }
    points
}
