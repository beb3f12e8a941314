//! Seeded choices.

use glam::Vec2;

pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.0.f32() < chance
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// As [`Self::between`], with each doubling equally likely.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    /// Both ends are included.
    pub fn whole(&mut self, low: i32, high: i32) -> i32 {
        self.0.i32(low..=high)
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// With the given chance between `low` and `high`, and else zero.
    pub fn sometimes(&mut self, chance: f32, low: f32, high: f32) -> f32 {
        if self.chance(chance) { self.between(low, high) } else { 0.0 }
    }

    /// Bell-shaped around zero, and never beyond three deviations.
    pub fn bell(&mut self, deviation: f32) -> f32 {
        (self.0.f32() + self.0.f32() + self.0.f32() - 1.5) * 2.0 * deviation
    }

    pub fn scatter(&mut self, deviation: f32) -> Vec2 {
        Vec2::new(self.bell(deviation), self.bell(deviation))
    }

    pub fn within(&mut self, low: Vec2, high: Vec2) -> Vec2 {
        Vec2::new(self.between(low.x, high.x), self.between(low.y, high.y))
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }
}
