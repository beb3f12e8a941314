//! The words for the game's own values.

use app::{
    matches::{Match, Player},
    settings::{FirstPlayer, Strength},
    store::Opponent,
};
use rules::{Color, Foul, Level, Opening, OpeningRule, Outcome, Point, Rule};

use super::{bilingual::Text, common::*, direction::isolated, openings};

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
pub fn person(match_: &Match, color: Color, otherwise: Text) -> String {
    let name = &match_.seats[match_.seat_of(color)].name;
    match match_.opponent() {
        Opponent::Friend if name.is_empty() => otherwise,
        Opponent::Friend => return isolated(name),
        _ if match_.is_human(color) => YOU,
        _ => COMPUTER,
    }
    .to_string()
}

/// The same, where a friend goes by their colour once they have one.
pub fn player(match_: &Match, it: Color) -> String {
    person(match_, it, if match_.opening_state.has_colors() { color(it) } else { role(match_, it) })
}

/// The friend in the seat with this index, whichever colour they have.
pub fn friend(name: &str, seat: usize) -> String {
    if name.is_empty() { [FIRST_FRIEND, SECOND_FRIEND][seat].to_string() } else { isolated(name) }
}

/// Whoever sits in the seat with this index, whichever colour they have.
pub fn seat(match_: &Match, seat: usize) -> String {
    match match_.opponent() {
        Opponent::Friend => friend(&match_.seats[seat].name, seat),
        Opponent::Computer(_) => [YOU, COMPUTER][seat].to_string(),
    }
}

pub fn score([first, second]: [String; 2], wins: [u16; 2]) -> String {
    format!("{first} {} : {} {second}", wins[0], wins[1])
}

/// That of the friend who has `color`, in a start with swaps.
pub fn role(match_: &Match, color: Color) -> Text {
    if (match_.seat_of(color) == 0) == (match_.first == FirstPlayer::Human) {
        OPENER
    } else {
        RESPONDER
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

/// How a game of the player's own ended.
pub fn result(match_: &Match) -> String {
    match match_.game.outcome() {
        None => UNFINISHED.to_string(),
        Some(Outcome::Win(winner)) if match_.opponent() != Opponent::Friend => {
            if match_.is_human(winner) { YOU_WIN } else { COMPUTER_WINS }.to_string()
        }
        Some(Outcome::Win(winner)) => COLOR_WINS.with(&[&player(match_, winner)]),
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
pub fn summary(match_: &Match) -> String {
    let mut parts = Vec::from_iter(match_.practice.then(|| PRACTICE_GAME.to_string()));
    match match_.opponent() {
        Opponent::Friend if match_.seats.iter().all(|seat| seat.name.is_empty()) => {
            parts.push(VERSUS_FRIEND.to_string());
        }
        Opponent::Friend => {
            parts
                .push(VERSUS.with(&[&player(match_, Color::Black), &player(match_, Color::White)]));
        }
        Opponent::Computer(it) => {
            parts.push(strength(it));
            let color = PLAYS_COLOR.with(&[&short_color(match_.seats[0].color)]);
            parts.extend(match_.opening_state.has_colors().then_some(color));
        }
    }
    parts.extend([conditions(match_), MOVES_PLAYED.with(&[&match_.game.moves().len()])]);
    parts.join(" · ")
}

/// Its rule, and its start unless that is the usual one. Only a named start names its opening.
pub fn conditions(match_: &Match) -> String {
    let start = match match_.opening_state.rule {
        OpeningRule::Named(_) => OpeningRule::Named(Opening::of(&match_.game)),
        other => other,
    };
    let mut parts = vec![rule(match_.game.rule()).to_string()];
    parts.extend(openings::start(start));
    // Practice from the list of openings is given just their three moves.
    parts.extend(Opening::of(&match_.game).filter(|_| match_.given == Some(3)).map(named_opening));
    parts.join(" · ")
}

/// Black's name and White's, as a record has them.
pub fn recorded_players(match_: &Match) -> [String; 2] {
    Color::BOTH.map(|color| match (match_.player(color), match_.opponent()) {
        (Player::Computer(it), _) => COMPUTER_IN_RECORD.with(&[&level(it)]),
        (Player::Human, Opponent::Friend) => match_.seats[match_.seat_of(color)].name.clone(),
        (Player::Human, _) => PLAYER.to_string(),
    })
}

pub fn named_opening(opening: Opening) -> String {
    OPENING_NAMED.with(&[&openings::opening(opening)])
}

pub fn refused(at: Point, why: Foul) -> String {
    REFUSED.with(&[&point(at), &foul(why)])
}
