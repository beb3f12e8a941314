//! Files that hold no board, or no picture.

use image::{ImageFormat, Rgb, RgbImage};
use recognition::{PictureError, decode};
use recognition_lab::random::Random;

use crate::{
    draw,
    files::{encoded, gradient},
    game, jpeg, read,
};

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];

#[test]
fn other_files_are_not_pictures() {
    for file in [&b""[..], b"h8i9", b"BM\0\0\0\0\0\0\0\0\0\0\0\0"] {
        assert_eq!(read(file), Err(PictureError::NotAPicture));
    }
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    let board = jpeg(&draw(&game(15, 15, 9, 0)).image);
    for file in FORMATS.map(|format| encoded(gradient(), format)).into_iter().chain([board]) {
        for length in [14, file.len() / 3, file.len() * 3 / 4] {
            assert_eq!(read(&file[..length]), Err(PictureError::Damaged), "{:?}", &file[..4]);
        }
    }
}

#[test]
fn changed_bytes_cause_no_panic() {
    let random = &mut Random::new(1);
    for whole in FORMATS.map(|format| encoded(gradient(), format)) {
        for _ in 0..60 {
            let mut file = whole.clone();
            file[random.index(whole.len())] = random.index(256) as u8;
            assert!(read(&file).is_err());
        }
    }
}

#[test]
fn over_50_megapixels_is_refused_from_the_header() {
    let mut gif = encoded(gradient(), ImageFormat::Gif);
    gif[6..10].copy_from_slice([8000_u16.to_le_bytes(), 6251_u16.to_le_bytes()].as_flattened());
    let mut photo = jpeg(&gradient());
    let frame = photo.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    photo[frame + 5..][..4].fill(0xf0);
    for file in [gif, photo] {
        assert_eq!(decode(&file).err(), Some(PictureError::TooLarge));
    }
}

#[test]
fn a_picture_without_a_board_is_told_so() {
    let random = &mut Random::new(1);
    let ruled = |is_line: bool| Rgb([if is_line { 60 } else { 250 }; 3]);
    let pictures = [
        RgbImage::new(1, 1),
        RgbImage::new(3000, 2),
        RgbImage::from_pixel(400, 300, Rgb([255; 3])),
        RgbImage::from_fn(400, 300, |_, _| Rgb([(); 3].map(|()| random.index(256) as u8))),
        RgbImage::from_fn(400, 300, |_, y| ruled(y % 20 == 0)),
        // An empty table.
        RgbImage::from_fn(400, 220, |x, y| ruled(x % 36 == 9 || y % 28 == 9)),
    ];
    for (index, picture) in pictures.iter().enumerate() {
        assert_eq!(read(&jpeg(picture)), Err(PictureError::NoBoard), "picture {index}");
    }
}
