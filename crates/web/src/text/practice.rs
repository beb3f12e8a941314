//! Puzzles.

use super::wording::texts;

texts! {
    PRACTICE: "练习", "Practice";
    PRACTICE_INTRO: "由浅入深，学会用冲四取胜。不计时，错了可以重来。", "Learn to win with fours, step by step. No timer, and you can always try again.";
    NO_SUCH_PUZZLE: "没有这道题。", "There is no such puzzle.";
    GROUP_FIVE: "连成五子", "Make five";
    GROUP_FIVE_NOTE: "找到那个点，让五颗棋子连成一排。", "Find the point that joins five stones in a row.";
    GROUP_OPEN_FOUR: "做成活四", "Open four";
    GROUP_OPEN_FOUR_NOTE: "四子相连、两头都空，对方只能挡一头。", "Four in a row with both ends free: only one end can be blocked.";
    GROUP_FOUR_THREE: "四三", "Four-three";
    GROUP_FOUR_THREE_NOTE: "一手同时做出冲四和活三，再把活三走成活四。", "Make a four and an open three at once, then turn the three into an open four.";
    GROUP_VCF_3: "连续冲四 · 3 手", "VCF in 3";
    GROUP_VCF_3_NOTE: "先冲一个四，为后面的四三添上一颗子。", "Start with a four that adds the stone which your next threat needs.";
    GROUP_VCF_4_5: "连续冲四 · 4–5 手", "VCF in 4–5";
    GROUP_VCF_4_5_NOTE: "每一手都冲四，次序很要紧。", "Every move is a four, and their order matters.";
    GROUP_VCF_6: "连续冲四 · 6 手以上", "VCF in 6 or more";
    GROUP_VCF_6_NOTE: "慢慢算，当心对方挡的那一子反过来成四。", "Take your time, and mind the blocks that make a four for the other side.";
    GROUP_TRAP: "抓禁手", "Traps";
    GROUP_TRAP_NOTE: "执白冲四，让黑棋非挡不可的点正好是禁手。", "As White, make a four whose only block is forbidden to Black.";
    GROUP_MISSED: "我的漏着", "My missed wins";
    GROUP_MISSED_NOTE: "复盘自己的对局时，错过的连续冲四会收进这里。", "Wins by fours that a review finds you missed in your own games collect here.";
    ABOUT_TERM: "什么是{0}？", "About: {0}";
    SOLVED_COUNT: "已解 {0} / {1}", "{0} of {1} solved";
    PUZZLE_TASK: "{0}先，冲四取胜", "{0} wins by fours";
    FIVE_TASK: "{0}先，一步成五", "{0} makes five";
    NOT_FIVE: "这一手没有连成五子，对方下在 {0}。", "That is not five, and the opponent plays {0}.";
    SOLVED_BEFORE: "已解", "Solved";
    PREVIOUS_PUZZLE: "上一题", "Previous puzzle";
    NEXT_PUZZLE: "下一题", "Next puzzle";
    SKIP_PUZZLE: "跳过这题", "Skip this puzzle";
    MORE_PRACTICE: "换一组", "Another group";
    TAKE_BACK: "退一步", "Back one";
    START_OVER: "重来", "Reset";
    SHOW_SOLUTION: "看答案", "Solution";
    KEEP_GOING: "对方挡住了，继续冲四。", "Blocked. Keep making fours.";
    LOOK_AT_LINE: "看看圈出的这条线，落点就在线上。", "The point lies on the outlined line.";
    PLAY_HERE: "下在 {0}。", "Play {0}.";
    SOLVED: "解开了！{0}", "Solved! {0}";
    FOUND_AGAIN: "走对了！看过答案，这次不记为已解。", "Right! You saw the solution, so this time it is not marked as solved.";
    SOLVED_BY_FIVE: "五子连成一排。", "Five in a row.";
    SOLVED_BY_FOURS: "有两个点可以成五，对方挡不过来。", "There are two ways to five, and only one can be blocked.";
    SOLVED_BY_TRAP: "黑棋要挡的点是禁手。", "The block is forbidden to Black.";
    SOLUTION_SHOWN: "这是一种解法。自己再走一遍？", "That is one solution. Try it yourself?";
    REMOVE: "移除", "Remove";
    REMOVE_PUZZLE: "移除这题", "Remove this puzzle";
    REMOVE_PUZZLE_ASK: "它会离开「我的漏着」，再复盘那一局也不会回来。棋谱不变。", "It leaves your missed wins, and reviewing its game will not bring it back. The record stays.";
    TRY_AGAIN: "退回再试", "Take it back";
    ESCAPE_OWN_FIVE: "对方抢先在 {0} 连成了五子。", "The opponent makes five first, at {0}.";
    ESCAPE_NOT_A_FOUR: "这一手不是冲四，对方可以腾出手下 {0}。", "That is no four, so the opponent is free to play {0}.";
    ESCAPE_COUNTER_FOUR: "对方挡在 {0} 的同时也成了四，先手丢了。", "The block at {0} makes a four too, and takes the initiative.";
    ESCAPE_FOURS_RUN_OUT: "对方挡在 {0} 之后，就没有连续冲四的胜法了。", "After the block at {0}, no sequence of fours wins.";
}
