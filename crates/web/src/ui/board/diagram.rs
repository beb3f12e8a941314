use rules::Point;
use yew::prelude::*;

use super::{
    Viewport, lines,
    row::{content, spot_class},
    scene::Scene,
    shapes,
};

/// A part of a board, as a picture.
pub fn diagram(scene: &Scene, window: Viewport, label: &'static str) -> Html {
    html! {
        <div class="diagram wood" role="img" aria-label={label}>
            {lines::part(window)}
            <div class="points">
                for y in window.top..window.top + window.rows {
                    <div>
                        for point in window.row(y) {
                            <div class={spot_class(&scene[point])}>{content(&scene[point], false)}</div>
                        }
                    </div>
                }
            </div>
            {shapes::layer(scene, lines::view_box(window), None)}
        </div>
    }
}

/// The points around a preview, enlarged, in the corner of the board that is farthest from it.
pub fn magnifier(scene: &Scene) -> Html {
    let Some(point) = Point::all().find(|&it| scene[it].preview) else { return Html::default() };
    let class = classes!(
        "magnifier",
        (point.row_from_top() < 7).then_some("low"),
        (point.column() < 7).then_some("right")
    );
    let window = Viewport::around([point].into_iter(), 3);
    html! { <div {class} aria-hidden="true">{diagram(scene, window, "")}</div> }
}
