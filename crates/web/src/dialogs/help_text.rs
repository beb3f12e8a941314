//! The help.

texts! {
    INDEX: "目录", "Index";
    OVERVIEW: "玩法概述", "How to play";
    OVERVIEW_PLAY: "两人各执黑白，黑棋先下，轮流把一颗棋子放到棋盘的交叉点上。横着、竖着、斜着都行，先把自己的五颗棋子连成一排的人赢。对手可以是电脑，也可以是身边的朋友。", "Black and White take turns putting one stone on an intersection, Black first. The first to get five in a row, horizontally, vertically or diagonally, wins. Play the computer, or a friend beside you.";
    OVERVIEW_RELAX: "战绩只留在你的浏览器里，给自己看看而已，输了不会失去什么。走错了就悔棋，想换个思路就重开；下完还可以复盘，看看胜负是在哪一手分出来的。", "Results stay in your browser and are only for your own interest; losing costs nothing. Undo a slip, restart on a whim, and review a finished game to see where it turned.";

    RULES: "规则一览", "The rules";
    RULES_NAME: "五子棋规则一览", "gomoku - the rules in brief";
    PREVIOUS_CARD: "上一页", "Previous card";
    NEXT_CARD: "下一页", "Next card";
    CARD_BOARD: "棋盘与棋子", "Board and stones";
    CARD_BOARD_TEXT: "纵横各 15 条线，交出 225 个点。棋子下在点上，不下在格子里；一旦落下就不再挪动，也不会被吃。五个小圆点帮你认位置，正中那个是天元。", "Fifteen lines each way make 225 points. Stones go on the points, not in the squares, and are never moved or captured. Five dots help you find your way; the middle one is the centre point.";
    CARD_TURNS: "黑先白后", "Black goes first";
    CARD_TURNS_TEXT: "第一手总是黑棋，此后一人一手，不能跳过。和电脑下时，谁执黑在大厅里选。棋盘旁亮起的一方就是该下的一方。", "Black makes the first move, then you alternate, and nobody may pass. Against the computer, choose who is Black in the lobby. The side that is lit beside the board is the one to move.";
    CARD_FIVE: "五连获胜", "Five wins";
    CARD_FIVE_TEXT: "五颗同色棋子紧挨着排成一条直线，对局马上结束，获胜的棋子会亮起绿色光圈。无禁手时，六颗以上也算赢。", "Five stones of one colour side by side in a straight line end the game at once, and get a green halo. In Freestyle, six or more win too.";
    CARD_DRAW: "和棋", "Draws";
    CARD_DRAW_TEXT: "棋盘填满了还没有人连成五子，就是和棋，在战绩里记一次「和」。有禁手时，如果黑棋只剩禁手点可下，也算和棋。", "If the board fills up without a five, the game is drawn and counted as such. In Renju it is also a draw when only forbidden points are left for Black.";
    CARD_DOUBLE_THREE: "三三禁手", "Double three";
    CARD_DOUBLE_THREE_TEXT: "先下的一方占便宜，所以「有禁手」规则限制黑棋：不能一手做出两个活三（三三），也不能一手做出两个四（四四，同在一条线上也算）。被堵住的三，或只能靠禁手点才成活四的三，都不算活三。禁手点标着红色 ×，点了也不会判负，只是下不上去。", "Going first is an advantage, so Renju limits Black: one move may not make two open threes (double three), nor two fours (double four, even in one line). A three that is blocked, or that could open only on a forbidden point, does not count. Forbidden points carry a red ×; trying one is refused, and does not lose.";
    CARD_OVERLINE: "长连禁手", "Overline";
    CARD_OVERLINE_TEXT: "有禁手时，黑棋要不多不少正好五颗才赢，会连成六颗以上的点不能下。不过只要这一手连成了五，同时出现别的禁手形状也照样获胜。白棋不受任何限制。", "In Renju, Black wins only with exactly five, and may not make six or more. A move that makes exactly five wins whatever else it makes. White has no limits.";
    CARD_UNDO: "悔棋", "Undo";
    CARD_UNDO_TEXT: "想悔几次都可以，战绩不受影响。对电脑会连它的应手一起收回，双人对战每次收回一手；电脑思考时请稍等。终局后也能悔棋，已记下的结果不变，接着下的算练习局。", "Undo as often as you like; results are not affected. Against the computer its reply goes too; with two players, one move at a time. Wait while the computer thinks. After the end you can still undo: the result stands, and the rest is practice.";
    CARD_RESUME: "续局", "Resuming";
    CARD_RESUME_TEXT: "每下一手都会自动保存，随时可以离开。回来时点大厅最上面的「继续上一局」，局面和用时都接得上。只保留最近的一局：另开新局或下完之后，它就不在了。", "Every move is saved, so leave whenever you like. “Continue last game” at the top of the lobby brings back the position and the time. Only the latest game is kept this way, until you finish it or start another.";

    CONTROLS: "怎么操作", "Controls";
    WANT: "想要", "To";
    HOW: "这样做", "Do this";
    DO_PLACE: "看落点", "Aim";
    DO_PLACE_HOW: "鼠标停在空点上，会浮现一颗半透明的棋子。", "Rest the mouse on a free point to see a faint stone.";
    DO_PREVIEW: "预览再落子", "Preview and place";
    DO_PREVIEW_HOW: "第一下是预览；再点它一次或点「确认落子」才算数，点「取消」可以放弃。", "The first tap previews. Tap it again or “Place” to play it, or “Cancel”.";
    DO_DIRECT: "一点就落子", "Place in one tap";
    DO_DIRECT_HOW: "在大厅或设置里关掉「落子先预览再确认」。", "Turn off “Preview a move, then confirm” in the lobby or the settings.";
    DO_UNDO_HOW: "顶部的「悔棋」，或 Z、U 键。", "“Undo” at the top, or Z or U.";
    DO_RESTART_HOW: "顶部的「重新开始」，或 R 键；没下完会先问你。", "“Restart” at the top, or R. It asks first in mid-game.";
    DO_LEAVE: "中途离开", "Leave";
    DO_LEAVE_HOW: "点「回大厅」，以后用「继续上一局」回来。", "“Lobby”; come back with “Continue last game”.";
    DO_KEYS: "用键盘下", "Use the keyboard";
    DO_KEYS_HOW: "方向键移动预览，回车或空格落子，Esc 取消，H 键给提示，再按一次给落点。", "Arrow keys move the preview, Enter or Space places it, Esc drops it, and H gives a hint, then its move.";
    DO_NUMBERS: "看落子次序", "See the order";
    DO_NUMBERS_HOW: "打开「棋子上显示手数」，红色数字是最新的一手。", "Turn on “Number the stones”. The latest number is red.";
    DO_OPPONENT: "挑对手", "Pick an opponent";
    DO_OPPONENT_HOW: "在大厅选「电脑难度」和「先后手」；「更多玩法」里有全部十五级。", "Choose the level and who is Black in the lobby. “More ways to play” has all fifteen rungs.";
    DO_RULE: "换规则", "Change the rule";
    DO_RULE_HOW: "在大厅选「无禁手」或「有禁手」；后者会用 × 标出黑棋的禁手点。", "Choose Freestyle or Renju in the lobby. Renju marks Black's forbidden points with ×.";
    DO_PACE: "让电脑慢一点", "Slow the computer";
    DO_PACE_HOW: "右上角「设置」里，把「电脑出牌节奏」调到较快或真实。", "In the settings at the top right, set its pace to Brisk or Lifelike.";
    DO_SOUND: "静音", "Mute";
    DO_SOUND_HOW: "右上角「设置」里关掉「声音」。", "Turn off “Sound” in the settings.";

    STUDY_TEXT: "「摆棋」是一张随便摆的棋盘：黑白都由你来下，电脑在旁边标出它想下的点和胜率。退回几手再下别处，就多出一个变化；每一手都可以写笔记。\n要照着书摆一道题，用「摆子」。第一次改动之后，它就会存进「棋谱」，直到你删除。\n点「出题」，这个局面就成了一道题，存在「练习」的「题集」里，可以发给别人或打印。", "Study is a board on which you play both sides, while the computer marks its best moves and their chances. Step back and play elsewhere to add a variation. Any move can have a note.\nTo lay out a problem from a book, use Set up. From your first edit, the study is kept under Records until you delete it.\n“Puzzle” makes the position a puzzle. It is kept in a set under Practice, to be sent or printed.";

    TERMS: "关键概念", "Key terms";
    DIAGRAM: "示意图", "Diagram";
    FIVE_TEXT: "同色五子排成不间断的直线，胜负就此分出。", "Five stones of one colour in an unbroken line. It wins the game.";
    OVERLINE_TEXT: "一排六子或更长。无禁手时算赢；有禁手时白棋算赢，黑棋不能下；恰好五连时双方都能下，但不算赢。", "Six or more in a row. It wins in Freestyle. In Renju it wins for White, and Black may not make it. In Exactly five it is legal, and wins nothing.";
    OPEN_FOUR_TEXT: "四子相连，两头都能成五。对方堵了一头，还有另一头。", "Four in a row that can become five at either end. Block one, and the other remains.";
    FOUR_TEXT: "差一子成五，而且只有一个点能成。对方别无选择，只能挡那里。", "One stone short of five, with just one point to make it. The opponent must block there.";
    OPEN_THREE_TEXT: "再添一子就是活四的三颗子，可以连着，也可以隔一个空。放着不管就要输。", "Three stones, solid or with a gap, that one more turns into an open four. Ignore it and you lose.";
    SPLIT_THREE_TEXT: "中间空一格的活三，最容易看漏。补上空就是活四；挡中间或两头都行。", "An open three with a gap, and the easiest to overlook. Filling the gap makes an open four. Block the gap or either end.";
    CLOSED_THREE_TEXT: "再添一子最多成冲四的三颗子。不急着防，却是连续进攻的材料。", "Three stones that can become a four but not an open one. No emergency, but fuel for an attack.";
    OPEN_TWO_TEXT: "再添一子就是活三的两颗子。开局时谁的活二多，谁的机会就多。", "Two stones that one more turns into an open three. Early on, more of them means more chances.";
    FOUR_THREE_TEXT: "一手棋既是冲四又是活三。对方忙着挡四，三就长成了活四。", "One move that makes a four and an open three. While the four is blocked, the three opens.";
    DOUBLE_THREE_TEXT: "一手棋做出两个活三，让对方顾此失彼。有禁手时黑棋不能下。", "One move that makes two open threes, too many to block. Forbidden to Black in Renju.";
    DOUBLE_FOUR_TEXT: "一手棋做出两个四，下一手必有一个成五。有禁手时黑棋不能下。", "One move that makes two fours, one of which will become five. Forbidden to Black in Renju.";
    FORBIDDEN_TEXT: "三三、四四、长连的总称，只在有禁手时约束黑棋，棋盘上画作红色 ×。", "A double three, double four or overline by Black in Renju. The board shows it as a red ×.";
    VCF_TEXT: "一个冲四接一个冲四，对方每手都只能挡，直到挡不住为止。高手会用它，也会防它。", "Four after four, each leaving one reply, until one cannot be stopped. Expert plays these, and guards against them.";
    QUIET_WIN_TEXT: "这一手既不是冲四也不是活三，却备好了四三或连续冲四。看着不急，其实非防不可。", "A move that is neither a four nor an open three, but sets up a four-three or continuous fours. It looks harmless, and must be answered.";
    THREATS_TEXT: "活三和冲四一个接一个，让对方一直忙着挡，直到出现挡不过来的一手。", "Open threes and fours, one after another, keep the opponent blocking until a move comes that is too much to block.";
    CENTRE_TEXT: "棋盘的中心 H8。四面八方都有余地，所以第一手多半下在这里。", "H8, the middle of the board. It has room on every side, so most games start there.";
    STARS_TEXT: "画着小圆点的 D4、L4、D12、L12 和天元。只是路标，没有特殊规则。", "The dots on D4, L4, D12, L12 and the centre. They are landmarks, with no rule of their own.";

    WAY_RUNGS: "十五级对手", "The fifteen rungs";
    WAY_RUNGS_TEXT: "电脑从 1 级到 15 级，入门是 3 级，普通是 6 级，高手是 15 级。在「更多玩法」或「我的进步」里可以选任何一级。", "The computer has rungs from 1 to 15. Easy is 3, Normal is 6 and Expert is 15. Choose any of them under More ways to play or My progress.";
    WAY_ADAPTIVE_TEXT: "选「自适应」，它会在每局开始前按你的胜负挑一级，让你大约赢一半，一局之内不变。用了提示或悔棋的胜局不会让它变强；眼看要输时重开，它会降低一点难度，那一局留在棋谱里，不计战绩。", "Adaptive picks a rung before each game from your results, so that you win about half, and keeps to it for that game. A win with hints or undo does not move it up. Restart a lost game and it eases off; that game stays in your records, and is not counted.";
    WAY_HANDICAP_TEXT: "弱的一方执黑，开局时已有两到四颗黑子在固定的点上，然后白棋先走。差得不多让两子，差得远就让三子、四子。让子局可以复盘和分享，不计战绩。", "The weaker side is Black, and has two to four stones on fixed points before White moves. Two suit a small gap, and more a wide one. Such games can be reviewed and shared, but are not counted.";
    WAY_EXACTLY_FIVE_TEXT: "没有禁手，但双方都要正好五颗才赢。六颗以上可以下，只是不算赢。", "Nothing is forbidden, but either side needs exactly five. Six or more may be played, and win nothing.";
    WAY_EVEN_TEXT: "空棋盘上先下的一方占便宜。这种开局由电脑先摆好两黑两白，它估计双方机会相当，然后黑棋接着下。每局都不一样。", "On an empty board the first player is ahead. Here the computer lays two stones of each colour that it finds even, and Black plays on. They differ every game.";
    WAY_NAMED_TEXT: "第一手在天元，第二手紧挨着它，第三手离天元不超过两格，这样共有 26 种开局，各有名字。选一种，前三手就已摆好，轮到白棋。选「随机」时，不会抽到必胜的开局。", "A first stone in the centre, a second beside it and a third within two lines of the centre make 26 openings, each with a name. Pick one, and those three are down with White to move. Random never picks a forced win.";
    WAY_SWAP2_TEXT: "好比一人切蛋糕，另一人先挑，所以开局方要摆得尽量公平。\n① 开局方在任意位置摆黑、白、黑三子。\n② 对方选执黑或执白；也可以再摆白、黑两子，改由开局方选。\n③ 颜色定下后白棋走，照常下完。", "One cuts the cake and the other chooses, so the opener does best to be fair.\n1. The opener places Black, White and Black anywhere.\n2. The other takes either colour, or adds White and Black and lets the opener choose.\n3. White moves, and play goes on as usual.";
    WAY_TWO_FIFTHS_TEXT: "只用于有禁手。\n① 开局方摆出 26 种开局之一。\n② 对方选执黑或执白，白棋下第四手。\n③ 黑方为第五手提出两个点。两个点不能互相对称：比如四颗棋子左右对称时，左右两边相应的点算同一手。\n④ 白方留下其中一个，再下第六手。", "Under Renju only.\n1. The opener lays one of the 26 openings.\n2. The other takes either colour, and White plays move 4.\n3. Black offers two fifth moves. They must not mirror each other: if the four stones are symmetric, matching points on the two sides count as one move.\n4. White keeps one, and plays move 6.";
}
