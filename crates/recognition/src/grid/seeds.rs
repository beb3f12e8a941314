//! Proposes places where lines repeat in two directions.
//!
//! Each level of the picture is cut into overlapping tiles. A grid shows in a tile's spectrum as
//! two peaks, which give the direction, spacing and position of its lines. A tile is small enough
//! for perspective not to matter.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Mat2, Vec2};
use ndarray::{Array2, ArrayView2, Axis};

use super::ridges;
use crate::{projection::Projection, pyramid::Pyramid};

const TILE: usize = 64;
const STRIDE: usize = 24;

/// Frequencies are counted in half cycles a tile. This range is a little more than an octave, so
/// that every spacing falls well within it at some level.
const LOWEST: i32 = 9;
const HIGHEST: i32 = 27;
const FREQUENCIES: usize = HIGHEST as usize + 2;

/// How far the weaker peak must rise above the spectrum's mean.
const LEAST_STRENGTH: f32 = 1.5;

/// Each maps the cells around a crossing, or around the middle of a cell, to pixels. The most
/// promising come first.
pub fn find(pyramid: &Pyramid) -> Vec<Projection> {
    let waves = waves();
    let mut seeds = Vec::new();
    for (level, image) in pyramid.levels().iter().enumerate() {
        let (map, pixels) = (ridges::map(image, TILE / 4), (2 << level) as f32);
        let starts = |length: usize| (0..(length + 1).saturating_sub(TILE)).step_by(STRIDE);
        for top in starts(map.nrows()) {
            for left in starts(map.ncols()) {
                let rows = map.slice_axis(Axis(0), (top..top + TILE).into());
                let tile = rows.slice_axis(Axis(1), (left..left + TILE).into());
                let centre = Vec2::new(left as f32, top as f32) + (TILE / 4) as f32;
                if let Some((strength, grid)) = Spectrum::of(tile, &waves).and_then(|it| it.grid())
                {
                    let to_pixels = Projection::affine(Mat2::IDENTITY * pixels, centre * pixels);
                    seeds.push((strength, to_pixels * grid));
                }
            }
        }
    }
    seeds.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept: Vec<Projection> = Vec::new();
    for (_, seed) in seeds {
        if !kept.iter().any(|other| are_alike(&seed, other)) {
            kept.push(seed);
        }
    }
    kept
}

/// The grids of which `seed` may be a harmonic: among many stones, those can be the strongest.
pub fn coarser(seed: &Projection) -> [Projection; 2] {
    [Mat2::IDENTITY * 2.0, Mat2::from_cols(Vec2::ONE, Vec2::new(-1.0, 1.0))].map(|steps| {
        Projection::affine(upright(seed.axes_at(Vec2::ZERO) * steps), seed.at(Vec2::ZERO))
    })
}

fn are_alike(one: &Projection, other: &Projection) -> bool {
    let cell = one.scale_at(Vec2::ZERO);
    (other.scale_at(Vec2::ZERO) / cell - 1.0).abs() < 0.15
        && one.at(Vec2::ZERO).distance(other.at(Vec2::ZERO)) < 3.5 * cell
}

/// A column for each frequency's cosine and then its sine, about a tile's centre and under a Hann
/// window.
fn waves() -> Array2<f32> {
    Array2::from_shape_fn((TILE, 2 * FREQUENCIES), |(index, wave)| {
        let angle = PI * ((index as f32 + 0.5) / TILE as f32 - 0.5);
        let (sine, cosine) = (angle * (wave / 2) as f32).sin_cos();
        angle.cos().powi(2) * if wave % 2 == 0 { cosine } else { sine }
    })
}

/// The products of a tile with each vertical and each horizontal wave.
struct Spectrum(Array2<f32>);

