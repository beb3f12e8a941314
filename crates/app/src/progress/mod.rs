//! 我的进步, which is worked out from the stored games.

mod oversights;
mod rung_chart;
mod screen;

pub use self::{
    oversights::{Oversight, Oversights, SPAN, Trend},
    rung_chart::{ChartPoint, LEAST_GAMES},
    screen::{ProgressMsg, ProgressScreen},
};
