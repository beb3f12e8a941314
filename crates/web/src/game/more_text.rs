//! 更多玩法.

texts! {
    PICK_RUNG: "选一级对手", "Choose one of fifteen rungs";
    RUNGS_NOTE: "1 级适合小朋友，15 级就是高手。", "Rung 1 suits a small child, and rung 15 is Expert.";
    ADAPTIVE_IS_AT: "自适应现在约在第 {0} 级", "Adaptive is now near rung {0}";
    ADAPTIVE_WAS_RESET: "已重置，从第 {0} 级开始", "Reset. It starts from rung {0}";
    RESET: "重置自适应", "Reset";
    NAMES: "名字（可不填，第一个执黑）", "Names (optional; the first plays Black)";
    FIRST_NAME: "先手的名字", "First player";
    SECOND_NAME: "后手的名字", "Second player";
    HOW_TO_START: "开局方式", "How to start";
    USUAL_NOTE: "空棋盘，黑棋先下", "An empty board, and Black begins";
    HANDICAP_NOTE: "弱的一方执黑，先摆几颗子；不计战绩", "The weaker side is Black, with a head start. Not counted in your results";
    EVEN_NOTE: "电脑先摆四子，双方机会相当，每局不同", "Four stones that leave even chances, new each game";
    NAMED_NOTE: "从 26 种传统开局里选一种", "One of the 26 traditional openings";
    SWAP2_NOTE: "一方摆三子，另一方选颜色", "One side places three stones, and the other picks a colour";
    TWO_FIFTHS_NOTE: "传统比赛规则，只用于有禁手", "The traditional tournament rule, for Renju only";
    WHO_HAS_BLACK: "谁执黑", "Black";
    HANDICAP_STONES: "黑棋先摆", "Stones";
    STONES: "{0} 子", "{0}";
    PICK_OPENING: "选开局", "Choose an opening";
    GO_BACK: "返回", "Back";
    ANY_OPENING: "随机", "Random";
    NO_SURE_WIN: "不含必胜局", "No sure win";
    EXACT_NOTE: "恰好五连：没有禁手，超过五子不算赢", "Exactly five: no fouls, and six in a row does not win";
    BACK_TO_PLAIN: "全部还原", "Reset all";
}
