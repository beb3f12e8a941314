//! 棋谱, and why a record cannot be read.

use play::BadLink;
use records::{Fault, Format, Refusal};
use rules::{BadSetup, Color, IllegalGame, IllegalMove};

use super::{
    names::{foul, short_color},
    wording::{Text, texts},
};

texts! {
    RECORDS: "棋谱", "Records";
    MY_GAMES: "我的对局（{0}）", "My games ({0})";
    NO_GAMES: "下完的对局会留在这里。", "Games that you finish are kept here.";
    SHOW_MORE: "显示更多", "Show more";
    DELETE: "删除", "Delete";
    DELETE_GAME: "删除棋谱", "Delete record";
    DELETE_ASK: "删除后无法找回，战绩不变。", "It cannot be brought back. Your results stay as they are.";
    MY_STUDIES: "我的摆棋（{0}）", "My studies ({0})";
    RENAME: "改名", "Rename";
    NEW_NAME: "新名字", "New name";
    DELETE_STUDY: "删除摆棋", "Delete study";
    DELETE_STUDY_ASK: "它的变化和笔记会一起删除，无法找回。", "Its variations and notes go with it, and cannot be brought back.";
    OPPONENT: "对手", "Opponent";
    ENDING: "结果", "Result";
    ANY: "全部", "All";
    OTHER_RUNGS: "自选", "Other";
    FRIEND: "双人", "Friend";
    NONE_PASS: "没有这样的对局。", "There is no such game.";
    SO_MANY_PASS: "找到 {0} 局", "{0} game{0s} found";
    IMPORT: "导入棋谱", "Import a record";
    PASTE_HERE: "粘贴着法（如 h8 i9 j10）、链接或 SGF", "Paste moves (such as h8 i9 j10), a link or SGF";
    OPEN_TEXT: "打开", "Open";
    PICK_FILE: "选择文件", "Pick a file";
    IMPORT_NOTE: "支持 SGF、RenLib（.lib）、.pos、psq 和文本文件，也可以直接拖进来。", "SGF, RenLib (.lib), .pos, psq and text files work. You can also drop one here.";
    CHOOSE_GAME: "共有 {0} 局，请选一局", "There are {0} games. Choose one";
    CHECK_READING: "跳过了一些文字，请核对", "Some text was skipped. Please check";
    RULE_READ: "规则：{0}", "Rule: {0}";
    AS_READ: "读到的棋局", "The game as it was read";
    SKIPPED_LINES: "这 {0} 行里，不是着法的字没有读：", "What is no move was skipped, in {0} line{0s}:";
    SKIPPED_LINE: "第 {0} 行：{1}", "Line {0}: {1}";
    OPEN_REVIEW: "没问题，打开复盘", "That is right. Review it";
    ONLY_MAIN_LINE: "只读出了主线", "Only the main line could be read";
    IN_A_VARIATION: "变化里：{0}", "In a variation: {0}";
    OPEN_MAIN_LINE: "只打开主线", "Open the main line alone";
    OPENS_AS_STUDY: "主线 {0} 手，在摆棋里打开", "{0} move{0s} in its main line. It opens as a study";
    GAME_NUMBER: "第 {0} 局", "Game {0}";
    CANNOT_OPEN: "无法打开：{0}", "Cannot open it: {0}";
    FILE_UNREADABLE: "读不到这个文件。", "the file cannot be read.";
    TOO_LARGE: "棋谱超过 8 MB。", "the record is larger than 8 MB.";
    TOO_DEEP: "变化嵌套超过 1000 层。", "variations are nested deeper than 1,000.";
    TOO_MANY_LABELS: "标记超过 250 万个。", "the record marks more than 2,500,000 points.";
    TOO_LONG: "有一条变化超过 999 手。", "a line has more than 999 moves.";
    DAMAGED: "文件在第 {0} 个字节处损坏。", "the file is damaged at byte {0}.";
    NO_MOVES: "没有找到着法。", "no moves were found.";
    CUT_SHORT: "棋谱不完整。", "the record is cut short.";
    BOARD_SIZE: "棋盘是 {0}，这里只支持 15x15。", "the board is {0}, and only 15x15 is supported.";
    LATE_SET_UP: "不支持在第一手之后再摆放棋子（{0}）。", "set-up stones ({0}) after the first move are not supported.";
    SET_UP_FORM: "预先摆放的棋子应写成 setup.黑子.白子.b或w.着法。", "set-up stones must be written as setup.BLACK.WHITE.TURN.MOVES, with b or w as the turn.";
    SET_UP_POINT: "预先摆放的棋子 {0} 不在棋盘上。", "the set-up stone {0} is not on the board.";
    SET_UP_TWICE: "{0} 上预先摆了两颗棋子。", "the set-up uses {0} twice.";
    SET_UP_FIVE: "预先摆放的棋子已经连成了五（经过 {0}）。", "the set-up already has a five, through {0}.";
    TOO_MANY_GAMES: "棋谱超过十万局。", "the record holds more than 100,000 games.";
    OTHER_FORMAT: "这是{0}，这里还读不了。可以先在别的软件里另存为 SGF。", "this is {0}, which cannot be read here. Save it as SGF in another program first.";
    BDT: " .bdt 对局库", "a .bdt database";
    RIF: " RIF 对局数据库", "the RIF database";
    IS_BACKUP: "这是一份五子棋备份，不是棋谱。恢复会把它并入这里的数据，并换成它的设置。", "This is a Gomoku backup, not a record. Restoring merges it with what is here, and takes its settings.";
    RESTORE_IT: "恢复这份备份", "Restore this backup";
    ON_LINE: "第 {0} 行，", "line {0}: ";
    UNREADABLE_MOVE: "第 {0} 手 {1} 无法识别。", "move {0}, {1}, cannot be read.";
    OFF_BOARD: "第 {0} 手 {1} 不在棋盘上。", "move {0}, {1}, is off the board.";
    PASS: "第 {0} 手 {1} 是停一手，这里不支持。", "move {0}, {1}, is a pass, which is not supported.";
    GAP: "第 {0} 手处的 {1} 可能表示漏了一手或悔了棋。", "move {0}, {1}, may stand for a move that is missing or was taken back.";
    WRONG_COLOR: "第 {0} 手 {1} 的颜色不对，可能漏了一手或没有按次序写。", "move {0}, {1}, has the wrong colour; a move may be missing or out of turn.";
    WRONG_NUMBER: "第 {0} 手 {1} 的序号不对，可能漏了一手。", "move {0}, {1}, has the wrong number; a move may be missing.";
    MOVE_OR_REMARK: "分不清第 {0} 手 {1} 是着法还是标题、评注里的字，请给着法编号，或删掉那些字。", "move {0}, {1}, may be a move or part of a title or remark; number the moves, or remove the remark.";
    SAME_GAME_OR_NEXT: "分不清第 {0} 手 {1} 是接着下还是另一局，请把两行接起来，或在两局之间加一行 -----。", "move {0}, {1}, may start another game; join the lines, or put ----- between the games.";
    OCCUPIED: "第 {0} 手 {1} 已经有棋子了。", "move {0}, {1}, is occupied.";
    FOUL_MOVE: "第 {0} 手 {1} 是{2}。", "move {0}, {1}, is forbidden ({2}).";
    AFTER_THE_END: "第 {0} 手 {1} 下在对局结束之后。", "move {0}, {1}, comes after the end of the game.";
    UNKNOWN_RULE: "链接里的规则应为 freestyle、renju 或 standard。", "the link's rule must be freestyle, renju or standard.";
    READING: "正在读取…", "Reading…";
}

