//! The words of 题集.

pub use crate::{
    practice::text::{
        DIFFICULTY, FOUND_AGAIN, GROUP_TRAP, NEXT_PUZZLE, PREVIOUS_PUZZLE, SKIP_PUZZLE,
        SOLVED_BEFORE, SOLVED_COUNT, START_OVER,
    },
    text::*,
};

texts! {
    SETS_INTRO: "从题库里挑题，或者在「摆棋」里摆好局面再点「出题」。题集可以发给别人，也可以打印成讲义。", "Pick from the built-in puzzles, or lay out a position in Study and choose “Puzzle”. A set can be sent to others, or printed as a handout.";
    FROM_LISTS: "从题库选题", "Pick puzzles";
    FROM_BOARD: "自己出题", "Set your own";
    FROM_FILE: "打开 SGF 题集", "Open an SGF collection";
    ALL_SETS: "全部题集", "All sets";
    OWN_SETS: "我的题集", "My sets";
    RECEIVED_SETS: "收到的题集", "Received sets";
    UNNAMED_SET: "未命名题集", "Untitled set";
    SET_NAME: "题集的名字", "Name of the set";
    PUZZLE_COUNT: "{0} 题", "{0} puzzle{0s}";
    NUMBERED: "第 {0} 题", "Puzzle {0}";
    A_PUZZLE: "一道题", "A puzzle";
    TO_PLAY: "{0}先", "{0} to play";

    START_SOLVING: "做题", "Solve";
    SEND: "发送", "Send";
    TRY_IT: "试做", "Try it";
    MOVE_UP: "上移", "Move up";
    MOVE_DOWN: "下移", "Move down";
    PUZZLE_TITLE: "标题", "Title";
    TITLE_PROMPT: "标题（可不填）", "A title, if you like";
    PUZZLE_NOTE: "说明", "Note";
    NOTE_PROMPT: "给做题人的话（可不填）", "A note for the solver, if you like";
    COPY_SET: "另存一份来改", "Make a copy to edit";
    DELETE_THIS_SET: "删除题集", "Delete set";
    LEFT_OUT: "文件里有 {0} 题没有收进来：", "{0} of the file's problems could not be taken in:";
    LEFT_OUT_ONE: "原第 {0} 题：{1}", "Problem {0}: {1}";
    PROBLEM_OVER: "棋已经下完了。", "the game is over.";
    PROBLEM_TOO_LARGE: "变化或笔记太多（最多 2000 手）。", "it has too many notes or moves (at most 2,000).";
    PROBLEM_NO_ANSWER: "没有可以下的正解，或者题型无法识别。", "it has no legal right answer, or its task is not known.";

    LINK_DAMAGED: "这个链接不完整或被改动过，打不开。请让对方重新发一次，或者改发文件。", "This link was cut short or altered. Ask for it again, or for the file.";
    LINK_TOO_LARGE: "这个链接的内容太大，打不开。请让对方改发文件。", "This link holds too much. Ask for the file instead.";
    LINK_NEWER: "这个链接来自更新的版本。请联网后重新打开页面。", "This link is from a newer version. Go online and open the page again.";
    POSITION_OVER: "这个局面已经下完了，没有题可做。", "The game is over in this position, so there is nothing to solve.";
    SET_NOT_HERE: "这个浏览器里没有这份题集。要给别人，请用题集里的「发送」。", "This browser has no such set. To give a set to someone, use its Send button.";
    SET_EMPTY: "这份题集里没有题。", "This set has no puzzles.";
    SET_TOO_LARGE: "一份题集最多 1000 题。", "A set holds at most 1,000 puzzles.";
    NO_SUCH_GROUP: "没有这类题。", "There is no such group of puzzles.";
    BAD_NUMBERS: "题号应在 1 到 {0} 之间，从小到大，一次最多 120 题。", "The numbers must run upwards from 1 to {0}, and cover at most 120 puzzles.";

    FINDING_TASK: "正在看这个局面…", "Looking at this position…";
    NOTHING_TO_SOLVE: "这个局面没有题可做：电脑没有找到必胜的下法，也没有找到要紧又防得住的威胁。", "There is nothing to solve here. No forced win was found, nor an urgent threat that can be stopped.";
    NO_SOLUTION_SHOWN: "电脑没有找到这道题的解法。", "No solution was found for this puzzle.";
    NOT_THE_ANSWER: "这不是出题人的答案。", "That is not the author's answer.";
    IS_THE_ANSWER: "解开了！", "Solved!";
    GO_ON: "走对了。对方下在 {0}，请继续。", "Right. The opponent plays {0}. Go on.";
    ANSWER_SHOWN: "这是出题人的答案。自己再走一遍？", "That is the author's answer. Try it yourself?";
    YOUR_MOVE: "请在棋盘上落子。", "Play your move on the board.";
    SEE_CARD: "看成绩", "See my card";
    CARD_SOLVED: "题已解开", "solved";
    CARD_FIRST_TRY: "题一次做对", "at the first try";
    FIRST_TRY: "一次做对", "First try";
    UNSOLVED: "还没解开", "Not solved yet";
    CARD_NOTE: "「一次做对」是没走错、没用提示、没看答案。", "“At the first try” means with no wrong move, hint or solution.";
    KEEP_SOLVING: "接着做", "Keep solving";

    EARLIER_POSITION: "退一手", "One move back";
    LATER_POSITION: "进一手", "One move on";
    AFTER_MOVES: "第 {0} 手之后", "After move {0}";
    AT_START: "起始局面", "The start";
    PUZZLE_POSITION: "题目的局面", "The puzzle's position";
    TASK: "题型", "Task";
    CHOOSE_TASK: "请选择", "Choose";
    BY_VARIATIONS: "按我摆的变化判对错", "Judge by my variations";
    SEARCHING: "电脑正在找答案…", "Looking for solutions…";
    NOT_PLAYABLE: "这个局面已经下完，或者不合规则。可以退几手再出题。", "This position is over, or is not legal. Step back to an earlier one.";
    NO_TASK_FOUND: "电脑没有找到可出的题。也可以先在棋盘上把答案摆出来，再按变化判对错。", "No task was found. You can also play the answers on the board first, and judge by your variations.";
    NO_SOLUTION_FOUND: "电脑没有找到这种题的答案。换个题型，或者按你摆的变化判对错。", "No solution was found for that task. Choose another, or judge by your variations.";
    NO_DEFENCE_FOUND: "电脑没有找到对方的威胁，或者没有找到防得住的下法。", "Either no threat was found, or no move that stops it.";
    ONE_SOLUTION: "电脑找到的正解：{0}。", "The solution found: {0}.";
    SOLUTIONS: "电脑找到的正解：{0}，都算对。", "The solutions found: {0}. Each is accepted.";
    MANY_SOLUTIONS: "正解比较多：{0} 都算对，可能还有别的。", "It has many solutions: {0} are all accepted, and there may be more.";
    NO_VARIATIONS: "这个局面之后还没有变化。请退到题目的局面，或者先把答案摆出来。", "No variation follows this position. Step back to the puzzle, or play its answers first.";
    TOO_MANY_VARIATIONS: "这个局面之后的变化超过 2000 手，太多了。", "More than 2,000 moves follow this position, which is too many.";
    NONE_RIGHT: "请至少勾一个第一手作为正解。", "Tick at least one first move as right.";
    ANSWER_LINE: "正解：{0}。各手的笔记会作为反馈。", "The answer is {0}. The moves' notes are the feedback.";
    TICK_RIGHT: "勾上算对的下法", "Tick the right moves";
    WITH_LABELS: "带上棋盘上的标记", "Keep the labels on the board";
    INTO_SET: "存到", "Into";
    NEW_SET: "新的题集", "A new set";
    ALREADY_THERE: "这份题集的第 {0} 题也是这个局面。", "Puzzle {0} of that set has this position too.";
    REPLACE_IT: "替换原来那题", "Replace that puzzle";
    NEXT_ONE: "要再出一题，点「完成」，换个局面再点「出题」。", "For another puzzle, choose Done and go to another position.";
    ADD_TO_SET: "存入题集", "Add to the set";
    ADDED: "这是「{0}」的第 {1} 题。", "It is puzzle {1} of “{0}”.";
    SEND_THIS: "发送这题", "Send this puzzle";
    OPEN_SET: "打开题集", "Open the set";

    KIND: "题型", "Kind";
    A_SET_NAMED: "题集：{0}", "Set: {0}";
    ANY_TIER: "不限", "Any";
    EASIER: "较易", "Easy";
    MIDDLING: "中等", "Medium";
    HARDER: "较难", "Hard";
    HOW_MANY: "题数", "Count";
    PICK_NOTE: "也可以点图挑选，换题型不会丢掉已选的。", "Or tap the pictures. What you pick stays when you change the kind.";
    NONE_FIT: "没有这样的题了。", "There are no more such puzzles.";
    UNPICK_ALL: "取消全部选择", "Clear the selection";
    ADD_RANDOM: "随机加入 {0} 题", "Add {0} at random";
    ADD_PICKED: "加入选中的 {0} 题", "Add the {0} picked";

    SCAN_IT: "用手机扫码就能做题。", "Scan it with a phone to solve.";
    QR_CODE: "二维码", "QR code";
    LINK: "链接", "Link";
    FILE_TEXT: "题集的文字", "The set as text";
    SAVE_FILE: "保存文件", "Save file";
    PRINT_HANDOUT: "打印讲义", "Print handout";
    IS_LOCAL: "这个页面开在本地地址上，别处的人打不开它的链接和二维码。可以把文件发给对方，或者打印讲义。", "This page is on a local address, so people elsewhere cannot open its links or codes. Send the file, or print a handout.";
    SHOW_ANYWAY: "对方能访问这个地址，仍要链接", "They can reach this address. Show the link";
    TOO_LARGE_FOR_CODE: "内容太多，二维码会密得扫不出来。请发链接或文件。", "That is too much for a code that can be scanned. Send the link or the file.";
    TOO_LARGE_FOR_LINK: "内容太多，装不进链接和二维码。请发文件。", "That is too much for a link or a code. Send the file.";
    FILE_NOTE: "文件是 SGF，对方在「题集」里打开。", "The file is SGF, and opens under Puzzle sets.";
    FILE_AS_TEXT: "微信里不能下载文件，所以改用文字，对方粘贴到「导入棋谱」即可。", "WeChat cannot download files, so here is the text, to paste under “Import a record”.";
}
