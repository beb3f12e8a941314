//! The words for the game's own values.

use messages::{Level, Reason};
use play::stored::{Opponent, SavedGame};
use records::Refusal;
use rules::{Color, Foul, IllegalGame, IllegalMove, Outcome, Point, Rule};

use super::{Text, game::*, review::*};

/// In capitals, like the board's coordinates.
pub fn point(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

pub fn color(color: Color) -> Text {
    [BLACK, WHITE][color as usize]
}

pub fn short_color(color: Color) -> Text {
    [BLACK_SHORT, WHITE_SHORT][color as usize]
}

pub fn level(level: Level) -> Text {
    [EASY, NORMAL, EXPERT][level as usize]
}

pub fn rule(rule: Rule) -> Text {
    [FREESTYLE, RENJU][rule as usize]
}

pub fn foul(foul: Foul) -> Text {
    match foul {
        Foul::DoubleThree => DOUBLE_THREE_FOUL,
        Foul::DoubleFour => DOUBLE_FOUR_FOUL,
        Foul::Overline => OVERLINE_FOUL,
    }
}

/// The heads of an opponent's three counts.
pub fn columns(opponent: Opponent) -> [Text; 3] {
    if opponent == Opponent::Friend {
        [BLACK_WINS_COLUMN, WHITE_WINS_COLUMN, DRAWS]
    } else {
        [WINS, LOSSES, DRAWS]
    }
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => COLOR_WINS.with(&[&color(winner)]),
        Outcome::Draw => DRAW.to_string(),
    }
}

/// How a game of the player's own ended.
pub fn result(saved: &SavedGame) -> String {
    match saved.game.outcome() {
        None => UNFINISHED.to_string(),
        Some(Outcome::Win(winner)) if saved.computer.is_some() => {
            if saved.is_human(winner) { YOU_WIN } else { COMPUTER_WINS }.to_string()
        }
        Some(other) => outcome(other),
    }
}

/// `03:07`, or `1:03:07`.
pub fn duration(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes:02}:{seconds:02}")
    }
}

/// Which game this is: "普通 · 执黑 · 无禁手 · 12 手".
pub fn summary(saved: &SavedGame) -> String {
    let against = saved.computer.map_or(VERSUS_FRIEND.to_string(), |it| {
        format!("{} · {}", level(it.level), PLAYS_COLOR.with(&[&short_color(!it.color)]))
    });
    let practice = if saved.practice { format!("{PRACTICE_GAME} · ") } else { String::new() };
    format!(
        "{practice}{against} · {} · {}",
        rule(saved.game.rule()),
        MOVES_PLAYED.with(&[&saved.game.moves().len()])
    )
}

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Five => WHY_FIVE,
        Reason::BlockFour => WHY_BLOCK_FOUR,
        Reason::OpenFour => WHY_OPEN_FOUR,
        Reason::DoubleFour => WHY_DOUBLE_FOUR,
        Reason::Trap => WHY_TRAP,
        Reason::FourThree => WHY_FOUR_THREE,
        Reason::Vcf => WHY_VCF,
        Reason::BlockThree => WHY_BLOCK_THREE,
        Reason::StopVcf => WHY_STOP_VCF,
        Reason::DoubleThree => WHY_DOUBLE_THREE,
        Reason::Four => WHY_FOUR,
        Reason::OpenThree => WHY_OPEN_THREE,
        Reason::Centre => WHY_CENTRE,
        Reason::OpenTwo => WHY_OPEN_TWO,
        Reason::Hinder => WHY_HINDER,
        Reason::Build => WHY_BUILD,
    }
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
