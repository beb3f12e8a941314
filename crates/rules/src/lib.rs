//! The rulebook, written to be read rather than to be fast. Internal to this workspace.

// Results must be the same on every platform: see clippy.toml.
#![cfg_attr(
    not(test),
    deny(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)
)]

mod board;
mod color;
mod equivalence;
mod errors;
mod forbidden;
mod fours;
mod game;
mod level;
mod line;
mod moves;
mod named_shapes;
mod opening;
mod opening_rule;
mod opening_state;
mod point;
mod rule;
mod setup;
mod shapes;
mod tree;

pub use board::Board;
pub use color::Color;
pub use errors::{BadGame, BadSetup, IllegalGame, IllegalMove};
pub use forbidden::{Forbidden, Foul};
pub use game::{Game, Outcome};
pub use level::Level;
pub use line::{Line, Step};
pub use moves::{BadMoveText, Moves};
pub use named_shapes::{Fork, Shape, ShapeKind};
pub use opening::{Opening, OpeningAssessment};
pub use opening_rule::OpeningRule;
pub use opening_state::{OpeningAction, OpeningError, OpeningPhase, OpeningState, SwapChoice};
pub use point::{Direction, POINTS, Point, SIZE};
pub use rule::Rule;
pub use setup::Setup;
pub use shapes::{Four, Three};
pub use tree::{Annotation, Mark, Node, NodeCount, Tree, TreeBuilder, TreeCursor};
