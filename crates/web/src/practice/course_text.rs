//! 入门课, in words that a child of seven can read.

use app::practice::Unit;

use crate::text::Text;

texts! {
    COURSE: "入门课", "First lessons";
    COURSE_NOTE: "从没下过也能学会，每课一分钟。", "For complete beginners. Each takes a minute.";
    UNIT_NAMED: "第 {0} 课 {1}", "Lesson {0}: {1}";
    PREVIOUS_UNIT: "上一课", "Previous lesson";
    NEXT_UNIT: "下一课", "Next lesson";
    SKIP_UNIT: "跳过这课", "Skip this lesson";
    GO_ON: "继续", "Continue";
    GO_PLAY: "和第 1 级下一盘", "Play rung 1";
    LEARNT: "学过了", "done";
    YOU_ARE: "你是{0}", "You are {0}";
    OOPS: "哎呀，再试一次吧。", "Oops! Have another go.";
    THEY_WIN: "这样{0}会赢。再试一次吧。", "That way {0} wins. Have another go.";
    NO_FOUR: "这一手不是冲四。", "That move does not make a four.";
    ANOTHER_WAY: "这样也能赢！再试试这一课的下法。", "That wins too! Now try it this lesson's way.";

    FIVE: "连成五子", "Five in a row";
    FIVE_1: "五颗连成一排就赢。下在小圆圈上！", "Five in a row wins. Play on the small ring!";
    FIVE_2: "斜着也行。少了哪一颗？", "Diagonals count too. Which stone is missing?";
    FIVE_DONE: "连成五颗，赢啦！", "Five in a row. You win!";
    BLOCK_FOUR: "挡住冲四", "Block a four";
    BLOCK_FOUR_1: "白棋有四颗了，快挡住！", "White has four. Block it!";
    BLOCK_FOUR_2: "中间有空也危险。挡哪里？", "A gap is dangerous too. Where do you block?";
    BLOCKED: "挡住了！", "Blocked!";
    OPEN_THREE: "活三", "Open three";
    OPEN_THREE_1: "三颗连着，两头都空，叫活三。再连一颗！", "Three in a row with free ends is an open three. Add one more!";
    OPEN_THREE_2: "白棋有活三，快挡住一头！", "White has an open three. Block one end!";
    OPEN_FOUR_DONE: "活四！两头都能连成五颗，白棋挡不过来。", "An open four! Both ends make five, and White can block only one.";
    SPLIT_THREE: "跳三", "Split three";
    SPLIT_THREE_1: "中间空一格，叫跳三。把空补上！", "With a gap, it is a split three. Fill the gap!";
    SPLIT_THREE_2: "白棋有跳三，也要挡！", "White has a split three. Block that too!";
    WHICH_END: "挡哪一头", "Which end?";
    WHICH_END_1: "挡在白棋多的那一头。", "Block the end where White has more stones.";
    WHICH_END_2: "这次挡哪一头？", "Which end this time?";
    WHICH_END_DONE: "对！一颗棋子挡住了两条线。", "Yes! One stone blocks two lines.";
    DOUBLE_THREE: "三三", "Double three";
    DOUBLE_THREE_1: "两颗连着、两头都空，叫活二。下在两个活二相交的地方！", "Two in a row with free ends is an open two. Play where two of them cross!";
    DOUBLE_THREE_2: "白棋想做两个活三。拦住它！", "White wants two open threes. Stop that!";
    THREE_IS_LEFT: "还有一个活三。把它连成四颗！", "One open three is left. Make it four!";
    FOUR_THREE: "四三", "Four-three";
    FOUR_THREE_1: "一头被挡住的三叫眠三。下一颗，同时做出冲四和活三！", "A three with one end blocked is closed. Make a four and an open three at once!";
    FOUR_THREE_2: "这次自己找：四三在哪里？", "Now find it yourself: where is the four-three?";
    VCF: "连续冲四", "Four after four";
    VCF_1: "你冲四，白棋就得挡。先冲下面那条线！", "White must block every four. Start with the lower line!";
    VCF_2: "这次自己找：先冲哪个四？", "Now find it yourself: which four comes first?";
    KEEP_ON: "白棋挡住了。接着连成四颗！", "Blocked. Make another four!";
    FORBIDDEN: "禁手", "Forbidden moves";
    FORBIDDEN_1: "选「有禁手」时，黑棋不能下三三。点一下红色的 ×。", "In Renju, Black may not make a double three. Tap the red ×.";
    FORBIDDEN_1_DONE: "下不上去吧？黑棋也不能一手做两个四，不能连成六颗。", "See? It is not allowed. Black also cannot make two fours at once, or six in a row.";
    FORBIDDEN_2: "换你下白棋。冲四，让黑棋只能挡在 × 上！", "Now you are White. Make a four that only the × can block!";
    FORBIDDEN_2_DONE: "黑棋不能挡，你赢啦！", "Black is not allowed to block there. You win!";
    UNSTOPPABLE: "白棋挡不过来，你赢啦！", "White cannot block everything. You win!";
}

/// Its name, and for each step what to do and what is said when that is done.
pub fn words_of(unit: Unit) -> (Text, [(Text, Text); 2]) {
    match unit {
        Unit::Five => (FIVE, [(FIVE_1, FIVE_DONE), (FIVE_2, FIVE_DONE)]),
        Unit::BlockFour => (BLOCK_FOUR, [(BLOCK_FOUR_1, BLOCKED), (BLOCK_FOUR_2, BLOCKED)]),
        Unit::OpenThree => (OPEN_THREE, [(OPEN_THREE_1, OPEN_FOUR_DONE), (OPEN_THREE_2, BLOCKED)]),
        Unit::SplitThree => {
            (SPLIT_THREE, [(SPLIT_THREE_1, OPEN_FOUR_DONE), (SPLIT_THREE_2, BLOCKED)])
        }
        Unit::WhichEnd => {
            (WHICH_END, [(WHICH_END_1, WHICH_END_DONE), (WHICH_END_2, WHICH_END_DONE)])
        }
        Unit::DoubleThree => {
            (DOUBLE_THREE, [(DOUBLE_THREE_1, UNSTOPPABLE), (DOUBLE_THREE_2, BLOCKED)])
        }
        Unit::FourThree => (FOUR_THREE, [(FOUR_THREE_1, UNSTOPPABLE), (FOUR_THREE_2, UNSTOPPABLE)]),
        Unit::Vcf => (VCF, [(VCF_1, UNSTOPPABLE), (VCF_2, UNSTOPPABLE)]),
        Unit::Forbidden => {
            (FORBIDDEN, [(FORBIDDEN_1, FORBIDDEN_1_DONE), (FORBIDDEN_2, FORBIDDEN_2_DONE)])
        }
    }
}
