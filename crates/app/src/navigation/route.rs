use std::{borrow::Cow, fmt};

/// An address within the page: what follows `#/`. [`crate::screens!`] says whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Cow<'static, str>);

/// Why the `RULE/MOVES` of an address cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    Rule,
    Moves(records::Refusal),
}

impl Route {
    pub const LOBBY: Self = Self::at("");
    pub const GAME: Self = Self::at("game");
    pub const RECORDS: Self = Self::at("records");
    pub const PRACTICE: Self = Self::at("practice");
    pub const STUDY: Self = Self::at("study");
    pub const OPENINGS: Self = Self::at("openings");
    pub const PRACTICE_GAME: Self = Self::at("practice/game");

    const fn at(path: &'static str) -> Self {
        Self(Cow::Borrowed(path))
    }

    pub fn read(hash: &str) -> Self {
        Self(hash.trim_start_matches('#').trim_matches('/').to_owned().into())
    }

    pub fn review(rule: rules::Rule, moves: &str) -> Self {
        Self(format!("review/{rule}/{moves}").into())
    }

    pub fn study(rule: rules::Rule, moves: &str) -> Self {
        Self::read(&format!("study/{rule}/{moves}").replace(' ', ""))
    }

    /// `number` counts from 1.
    pub fn puzzle(group: &str, number: usize) -> Self {
        Self(format!("practice/{group}/{number}").into())
    }

    /// `number` counts from 1.
    pub fn course(number: usize) -> Self {
        Self(format!("learn/{number}").into())
    }

    /// At most three, the last with all that is left.
    pub fn parts(&self) -> Vec<&str> {
        self.0.splitn(3, '/').collect()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.0)
    }
}
