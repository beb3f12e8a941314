//! The words for the game's own values.

use messages::Level;
use play::{
    settings::{First, Strength},
    store::{Opponent, SavedGame},
};
use rules::{Color, Foul, Opening, Outcome, Point, Rule, Start};

use super::{
    fair::{self, OPENER, RESPONDER},
    game::*,
    wording::Text,
};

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

pub fn level(level: Level) -> String {
    match level {
        Level::EASY => EASY,
        Level::NORMAL => NORMAL,
        Level::EXPERT => EXPERT,
        _ => RUNG,
    }
    .with(&[&level.rung()])
}

pub fn strength(strength: Strength) -> String {
    if let Strength::Fixed(it) = strength { level(it) } else { ADAPTIVE.to_string() }
}

/// Who has `color`. A friend without a name is called `otherwise`.
pub fn person(saved: &SavedGame, color: Color, otherwise: Text) -> String {
    let name = &saved.seats[saved.seat_of(color)].name;
    match saved.opponent() {
        Opponent::Friend if name.is_empty() => otherwise,
        Opponent::Friend => return name.clone(),
        _ if saved.is_human(color) => YOU,
        _ => COMPUTER,
    }
    .to_string()
}

/// The same, where a friend goes by their colour once they have one.
pub fn player(saved: &SavedGame, it: Color) -> String {
    person(saved, it, if saved.beginning.has_colors() { color(it) } else { role(saved, it) })
}

/// The same, cut to the width of five Chinese characters, for a line that has more to say.
pub fn short_player(saved: &SavedGame, color: Color) -> String {
    let (name, mut width) = (player(saved, color), 0);
    let is_beyond = |c: char| {
        width += if c.is_ascii() { 1 } else { 2 };
        width > 10
    };
    name.find(is_beyond).map_or_else(|| name.clone(), |end| format!("{}…", &name[..end]))
}

/// That of the friend who has `color`, in a start with swaps.
pub fn role(saved: &SavedGame, color: Color) -> Text {
    if (saved.seat_of(color) == 0) == (saved.first == First::Human) { OPENER } else { RESPONDER }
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

/// How a game of the player's own ended.
pub fn result(saved: &SavedGame) -> String {
    match saved.game.outcome() {
        None => UNFINISHED.to_string(),
        Some(Outcome::Win(winner)) if saved.opponent() != Opponent::Friend => {
            if saved.is_human(winner) { YOU_WIN } else { COMPUTER_WINS }.to_string()
        }
        Some(Outcome::Win(winner)) => COLOR_WINS.with(&[&short_player(saved, winner)]),
        Some(Outcome::Draw) => DRAW.to_string(),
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
    let mut parts = Vec::from_iter(saved.practice.then(|| PRACTICE_GAME.to_string()));
    match saved.opponent() {
        Opponent::Friend if saved.seats.iter().all(|seat| seat.name.is_empty()) => {
            parts.push(VERSUS_FRIEND.to_string());
        }
        Opponent::Friend => {
            parts.push(VERSUS.with(&[&player(saved, Color::Black), &player(saved, Color::White)]));
        }
        Opponent::Computer(it) => {
            parts.push(strength(it));
            let color = PLAYS_COLOR.with(&[&short_color(saved.seats[0].color)]);
            parts.extend(saved.beginning.has_colors().then_some(color));
        }
    }
    parts.extend([conditions(saved), MOVES_PLAYED.with(&[&saved.game.moves().len()])]);
    parts.join(" · ")
}

/// Its rule, its start unless that is the usual one, and its opening if that has a name.
pub fn conditions(saved: &SavedGame) -> String {
    let (opening, mut parts) =
        (Opening::of(&saved.game), vec![rule(saved.game.rule()).to_string()]);
    match saved.beginning.start {
        Start::Named(_) => parts.extend(fair::start(Start::Named(opening))),
        other => parts.extend(fair::start(other).into_iter().chain(opening.map(named_opening))),
    }
    parts.join(" · ")
}

pub fn named_opening(opening: Opening) -> String {
    OPENING_NAMED.with(&[&fair::opening(opening)])
}

pub fn refused(at: Point, why: Foul) -> String {
    REFUSED.with(&[&point(at), &foul(why)])
}
