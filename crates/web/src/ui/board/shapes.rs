//! Outlines around shapes, and their names where those hide the least.

use rules::{Point, SIZE, Shape, ShapeKind};
use yew::prelude::*;

use super::{
    lines::{CELL, at, label, path},
    scene::Scene,
};

pub fn layer(
    scene: &Scene,
    view_box: String,
    name_of: Option<fn(ShapeKind) -> &'static str>,
) -> Html {
    let (mut outlines, mut names, mut taken) = (Vec::new(), Vec::new(), Vec::new());
    for (shape, is_theirs) in &scene.shapes {
        let class = if *is_theirs { "theirs" } else { "ours" };
        outlines.extend(["halo", class].map(|class| path(class, outline(shape))));
        if let Some(name_of) = name_of
            && shape.kind != ShapeKind::Loose
        {
            let name = name_of(shape.kind);
            // A Chinese character is three bytes, and as wide as two letters.
            let width = if name.is_ascii() { 12 * name.len() } else { 8 * name.len() } as i32 - 12;
            let cells = (width + 30) / CELL + 1;
            let (left, row) = place(scene, shape, cells, &taken);
            taken.extend((left..left + cells).filter_map(|column| Point::from_top(column, row)));
            let (x, y) = (at(left) + (cells - 1) * CELL / 2, at(row));
            let tag = path("tag", format!("M{} {y}h{width}", x - width / 2));
            names.push(html! { <g {class}>{tag}{label(name.to_owned(), x, y)}</g> });
        }
    }
    outlines.append(&mut names);
    html! {
        if !outlines.is_empty() {
            <svg class="shapes" viewBox={view_box} aria-hidden="true">{outlines.into_iter().collect::<Html>()}</svg>
        }
    }
}

fn ends(shape: &Shape) -> [(i32, i32); 2] {
    [0, shape.stones.len() - 1]
        .map(|it| (shape.stones[it].column(), shape.stones[it].row_from_top()))
}

/// Two straight sides, and a half circle around each end.
fn outline(shape: &Shape) -> String {
    let [(x, y), (far_x, far_y)] = ends(shape);
    let (across, down) = (far_x - x, far_y - y);
    let (side_x, side_y) = match (across, down) {
        (_, 0) => (0, if across < 0 { 21 } else { -21 }),
        (0, _) => (21 * down.signum(), 0),
        _ => (15 * down.signum(), -15 * across.signum()),
    };
    let half = |sign: i32| {
        let (across, down) = (sign * across * CELL, sign * down * CELL);
        format!("l{across} {down}a1 1 0 0 1 {} {}", -2 * sign * side_x, -2 * sign * side_y)
    };
    format!("M{} {}{}{}z", at(x) + side_x, at(y) + side_y, half(1), half(-1))
}

/// The column and row of the first of `cells` points in a row, near the shape but off stones, marks
/// and the lines of all shapes, where the next move is likely to be.
fn place(scene: &Scene, shape: &Shape, cells: i32, taken: &[Point]) -> (i32, i32) {
    let hides = |point: Point| {
        let spot = &scene[point];
        let is_in_line = |(shape, _): &(Shape, bool)| {
            let [(x, y), (far_x, far_y)] = ends(shape);
            (point.column() - x) * (far_y - y) == (point.row_from_top() - y) * (far_x - x)
                && shape.stones.iter().any(|stone| stone.distance(point) <= 2)
        };
        match spot.stone.or(spot.ghost) {
            _ if spot.suggested
                || spot.is_mistake
                || spot.shape.is_some()
                || taken.contains(&point) =>
            {
                99
            }
            Some(_) => 12,
            None => 12 * i32::from(spot.forbidden || scene.shapes.iter().any(is_in_line)),
        }
    };
    let cost = |first: &Point| {
        let covered =
            (0..cells).filter_map(|it| Point::from_top(first.column() + it, first.row_from_top()));
        let gap = |point: Point| {
            let apart =
                |it: &Point| (it.column() - point.column()).abs() + (it.row() - point.row()).abs();
            shape.stones.iter().map(apart).min().unwrap_or(0)
        };
        let nearest = covered.clone().map(gap).min().unwrap_or(0);
        7 * nearest + covered.map(|it| hides(it) + gap(it)).sum::<i32>()
    };
    let firsts = Point::all().filter(|it| it.column() + cells <= i32::from(SIZE));
    firsts.min_by_key(cost).map_or((0, 0), |it| (it.column(), it.row_from_top()))
}
