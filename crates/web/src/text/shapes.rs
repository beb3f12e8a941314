//! The names of shapes.

use rules::{Fork, Shape, ShapeKind};

use super::bilingual::Text;

texts! {
    LOOSE: "棋子", "stones";
    OPEN_TWO: "活二", "open two";
    CLOSED_THREE: "眠三", "closed three";
    SPLIT_THREE: "跳三", "split three";
    OPEN_THREE: "活三", "open three";
    FOUR: "冲四", "four";
    OPEN_FOUR: "活四", "open four";
    FIVE: "五连", "five";
    DOUBLE_THREE: "三三", "double three";
    FOUR_THREE: "四三", "four-three";
    DOUBLE_FOUR: "四四", "double four";
    SEVERAL: "{0}", "{0}s";
    AND: "{0}和{1}", "{0} and {1}";
}

pub fn shape(kind: ShapeKind) -> Text {
    [LOOSE, OPEN_TWO, CLOSED_THREE, SPLIT_THREE, OPEN_THREE, FOUR, OPEN_FOUR, FIVE][kind as usize]
}

pub fn fork(fork: Fork) -> Text {
    [DOUBLE_THREE, FOUR_THREE, DOUBLE_FOUR][fork as usize]
}

/// The two strongest kinds among them: "眠三和活二".
pub fn shapes(shapes: &[Shape]) -> String {
    let kinds = || shapes.iter().map(|shape| shape.kind).filter(|&kind| kind != ShapeKind::Loose);
    let name = |kind| match kinds().filter(|&it| it == kind).count() {
        2.. => SEVERAL.with(&[&shape(kind)]),
        _ => shape(kind).to_string(),
    };
    let first = kinds().max().unwrap_or(ShapeKind::Loose);
    match kinds().filter(|&kind| kind < first).max() {
        Some(second) => AND.with(&[&name(first), &name(second)]),
        None => name(first),
    }
}