pub fn refusal(refusal: &Refusal) -> String {
    CANNOT_OPEN.with(&[&cause(refusal)])
}

pub fn bad_link(bad: &BadLink) -> String {
    match bad {
        BadLink::Rule => CANNOT_OPEN.with(&[&UNKNOWN_RULE]),
        BadLink::Moves(why) => refusal(why),
    }
}

pub fn cause(refusal: &Refusal) -> String {
    match refusal {
        Refusal::TooManyLabels => TOO_MANY_LABELS.to_string(),
        Refusal::TooLong => TOO_LONG.to_string(),
        Refusal::Damaged(offset) => DAMAGED.with(&[offset]),
        Refusal::TooLarge => TOO_LARGE.to_string(),
        Refusal::TooDeep => TOO_DEEP.to_string(),
        Refusal::NoMoves => NO_MOVES.to_string(),
        Refusal::CutShort => CUT_SHORT.to_string(),
        Refusal::BoardSize(size) => BOARD_SIZE.with(&[size]),
        Refusal::LateSetUp(property) => LATE_SET_UP.with(&[property]),
        Refusal::SetUpForm => SET_UP_FORM.to_string(),
        Refusal::SetUpPoint(written) => SET_UP_POINT.with(&[written]),
        Refusal::SetUp(BadSetup::UsedTwice(point)) => SET_UP_TWICE.with(&[point]),
        Refusal::SetUp(BadSetup::Five(point)) => SET_UP_FIVE.with(&[point]),
        Refusal::TooManyGames => TOO_MANY_GAMES.to_string(),
        Refusal::Format(Format::Bdt) => OTHER_FORMAT.with(&[&BDT]),
        Refusal::Format(Format::Rif) => OTHER_FORMAT.with(&[&RIF]),
        Refusal::Format(Format::Backup) => IS_BACKUP.to_string(),
        // The page reads both, and so never refuses them for what they are.
        Refusal::Format(Format::RenLib | Format::Pos) => NO_MOVES.to_string(),
        Refusal::Move { line, number, text, fault } => {
            let line = line.map(|line| ON_LINE.with(&[&line])).unwrap_or_default();
            line + &wording(*fault).with(&[number, text])
        }
        Refusal::Illegal(IllegalGame { number, point, why }) => match why {
            IllegalMove::Occupied => OCCUPIED.with(&[number, point]),
            IllegalMove::Forbidden(forbidden) => {
                FOUL_MOVE.with(&[number, point, &foul(forbidden.foul)])
            }
            IllegalMove::GameOver => AFTER_THE_END.with(&[number, point]),
        },
    }
}

fn wording(fault: Fault) -> Text {
    match fault {
        Fault::Unreadable => UNREADABLE_MOVE,
        Fault::OffBoard => OFF_BOARD,
        Fault::Pass => PASS,
        Fault::Gap => GAP,
        Fault::WrongColor => WRONG_COLOR,
        Fault::WrongNumber => WRONG_NUMBER,
        Fault::MoveOrRemark => MOVE_OR_REMARK,
        Fault::SameGameOrNext => SAME_GAME_OR_NEXT,
    }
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
