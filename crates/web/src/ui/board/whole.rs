//! The board that is played on.

use rules::{Color, Point};
use web_sys::Element;
use yew::prelude::*;

use super::{WHOLE, lines, row::Row, scene::Scene, shapes, words::BoardWords};

/// `cursor_stone` is the stone under the mouse, and `cursor` the point that Tab comes to.
pub fn board(
    scene: &Scene,
    words: BoardWords,
    cursor_stone: Option<Color>,
    cursor: Point,
    on_point: Callback<Point>,
) -> Html {
    let class = match cursor_stone {
        Some(Color::Black) => "board wood holds-black",
        Some(Color::White) => "board wood holds-white",
        None => "board wood",
    };
    let onclick = move |event: MouseEvent| {
        let target: Element = event.target_unchecked_into();
        if let Some(point) = point_of(&target).or_else(|| nearest(&target, &event)) {
            on_point.emit(point);
        }
    };
    html! {
        <div {class} {onclick}>
            <lines::GridLines />
            {lines::aim(Point::all().find(|&point| scene[point].preview))}
            <div class="points" role="grid" aria-label={words.board}>
                for y in 0..WHOLE.rows {
                    <Row
                        {y}
                        spots={WHOLE.row(y).map(|point| scene[point]).collect::<Vec<_>>()}
                        cursor={(cursor.row_from_top() == y).then_some(cursor)}
                        {words}
                    />
                }
            </div>
            {shapes::layer(scene, format!("0 0 {0} {0}", lines::SIDE), Some(words.shape))}
            {scene.marks.clone()}
        </div>
    }
}

/// The point that an element of the board stands for.
pub fn point_of(element: &Element) -> Option<Point> {
    element.get_attribute("data-point")?.parse().ok()
}

/// For a tap on the margin.
fn nearest(target: &Element, event: &MouseEvent) -> Option<Point> {
    let area =
        target.closest(".board").ok()??.query_selector(".points").ok()??.get_bounding_client_rect();
    let line =
        |at: i32, start: f64| (((f64::from(at) - start) / area.width() * 15.0) as i32).clamp(0, 14);
    Point::from_top(line(event.client_x(), area.left()), line(event.client_y(), area.top()))
}
