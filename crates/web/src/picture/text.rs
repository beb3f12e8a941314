//! The words of 识别图片.

pub use crate::text::*;

texts! {
    PICTURE_INTRO: "截图、书上的棋图、从正上方拍的棋盘都可以，也可以把图片拖进来或粘贴。图片只在这台设备上识别，不会上传。", "A screenshot, a diagram in a book or a photo from above will do. You can also drop or paste one. It is read on this device, and never uploaded.";
    RECOGNISING: "正在识别…", "Reading the picture…";
    FILE_UNREADABLE: "读不到这个文件。", "The file cannot be read.";
    FILE_TOO_LARGE: "图片文件超过 64 MB，请先缩小。", "The file is over 64 MB. Make it smaller first.";
    NOT_A_PICTURE: "这不是 PNG、JPEG、WebP 或 GIF 图片。别的格式（如 HEIC）可以先截个屏。", "This is not a PNG, JPEG, WebP or GIF picture. For another format, such as HEIC, take a screenshot of it.";
    DAMAGED: "图片已损坏，或者不完整。", "The picture is damaged or cut short.";
    TOO_MANY_PIXELS: "图片超过 5000 万像素，请先缩小。", "The picture has more than 50 megapixels. Make it smaller first.";
    NO_BOARD: "图片里没有找到棋盘。", "No board was found in the picture.";
    OTHER_SIZE: "图片里的棋盘是 {0}×{1}，这里只支持 15×15。", "The board in the picture is {0}×{1}, and only 15×15 is supported.";
    THE_PICTURE: "原图", "The picture";
    STRAIGHTENED: "摆正后的原图", "The picture, straightened";
    CLOSE_UP: "原图里的 {0}", "{0} in the picture";

    STONES_READ: "黑 {0} 子，白 {1} 子", "{0} black and {1} white";
    CHECK_IT: "请对照原图核对。点一下棋盘上的点，就在空、黑、白之间换。", "Check it against the picture. A tap on a point changes it: empty, black, white.";
    DOUBTS: "还有 {0} 处没看清，已用红圈标出。", "Unclear, and ringed in red: {0} point{0s}.";
    CHECK_DOUBTS: "逐个核对", "Go through them";
    WHAT_IS_THERE: "这一点", "This point";
    UNCLEAR_POINT: "{0} 没看清", "{0} is unclear";
    NOTHING: "空", "Empty";
    NUMBER: "手数", "Number";
    NO_NUMBER: "无", "None";
    THATS_RIGHT: "没错", "Right";
    NEXT_DOUBT: "下一处", "Next";
    WHOSE_TURN: "轮到", "To move";
    TURN_BY_NUMBERS: "按手数，轮到{0}。", " By the numbers, {0} is to move.";
    AS_GAME: "手数连成了一局 {0} 手的棋。", "The numbers make a game of {0} move{0s}.";
    AS_SET_UP_AND_MOVES: "带手数的 {0} 子是着法，其余是摆好的棋子。", "The {0} numbered stone{0s} will be moves, and any others are set up.";
    NUMBER_MISSING: "手数里缺 {0}。不改的话，只打开局面。", "Number {0} is missing. As it is, only the position will open.";
    NUMBER_REPEATED: "手数 {0} 出现了不止一次。不改的话，只打开局面。", "Number {0} occurs more than once. As it is, only the position will open.";
    NUMBER_SAME_COLOR: "第 {0} 手和上一手同色。不改的话，只打开局面。", "Number {0} has the colour of the one before. As it is, only the position will open.";
    DROP_NUMBERS: "不要手数", "Drop the numbers";
    PLACE_IT: "图里只有棋盘的一部分，看不出它在哪里。请把它移到正确的位置。", "The picture shows a part of the board, and not which. Move it to its place.";
    PLACED_BY_EDGES: "图里只有棋盘的一部分，已按边线放好。", "The picture shows a part of the board, which was placed by its edges.";
    LEFT: "左移", "Left";
    UP: "上移", "Up";
    DOWN: "下移", "Down";
    RIGHT: "右移", "Right";
    OPEN_REVIEW: "没问题，打开复盘", "Looks right. Review it";
    OPEN_STUDY: "没问题，打开摆棋", "Looks right. Study it";

    ADJUST_CORNERS: "调整四角", "Adjust the corners";
    MARK_BOARD: "自己框出棋盘", "Mark the board myself";
    CORNERS_NOTE: "把四个圆圈拖到棋盘最外面的四个交叉点上；棋子下在格子里的，就拖到四角格子的中心。选中圆圈后也可以用方向键。", "Drag the four rings onto the outermost points, or the middles of the corner cells if stones stand in cells. The arrow keys move a focused ring too.";
    CORRECTIONS_GO: "重新识别会丢掉你改过的点。", "Reading again undoes your corrections.";
    TOP_LEFT: "左上角", "Top left corner";
    TOP_RIGHT: "右上角", "Top right corner";
    BOTTOM_RIGHT: "右下角", "Bottom right corner";
    BOTTOM_LEFT: "左下角", "Bottom left corner";
    COLUMNS: "竖线", "Columns";
    ROWS: "横线", "Rows";
    ROTATE: "顺时针转 90°", "Turn clockwise";
    READ_AGAIN: "重新识别", "Read again";
}
