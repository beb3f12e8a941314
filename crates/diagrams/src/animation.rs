//! Pictures of one size as an animated GIF. Each frame holds only what has changed, which for a
//! move is one stone.

use gif::{Encoder, Frame, Repeat};

/// The quantiser looks at about so many of a frame's pixels.
const SAMPLES: usize = 20_000;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    size: [usize; 2],
    previous: Vec<[u8; 4]>,
}

impl GifWriter {
    pub fn new([width, height]: [u16; 2]) -> Option<Self> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        let size = [width, height].map(usize::from);
        Some(Self { encoder, size, previous: vec![[0; 4]; size[0] * size[1]] })
    }

    /// Adds an opaque RGBA picture, to be shown for so many hundredths of a second. `None` if it
    /// has another size.
    pub fn add(&mut self, rgba: &[u8], hundredths: u16) -> Option<()> {
        let pixels = Some(rgba.as_chunks::<4>().0).filter(|it| it.len() == self.previous.len())?;
        let width = self.size[0];
        let is_new = |at: usize| pixels[at] != self.previous[at];
        let mut bounds = None;
        for at in (0..pixels.len()).filter(|&at| is_new(at)) {
            let (x, y) = (at % width, at / width);
            let [left, top, right, _] = bounds.unwrap_or([x, y, x, y]);
            bounds = Some([left.min(x), top, right.max(x), y]);
        }
        let [left, top, right, bottom] = bounds.unwrap_or_default();
        let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
        let mut patch: Vec<u8> =
            places.flat_map(|at| if is_new(at) { pixels[at] } else { [0; 4] }).collect();
        let speed = (patch.len() / 4 / SAMPLES).clamp(1, 30) as i32;
        let [columns, rows] = [right - left + 1, bottom - top + 1].map(|it| it as u16);
        let mut frame = Frame::from_rgba_speed(columns, rows, &mut patch, speed);
        (frame.left, frame.top, frame.delay) = (left as u16, top as u16, hundredths);
        self.previous.copy_from_slice(pixels);
        self.encoder.write_frame(&frame).ok()
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}
