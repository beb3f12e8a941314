//! The moves in this page's own addresses, such as `#/study/renju/h8i9`.

use rules::{Line, Rule, Setup, Step};

use super::tail::without_tail;
use crate::{
    opened::{LinkReader, Opened},
    record::Record,
    refusal::Refusal,
    rule_names,
};

/// Room for the longest line, after a set-up that fills the board.
const MOST_BYTES: usize = 16 * Line::LONGEST;

/// The last part of a review's address. It is not checked against any rule.
pub fn read_move_string(text: &str) -> Result<Record, Refusal> {
    let text = moves_of(text)?;
    let (setup, moves) = if text.starts_with("setup.") {
        Setup::read(&text).map_err(|_| Refusal::SetUpForm)?
    } else {
        (Setup::default(), text.parse().map_err(rules::BadGame::from)?)
    };
    if moves.is_empty() {
        Err(Refusal::NoMoves)
    } else {
        Ok(Record { setup, moves, ..Record::default() })
    }
}

/// The last part of a study's address: a move string that may hold passes.
pub fn read_line(text: &str) -> Result<Line, Refusal> {
    let line: Line = moves_of(text)?.parse()?;
    if line.steps.len() > Line::LONGEST { Err(Refusal::TooLong) } else { Ok(line) }
}

fn moves_of(text: &str) -> Result<String, Refusal> {
    if text.len() > MOST_BYTES { Err(Refusal::TooLong) } else { Ok(without_tail(text, ". ")) }
}

/// The reader of a link whose `#` is followed by `fragment`, if it leads to a study.
pub fn reader_of(fragment: &str) -> Option<LinkReader> {
    split_study(fragment)?;
    Some(|fragment| {
        let (rule, moves) = split_study(fragment).ok_or(Refusal::NoMoves)?;
        Ok(Opened::SharedLine(Some(rule), read_line(moves)?))
    })
}

fn split_study(fragment: &str) -> Option<(Rule, &str)> {
    let (rule, moves) = fragment.strip_prefix("/study/")?.split_once('/')?;
    Some((rule.parse().ok()?, moves))
}

/// What 分享 copies for a study that is no game: its moves under the rule's name.
pub fn copied_study(text: &str) -> Option<Opened> {
    let text = Some(text.trim()).filter(|text| text.len() <= MOST_BYTES)?;
    let named = |&rule: &Rule| Some((Some(rule), text.strip_prefix(rule_names::in_chinese(rule))?));
    let (rule, moves) = Rule::ALL.iter().find_map(named).unwrap_or((None, text));
    let line: Line = moves.trim().to_ascii_lowercase().parse().ok()?;
    let is_no_game = line.steps.is_empty() || line.steps.contains(&Step::Pass);
    let is_study =
        is_no_game && line.stones().next().is_some() && line.steps.len() <= Line::LONGEST;
    is_study.then_some(Opened::SharedLine(rule, line))
}
