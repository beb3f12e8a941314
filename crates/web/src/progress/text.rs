//! The words of 我的进步.

pub use crate::text::*;

texts! {
    PATH: "十五级对手", "The fifteen rungs";
    PATH_NOTE: "不用提示和悔棋赢过的会亮起来。点哪一级，就和它下一盘。", "A rung lights up once you beat it without hints or undo. Tap any rung to play it.";
    BEATEN: "，赢过", ", beaten";
    STRENGTH: "棋力估计", "Estimated strength";
    ABOUT_RUNG: "大约第 {0} 级", "About rung {0}";
    BETWEEN: "多半在 {0} 到 {1} 级之间", "Probably between rungs {0} and {1}";
    CHART_NOTE: "根据 {0} 局没用提示和悔棋的人机对局，已考虑先后手。浅色是可能的范围。", "Based on {0} games against the computer without hints or undo, allowing for colour. The shading shows the likely range.";
    TOO_FEW_FOR_CHART: "对局还太少，估不出来。不用提示和悔棋，和电脑下满 {0} 局，这里就会有曲线。", "There are too few games to tell yet. A chart appears after {0} games against the computer without hints or undo.";
    OVERSIGHTS: "容易漏看什么", "What you overlook";
    TOO_FEW_TO_COUNT: "对局还太少，看不出来。和电脑多下几局再来看看。", "There are too few games to tell yet. Come back after a few more against the computer.";
    READING_GAMES: "正在看你最近的对局…", "Looking at your recent games…";
    NOTHING_OVERLOOKED: "最近 {0} 局没有发现明显的漏看。", "Nothing stands out in your last {0} games.";
    IN_GAMES: "{0} 局", "{0} game{0s}";
    LAST_GAMES: "最近 {0} 局", "Last {0}";
    EARLIER_GAMES: "之前 {0} 局", "Previous {0}";
    FEWER: "少了", "Less often";
    MORE_OFTEN: "多了", "More often";
    PRACTISE_NOTE: "点一项，就去练它。", "Tap one to practise it. ";
    TREND_NOTE: "差别不大时可能只是偶然，所以不标多少。", "A small difference may be chance, so it is not marked.";
    TOO_FEW_TO_COMPARE: "对局还不到 {0} 局，暂时不做前后比较。", "It takes {0} games to compare with earlier ones.";
}
