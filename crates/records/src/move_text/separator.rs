//! A sign that recurs evenly between points parts them, as in `h8 -- i9 -- i7` or `h8/i9 i7/g9`.
//! Anywhere else, the same sign may stand for a missing move or bring in an alternative.

use super::{lexer::TokenKind, token::Token};

#[derive(Clone, Copy, PartialEq)]
enum Recurrence {
    EveryMove,
    WithinRounds,
    BetweenRounds,
}

pub struct Separator {
    kind: TokenKind,
    text: String,
    recurrence: Recurrence,
}

impl Separator {
    /// The one that a game's first line shows.
    pub fn of(tokens: &[Token], is_numbered: bool) -> Option<Self> {
        let mut signs = joins(tokens).flatten().filter(|it| is_sign(it));
        let sign = signs.next()?;
        let recurs = signs.next().is_some();
        // Others, such as `--`, too often stand for a move to be trusted in a row or amid numbers.
        let is_common = matches!(sign.text, "-" | "/" | ":");
        let is_likely = |recurrence| match recurrence {
            Recurrence::EveryMove => is_common || (recurs && !is_numbered),
            Recurrence::WithinRounds => is_common && recurs,
            Recurrence::BetweenRounds => sign.text == "/" && recurs,
        };
        [Recurrence::EveryMove, Recurrence::WithinRounds, Recurrence::BetweenRounds]
            .into_iter()
            .filter(|&recurrence| is_likely(recurrence))
            .map(|recurrence| Self { kind: sign.kind, text: sign.text.to_owned(), recurrence })
            .find(|separator| separator.fits(tokens))
    }

    /// Whether it stands wherever it is due between these points, and no other sign does.
    fn fits(&self, tokens: &[Token]) -> bool {
        // A line may wrap before or after it, but a second sign there stands for a move.
        let mut runs = tokens.split(Token::is_point);
        let mut edges = runs.next().into_iter().chain(runs.next_back());
        edges.all(|edge| edge.iter().filter(|it| self.is(it)).count() < 2)
            && joins(tokens).enumerate().all(|(index, join)| {
                let is_due = match self.recurrence {
                    Recurrence::EveryMove => true,
                    Recurrence::WithinRounds => index % 2 == 0,
                    Recurrence::BetweenRounds => index % 2 == 1,
                };
                let mut signs = join.iter().filter(|it| is_sign(it));
                let is_as_due = match signs.next() {
                    Some(sign) => is_due && self.is(sign),
                    None => !is_due,
                };
                is_as_due && signs.next().is_none()
            })
    }

    /// Returns whether `tokens` are written with it.
    pub fn drop_from(&self, tokens: &mut Vec<Token>) -> bool {
        let fits = self.fits(tokens);
        tokens.retain(|it| !(fits && self.is(it)));
        fits
    }

    fn is(&self, token: &Token) -> bool {
        token.kind == self.kind && token.text == self.text
    }
}

fn is_sign(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Gap | TokenKind::EmptyCell | TokenKind::Joiner)
        && !token.text.contains('?')
}

/// What stands between each point and the next.
fn joins<'a>(tokens: &'a [Token]) -> impl Iterator<Item = &'a [Token<'a>]> {
    let last = tokens.iter().rposition(Token::is_point).unwrap_or(0);
    tokens[..last].split(Token::is_point).skip(1)
}
