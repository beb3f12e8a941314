//! The words of an attempt at a task.

pub use crate::text::*;

texts! {
    PUZZLE_TASK: "{0}先，冲四取胜", "{0} wins by fours";
    FIVE_TASK: "{0}先，一步成五", "{0} makes five";
    OPEN_FOUR_TASK: "{0}先，一步做成活四", "{0} makes an open four";
    FOUR_THREE_TASK: "{0}先，用四三取胜", "{0} wins by a four-three";
    WITHIN_TASK: "{0}先，{1} 手内冲四取胜", "{0} wins in {1} fours";
    TRAP_TASK: "{0}先，冲四抓禁手", "{0} wins by a trap";
    THREATS_TASK: "{0}先，连续进攻取胜", "{0} wins by force";
    QUIET_TASK: "{0}先，做杀取胜", "{0} wins by a quiet move";
    HOLD_TASK: "{0}先，防住对方", "{0} must defend";
    DELAY_TASK: "{0}先，挡住眼前的威胁", "{0} must stop the immediate threat";
    STILL_LOSES: "眼前的威胁挡住了。不过对方还能接着进攻，这个局面没有找到守得住的下法。", "That stops the immediate threat. But the attack goes on, and no move was found that holds.";
    IMPROVE_TASK: "{0}先，找一手更好的", "{0} has a better move";
    VARIATIONS_TASK: "{0}先，走出正解", "{0} to find the answer";
    DETOUR_SLOWER: "这样也能赢，不过慢了。找找更快的下法。", "That wins too, but more slowly. Look for a quicker way.";
    DETOUR_OTHER_SHAPE: "这样也能赢，不过这道题练的是{0}。", "That wins too, but this puzzle practises “{0}”.";
    DETOUR_NOT_A_FOUR: "这样也能赢，不过这道题要每一手都成四。", "That wins too, but here every move must be a four.";
    LEFT_NO_MOVE: "对方已无处可下，成了和棋。", "The opponent has no move left, so it is a draw.";
    ESCAPE_OUT_OF_REACH: "对方挡在 {0} 之后，就做不到题目的要求了。", "After the block at {0}, the task cannot be done.";
    NOT_FIVE: "这一手没有连成五子，对方下在 {0}。", "That is not five, and the opponent plays {0}.";
    TAKE_BACK: "退一步", "Undo";
    KEEP_GOING: "对方挡住了，继续冲四。", "Blocked. Keep making fours.";
    KEEP_ATTACKING: "对方下在 {0}，继续进攻。", "The opponent plays {0}. Keep attacking.";
    LOOK_AT_OURS: "看看圈出的{0}。", "Look at your {0}.";
    LOOK_AT_THEIRS: "留意圈出的对方{0}。", "Watch the opponent's {0}.";
    PUNISHED: "这样下，对方从 {0} 开始就能取胜。", "Then the opponent wins, starting at {0}.";
    ESCAPE_NO_WIN_FOUND: "对方下在 {0}。这样下没有找到必胜的办法。", "The opponent plays {0}. No win found after that move.";
    ESCAPE_PUT_OFF: "冲四只是拖了一手：对方挡在 {0}，威胁还在。", "A four only puts it off: after the block at {0}, the threat is still there.";
    ESCAPE_UNCLEAR: "对方下在 {0}。这样能不能防住，没有算清。", "The opponent plays {0}. Whether that move holds could not be worked out.";
    ESCAPE_NO_BETTER: "对方下在 {0}。估计还有更好的下法。", "The opponent plays {0}. There seems to be a better move.";
    HELD_FIVE: "挡住了冲四。", "The four is blocked.";
    HELD_THREE: "活三挡住了，也没有找到对方别的胜法。", "The three is blocked, and no other win was found for the opponent.";
    HELD: "这样下，没有找到对方的胜法。", "No win was found for the opponent after that.";
    IMPROVED: "这一手估计比实战的好。", "That seems better than the move that was played.";
    PLAY_HERE: "下在 {0}。", "Play {0}.";
    SOLVED: "解开了！{0}", "Solved! {0}";
    SOLVED_BY_FIVE: "五子连成一排。", "Five in a row.";
    SOLVED_BY_FOURS: "有两个点可以成五，对方挡不过来。", "There are two ways to five, and only one can be blocked.";
    SOLVED_BY_TRAP: "黑棋要挡的点是禁手。", "The block is forbidden to Black.";
    SOLUTION_SHOWN: "这是一种解法。自己再走一遍？", "That is one solution. Try it yourself?";
    TRY_AGAIN: "退回再试", "Take it back";
    ESCAPE_OWN_FIVE: "对方抢先在 {0} 连成了五子。", "The opponent makes five first, at {0}.";
    ESCAPE_NOT_A_FOUR: "这一手不是冲四，对方可以腾出手下 {0}。", "That does not make a four, so the opponent is free to play {0}.";
    ESCAPE_COUNTER_FOUR: "对方挡在 {0} 的同时也成了四，先手丢了。", "The block at {0} makes a four too, and takes the initiative.";
    ESCAPE_FOURS_RUN_OUT: "对方挡在 {0} 之后，就没有连续冲四的胜法了。", "After the block at {0}, no sequence of fours wins.";
}
