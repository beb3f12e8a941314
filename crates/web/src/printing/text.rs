//! The words of handouts.

pub use crate::text::*;

texts! {
    BACK: "返回", "Back";
    HANDOUT: "五子棋练习", "Gomoku puzzles";
    GROUP_HANDOUT: "五子棋练习：{0}", "Gomoku puzzles: {0}";
    RECORD: "五子棋棋谱", "Gomoku record";
    PAGE_TITLE: "标题", "Title";
    PER_PAGE: "每页", "Per page";
    SO_MANY: "{0} 题", "{0}";
    FROM: "从", "From";
    TO: "到", "To";
    PUZZLE_NUMBER: "第 {0} 题", "No. {0}";
    CROP: "只印局部，棋子更大", "Crop the boards, for larger stones";
    WITH_ANSWERS: "附答案页", "Answer pages";
    WITH_CODE: "整份的二维码", "A QR code for the handout";
    WITH_CODES: "每题的二维码", "A QR code for each puzzle";
    CODES_ARE_LOCAL: "这个页面开在本地地址上，别处的人扫码打不开。", "This page is on a local address, so its codes will not open for people elsewhere.";
    CODE_TOO_DENSE: "内容太多，整份的二维码印出来扫不出，所以没有印。可以少选几题。", "The handout's code would be too fine to scan, and is left out. Try fewer puzzles.";
    CODES_TOO_DENSE: "第 {0} 题的说明或变化太长，没有二维码。", "Too long for a code of its own: No. {0}.";
    NOTES_CUT: "第 {0} 题的标题和说明只印得下前 {1} 个字。", "Only the first {1} characters of the title and note fit: No. {0}.";
    NO_ANSWERS: "第 {0} 题电脑没有找到答案，印之前请核对。", "No answer was found, so please check: No. {0}.";
    FINDING_ANSWERS: "正在算答案", "Working out the answers";
    NO_PRINTING_HERE: "微信里不能打印。请点右上角「…」，选「在浏览器打开」。", "WeChat cannot print. Tap “…” at the top right, and open this page in a browser.";
    PAPER_NOTE: "A4 纸，用浏览器默认的打印设置即可。", "For A4 paper and the browser's usual print settings.";

    NAME_LINE: "姓名", "Name";
    DATE_LINE: "日期", "Date";
    SCAN_TO_SOLVE: "扫码做题", "Scan to solve";
    CODE_OF_HANDOUT: "整份的二维码", "The handout's QR code";
    CODE_OF_PUZZLE: "第 {0} 题的二维码", "The QR code of puzzle {0}";
    DIAGRAM: "第 {0} 题", "Puzzle {0}";
    ANSWER_DIAGRAM: "第 {0} 题的答案", "The answer to puzzle {0}";
    ANSWERS: "{0} · 答案", "{0} · Answers";
    PAGE: "第 {0} / {1} 页", "Page {0} of {1}";

    OR: " 或 ", " or ";
    NOT_YET: "正在算…", "Working on it…";
    NONE_FOUND: "电脑没有找到答案。", "No answer was found.";
    AT_ONCE: "下在 {0}，{1}。", "Play {0}, {1}.";
    BY_FOURS: "从 {0} 起连续冲四，第 {1} 手{2}。", "Play fours from {0} until move {1}, {2}.";
    BY_FOUR_THREE: "下在 {0} 做成四三，第 {1} 手{2}。", "{0} makes a four-three. Then comes move {1}, {2}.";
    ENDS_IN_FIVE: "连成五子", "which makes five";
    ENDS_IN_OPEN_FOUR: "做成活四", "which makes an open four";
    ENDS_IN_DOUBLE_FOUR: "做成四四", "which makes a double four";
    ENDS_IN_TRAP: "冲四，黑棋要挡的点是禁手", "a four that Black is forbidden to block";
    BY_THREATS: "从 {0} 起连续进攻取胜，图中是一种变化。", "{0} wins by force. The diagram shows one line.";
    BY_QUIET_MOVE: "下在 {0} 做杀，图中是一种变化。", "The quiet move {0} wins. The diagram shows one line.";
    BY_DEFENCE: "防在 {0}，对方的威胁就解除了。", "{0} stops the opponent's threat.";
    BY_DELAY: "下在 {0}，先挡住眼前的威胁。", "{0} stops the immediate threat.";
    BY_BETTER_MOVE: "电脑推荐下在 {0}。", "The computer suggests {0}.";
    BY_AUTHOR: "正解是 {0}。", "The answer is {0}. ";
    ALSO_RIGHT: "第一手 {0} 也对。", " Starting with {0} is right too.";
}
