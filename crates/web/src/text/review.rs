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
    CHANCE_ESTIMATE: "估计黑棋胜率 {0}%", "Black's chance is about {0}%";
    SURE_WIN: "{0}已有必胜下法", "{0} has a forced win";
    NEXT_TURNING_POINT: "下一处问题手", "Next mistake";
    SEE_LOSING_MOVE: "看败着", "See the losing move";
    ENDS_ON_FOUL: "这一手是禁手，白棋获胜。", "This move is forbidden, so White wins.";
    NO_MISTAKES: "没有发现明显的问题手。", "No clear mistake was found.";
    TRYING: "试下 {0} 手", "Trying {0} move{0s}";
    TRYING_NOTE: "这些着法不会改动棋谱，也不会被分享。", "These moves are not added to the record, or shared.";
    BACK_TO_GAME: "回到棋谱", "Back to the game";
    MISTAKE: "失误", "Mistake";
    MISSED_WIN: "漏着", "Missed win";
    LOSING_MOVE: "败着", "Losing move";
    BETTER_LINE: "更好的下法", "Better line";
    THEIR_LINE: "对方的下法", "Their reply";
    WHICH_LINE: "显示", "Show";
    MISSED_FIVE: "下在 {0} 就连成五子了。", "{0} would have made five.";
    MISSED_OPEN_FOUR: "下在 {0} 就是活四，对方挡不住。", "{0} would have made an open four, which cannot be stopped.";
    MISSED_VCF: "从 {0} 开始连续冲四就能取胜。", "Continuous fours from {0} would have won.";
    PLAYED_FOUL: "这一手是禁手，黑棋判负，可以改下 {0}。", "This point is forbidden, so Black loses; {0} was possible.";
    ALLOWS_FIVE: "没挡住冲四，对方可以连成五子，应该下 {0}。", "It leaves a four unblocked, so the opponent makes five; {0} was needed.";
    ALLOWS_OPEN_FOUR: "没挡住活三，对方做成活四必胜，下 {0} 更好。", "It leaves an open three, which becomes a winning open four; {0} was better.";
    ALLOWS_FOUR_THREE: "对方可以做成四三必胜，下 {0} 更好。", "It allows a winning four-three; {0} was better.";
    ALLOWS_VCF: "对方可以连续冲四取胜，下 {0} 更好。", "It lets the opponent win by continuous fours; {0} was better.";
    ALLOWS_FORCED_WIN: "此后对方可以连续进攻取胜，下 {0} 更好。", "After it the opponent wins by force; {0} was better.";
    GIVES_UP_FORCED_WIN: "下在 {0} 可以连续进攻取胜，这一手之后胜率估计只有 {2}%。", "{0} would have won by force; now the chance seems to be {2}%.";
    WORSE_CHANCES: "胜率估计从 {1}% 降到 {2}%，下 {0} 可能更好。", "The chances seem to fall from {1}% to {2}%; {0} may be better.";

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
