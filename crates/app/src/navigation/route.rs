//! The page's addresses.

use std::fmt;

use puzzles::{Group, Tier};
use rules::Rule;

/// What follows `#/`. An address that is not known leads to the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Lobby,
    Game,
    PracticeGame,
    Review(Link),
    Records,
    Practice,
    /// Numbered from 1 within its group.
    Puzzle(Group, usize),
    /// 接着练
    NextPuzzle,
    /// 每日一题
    Today(Tier),
    /// 我的进步
    Progress,
    /// A unit of 入门课, numbered from 1.
    Course(usize),
    /// The study that was open last.
    Study,
    /// The stored study with this id.
    SavedStudy(String),
    StudyAt(Link),
    Openings,
    /// Reading a board from a picture.
    Picture,
    /// The list of 题集.
    Sets,
    /// The set with this id.
    Set(String),
    /// The following hold the rest of their address, which their screens read.
    Solve(String),
    Print(String),
}

/// The `RULE/MOVES` of an address. The screen that shows the moves reads them, so that the code
/// for that is not in the first download.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// `None` if the address names no rule that exists.
    pub rule: Option<Rule>,
    pub moves: String,
}

/// Why a [`Link`] cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    Rule,
    Moves(records::Refusal),
}

impl Link {
    pub fn new(rule: Rule, moves: &str) -> Self {
        Self { rule: Some(rule), moves: moves.replace(' ', "") }
    }
}

impl Route {
    pub fn read(hash: &str) -> Self {
        let path = hash.trim_start_matches('#').trim_matches('/');
        let rest = || path.split_once('/').unwrap_or_default().1.to_owned();
        let mut parts = path.splitn(3, '/');
        let [first, second, third] = [(); 3].map(|()| parts.next());
        let link = || Link {
            rule: second.and_then(|rule| rule.parse().ok()),
            moves: third.unwrap_or_default().to_owned(),
        };
        match (first.unwrap_or_default(), second, third) {
            ("game", ..) => Self::Game,
            ("review", ..) => Self::Review(link()),
            ("records", ..) => Self::Records,
            ("practice", Some("game"), None) => Self::PracticeGame,
            ("practice", Some("next"), None) => Self::NextPuzzle,
            ("today", tier, _) => Self::Today(
                Tier::ALL.into_iter().find(|it| Some(it.name()) == tier).unwrap_or(Tier::Easy),
            ),
            ("progress", ..) => Self::Progress,
            ("practice", Some(group), Some(number)) => {
                // No puzzle has the number 0, so the screen says that there is none.
                let puzzle = Group::named(group).zip(number.parse().ok());
                puzzle.map_or(Self::Puzzle(Group::Five, 0), |it| Self::Puzzle(it.0, it.1))
            }
            ("practice", ..) => Self::Practice,
            ("learn", number, _) => {
                Self::Course(number.and_then(|it| it.parse().ok()).unwrap_or(1))
            }
            ("study", None, _) => Self::Study,
            ("study", Some("saved"), Some(id)) => Self::SavedStudy(id.to_owned()),
            ("study", ..) => Self::StudyAt(link()),
            ("openings", None, _) => Self::Openings,
            ("picture", ..) => Self::Picture,
            ("sets", None, _) => Self::Sets,
            ("sets", ..) => Self::Set(rest()),
            ("solve", ..) => Self::Solve(rest()),
            ("print", ..) => Self::Print(rest()),
            _ => Self::Lobby,
        }
    }

    /// Whether this address leads back to a screen that was left at `left_at`.
    pub(crate) fn returns_to(&self, left_at: &Self) -> bool {
        self == left_at || matches!((self, left_at), (Self::Study, Self::SavedStudy(_)))
    }

    pub fn review(rule: Rule, moves: &str) -> Self {
        Self::Review(Link::new(rule, moves))
    }

    pub fn study(rule: Rule, moves: &str) -> Self {
        Self::StudyAt(Link::new(rule, moves))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rule {
            Some(rule) => write!(f, "{rule}/{}", self.moves),
            None => write!(f, "unknown/{}", self.moves),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::Lobby => Ok(()),
            Self::Game => f.write_str("game"),
            Self::PracticeGame => f.write_str("practice/game"),
            Self::Review(link) => write!(f, "review/{link}"),
            Self::Records => f.write_str("records"),
            Self::Practice => f.write_str("practice"),
            Self::Puzzle(group, number) => write!(f, "practice/{}/{number}", group.name()),
            Self::NextPuzzle => f.write_str("practice/next"),
            Self::Today(Tier::Easy) => f.write_str("today"),
            Self::Today(tier) => write!(f, "today/{}", tier.name()),
            Self::Progress => f.write_str("progress"),
            Self::Course(number) => write!(f, "learn/{number}"),
            Self::Study => f.write_str("study"),
            Self::SavedStudy(id) => write!(f, "study/saved/{id}"),
            Self::StudyAt(link) if link.moves.is_empty() => {
                write!(f, "study/{}", link.to_string().trim_end_matches('/'))
            }
            Self::StudyAt(link) => write!(f, "study/{link}"),
            Self::Openings => f.write_str("openings"),
            Self::Picture => f.write_str("picture"),
            Self::Sets => f.write_str("sets"),
            Self::Set(id) => write!(f, "sets/{id}"),
            Self::Solve(rest) => write!(f, "solve/{rest}"),
            Self::Print(rest) => write!(f, "print/{rest}"),
        }
    }
}
