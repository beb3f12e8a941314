//! A map of thin lines, dark or light. The edges of stones and buttons hardly show in it.

use image::RgbImage;
use ndarray::Array2;

use crate::patch::brightness;

/// How far on each side of a line its background is taken, in pixels.
const REACH: usize = 2;

/// The map has half the picture's width, and `margin` empty entries all round.
pub fn map(image: &RgbImage, margin: usize) -> Array2<f32> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let light: Vec<_> = image.chunks_exact(3).map(brightness).collect();
    let mut map = Array2::zeros((height / 2 + 2 * margin, width / 2 + 2 * margin));
    for y in REACH..height.saturating_sub(REACH) {
        for x in REACH..width.saturating_sub(REACH) {
            let at = y * width + x;
            let across = |step: usize| {
                let (before, after) = (light[at - step] - light[at], light[at + step] - light[at]);
                if before * after > 0.0 { before.abs().min(after.abs()) } else { 0.0 }
            };
            // The root lets a faint line count beside bold numbers.
            map[[margin + y / 2, margin + x / 2]] +=
                across(REACH).max(across(REACH * width)).sqrt();
        }
    }
    map
}
