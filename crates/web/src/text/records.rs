//! 棋谱, and why a record cannot be read.

use records::Refusal;
use rules::{Color, IllegalGame, IllegalMove};

use super::{
    names::{foul, short_color},
    wording::texts,
};

texts! {
    RECORDS: "棋谱", "Records";
    MY_GAMES: "我的对局（{0}）", "My games ({0})";
    NO_GAMES: "下完的对局会留在这里。", "Games that you finish are kept here.";
    SHOW_MORE: "显示更多", "Show more";
    DELETE: "删除", "Delete";
    DELETE_GAME: "删除棋谱", "Delete record";
    DELETE_ASK: "删除后无法找回，战绩不变。", "It cannot be brought back. Your results stay as they are.";
    IMPORT: "导入棋谱", "Import a record";
    PASTE_HERE: "粘贴着法（如 h8 i9 j10）、链接或 SGF", "Paste moves (such as h8 i9 j10), a link or SGF";
    OPEN_TEXT: "打开", "Open";
    PICK_FILE: "选择文件", "Pick a file";
    IMPORT_NOTE: "支持 SGF、psq 和文本文件，也可以直接拖进来。", "SGF, psq and text files work. You can also drop one here.";
    CHOOSE_GAME: "文件里有 {0} 局，请选一局", "There are {0} games. Choose one";
    GAME_NUMBER: "第 {0} 局", "Game {0}";
    CANNOT_OPEN: "无法打开：{0}", "Cannot open it: {0}";
    FILE_UNREADABLE: "读不到这个文件。", "the file cannot be read.";
    TOO_LARGE: "棋谱超过 8 MB。", "the record is larger than 8 MB.";
    TOO_DEEP: "变化嵌套超过 1000 层。", "variations are nested deeper than 1,000.";
    NO_MOVES: "没有找到着法。", "no moves were found.";
    CUT_SHORT: "棋谱不完整。", "the record is cut short.";
    BOARD_SIZE: "棋盘是 {0}，这里只支持 15x15。", "the board is {0}, and only 15x15 is supported.";
    SET_UP_STONES: "不支持预先摆放的棋子（{0}）。", "set-up stones ({0}) are not supported.";
    PASS: "第 {0} 手是停一手，这里不支持。", "move {0} is a pass, which is not supported.";
    OFF_BOARD: "第 {0} 手 {1} 不在棋盘上。", "move {0}, {1}, is off the board.";
    UNREADABLE_MOVE: "第 {0} 手 {1} 无法识别。", "move {0}, {1}, cannot be read.";
    WRONG_COLOR: "第 {0} 手的颜色不对，可能漏了一手或没有按次序写。", "move {0} has the wrong colour; a move may be missing or out of turn.";
    WRONG_NUMBER: "第 {0} 手的序号写成了 {1}，可能漏了一手。", "move {0} is numbered {1}; a move may be missing.";
    TITLE_OR_MOVES: "分不清第 {0} 行是标题还是着法，请删掉它或只留着法。", "line {0} may be a title or moves; remove it, or leave only its moves.";
    REMARK_OR_MOVE: "分不清第 {0} 手 {1} 是着法还是评注，请把评注放进括号或删掉。", "move {0}, {1}, may be part of a remark; put the remark in brackets, or remove it.";
    OCCUPIED: "第 {0} 手 {1} 已经有棋子了。", "move {0}, {1}, is occupied.";
    FOUL_MOVE: "第 {0} 手 {1} 是{2}。", "move {0}, {1}, is forbidden ({2}).";
    AFTER_THE_END: "第 {0} 手 {1} 下在对局结束之后。", "move {0}, {1}, comes after the end of the game.";
    UNKNOWN_RULE: "链接里的规则应为 freestyle 或 renju。", "the link's rule must be freestyle or renju.";
    READING: "正在读取…", "Reading…";
}

pub fn refusal(refusal: &Refusal) -> String {
    let cause = match refusal {
        Refusal::TooLarge => TOO_LARGE.to_string(),
        Refusal::TooDeep => TOO_DEEP.to_string(),
        Refusal::NoMoves => NO_MOVES.to_string(),
        Refusal::CutShort => CUT_SHORT.to_string(),
        Refusal::BoardSize(size) => BOARD_SIZE.with(&[size]),
        Refusal::SetUpStones(property) => SET_UP_STONES.with(&[property]),
        Refusal::Pass(number) => PASS.with(&[number]),
        Refusal::OffBoard(number, written) => OFF_BOARD.with(&[number, written]),
        Refusal::Unreadable(number, written) => UNREADABLE_MOVE.with(&[number, written]),
        Refusal::WrongColor(number) => WRONG_COLOR.with(&[number]),
        Refusal::WrongNumber(number, written) => WRONG_NUMBER.with(&[number, written]),
        Refusal::RemarkOrMove(number, written) => REMARK_OR_MOVE.with(&[number, written]),
        Refusal::TitleOrMoves(line) => TITLE_OR_MOVES.with(&[line]),
        Refusal::Illegal(IllegalGame { number, point, why }) => match why {
            IllegalMove::Occupied => OCCUPIED.with(&[number, point]),
            IllegalMove::Forbidden(forbidden) => {
                FOUL_MOVE.with(&[number, point, &foul(forbidden.foul)])
            }
            IllegalMove::GameOver => AFTER_THE_END.with(&[number, point]),
        },
    };
    CANNOT_OPEN.with(&[&cause])
}

/// A record's title and players, each after a dot.
pub fn names(title: &str, [black, white]: &[String; 2]) -> String {
    let label = |color| format!("{}: ", short_color(color));
    let parts =
        [(String::new(), title), (label(Color::Black), black), (label(Color::White), white)];
    let named = parts.into_iter().filter(|(_, name)| !name.trim().is_empty());
    named.map(|(label, name)| format!(" · {label}{}", clipped(name, 60))).collect()
}

/// A record may hold megabytes of text, which would stall the page.
pub fn clipped(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
