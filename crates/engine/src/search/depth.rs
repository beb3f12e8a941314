/// A search depth, in sixteenths of a ply.
pub(super) type Depth = i32;
pub(super) const PLY: Depth = 16;
