//! The words of 棋谱, importing and sharing.

pub use crate::text::*;

texts! {
    MY_GAMES: "我的对局（{0}）", "My games ({0})";
    NO_GAMES: "下完的对局，和下了十手以上的对局，都会留在这里。", "Games that you finish, or leave after ten moves, are kept here.";
    ALL_GAMES: "全部对局", "All games";
    MY_STUDIES: "我的摆棋（{0}）", "My studies ({0})";
    UNTITLED: "未命名", "Untitled";
    RENAME: "改名", "Rename";
    NEW_NAME: "新名字", "New name";
    OPPONENT: "对手", "Opponent";
    ENDING: "结果", "Result";
    ANY: "全部", "All";
    OTHER_RUNGS: "自选", "Other";
    FRIEND: "双人", "Friend";
    NONE_PASS: "没有这样的对局。", "No games match.";
    SO_MANY_PASS: "找到 {0} 局", "{0} game{0s} found";
    IMPORT: "导入棋谱", "Import a record";
    PASTE_HERE: "粘贴着法（如 h8 i9 j10）、链接或 SGF", "Paste moves (such as h8 i9 j10), a link or SGF";
    OPEN_TEXT: "打开", "Open";
    PICK_FILE: "选择文件", "Choose a file";
    IMPORT_NOTE: "支持 SGF、RenLib（.lib）、.pos、psq、文本文件和棋盘的图片，也可以直接拖进来或粘贴。", "SGF, RenLib (.lib), .pos, psq and text files work, as do pictures of a board. You can also drop or paste one here.";
    CHOOSE_GAME: "共有 {0} 局，请选一局", "There are {0} games. Choose one";
    OPEN_AS_SET: "作为题集打开", "Open as a puzzle set";
    CHECK_READING: "跳过了一些文字，请核对", "Some text was skipped. Please check";
    RULE_READ: "规则：{0}", "Rule: {0}";
    AS_READ: "读到的棋局", "The game as it was read";
    SKIPPED_LINES: "这 {0} 行里，不是着法的字没有读：", "Text other than moves was skipped in {0} line{0s}:";
    SKIPPED_LINE: "第 {0} 行：{1}", "Line {0}: {1}";
    OPEN_REVIEW: "没问题，打开复盘", "Looks right. Review it";
    ONLY_MAIN_LINE: "只读出了主线", "Only the main line could be read";
    IN_A_VARIATION: "变化里：{0}", "In a variation: {0}";
    OPEN_MAIN_LINE: "只打开主线", "Open the main line alone";
    OPENS_AS_STUDY: "主线 {0} 手，在摆棋里打开", "{0} move{0s} in its main line. It opens as a study";
    GAME_NUMBER: "第 {0} 局", "Game {0}";
    FILE_UNREADABLE: "读不到这个文件。", "the file cannot be read.";
    RESTORE_IT: "恢复这份备份", "Restore this backup";

    COPY_MOVES: "复制着法", "Copy moves";
    SAVE_SGF: "保存 SGF", "Save SGF";
    SAVE_PICTURE: "保存图片", "Save picture";
    HOLDS_MOVES: "{0} 手", "{0} move{0s}";
    HOLDS_PICTURE: "到第 {0} 手的局面", "Up to move {0}";
    HOLDS_ALL: "全部着法", "All moves";
    HOLDS_ALL_AND_NOTES: "全部着法和笔记", "All moves and notes";
    WITHOUT_VARIATIONS: "\n不含其他变化", "\nNo other lines";
    WITHOUT_NOTES: "\n不含笔记", "\nNo notes";
    WITHOUT_EITHER: "\n不含其他变化和笔记", "\nNo other lines or notes";
    WITHOUT_COMPUTER_LINE: "\n不含电脑的 {0} 手", "\nWithout the computer's {0}";
    TRIED_NOT_SHARED: "棋盘上不属于棋谱的 {0} 手不会被分享。", "Left out: {0} move{0s} on the board that the record does not have.";
    FILE_SAVED: "已交给浏览器下载。", "Your browser is downloading it.";
    FILE_NOT_SAVED: "没能生成文件。", "The file could not be made.";
    PRINT_RECORD: "打印棋谱", "Print the record";
    PICTURE_STYLE: "样式", "Style";
    WOOD: "木色", "Wood";
    BLACK_AND_WHITE: "黑白", "Black & white";
    PICTURE_PART: "范围", "Part";
    WHOLE_BOARD: "全盘", "Whole";
    CROPPED: "局部", "Cropped";
    NUMBERS: "手数", "Numbers";
    NUMBERS_FROM: "第 {0} 手起", "From move {0}";
    NO_NUMBERS: "不标", "None";
    RENUMBER: "从 1 重新编号", "Number them from 1";
    CAPTION: "说明文字", "Caption";
    CAPTION_PROMPT: "说明文字（可不填）", "A caption, if you like";
    SAVE_PNG: "存为 PNG", "Save PNG";
    SAVE_SVG: "存为 SVG", "Save SVG";
    SAVE_GIF: "GIF 动图", "Save GIF";
    MAKING_GIF: "正在生成动图", "Making the GIF";
    PICTURE: "棋谱图片", "A picture of the game";
    HOLD_PICTURE: "长按图片即可保存或转发。", "Press and hold the picture to save or send it.";
    LINK_IS_LOCAL: "这个页面开在本地地址上，别人打不开链接，所以改用着法。", "This page is on a local address, which others cannot open, so here are the moves instead. ";

    NO_DOWNLOADS: "微信里不能下载文件，所以改用文字。想要文件，请点右上角「…」，选「在浏览器打开」。", "WeChat cannot download files, so here is the text instead. For a file, tap “…” at the top right and open this page in a browser. ";
}
