//! 提示. `protocol::Reason` says what each reason claims.

use protocol::{Hint, HintReason};
use rules::{Color, ShapeKind};

use crate::text::{BLOCK_FORBIDDEN, FOUR_UNSTOPPABLE, fork, foul, point, shapes};

texts! {
    MUST_ANSWER: "对方有{0}，不能不管。", "The opponent's {0} must be answered.";
    WOULD_WIN: "不防的话，对方能借{0}连续冲四取胜。", "Left alone, the opponent wins by fours from the {0}.";
    MIND_THEIRS: "留意对方的{0}。", "Watch the opponent's {0}.";
    STAY_CLOSE: "贴着圈出的棋子下，别让它们轻松连起来。", "Play close to the outlined stones, so that they cannot join up freely.";
    CAN_WIN: "你能赢了！看看你的{0}。", "You can win! Look at your {0}.";
    USE_YOURS: "看看你的{0}，可以接着发展。", "You can build on your {0}.";

    HINT_SAYS: "试试 {0}：{1}", "Try {0}: {1}";
    THREE_UNSTOPPABLE: "对方的活三一手挡不完了。", "No single move stops all of the opponent's open threes.";
    WHY_BEST: "这是找到的最好一手", "it is the best move found";
    WHY_FIVE: "连成五子", "it makes five";
    WHY_BLOCK: "挡住对方的{0}", "it blocks the {0}";
    WHY_OPEN_FOUR: "做成活四", "it makes an open four";
    WHY_DOUBLE_FOUR: "做成四四", "it makes a double four";
    WHY_TRAP: "冲四，黑棋要挡的点是禁手", "Black is forbidden to block this four";
    WHY_FOUR_THREE: "做成四三", "it makes a four-three";
    WHY_VCF: "连续冲四可胜", "continuous fours win";
    WHY_STOP_VCF: "防住对方的连续冲四", "it stops a win by continuous fours";
    WHY_DOUBLE_THREE: "做成三三", "it makes a double three";
    WHY_FOUR: "冲四，对方必须先挡", "it makes a four, which must be blocked";
    WHY_MAKE: "做成{0}", "it makes the {0}";
    WHY_CENTRE: "从天元开始", "start in the centre";
    WHY_STOP_FORK: "不让对方在 {0} 做成{1}", "it prevents a {1} at {0}";
    WHY_PREPARE_FORK: "准备在 {0} 做成{1}", "it prepares a {1} at {0}";
    WHY_CUT: "挡住对方{0}的去路", "it gets in the way of the opponent's {0}";
    WHY_BUILD: "和圈出的棋子连成一线", "it lines up with the outlined stones";
}

/// What the first press says to the player of `us`. The hint has shapes for it.
pub fn what_matters(hint: &Hint, us: Color) -> String {
    use HintReason::{DoubleFour, Five, FourThree, OpenFour, StopVcf, Trap, Vcf};
    match hint.reason {
        Five | OpenFour | DoubleFour | Trap | FourThree | Vcf => CAN_WIN,
        StopVcf => WOULD_WIN,
        _ if hint.now[0].color == us => USE_YOURS,
        _ if hint.now[0].kind.is_threat() => MUST_ANSWER,
        _ if hint.now[0].kind == ShapeKind::Loose => STAY_CLOSE,
        _ => MIND_THEIRS,
    }
    .with(&[&shapes(&hint.now)])
}

pub fn hint(hint: &Hint) -> String {
    let why = match hint.reason {
        HintReason::UnstoppableFour => return FOUR_UNSTOPPABLE.to_string(),
        HintReason::UnstoppableThree => return THREE_UNSTOPPABLE.to_string(),
        HintReason::ForbiddenBlock { point: block, foul: why } => {
            return BLOCK_FORBIDDEN.with(&[&point(block), &foul(why)]);
        }
        HintReason::Five => WHY_FIVE,
        HintReason::BlockFour | HintReason::BlockThree => WHY_BLOCK,
        HintReason::OpenFour => WHY_OPEN_FOUR,
        HintReason::DoubleFour => WHY_DOUBLE_FOUR,
        HintReason::Trap => WHY_TRAP,
        HintReason::FourThree => WHY_FOUR_THREE,
        HintReason::Vcf => WHY_VCF,
        HintReason::StopVcf => WHY_STOP_VCF,
        HintReason::DoubleThree => WHY_DOUBLE_THREE,
        HintReason::Four => WHY_FOUR,
        HintReason::OpenThree | HintReason::Join => WHY_MAKE,
        HintReason::Centre => WHY_CENTRE,
        HintReason::StopFork(..) => WHY_STOP_FORK,
        HintReason::PrepareFork(..) => WHY_PREPARE_FORK,
        HintReason::Cut | HintReason::Hinder => WHY_CUT,
        HintReason::Build => WHY_BUILD,
        HintReason::Best => WHY_BEST,
    };
    let why = match hint.reason {
        HintReason::StopFork(kind, at) | HintReason::PrepareFork(kind, at) => {
            why.with(&[&point(at), &fork(kind)])
        }
        _ => why.with(&[&shapes(&hint.then)]),
    };
    HINT_SAYS.with(&[&point(hint.point), &why])
}
