//! Which part of an address holds a game.

use super::lexer::{TokenKind, lex};

/// Fewer points than this, in an address that shows no other sign of a game, may name any page.
const SURE_RUN: usize = 6;
/// Fewer points than this, outside the places that name a game, cast no doubt on a longer run.
const COMPETING_RUN: usize = 3;

pub struct GameLink<'a> {
    /// All after the host, where the rule may be named.
    pub path: &'a str,
    pub moves: &'a str,
    /// What makes the moves unsafe: the dots of a shortened address, or a longer run of points.
    pub flaw: Option<&'a str>,
}

impl<'a> GameLink<'a> {
    /// `None` if the address holds no game.
    pub fn parse(address: &'a str) -> Option<Self> {
        let path = match address.split_once("://") {
            Some((_, rest)) if !address.starts_with('#') => &rest[rest.find(['/', '?', '#'])?..],
            _ => address,
        };
        let parts = path.split(['/', '?', '#', '=', '&']);
        let longest = parts.clone().max_by_key(|part| run(part))?;
        let named = [last_of_route(path), moves_parameter(path)].into_iter().flatten();
        let is_game = named.clone().next().is_some() || longest.starts_with("h8");
        if run(longest) < if is_game { 1 } else { SURE_RUN } {
            return None;
        }

        let other_game = if named.clone().all(|part| run(part) == 0) {
            let may_be_game = |part: &str| part.starts_with("h8") || run(part) >= COMPETING_RUN;
            parts
                .filter(|_| !longest.starts_with("h8"))
                .find(|&it| it != longest && may_be_game(it))
        } else {
            named.into_iter().find(|&part| part != longest && run(part) > 0)
        };
        let dots = ["…", ".."].into_iter().find(|dots| address.ends_with(dots));
        Some(match other_game {
            Some(moves) => Self { path, moves, flaw: Some(longest) },
            None => Self { path, moves: longest, flaw: dots },
        })
    }
}

/// As in `#/review/renju/h8i9`.
fn last_of_route(path: &str) -> Option<&str> {
    let (_, route) = path.split_once("#/")?;
    route.split(['?', '&', '#']).next()?.trim_end_matches('/').rsplit('/').next()
}

fn moves_parameter(path: &str) -> Option<&str> {
    path.split_once("moves=")?.1.split(['/', '?', '#', '=', '&']).next()
}

/// How many points `part` starts with.
fn run(part: &str) -> usize {
    let kinds = lex(part).filter(|(kind, _)| !matches!(kind, TokenKind::Joiner | TokenKind::Quote));
    kinds.take_while(|(kind, _)| matches!(kind, TokenKind::Point(_))).count()
}
