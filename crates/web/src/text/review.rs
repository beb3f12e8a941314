//! Reviews, and sharing them.

use super::wording::texts;

texts! {
    REVIEW: "复盘", "Review";
    PLAY_FROM_HERE: "从这里再下", "Play on";
    PLAY_FROM_HERE_NOTE: "你执{0}接着下。这是练习局，不计入战绩，下完会留在棋谱里。", "You go on as {0}. It is practice: it counts for nothing, and is kept under Records once it is over.";
    PLAY_REPLACES: "上一盘练习局还没下完，新的练习会替换它。", "This replaces your unfinished practice game.";
    YOUR_COLOR: "你执", "You play";
    BEGIN: "开始", "Start";
    RULE_ASSUMED: "棋谱没有写明规则，暂按{0}处理。", "The record names no rule, so {0} is assumed.";
    TO_START: "回到开局", "First position";
    PREVIOUS_MOVE: "上一手", "Previous move";
    NEXT_MOVE: "下一手", "Next move";
    TO_END: "跳到终局", "Last position";
    MOVE_LIST: "着法", "Moves";
    CHANCES: "胜率走势", "Winning chances";
    ANALYSING: "分析中", "Analysing";
    AS_SET_UP: "预先摆好的局面", "The position as it was set up";
    EMPTY_BOARD: "开局", "Start";
    MOVE_NAMED: "第 {0} 手 {1} {2}", "Move {0}, {1} {2}";
    CHANCE_ESTIMATE: "估计{0}胜率 {1}%", "{0}'s chance is about {1}%";
    SURE_WIN: "{0}已有必胜下法", "{0} has a forced win";
    NEXT_TURNING_POINT: "下一处问题手", "Next mistake";
    TRYING: "试下 {0} 手", "Trying {0} move{0s}";
    TRYING_NOTE: "不改动棋谱，也不会被分享。", "Not added to the record, or shared.";
    BACK_TO_GAME: "回到棋谱", "Back to the game";
    MISTAKE: "失误", "Mistake";
    MISSED_WIN: "漏着", "Missed win";
    LOSING_MOVE: "败着", "Losing move";
    BETTER_LINE: "更好的下法", "Better line";
    THEIR_LINE: "对方的下法", "Their reply";
    WHICH_LINE: "显示", "Show";
    IN_LINE: "变化 {0} / {1}", "Line {0} / {1}";
    LINE_ENDS_IN_FIVE: "{0}连成五子。", "{0} has five.";
    RETRY_MOVE: "再试一次", "Try again";
    NEXT_MOMENT: "下一处", "Next moment";
    TO_SUMMARY: "回到小结", "Summary";
    BACK_TO_REVIEW: "回到复盘", "Back to the review";
    KEY_MOMENT: "关键处", "Key moment";
    YOUR_CHANCES: "你（{0}）的胜率", "Your chances, as {0}";
    CHANCES_OF: "{0}胜率", "{0}'s chances";

    SHARE: "分享", "Share";
    COPY_MOVES: "复制着法", "Copy moves";
    COPY_LINK: "复制链接", "Copy link";
    SAVE_SGF: "保存 SGF", "Save SGF";
    SAVE_PICTURE: "保存图片", "Save picture";
    FILE_SAVED: "已交给浏览器下载。", "Your browser is downloading it.";
    FILE_NOT_SAVED: "没能生成文件。", "The file could not be made.";
    PICTURE: "棋谱图片", "A picture of the game";
    HOLD_PICTURE: "长按图片即可保存或转发。", "Press and hold the picture to save or send it.";
    LINK_IS_LOCAL: "这个页面开在本地地址上，别人打不开链接，所以改用着法。", "This page is on a local address, which others cannot open, so here are the moves instead. ";
}
