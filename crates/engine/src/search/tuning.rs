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
    aspiration = 34,
    /// The depth that a forced block gives back, so that a four and its block cost under a ply.
    block_refund = 2,
    /// The depth that an answer to an open three costs.
    defence_cost = 5,
    /// The same for a threat to win by more fours, and the depth from which those are sought.
    vcf_threat_cost = 12,
    vcf_threat_depth = 51,
    /// Return when the estimate is above beta by this, and by `futility_per_ply` for each ply.
    futility_margin = 25,
    futility_per_ply = 120,
    /// Look only at fours when the estimate is below alpha by this, and more for each ply.
    razor_margin = 83,
    razor_per_ply = 226,
    /// Short of those margins, the depth that each 256 of the distance costs.
    reduce_by_lead = 15,
    reduce_by_lag = 9,
    /// Skip moves after this many sixteenths, and more for each ply.
    count_base = -8,
    count_per_ply = 39,
    /// Skip moves with a gap above this, and more for each ply.
    gap_base = 67,
    gap_per_ply = 5,
    /// While every move so far loses, allow this much more gap.
    gap_when_lost = 31,
    /// At the root, allow this much more.
    gap_at_root = 23,
    /// Reductions: by the logarithms of depth and move count, by gap, and by the kind of node.
    reduce_by_count = 55,
    reduce_by_gap = 23,
    reduce_in_cut_node = 3,
    reduce_less_in_pv = 26,
    /// Extend the table's move if all others fall short of it by this much a ply.
    singular_depth = 186,
    singular_margin = 10,
    singular_extension = 11,
    /// Moves that the look for fours may make at one node.
    quick_vcf_nodes = 203,
    /// Depth lost by a node that has no move in the table.
    unknown_node_reduction = 3,
    /// Added to the score of a move that has done well of late: anywhere, against the same last
    /// move, and in a sibling.
    history_weight = 18,
    reply_bonus = 9,
    killer_bonus = 9,
    /// In the prover: the cost of a move besides its gap, and the least that a round adds to the limit.
    proof_move = 19,
    proof_step = 8,
    /// Its nodes for each 16 of the main search: at an even score, for each 256 more, and at most.
    proof_share = -1,
    proof_share_by_score = 7,
    proof_most_share = 24,
}
