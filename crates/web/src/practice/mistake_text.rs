//! What a player did, for each kind of mistake.

use review::MistakeKind;

use crate::text::Text;

texts! {
    YOU_MISSED_FIVE: "漏看了自己的五连", "missed a five";
    YOU_MISSED_OPEN_FOUR: "漏做了活四", "missed an open four";
    YOU_MISSED_VCF: "错过了冲四取胜的机会", "missed a win by fours";
    YOU_MISSED_THREATS: "错过了连续进攻的胜机", "missed a forced win";
    YOU_IGNORED_FOUR: "漏挡了冲四", "left a four unblocked";
    YOU_IGNORED_THREE: "漏挡了活三", "left an open three unblocked";
    YOU_IGNORED_SPLIT_THREE: "漏挡了跳三", "left a split three unblocked";
    YOU_CHOSE_WRONG_END: "挡活三挡错了地方", "blocked a three at the wrong end";
    YOU_ALLOWED_FORK: "没防住三三或四三", "allowed a fork";
    YOU_ALLOWED_VCF: "没防住对方的连续冲四", "allowed a win by fours";
    YOU_WERE_TRAPPED: "给了对方抓禁手的机会", "allowed a forbidden-point trap";
    YOU_LEFT_CROSSING: "没占住对方几条线的交叉点", "left the point where the opponent's lines crossed";
    YOU_HELPED: "进攻时帮对方连上了棋", "forced a block that helped the opponent";
    YOU_WASTED_FOUR: "浪费了冲四", "wasted a four";
    YOU_WERE_SLOW: "下了缓手", "played a slow move";
}

pub fn habit(mistake: MistakeKind) -> Text {
    match mistake {
        MistakeKind::IgnoredSplitThree => YOU_IGNORED_SPLIT_THREE,
        MistakeKind::MissedOpenFour => YOU_MISSED_OPEN_FOUR,
        MistakeKind::MissedFive => YOU_MISSED_FIVE,
        MistakeKind::MissedVcf | MistakeKind::MissedFork => YOU_MISSED_VCF,
        MistakeKind::MissedThreats => YOU_MISSED_THREATS,
        MistakeKind::IgnoredFour => YOU_IGNORED_FOUR,
        MistakeKind::IgnoredThree => YOU_IGNORED_THREE,
        MistakeKind::WrongEnd => YOU_CHOSE_WRONG_END,
        MistakeKind::AllowedFork | MistakeKind::AllowedForcedFork => YOU_ALLOWED_FORK,
        MistakeKind::AllowedVcf => YOU_ALLOWED_VCF,
        MistakeKind::FoulTrap => YOU_WERE_TRAPPED,
        MistakeKind::KeyPoint => YOU_LEFT_CROSSING,
        MistakeKind::HelpedOpponent => YOU_HELPED,
        MistakeKind::WastedFour => YOU_WASTED_FOUR,
        MistakeKind::Slow
        | MistakeKind::AllowedThreats
        | MistakeKind::HastyThree
        | MistakeKind::GaveUpKeyPoint => YOU_WERE_SLOW,
    }
}
