//! 我的进步.

mod oversights;
mod rung_chart;
mod screen;
mod text;
