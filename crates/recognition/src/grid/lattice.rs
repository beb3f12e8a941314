//! A rectangle of points laid over the picture.

use glam::{IVec2, Vec2};
use rules::SIZE;

use crate::{
    point_network::{Estimate, PointNetwork, SIDES},
    projection::{Landmark, Projection},
};

/// Its points are at whole coordinates, from zero up to but without `size`.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub projection: Projection,
    pub size: IVec2,
}

impl Lattice {
    /// Row by row.
    pub fn points(&self) -> Vec<IVec2> {
        (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| IVec2::new(x, y))).collect()
    }

    pub fn corners(&self) -> [Vec2; 4] {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * (self.size - 1).as_vec2())
    }

    /// The outermost line on one of [`SIDES`], moved `beyond` cells further out.
    pub fn line(&self, side: usize, beyond: i32) -> Vec<IVec2> {
        let outermost = self.points().into_iter().filter(|&point| self.is_on_side(point, side));
        outermost.map(|point| point + SIDES[side] * beyond).collect()
    }

    pub fn is_on_side(&self, point: IVec2, side: usize) -> bool {
        let next = point + SIDES[side];
        next.min_element() < 0 || next.cmpge(self.size).any()
    }

    /// With more lines on one side, or fewer.
    pub fn extended(&self, side: usize, lines: i32) -> Self {
        let origin = SIDES[side].min(IVec2::ZERO) * lines;
        let size = self.size + SIDES[side].abs() * lines;
        Self { projection: self.projection.shifted(origin.as_vec2()), size }
    }

    pub fn is_whole(&self) -> bool {
        self.size == IVec2::splat(SIZE.into())
    }

    /// The length of a cell in pixels.
    pub fn cell(&self) -> f32 {
        self.projection.scale_at(self.size.as_vec2() / 2.0)
    }

    pub fn area(&self) -> f32 {
        self.cell().powi(2) * self.size.element_product() as f32
    }

    pub fn contains(&self, pixel: Vec2) -> bool {
        let point = self.projection.inverse().at(pixel);
        point.min_element() > -1.5 && point.cmplt(self.size.as_vec2() + 0.5).all()
    }

    /// Moved to where the network sees its points, with what it saw there.
    pub fn refitted(&self, network: &PointNetwork) -> (Self, Vec<Estimate>) {
        let points = self.points();
        let estimates = network.at_points(&self.projection, &points);
        let projection = self.projection.refitted(&self.landmarks(&points, &estimates));
        (Self { projection, ..*self }, estimates)
    }

    pub fn landmarks(&self, points: &[IVec2], estimates: &[Estimate]) -> Vec<Landmark> {
        let landmark = |(point, estimate): (&IVec2, &Estimate)| Landmark {
            point: point.as_vec2(),
            pixel: self.projection.at(estimate.centre),
            // A real stone is seldom exactly on its point.
            weight: estimate.on_board() - 0.5 * estimate.stone(),
        };
        points.iter().zip(estimates).map(landmark).collect()
    }
}

pub fn mean(estimates: &[Estimate], value: impl Fn(&Estimate) -> f32) -> f32 {
    estimates.iter().map(value).sum::<f32>() / estimates.len() as f32
}
