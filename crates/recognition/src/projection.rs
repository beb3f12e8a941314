//! Perspective maps between planes, chiefly from a board's cells to a picture's pixels.

use std::ops::Mul;

use glam::{Mat2, Mat3, Vec2, Vec3};

#[derive(Clone, Copy, Debug)]
pub struct Projection(Mat3);

/// A point of the board, and the pixel at which it was seen.
#[derive(Clone, Copy)]
pub struct Landmark {
    pub point: Vec2,
    pub pixel: Vec2,
    pub weight: f32,
}

impl Projection {
    pub fn affine(axes: Mat2, origin: Vec2) -> Self {
        Self(Mat3::from_translation(origin) * Mat3::from_mat2(axes))
    }

    pub fn scale(factors: Vec2) -> Self {
        Self(Mat3::from_scale(factors))
    }

    /// Maps the rectangle from zero to `size` onto `corners`, which go round from zero by way of
    /// the first axis. They must be convex.
    pub fn onto(corners: [Vec2; 4], size: Vec2) -> Option<Self> {
        let [origin, right, far, down] = corners.map(|corner| (corner - corners[0]).extend(1.0));
        let basis = Mat3::from_cols(right, down, -origin);
        (basis.determinant().abs() > 1.0).then_some(())?;
        let depth = basis.inverse() * far;
        (depth.is_finite() && depth.min_element() > 0.01).then_some(())?;
        let origin = origin * depth.z;
        let unit = Mat3::from_cols(right * depth.x - origin, down * depth.y - origin, origin);
        Some(Self(Mat3::from_translation(corners[0]) * unit) * Self::scale(size.recip()))
    }

    pub fn at(&self, point: Vec2) -> Vec2 {
        let mapped = self.0 * point.extend(1.0);
        mapped.truncate() / mapped.z
    }

    /// The images of a step along each axis, near `point`.
    pub fn axes_at(&self, point: Vec2) -> Mat2 {
        let step = |axis: Vec2| self.at(point + axis / 2.0) - self.at(point - axis / 2.0);
        Mat2::from_cols(step(Vec2::X), step(Vec2::Y))
    }

    /// The length in pixels of a cell near `point`.
    pub fn scale_at(&self, point: Vec2) -> f32 {
        self.axes_at(point).determinant().abs().sqrt()
    }

    pub fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    /// The same map with `origin` as its zero.
    pub fn shifted(&self, origin: Vec2) -> Self {
        Self(self.0 * Mat3::from_translation(origin))
    }

    /// A nearby projection that fits the landmarks better. Those far from the rest count less.
    pub fn refitted(&self, landmarks: &[Landmark]) -> Self {
        let count = landmarks.len().max(1) as f32;
        let centre = landmarks.iter().map(|it| it.point).sum::<Vec2>() / count;
        let mut fitted = self.shifted(centre);
        for tolerance in [0.4, 0.12, 0.08] {
            fitted = fitted * fitted.correction(landmarks, centre, tolerance);
        }
        fitted.shifted(-centre)
    }

    /// One Gauss-Newton step on the eight free entries of a map that starts as the identity.
    fn correction(&self, landmarks: &[Landmark], centre: Vec2, tolerance: f32) -> Self {
        // Damping keeps a few landmarks from suggesting a wild perspective.
        const DAMPING: [f32; 8] = [0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 8.0, 8.0];
        let mut equations = [[0.0; 9]; 8];
        for (index, row) in equations.iter_mut().enumerate() {
            row[index] = DAMPING[index];
        }
        let inverse = self.inverse();
        for landmark in landmarks {
            let Vec2 { x, y } = landmark.point - centre;
            let error = inverse.at(landmark.pixel) - Vec2::new(x, y);
            if !error.is_finite() {
                continue;
            }
            let weight = landmark.weight / (1.0 + error.length_squared() / tolerance.powi(2));
            for terms in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -x * x, -x * y, error.x],
                [0.0, 0.0, 0.0, x, y, 1.0, -x * y, -y * y, error.y],
            ] {
                for (row, factor) in equations.iter_mut().zip(terms) {
                    row.iter_mut()
                        .zip(terms)
                        .for_each(|(sum, term)| *sum += weight * factor * term);
                }
            }
        }
        let [a, b, c, d, e, f, g, h] = solve(equations);
        let columns = [[1.0 + a, d, g], [b, 1.0 + e, h], [c, f, 1.0]].map(Vec3::from);
        Self(Mat3::from_cols(columns[0], columns[1], columns[2]))
    }
}

/// The right one is applied first.
impl Mul for Projection {
    type Output = Self;

    fn mul(self, first: Self) -> Self {
        Self(self.0 * first.0)
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut equations: [[f32; 9]; 8]) -> [f32; 8] {
    for index in 0..8 {
        let pivot = equations[index].map(|term| term / equations[index][index]);
        for row in &mut equations {
            let factor = row[index];
            row.iter_mut().zip(pivot).for_each(|(term, pivot)| *term -= factor * pivot);
        }
        equations[index] = pivot;
    }
    equations.map(|row| row[8])
}
