//! What ties the board to the page's words and input.

use app::input::Selection;
use rules::{Color, Point};

use crate::{
    text,
    ui::board::{BoardWords, Scene, Spot},
};

pub fn words() -> BoardWords {
    BoardWords { board: text::BOARD.get(), point: describe, shape: |kind| text::shape(kind).get() }
}

/// Adds the preview of a stone of `color`, or outlines the stones that make a point forbidden.
pub fn show_selection(scene: &mut Scene, selection: &Selection, color: Color) {
    match selection {
        Selection::Nowhere => {}
        Selection::Preview(point) => {
            (scene[*point].ghost, scene[*point].preview) = (Some(color), true)
        }
        Selection::Refused(_, why) => scene.outline(&why.stones),
    }
}

/// As a screen reader says it: "H8 黑子".
fn describe(point: Point, spot: &Spot) -> String {
    let mut name = text::point(point);
    let mut add = |word: &str| {
        name.push(' ');
        name.push_str(word);
    };
    add(match spot.stone {
        Some(Color::Black) => text::BLACK_STONE.get(),
        Some(Color::White) => text::WHITE_STONE.get(),
        None if spot.forbidden => text::FORBIDDEN_POINT.get(),
        None => text::EMPTY_POINT.get(),
    });
    for (marked, word) in [
        (spot.outlined, text::OUTLINED),
        (spot.suggested, text::SUGGESTED),
        (spot.is_mistake, text::MISTAKE_POINT),
        (spot.branches, text::BRANCH),
    ] {
        if marked {
            add(word.get());
        }
    }
    if let Some(kind) = spot.shape.filter(|_| spot.stone.is_some()) {
        add(text::OUTLINED.get());
        add(text::shape(kind).get());
    }
    if spot.candidate > 0 {
        add(&text::CANDIDATE.with(&[&spot.candidate]));
    }
    if spot.ghost.is_some() && spot.number > 0 {
        add(&text::LINE_STEP.with(&[&spot.number]));
    }
    name
}
