//! 摆棋, analysis, and the page of openings.

use super::wording::texts;

texts! {
    UNDO_EDIT: "撤销", "Undo";
    TO_MOVE: "{0}下", "{0} to play";
    HAS_FIVE: "{0}连成五子，这一变到此结束。", "{0} has five, and this line is over.";
    IS_DRAWN: "没有可下的点了，是和棋。", "No point is left to play, so it is a draw.";
    STANDING_FIVE: "不能从这里下：棋盘上已经有五连（经过 {0}）。", "This cannot be played from: there is a five already, through {0}.";
    BROKEN: "不能从这里下：{0}", "This cannot be played from: {0}";
    OVER: "已结束", "Over";
    NOT_LEGAL: "不合规则", "Illegal";
    PASS: "停一手", "Pass";
    PASSED: "停", "Pass";
    TABS: "摆棋工具", "Tools";
    ANALYSIS: "分析", "Analysis";
    NOTES: "变化与笔记", "Notes";
    SET_UP: "摆子", "Set up";
    DRAFTS: "之前的草稿", "Earlier drafts";
    LEGEND: "小圆点是已有的变化，大一点的是主线；绿色方块是电脑的选点，数字是该下一方的胜率；着法后的 + 表示另有变化，× 表示不合规则。", "Dots are variations, and the larger is the main line. Green squares are the computer's moves, with the mover's chance; W and L are proven. In the list, + has alternatives and × breaks the rule.";

    COMPUTER_ANALYSIS: "电脑分析", "Computer analysis";
    THINK_ON: "再想一会", "Think on";
    RESTING: "已算完", "Done";
    BEST_MOVES: "电脑的选点", "The computer's best moves";
    CHANCE: "{0} {1}%", "{0} {1}%";
    WINS: "{0}必胜", "{0} wins";
    WON_MARK: "胜", "W";
    LOST_MARK: "负", "L";
    FIVE_IN: "照这条变化，{0} 步连五", "five in {0} move{0s} on this line";
    THEIR_THREAT: "对方的威胁", "Their threat";
    FIND_VCF: "找连续冲四", "Find a VCF";
    THREATENS: "{0}不应的话，{1}从 {2} 起就能取胜。", "If {0} passed, {1} would win, starting on {2}.";
    NO_THREAT: "没有找到{0}的杀棋。再让它下一手，它会下 {1}。", "No forced win was found for {0}. Given another move, it would play {1}.";
    NOTHING_TO_PLAY: "{0}没有可下的点。", "{0} has no point to play.";
    HAS_VCF: "{0}有连续冲四：从 {1} 起，{2} 步连五。", "{0} has a VCF from {1}, with five in {2} moves.";
    FIVE_AT_ONCE: "{0}下 {1} 就连五。", "{0} makes five on {1}.";
    NO_VCF: "没有找到{0}的连续冲四。", "No VCF was found for {0}.";
    LINE_IS_PROVEN: "{0}：{1}。", "{0}: {1}.";
    LINE_IS_LIKELY: "电脑预计的下法，{0}。", "The play that the computer expects: {0}.";
    ADOPT: "加入变化", "Add this line";
    LEAVE_LINE: "收起", "Put away";

    NEXT_MOVES: "接下来的变化", "Variations from here";
    MAIN_LINE: "主线", "main";
    PROMOTE: "设为主线", "Make main";
    DELETE_BRANCH: "删除分支", "Delete branch";
    DELETE_FROM: "删除 {0} 及之后", "Delete from {0}";
    COMMENT: "给这一手写点笔记", "A comment on this move";
    COMMENT_AT_START: "给这个局面写点笔记", "A comment on this position";
    LABEL_POINTS: "点棋盘做标记", "Tap to label points";
    LABEL_TEXT: "标记文字", "Label";
    LETTERS: "A、B、C…", "A, B, C…";
    LABELS: "标记：{0}", "Labels: {0}";
    NAME: "名字", "Name";
    NAME_IT: "起个名字", "Give it a name";
    IS_LISTED: "已自动存在「棋谱」里。", "It is kept under Records.";
    IS_NOT_LISTED: "有了名字或笔记，就会留在「棋谱」里。", "With a name or a note, it is kept under Records.";
    KEYS: "← → 前后走，↑ ↓ 换变化，Z 撤销。", "← → step, ↑ ↓ switch variations, and Z undoes.";
    HAS_OTHERS: "另有变化", "has alternatives";
    IS_ONLY_OPEN: "文件只是打开了，没有存下。", "This file is open, but not stored.";
    CHANGES_NOT_STORED: "改动还没有存下。", "Your changes are not stored.";
    KEEP_TO_WRITE: "存入棋谱之后，可以写笔记、做标记。", "Keep it to write comments and labels.";
    KEEP: "存入棋谱", "Keep it";
    LIBRARY: "棋库", "Library";

    TOOL: "点棋盘", "A tap";
    IN_TURN: "交替", "In turn";
    BLACK_STONES: "黑子", "Black";
    WHITE_STONES: "白子", "White";
    ERASER: "擦除", "Erase";
    WHOSE_TURN: "轮到", "Next";
    TURN: "旋转", "Rotate";
    MIRROR: "镜像", "Mirror";
    BEGINS_ANEW: "增删棋子或换人下，会从眼前的局面另起一份；撤销可以回来。", "Changing stones or the turn begins a new study from this position. Undo comes back.";

    OPENINGS: "26 种开局", "Openings";
    DIRECT: "直指开局", "Direct openings";
    INDIRECT: "斜指开局", "Indirect openings";
    OPENINGS_NOTE: "点图去摆棋研究，或直接和电脑下。", "Tap a picture to study it, or play it against the computer. ";
    PLAY_IT: "对弈", "Play";
    PLAY_OPENING: "对弈：{0}", "Play {0}";
}
