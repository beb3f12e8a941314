//! Formats, orientation, transparency and size.

use std::io::Cursor;

use image::{
    DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops, metadata::Orientation,
};
use recognition::decode;

use crate::{assert_exact, draw, game, jpeg, read};

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn preview(file: &[u8]) -> RgbImage {
    image::load_from_memory(&decode(file).unwrap().preview().0).unwrap().into_rgb8()
}

fn assert_alike(one: &RgbImage, other: &RgbImage) {
    assert_eq!(one.dimensions(), other.dimensions());
    let difference: usize =
        one.iter().zip(other.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(difference < 6 * one.len(), "{difference}");
}

/// It differs from each of its turns and mirror images.
pub fn gradient() -> RgbImage {
    RgbImage::from_fn(16, 12, |x, y| Rgb([x as u8 * 12, y as u8 * 16, 90]))
}

#[test]
fn every_format_and_type_of_pixel_is_decoded() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        assert_alike(&preview(&encoded(gradient(), format)), &gradient());
    }
    let image = DynamicImage::from(gradient());
    assert_alike(&preview(&encoded(image.to_rgba16(), ImageFormat::Png)), &gradient());
    let grey = image.grayscale();
    assert_alike(&preview(&encoded(grey.to_luma_alpha8(), ImageFormat::Png)), &grey.to_rgb8());
}

#[test]
fn transparency_is_laid_on_white() {
    for (alpha, shade) in [(0, 255), (128, 127)] {
        let file = encoded(RgbaImage::from_pixel(8, 8, Rgba([0, 0, 0, alpha])), ImageFormat::Png);
        assert_alike(&preview(&file), &RgbImage::from_pixel(8, 8, Rgb([shade; 3])));
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    let file = encoded(gradient(), ImageFormat::Jpeg);
    for code in 1..=8 {
        let head = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let tagged = [&file[..2], head, &[code], &[0; 6], &file[2..]].concat();
        let mut upright = DynamicImage::from(gradient());
        upright.apply_orientation(Orientation::from_exif(code).unwrap());
        assert_alike(&preview(&tagged), &upright.into_rgb8());
    }
}

#[test]
fn a_board_is_found_in_a_picture_that_is_reduced() {
    let position = game(15, 15, 16, 0);
    let mut page = RgbImage::from_pixel(2601, 2001, Rgb([90, 110, 140]));
    imageops::replace(&mut page, &draw(&position).image, 1700, 300);
    assert_exact(&read(&jpeg(&page)).unwrap(), &position);
}
