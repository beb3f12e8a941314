//! The words that more than one feature uses.

texts! {
    TITLE: "五子棋", "Gomoku";
    VERSUS_FRIEND: "双人对战", "Two players";
    EASY: "入门", "Easy";
    NORMAL: "普通", "Normal";
    EXPERT: "高手", "Expert";
    ADAPTIVE: "自适应", "Adaptive";
    RUNG: "第 {0} 级", "Rung {0}";
    MORE: "更多玩法", "More ways to play";
    RULE: "规则", "Rule";
    FREESTYLE: "无禁手", "Freestyle";
    RENJU: "有禁手", "Renju";
    STANDARD: "恰好五连", "Exactly five";
    PREVIEW_FIRST: "落子先预览再确认", "Preview a move, then confirm";
    SHOW_NUMBERS: "棋子上显示手数", "Number the stones";
    CONTINUE: "继续上一局", "Continue last game";
    CONTINUE_PRACTICE: "继续练习局", "Continue practice";
    STUDY: "摆棋", "Study";
    WINS: "胜", "Won";
    LOSSES: "负", "Lost";
    DRAWS: "和", "Draw";
    BLACK_WINS_COLUMN: "黑胜", "Black";
    WHITE_WINS_COLUMN: "白胜", "White";
    CLEAR_TALLY: "清空战绩", "Clear results";
    CLEAR: "清空", "Clear";
    TO_LOBBY: "回大厅", "Lobby";
    UNDO: "悔棋", "Undo";
    RESTART: "重新开始", "Restart";
    HINT: "提示", "Hint";
    HELP: "帮助", "Help";
    SETTINGS: "设置", "Settings";
    CLOSE: "关闭", "Close";
    CANCEL: "取消", "Cancel";
    CONFIRM_MOVE: "确认落子", "Place";
    PLACE_DIRECTLY: "以后直接落子", "Skip previews";
    BLACK: "黑棋", "Black";
    WHITE: "白棋", "White";
    YOU: "你", "You";
    FIRST_FRIEND: "玩家甲", "Player A";
    SECOND_FRIEND: "玩家乙", "Player B";
    COMPUTER: "电脑", "Computer";
    COMPUTER_IN_RECORD: "电脑（{0}）", "Computer ({0})";
    PLAYER: "玩家", "Player";
    THINKING: "思考中", "Thinking";
    MOVES_PLAYED: "{0} 手", "{0} move{0s}";
    PLAYS_COLOR: "执{0}", "as {0}";
    BLACK_SHORT: "黑", "Black";
    WHITE_SHORT: "白", "White";
    PRACTICE_GAME: "练习局", "Practice game";
    REFUSED: "{0} 是{1}，黑棋不能下", "Black may not play {0}: {1}";
    WHY_FORBIDDEN: "什么是禁手？", "Why is it forbidden?";
    DOUBLE_THREE_FOUL: "三三禁手", "double three";
    DOUBLE_FOUR_FOUL: "四四禁手", "double four";
    OVERLINE_FOUL: "长连禁手", "overline";
    YOU_WIN: "你赢了", "You win";
    COMPUTER_WINS: "电脑赢了", "The computer wins";
    COLOR_WINS: "{0}获胜", "{0} wins";
    UNFINISHED: "未下完", "Unfinished";
    DRAW: "和棋", "Draw";
    VERSUS: "{0} 对 {1}", "{0} vs {1}";
    OPENING_NAMED: "{0}局", "{0} opening";
    BOARD: "棋盘", "Board";
    BLACK_STONE: "黑子", "black stone";
    WHITE_STONE: "白子", "white stone";
    EMPTY_POINT: "空", "empty";
    FORBIDDEN_POINT: "禁手点", "forbidden";
    OUTLINED: "已圈出", "outlined";
    SUGGESTED: "推荐", "suggested";
    MISTAKE_POINT: "问题手", "mistake";
    CANDIDATE: "电脑第 {0} 选", "computer's choice {0}";
    BRANCH: "有变化", "variation";
    LINE_STEP: "变化第 {0} 步", "step {0} of the line";
    ENGLISH: "English", "English";
    WORKER_NOT_LOADED: "电脑棋手没能加载，棋局还在。", "The computer could not be loaded. Your game is safe.";
    WORKER_CRASHED: "电脑棋手出错了，棋局还在。", "The computer crashed. Your game is safe.";
    WORKER_STALLED: "电脑棋手没有响应，棋局还在。", "The computer is not responding. Your game is safe.";
    READER_FAILED: "读取程序没能运行，请检查网络。", "The reader could not be run. Check your connection.";
    RETRY: "重试", "Try again";

    USUAL_START: "常规", "Standard";
    HANDICAP: "让子", "Handicap";
    HANDICAP_OF: "让 {0} 子", "{0}-stone handicap";
    EVEN_START: "均衡开局", "Even opening";
    NAMED_START: "指定开局", "Named opening";
    SWAP2: "Swap2", "Swap2";
    TWO_FIFTHS: "三手交换 · 五手两打", "Renju swap";
    OPENING_NAMES: "寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星 长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星",
        "Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei";
    OPENER: "开局方", "Opener";
    RESPONDER: "应对方", "Responder";

    PRACTICE: "练习", "Practice";
    TODAY: "每日一题", "Today's puzzle";
    MY_PROGRESS: "我的进步", "My progress";
    PLAY_AGAIN: "再来一局", "Play again";
    TRY_OPPONENT: "试试{0}？", "Try {0}?";
    ABOUT_TERM: "什么是{0}？", "Explain: {0}";
    SHOW_SOLUTION: "看答案", "Solution";
    REMOVE_PUZZLE: "移除这题", "Remove this puzzle";

    READ_PICTURE: "识别图片", "Read a picture";
    TAKE_PHOTO: "拍照识别", "Take a photo";
    SETS: "题集", "Puzzle sets";
    COMPOSE: "出题", "Compose";
    PRINT: "打印", "Print";

    RECORDS: "棋谱", "Records";
    DELETE: "删除", "Delete";
    CANNOT_OPEN: "无法打开：{0}", "Could not open it: {0}";
    IS_BACKUP: "这是一份五子棋备份，不是棋谱。恢复会把它并入这里的数据，并换成它的设置。", "This is a Gomoku backup, not a record. Restoring merges it with what is here, and takes its settings.";
    RULE_ASSUMED: "棋谱没有写明规则，暂按{0}处理。", "The record names no rule, so {0} is assumed.";
    DELETE_BRANCH: "删除分支", "Delete branch";
    READING: "正在读取…", "Reading…";

    REVIEW: "复盘", "Review";
    PLAY_FROM_HERE: "从这里再下", "Play on";
    TO_START: "回到开局", "Go to the start";
    PREVIOUS_MOVE: "上一手", "Previous move";
    NEXT_MOVE: "下一手", "Next move";
    TO_END: "跳到终局", "Go to the end";
    MOVE_LIST: "着法", "Moves";
    ANALYSING: "分析中", "Analysing";
    MOVE_NAMED: "第 {0} 手 {1} {2}", "Move {0}, {1} {2}";
    IN_LINE: "变化 {0} / {1}", "Line {0} / {1}";
    SHARE: "分享", "Share";

    SHOW_MORE: "显示更多", "Show more";
    COPY_LINK: "复制链接", "Copy link";
    COPIED: "已复制。", "Copied.";
    COPY_BY_HAND: "浏览器不允许自动复制，请手动复制选中的文字。", "The browser does not allow copying. Please copy the selected text.";

    LEANS_NOTE: "优劣是有禁手、五手两打下的传统看法。", "The verdicts are traditional, for Renju with two fifth moves.";
    DONE: "完成", "Done";

    FOUR_UNSTOPPABLE: "对方有不止一个点可以成五，已经挡不住了。", "The opponent has more than one way to five, and cannot be stopped.";
    BLOCK_FORBIDDEN: "唯一能挡的 {0} 是{1}，黑棋挡不住了。", "The only block, {0}, is forbidden ({1}), so Black cannot stop the five.";
}
