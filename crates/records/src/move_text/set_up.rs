//! `setup.BLACK.WHITE.TURN.MOVES`, alone or in a link. Its stones would otherwise pass for moves.

use rules::Setup;

use super::{lexer::TokenKind, token::tokens};
use crate::{
    record::Record,
    refusal::{MoveError, Refusal},
};

const MARK: &str = "setup.";

/// The game on a line of lower-case text, if that has set-up stones.
pub fn read(line: &str, line_number: usize) -> Option<Result<Record, Refusal>> {
    let is_start = |&at: &usize| {
        let mut fields = line[at + MARK.len()..].splitn(3, '.');
        let stones =
            |field: &str| field.starts_with(char::is_alphabetic) && has_digit_second(field);
        let (black, white, rest) = (fields.next(), fields.next(), fields.next());
        black.into_iter().chain(white).any(stones)
            || rest.is_some_and(|rest| rest.starts_with("b.") || rest.starts_with("w."))
    };
    let (before, rest) = line.split_at(line.match_indices(MARK).map(|it| it.0).find(is_start)?);
    let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '.').unwrap_or(rest.len());
    let (word, after) = rest.split_at(end);
    // A full stop may end the sentence, but dots show that the address was shortened.
    let word = word.strip_suffix('.').filter(|it| it.matches('.').count() == 4).unwrap_or(word);
    let has_moves = |text| {
        tokens(text).iter().any(|it| matches!(it.kind, TokenKind::Point(_) | TokenKind::Link))
    };
    let is_alone = !has_moves(before) && !has_moves(after) && !after.starts_with('…');
    Some(match Setup::read(word) {
        Ok((setup, moves)) if is_alone => Ok(Record { setup, moves, ..Record::default() }),
        Ok((_, moves)) => Err(MoveError::MoveOrRemark.at(Some(line_number), moves.len() + 1, line)),
        Err(_) => Err(Refusal::SetUpForm),
    })
}

fn has_digit_second(text: &str) -> bool {
    text.chars().nth(1).is_some_and(|c| c.is_ascii_digit())
}
