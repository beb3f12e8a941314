use rules::Point;
use serde::{Deserialize, Serialize};

/// 提示: a good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub point: Point,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Five,
    BlockFour,
    OpenFour,
    DoubleFour,
    /// A four that Black is forbidden to block.
    Trap,
    FourThree,
    Vcf,
    BlockThree,
    StopVcf,
    DoubleThree,
    Four,
    OpenThree,
    Centre,
    OpenTwo,
    /// It takes a point that the opponent would like.
    Hinder,
    Build,
}
