//! The ways in which a game may begin.

use std::fmt;

use crate::{Color, Game, Opening, OpeningAssessment, Rule, Setup};

/// Black's stones in 让子, for two, three and four. `lab ladder handicap` measures their worth.
const HANDICAPS: [&str; 3] = ["g7j9", "f7j7h10", "g6j7i10f9"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OpeningRule {
    #[default]
    Usual,
    /// 让子: Black has two, three or four stones, and White moves.
    Handicap(u8),
    /// 均衡开局: the computer places a few stones that leave even chances.
    Even,
    /// 指定开局: this named opening, or a random one that is not a sure win for either side.
    Named(Option<Opening>),
    Swap2,
    /// 三手交换 · 五手两打: colours may be swapped after three moves, and Black offers two fifth
    /// moves.
    TwoFifths,
}

impl OpeningRule {
    pub const HANDICAPS: [Self; 3] = [Self::Handicap(2), Self::Handicap(3), Self::Handicap(4)];

    /// Parses the word that [`fmt::Display`] writes.
    pub fn read(word: &str) -> Option<Self> {
        let plain = [Self::Usual, Self::Even, Self::Named(None), Self::Swap2, Self::TwoFifths];
        let named = Opening::all().map(|opening| Self::Named(Some(opening)));
        plain.into_iter().chain(Self::HANDICAPS).chain(named).find(|it| it.to_string() == word)
    }

    /// The moves that are on the board before either player does anything.
    pub fn dealt(self) -> usize {
        match self {
            Self::Even => 4,
            Self::Named(_) => 3,
            _ => 0,
        }
    }

    pub fn has_swaps(self) -> bool {
        matches!(self, Self::Swap2 | Self::TwoFifths)
    }

    /// The starting position, with the stones that can be placed without a search. `draw` is any
    /// random number.
    pub fn game(self, rule: Rule, draw: u32) -> Game {
        let game = match self {
            Self::Handicap(stones) => {
                let black = HANDICAPS[usize::from(stones) - 2].parse().unwrap_or_default();
                Game::from_setup(rule, Setup { black, turn: Color::White, ..Setup::default() }).ok()
            }
            Self::Named(wanted) => {
                let is_open = |it: &Opening| {
                    (OpeningAssessment::ToWhite..=OpeningAssessment::ToBlack)
                        .contains(&it.assessment())
                };
                let open: Vec<_> = Opening::all().filter(is_open).collect();
                let opening = wanted.unwrap_or(open[draw as usize % open.len()]);
                Game::from_moves(rule, &opening.moves(0)).ok()
            }
            _ => None,
        };
        game.unwrap_or_else(|| Game::new(rule))
    }
}

/// These words are stored with games, so they must not change.
impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual => f.write_str("usual"),
            Self::Handicap(stones) => write!(f, "handicap-{stones}"),
            Self::Even => f.write_str("even"),
            Self::Named(None) => f.write_str("named"),
            Self::Named(Some(opening)) => opening.fmt(f),
            Self::Swap2 => f.write_str("swap2"),
            Self::TwoFifths => f.write_str("two-fifths"),
        }
    }
}
