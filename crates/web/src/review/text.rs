//! The words of 复盘.

pub use crate::text::*;

texts! {
    FIRST_WIN: "第一次独立赢下{0}！", "Your first unaided win over {0}!";
    AT_MOVE: "第 {0} 手：{1}", "Move {0}: {1}";

    CHANCES: "胜率走势", "Winning chances";
    AS_SET_UP: "预先摆好的局面", "The position as it was set up";
    EMPTY_BOARD: "开局", "Start";
    CHANCE_ESTIMATE: "按中等棋力估计，{0}胜率 {1}%", "Between average players, {0}'s chance is about {1}%";
    SURE_WIN: "{0}已有必胜下法", "{0} has a forced win";
    NEXT_TURNING_POINT: "下一处问题手", "Next mistake";
    TRYING: "试下 {0} 手", "Trying {0} move{0s}";
    TRYING_NOTE: "不改动棋谱，也不会被分享。", "These moves are not saved or shared.";
    BACK_TO_GAME: "回到棋谱", "Back to the game";
    MISTAKE: "失误", "Mistake";
    MISSED_WIN: "漏着", "Missed win";
    LOSING_MOVE: "败着", "Losing move";
    BETTER_LINE: "更好的下法", "Better line";
    LONGER_LINE: "撑得更久的下法", "Longer defence";
    THEIR_LINE: "对方的下法", "Their reply";
    WHICH_LINE: "显示", "Show";
    LINE_ENDS_IN_FIVE: "{0}连成五子。", "{0} has five.";
    RETRY_MOVE: "再试一次", "Try again";
    NEXT_MOMENT: "下一处", "Next moment";
    TO_SUMMARY: "回到小结", "Summary";
    BACK_TO_REVIEW: "回到复盘", "Back to the review";
    KEY_MOMENT: "关键处", "Key moment";
    BETWEEN_PEOPLE: "，按双方都是中等棋力估计", ", between average players";
    YOUR_CHANCES: "你（{0}）的胜率", "Your chances, as {0}";
    CHANCES_OF: "{0}胜率", "{0}'s chances";
}
