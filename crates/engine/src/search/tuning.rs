/// Declares the constants once, with a way to reach each by name for experiments.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        /// The search's constants. Depths are in sixteenths of a ply, margins in score units, and
        /// a *gap* is how far a move's score lies below the best one's.
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning { $($(#[$doc])* pub(crate) $name: i32,)* }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

tuning! {
    /// Half the first window around the previous iteration's score.
    aspiration = 35,
    /// The depth that a forced block gives back, so that a four and its block cost under a ply.
    block_refund = 2,
    /// The depth that an answer to an open three costs.
    defence_cost = 8,
    /// Return when the estimate is above beta by this, and by `stand_per_ply` for each ply.
    stand_margin = 28,
    stand_per_ply = 90,
    /// Look only at fours when the estimate is below alpha by this, and more for each ply.
    razor_margin = 71,
    razor_per_ply = 175,
    /// Skip moves after this many sixteenths, and more for each ply.
    count_base = -8,
    count_per_ply = 48,
    /// Skip moves with a gap above this, and more for each ply.
    gap_base = 52,
    gap_per_ply = 15,
    /// While every move so far loses, allow this much more gap.
    gap_when_lost = 30,
    /// Reductions: by the logarithms of depth and move count, by gap, and by the kind of node.
    reduce_by_count = 57,
    reduce_by_gap = 8,
    reduce_in_cut_node = 4,
    reduce_less_in_pv = 25,
    /// Extend the table's move if all others fall short of it by this much a ply.
    singular_depth = 88,
    singular_margin = 9,
    singular_extension = 10,
    /// Moves that the look for fours may make at one node.
    glance_nodes = 200,
    /// Depth lost by a node that has no move in the table.
    unknown_node_reduction = 4,
    /// Added to the score of a move that has done well of late.
    history_weight = 37,
}
