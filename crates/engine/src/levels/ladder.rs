//! What each rung sees and overlooks. `lab ladder steps` measures the result.

use rules::Level;

use super::{calculate::Calculation, glance::Glance, weigh::Weighing};

#[derive(Clone, Copy)]
pub enum Way {
    Glance(Glance),
    Weigh(Weighing),
    Calculate(Calculation),
}

impl Way {
    pub fn of(level: Level) -> Self {
        LADDER[level.rung() as usize - 1]
    }
}

const LADDER: [Way; 15] = [
    glance(46, 35, 100, 6, 96),
    glance(28, 15, 85, 5, 80),
    glance(13, 0, 65, 4, 64),
    glance(5, 0, 35, 4, 44),
    weigh([1, 0], false, 5, 280),
    weigh([2, 0], false, 5, 140),
    weigh([4, 3], false, 5, 30),
    weigh([8, 8], true, 6, 50),
    calculate(170, 30),
    calculate(560, 25),
    calculate(1700, 20),
    calculate(4400, 15),
    calculate(16_500, 10),
    calculate(64_000, 5),
    calculate(500_000, 0),
];

const fn glance(miss_three: u32, miss_win: u32, miss_forks: u32, few: usize, whim: i32) -> Way {
    Way::Glance(Glance { miss_three, miss_win, miss_forks, few, whim })
}

const fn weigh(fours: [usize; 2], sees_replies: bool, few: usize, whim: i32) -> Way {
    let [own_fours, their_fours] = fours;
    Way::Weigh(Weighing { own_fours, their_fours, sees_replies, few, whim })
}

const fn calculate(nodes: u64, whim: i32) -> Way {
    Way::Calculate(Calculation { nodes, whim })
}
