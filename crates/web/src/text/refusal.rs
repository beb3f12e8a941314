//! Why a record cannot be read.

use app::navigation::BadLink;
use records::{Format, MoveError, Refusal};
use rules::{BadSetup, Color, IllegalGame, IllegalMove};

use super::{
    bilingual::Text,
    common::{CANNOT_OPEN, IS_BACKUP},
    names::{foul, short_color},
};

texts! {
    TOO_LARGE: "棋谱超过 {0} MB。", "the record is larger than {0} MB.";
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
        Refusal::TooLarge(limit) => TOO_LARGE.with(&[limit]),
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
        // The page reads these, and so never refuses them for what they are.
        Refusal::Format(Format::RenLib | Format::Pos | Format::Picture) => NO_MOVES.to_string(),
        Refusal::Move { line, number, text, error } => {
            let line = line.map(|line| ON_LINE.with(&[&line])).unwrap_or_default();
            line + &wording(*error).with(&[number, text])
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

fn wording(error: MoveError) -> Text {
    match error {
        MoveError::Unreadable => UNREADABLE_MOVE,
        MoveError::OffBoard => OFF_BOARD,
        MoveError::Pass => PASS,
        MoveError::Gap => GAP,
        MoveError::WrongColor => WRONG_COLOR,
        MoveError::WrongNumber => WRONG_NUMBER,
        MoveError::MoveOrRemark => MOVE_OR_REMARK,
        MoveError::SameGameOrNext => SAME_GAME_OR_NEXT,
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
