//! Points as the protocol writes them: `x,y`, both counted from 0 at the top left.

use rules::Point;

/// A point as the protocol writes it.
pub fn coordinates(point: Point) -> String {
    format!("{},{}", point.column(), point.row_from_top())
}

/// Reads `x,y`.
pub fn read_point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Point::from_top(x.trim().parse().ok()?, y.trim().parse().ok()?)
}