impl Spectrum {
    /// `None` for a tile that is nearly blank.
    fn of(tile: ArrayView2<f32>, waves: &Array2<f32>) -> Option<Self> {
        let mean = tile.mean().filter(|&mean| mean > 0.02)?;
        Some(Self(waves.t().dot(&tile.mapv(|it| it - mean).dot(waves))))
    }

    /// The cosine's and the sine's part of one plane wave.
    fn at(&self, frequency: IVec2) -> Vec2 {
        let [x, y] = frequency.abs().to_array().map(|it| 2 * it as usize);
        let (sign, sums) = (frequency.signum().as_vec2(), &self.0);
        Vec2::new(
            sums[[y, x]] - sign.x * sign.y * sums[[y + 1, x + 1]],
            sign.x * sums[[y, x + 1]] + sign.y * sums[[y + 1, x]],
        )
    }

    fn amplitude(&self, frequency: IVec2) -> f32 {
        self.at(frequency).length()
    }

    /// The strongest grid, about the tile's centre, with its strength.
    fn grid(&self) -> Option<(f32, Projection)> {
        let (mut peaks, mut sum, mut count) = (Vec::new(), 0.0, 0.0);
        for y in 0..=HIGHEST {
            for x in -HIGHEST..=HIGHEST {
                let frequency = IVec2::new(x, y);
                if (LOWEST.pow(2)..=HIGHEST.pow(2)).contains(&frequency.length_squared()) {
                    let amplitude = self.amplitude(frequency);
                    (sum, count) = (sum + amplitude, count + 1.0);
                    peaks.extend(self.peak(frequency, amplitude));
                }
            }
        }
        let by_height = |a: &&(f32, Vec2, f32), b: &&(f32, Vec2, f32)| a.0.total_cmp(&b.0);
        let &(_, first, first_phase) = peaks.iter().max_by(by_height)?;
        let crosses = |&&(_, other, _): &&(f32, Vec2, f32)| {
            let (ratio, turn) =
                (other.length() / first.length(), other.normalize().dot(first.normalize()));
            (0.6..1.67).contains(&ratio) && turn.abs() < 0.5
        };
        let &(height, second, second_phase) = peaks.iter().filter(crosses).max_by(by_height)?;
        // The constant keeps the faint blocks of a JPEG from outranking real lines.
        let strength = height / (sum / count + 4.0);
        let axes = Mat2::from_cols(first, second).transpose().inverse() * (2 * TILE) as f32;
        let origin = axes * Vec2::new(first_phase, second_phase);
        (strength > LEAST_STRENGTH).then(|| (strength, Projection::affine(upright(axes), origin)))
    }

    /// The height, exact frequency and phase in cycles of a peak here, if there is one.
    fn peak(&self, frequency: IVec2, amplitude: f32) -> Option<(f32, Vec2, f32)> {
        let vertex = |axis: IVec2| {
            let (before, after) =
                (self.amplitude(frequency - axis), self.amplitude(frequency + axis));
            (amplitude > before && amplitude >= after)
                .then(|| 0.5 * (after - before) / (2.0 * amplitude - before - after))
        };
        let exact = frequency.as_vec2() + Vec2::new(vertex(IVec2::X)?, vertex(IVec2::Y)?);
        // Thin lines have strong harmonics, which must not pass for a finer grid.
        let below = |fraction: f32| self.amplitude((exact * fraction).round().as_ivec2());
        let height = amplitude - 0.7 * below(0.5).max(below(2.0 / 3.0));
        Some((height, exact, self.at(frequency).to_angle() / TAU))
    }
}

/// The same grid, with the axis that points most nearly right first, and the second pointing down.
fn upright(axes: Mat2) -> Mat2 {
    let (one, other) = (axes.x_axis, axes.y_axis);
    let is_level = one.normalize().x.abs() > other.normalize().x.abs();
    let (right, down) = if is_level { (one, other) } else { (other, one) };
    let right = right * right.x.signum();
    Mat2::from_cols(right, down * right.perp_dot(down).signum())
}
