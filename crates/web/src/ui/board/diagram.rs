use yew::prelude::*;

use super::{
    lines,
    row::{content, spot_class},
    scene::Scene,
    shapes,
    window::Viewport,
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
