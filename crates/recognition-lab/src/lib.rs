//! For the developers: draws pictures of boards in many styles, fits the weights of `recognition`
//! on them, and measures the result. `docs/pictures.md` has the commands.

pub mod benchmark;
pub mod drawing;
pub mod fitting;
pub mod position;
pub mod random;
pub mod samples;
