/// Declares each constant once, and lets `lab` set it by name.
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
    /// The depth added back after a forced block, so that a four and its block use less than a ply.
    block_refund = 2,
    /// The depth used by a reply to an open three.
    defence_cost = 5,
    /// The depth used by a reply to a threatened VCF, and the least depth at which such threats are
    /// looked for.
    vcf_threat_cost = 12,
    vcf_threat_depth = 51,
    /// Futility pruning: return if the estimate exceeds beta by this margin, plus some for each ply
    /// of depth.
    futility_margin = 25,
    futility_per_ply = 120,
    /// Razoring: look only for a VCF if the estimate is below alpha by this margin, plus some for
    /// each ply.
    razor_margin = 83,
    razor_per_ply = 226,
    /// Within those margins, the reduction for each 256 by which the estimate is above beta, and
    /// below alpha.
    reduce_by_lead = 15,
    reduce_by_lag = 9,
    /// Late-move pruning: skip the moves after this count, in sixteenths of a move, plus some for
    /// each ply.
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
    /// Singular extensions: the least depth, the margin for each ply by which all other moves must
    /// fall short of the table's move, and the extension.
    singular_depth = 186,
    singular_margin = 10,
    singular_extension = 11,
    /// The node budget of the quick VCF search at each node.
    quick_vcf_nodes = 203,
    /// Depth lost by a node that has no move in the table.
    unknown_node_reduction = 3,
    /// Move-ordering bonuses: for the history score, for the counter-move, and for the killer move.
    history_weight = 18,
    reply_bonus = 9,
    killer_bonus = 9,
    /// In the prover: the cost of a move besides its gap, and the least that a round adds to the limit.
    proof_move = 19,
    proof_step = 8,
    /// The prover's nodes for every 16 of the main search: at an even score, the increase for each
    /// 256 of score, and the maximum.
    proof_share = -1,
    proof_share_by_score = 7,
    proof_most_share = 24,
}
