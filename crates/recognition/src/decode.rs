//! From a file's bytes to an upright, opaque picture of bounded size.

use std::io::Cursor;

use image::{
    ColorType, GenericImageView, ImageDecoder, ImageError, ImageFormat, Rgb, RgbImage,
    codecs::{gif::GifDecoder, jpeg::JpegDecoder, png::PngDecoder, webp::WebPDecoder},
    imageops,
    metadata::Orientation,
};
use picture_reading::PictureError;

use crate::Picture;

const MOST_PIXELS: u64 = 50_000_000;

/// Larger pictures are reduced by a whole factor. A phone's screenshot stays as it is.
const MOST_KEPT_PIXELS: u32 = 5_000_000;

/// Reads a PNG, JPEG, WebP or GIF file. Of an animation, it takes the first frame.
pub fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    // Each decoder is named, as `image::load` would link conversions between all types of pixel.
    let file = Cursor::new(bytes);
    let image = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => pixels(PngDecoder::new(file)),
        Ok(ImageFormat::WebP) => pixels(WebPDecoder::new(file)),
        Ok(ImageFormat::Gif) => pixels(GifDecoder::new(file)),
        Ok(ImageFormat::Jpeg) => pixels(JpegDecoder::new(file))
            .and_then(|image| jpeg_has_end(bytes).then_some(image).ok_or(PictureError::Damaged)),
        _ => Err(PictureError::NotAPicture),
    };
    image.map(Picture::new)
}

/// The decoder fills what a short file lacks with grey, which would pass for a cropped diagram.
fn jpeg_has_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan may hold a thumbnail, which has an end of its own.
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

fn pixels(decoder: Result<impl ImageDecoder, ImageError>) -> Result<RgbImage, PictureError> {
    let cause = |error| match error {
        ImageError::Limits(_) => PictureError::TooLarge,
        _ => PictureError::Damaged,
    };
    let mut decoder = decoder.map_err(cause)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => return Err(PictureError::Damaged),
        1..=MOST_PIXELS => {}
        _ => return Err(PictureError::TooLarge),
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let (color, mut bytes) = (decoder.color_type(), vec![0; decoder.total_bytes() as usize]);
    decoder.read_image(&mut bytes).map_err(cause)?;
    Ok(upright(reduced(OnWhite { bytes, color, width, height }), orientation))
}

fn reduced(whole: OnWhite) -> RgbImage {
    let (width, height) = whole.dimensions();
    let factor = (f64::from(width * height) / f64::from(MOST_KEPT_PIXELS)).sqrt().ceil() as u32;
    let [columns, rows] = [width, height].map(|side| (side / factor).max(1));
    let (width, height) = (width.min(columns * factor), height.min(rows * factor));
    // With a whole factor every pixel is the mean of as many, so thin lines keep one weight.
    imageops::thumbnail(&*whole.view(0, 0, width, height), columns, rows)
}

fn upright(image: RgbImage, orientation: Orientation) -> RgbImage {
    use Orientation::*;
    let mut turned = match orientation {
        NoTransforms | FlipHorizontal => image,
        Rotate90 | Rotate90FlipH => imageops::rotate90(&image),
        Rotate180 | FlipVertical => imageops::rotate180(&image),
        Rotate270 | Rotate270FlipH => imageops::rotate270(&image),
    };
    if matches!(orientation, FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH) {
        imageops::flip_horizontal_in_place(&mut turned);
    }
    turned
}

/// Decoded pixels of any type, seen as if laid on white. It saves a copy at full size.
struct OnWhite {
    bytes: Vec<u8>,
    color: ColorType,
    width: u32,
    height: u32,
}

impl GenericImageView for OnWhite {
    type Pixel = Rgb<u8>;

    fn dimensions(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgb<u8> {
        let index = (y * self.width + x) as usize;
        if self.color == ColorType::Rgb8 {
            let pixel = &self.bytes[3 * index..][..3];
            return Rgb([pixel[0], pixel[1], pixel[2]]);
        }
        let channels = usize::from(self.color.channel_count());
        let is_wide = usize::from(self.color.bytes_per_pixel()) > channels;
        let channel = |channel: usize| {
            let at = index * channels + channel;
            let high_byte = 2 * at + usize::from(cfg!(target_endian = "little"));
            u32::from(self.bytes[if is_wide { high_byte } else { at }])
        };
        let alpha = if self.color.has_alpha() { channel(channels - 1) } else { 255 };
        let colors = if self.color.has_color() { [0, 1, 2] } else { [0; 3] };
        Rgb(colors.map(|color| (255 - (255 - channel(color)) * alpha / 255) as u8))
    }
}
