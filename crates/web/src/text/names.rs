//! The words for the game's own values.

use messages::{Hint, Level, Reason};
use play::store::{Opponent, SavedGame};
use rules::{Color, Foul, Outcome, Point, Rule};

use super::{game::*, wording::Text};

/// In capitals, like the board's coordinates.
pub fn point(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

pub fn color(color: Color) -> Text {
    if color == Color::Black { BLACK } else { WHITE }
}

pub fn short_color(color: Color) -> Text {
    if color == Color::Black { BLACK_SHORT } else { WHITE_SHORT }
}

pub fn level(level: Level) -> Text {
    match level {
        Level::Easy => EASY,
        Level::Normal => NORMAL,
        Level::Expert => EXPERT,
    }
}

pub fn rule(rule: Rule) -> Text {
    match rule {
        Rule::Freestyle => FREESTYLE,
        Rule::Renju => RENJU,
        Rule::Standard => STANDARD,
    }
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
        Some(Outcome::Win(winner)) if saved.opponent() != Opponent::Friend => {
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

/// A Unix time as local `2026-12-25 14:05`.
pub fn date(unix_ms: u64) -> String {
    let date = js_sys::Date::new(&(unix_ms as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// Which game this is: "普通 · 执黑 · 无禁手 · 12 手".
pub fn summary(saved: &SavedGame) -> String {
    let against = match saved.opponent() {
        Opponent::Friend => VERSUS_FRIEND.to_string(),
        Opponent::Computer(it) => {
            format!("{} · {}", level(it), PLAYS_COLOR.with(&[&short_color(saved.seats[0].color)]))
        }
    };
    let practice = if saved.practice { format!("{PRACTICE_GAME} · ") } else { String::new() };
    format!(
        "{practice}{against} · {} · {}",
        rule(saved.game.rule()),
        MOVES_PLAYED.with(&[&saved.game.moves().len()])
    )
}

pub fn hint(hint: Hint) -> String {
    let why = match hint.reason {
        Reason::UnstoppableFour => return FOUR_UNSTOPPABLE.to_string(),
        Reason::UnstoppableThree => return THREE_UNSTOPPABLE.to_string(),
        Reason::ForbiddenBlock { point: block, foul: why } => {
            return BLOCK_FORBIDDEN.with(&[&point(block), &foul(why)]);
        }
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
        Reason::Best => WHY_BEST,
    };
    HINT_SAYS.with(&[&point(hint.point), &why])
}

pub fn refused(at: Point, why: Foul) -> String {
    REFUSED.with(&[&point(at), &foul(why)])
}
