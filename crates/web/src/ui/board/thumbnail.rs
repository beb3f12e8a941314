//! A position, small enough for a row of a list. It takes a few elements where a diagram takes 225.

use std::fmt::Write;

use rules::{Board, Color};
use yew::prelude::*;

use super::{
    Viewport,
    lines::{at, drawing, path, view_box},
};

pub fn thumbnail(board: &Board) -> Html {
    let stones: Vec<_> = board.stones().collect();
    let of = |class, color: Color| {
        let mut dots = String::new();
        for (point, _) in stones.iter().filter(|stone| stone.1 == color) {
            write!(dots, "M{} {}h0", at(point.column()), at(point.row_from_top())).ok();
        }
        path(class, dots)
    };
    let window = Viewport::around(stones.iter().map(|stone| stone.0), 9);
    let dots = html! { <>{of("blacks", Color::Black)}{of("whites", Color::White)}</> };
    html! { <div class="thumbnail">{drawing(view_box(window), dots)}</div> }
}
