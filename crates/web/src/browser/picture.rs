//! Lets the browser turn an SVG picture into pixels, because it has the fonts.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::dom::document;

async fn draw(address: &str) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(address);
    JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    Some((canvas, pen))
}

/// As a `data:` address.
pub async fn png(address: &str) -> Option<String> {
    draw(address).await?.0.to_data_url().ok()
}

/// As RGBA.
pub async fn pixels(address: &str) -> Option<Vec<u8>> {
    let (canvas, pen) = draw(address).await?;
    let drawn = pen.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into());
    Some(drawn.ok()?.data().0)
}
