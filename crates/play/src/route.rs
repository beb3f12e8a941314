use std::fmt;

use crate::Group;

/// A screen, as the address's hash names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Lobby,
    Game,
    /// `RULE/MOVES`, not yet checked: the review screen says what is wrong with it.
    Review(String),
    Records,
    Practice,
    /// A group's puzzle, counted from 1.
    Puzzle(Group, usize),
}

impl Route {
    /// Anything unknown is the lobby.
    pub fn read(hash: &str) -> Self {
        let path = hash.trim_start_matches('#').trim_matches('/');
        let (screen, rest) = path.split_once('/').unwrap_or((path, ""));
        let puzzle = || {
            let (group, number) = rest.split_once('/')?;
            Some(Self::Puzzle(Group::named(group)?, number.parse().ok()?))
        };
        match screen {
            "game" => Self::Game,
            "review" => Self::Review(rest.to_owned()),
            "records" => Self::Records,
            "practice" => puzzle().unwrap_or(Self::Practice),
            _ => Self::Lobby,
        }
    }

    pub fn review(rule: rules::Rule, moves: &rules::Moves) -> Self {
        Self::Review(format!("{rule}/{moves}"))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lobby => f.write_str("#/"),
            Self::Game => f.write_str("#/game"),
            Self::Review(game) => write!(f, "#/review/{game}"),
            Self::Records => f.write_str("#/records"),
            Self::Practice => f.write_str("#/practice"),
            Self::Puzzle(group, number) => write!(f, "#/practice/{}/{number}", group.name()),
        }
    }
}

/// Whether a link to this host would be of no use to someone elsewhere.
pub fn is_local_host(host: &str) -> bool {
    if let Some(address) = host.strip_prefix('[') {
        return ["::1]", "fc", "fd", "fe80"].iter().any(|start| address.starts_with(start));
    }
    let numbers: Option<Vec<u8>> = host.split('.').map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some(
            [0 | 10 | 127, ..]
            | [192, 168, ..]
            | [169, 254, ..]
            | [172, 16..=31, ..]
            | [100, 64..=127, ..],
        ) => true,
        _ => host.rsplit_once('.').is_none_or(|(_, last)| {
            ["localhost", "local", "lan", "home", "internal"].contains(&last)
        }),
    }
}
