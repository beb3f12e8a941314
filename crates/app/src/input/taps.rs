//! A second tap never acts on what has just appeared under the finger.

/// Two taps this close in time, in milliseconds, and in place, in pixels, are one double tap.
const SOON: u64 = 400;
const NEAR: i32 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tap {
    pub ms: u64,
    pub x: i32,
    pub y: i32,
    /// What it landed on, by a name that stays while that does. The whole board has one name.
    pub target: String,
}

#[derive(Default)]
pub struct Taps(Option<Tap>);

impl Taps {
    /// Whether `tap` is to act. A control that stays in place repeats.
    pub fn admits(&mut self, tap: Tap) -> bool {
        let is_stray = self.0.as_ref().is_some_and(|last| {
            tap.ms.abs_diff(last.ms) < SOON
                && (tap.x - last.x).abs().max((tap.y - last.y).abs()) <= NEAR
                && tap.target != last.target
        });
        if !is_stray {
            self.0 = Some(tap);
        }
        !is_stray
    }
}
