//! The words of the lobby and a match.

pub use crate::text::*;

texts! {
    TAGLINE: "不计输赢，随手下一盘。", "No account, no pressure. Just a game.";
    MODE: "模式", "Mode";
    VERSUS_COMPUTER: "人机对战", "Computer";
    LEVEL: "电脑难度", "Level";
    PICKED_RUNGS: "自选级别", "Other rungs";
    WHO_BEGINS: "先后手", "First";
    I_BEGIN: "我执黑", "Me";
    COMPUTER_BEGINS: "电脑执黑", "Bot";
    I_OPEN: "我开局", "Me";
    COMPUTER_OPENS: "电脑开局", "Bot";
    RANDOM: "随机", "Random";
    START: "开始对局", "Start game";
    START_REPLACES: "新的一局会替换没下完的那一局", "A new game replaces the unfinished one";
    START_KEEPS: "没下完的那一局会留在「棋谱」里", "The unfinished game stays under Records";
    CLEAR_SCORE: "比分清零", "Reset score";
    CHANGE_HANDICAP: "调整让子", "Change handicap";
    NEW_HERE: "新手入门课", "New? Learn to play";
    GO_ON_LEARNING: "接着上入门课", "Continue the lessons";
    DUE_PUZZLES: "再试试前几天的题", "Retry some earlier puzzles";
    TALLY: "战绩", "Results";
    TWO_PLAYERS: "双人", "Two players";
    TWO_PLAYERS_ROW: "局数", "Games";
    COMPUTER_AT: "电脑 · {0}", "{0} bot";
    FIRST_PLAYER: "先手", "First";
    SECOND_PLAYER: "后手", "Second";
    HALTED: "已暂停", "Paused";
    TO_MOVE: "请落子", "To move";
    TO_CHOOSE: "请选择", "Choosing";
    TAP_TO_PREVIEW: "点一下预览，再点一下落子", "Tap a point to preview, and again to place";
    TAP_TO_PLACE: "点交叉点落子", "Tap a point to place a stone";
    OPPONENT_THREATENS: "留意虚线圈出的棋子", "Watch the outlined stones";
    MOVE_COUNT: "手数", "Moves";
    TIME_USED: "用时", "Time";
    NOT_COUNTED: "练习局不计", "Practice: not counted";
    HANDICAP_NOT_COUNTED: "让子局不计入战绩", "Handicap: not in your results";
    SWAP_AND_PLAY: "交换先后再来", "Swap colours";
    WHICH_RUNG: "这局是第几级？", "Which rung is this?";
    WON_BY: "{0}取胜", "With a {0}";
    WON_BY_FOURS: "连续冲四取胜", "With a run of fours";
    WON_BY_TRAP: "抓禁手取胜", "The block was forbidden";
    WON_BY_FIVE: "连成五子", "Five in a row";
    THEY_LEFT: "对方漏挡了{0}", "Unblocked {0}";
    ONE_WAS_LEFT: "有个{0}没挡住", "Unblocked {0}";
    SHARED_GAME: "一盘五子棋", "A game of Gomoku";

    NO_COLOR_YET: "颜色未定", "Undecided";
    WHOSE_STEP: "轮到{0}：{1}", "{0}: {1}";
    DEALING: "正在摆一个均衡的开局…", "Laying out an even opening…";
    LAY_THREE: "依次摆黑、白、黑三子，再由对方选颜色", "place Black, White and Black. The other side then picks a colour";
    LAY_TWO: "再摆白、黑两子，再由对方选颜色", "add White and Black. The other side then picks a colour";
    LAY_NAMED: "在圈出的点上摆黑、白、黑三子，再由对方选颜色", "place Black, White and Black on ringed points. The other side then picks a colour";
    CHOOSE_COLOR: "选一种颜色（下一手是白棋）", "pick a colour. White moves next";
    CHOOSE_OR_ADD: "选颜色（下一手是白棋），或再摆两子让对方选", "pick a colour (White moves next), or add two stones and let the other side pick";
    TAKE_BLACK: "执黑", "Black";
    TAKE_WHITE: "执白", "White";
    ADD_TWO: "再摆两子", "Add two";
    OFFER_FIRST: "第五手要提出两个点，由白方留一个。先点第一个", "offer two fifth moves, of which White keeps one";
    OFFER_SECOND: "再点一个作为第五手的备选", "offer a second, different fifth move";
    KEEP_ONE: "两个第五手，点你愿意留下的那个", "of the two fifth moves, tap the one to keep";
    NEXT_STONE: "（现在放{0}子）", " (now {0})";
    COMPUTER_LAYS: "电脑正在摆子，之后由你选颜色", "The computer is placing stones. You then pick a colour";
    COMPUTER_CHOOSES: "电脑正在选颜色", "The computer is picking a colour";
    COMPUTER_OFFERS: "电脑正在提出两个第五手，之后由你留一个", "The computer is offering two fifth moves. You then keep one";
    COMPUTER_KEEPS: "电脑正在从两个第五手里留一个", "The computer is keeping one of the two fifth moves";
    FIFTH_KEPT: "第五手留下了 {0}", "{0} was kept as the fifth move";
    COLORS_ARE: "{0}执黑，{1}执白", "Black: {0}. White: {1}";
    NOT_RINGED: "{0} 不行，请点圈出的点", "Not {0}: choose a ringed point";
    OFFERED_ALREADY: "{0} 已经提过了，请换一个点", "{0} is offered already. Choose another point";
    SAME_OFFER: "{0} 和 {1} 对称，算同一手，请换一个点", "{0} mirrors {1}, so it is the same move. Choose another point";
    HOW_IT_GOES: "这是什么规则？", "How does this work?";

    PLAY_FROM_HERE_NOTE: "你执{0}接着下。这是练习局，不计入战绩，下完会留在棋谱里。", "You continue as {0}. This is practice, so it is not counted in your results. It is kept under Records once it is over.";
    PLAY_REPLACES: "上一盘练习局还没下完，新的练习会替换它。", "This replaces your unfinished practice game.";
    PLAY_KEEPS: "上一盘练习局还没下完，它会留在「棋谱」里。", "Your unfinished practice game stays under Records.";
    YOUR_COLOR: "你执", "You play";
    BEGIN: "开始", "Start";

    HINT_LOOKING: "正在想…", "Looking…";
    WHERE_TO_PLAY: "下在哪里？", "Show the move";
}
