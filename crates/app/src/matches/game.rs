//! One match, as it is stored.

use fastrand::Rng;
use rules::{Color, Game, Level, OpeningRule, OpeningState, Outcome, Rule};
use serde::{Deserialize, Serialize};

use crate::{
    settings::FirstPlayer,
    store::{ADDITIONS, Entry, GAMES, VERSION, hash, to_json},
};

/// Beyond any date or time used, and within what JavaScript's `Date` holds.
pub(crate) const LONGEST_MS: u64 = 1 << 48;
const LONGEST_ID: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub(crate) version: u32,
    /// So that a release without its rule, rung or start leaves it alone, and does not take it for damage.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) needs: Vec<String>,
    /// The start time and a random part, so that ids sort by date.
    pub id: String,
    /// Drawn afresh for each save. A counter could reach the same value in two tabs.
    pub revision: u32,
    /// Unix time in milliseconds.
    pub started: u64,
    /// Against the computer, the player's comes first.
    pub seats: [Seat; 2],
    /// The choice that gave the seats their colours, which a restart makes again.
    pub first: FirstPlayer,
    pub game: Game,
    pub used_ms: u64,
    /// 练习局, which counts for nothing.
    pub practice: bool,
    /// For practice from a position: the number of moves that were given.
    pub given: Option<usize>,
    /// `None` for a game from version 1, which did not note them.
    pub aids: Option<Aids>,
    #[serde(default, rename = "start")]
    pub opening_state: OpeningState,
    /// Whether 自适应 picked the computer's rung.
    #[serde(default)]
    pub adaptive: bool,
    /// Against 自适应: whether the player's last position was proven lost.
    #[serde(default, rename = "lost")]
    pub is_lost: bool,
    /// Each seat's wins since the lobby, with this game's once it is over.
    #[serde(default)]
    pub score: [u16; 2],
}

/// Somebody at the board, and the colour that they have now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    pub color: Color,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Human,
    Computer(Level),
}

/// How often help was taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
}

/// Where a match is kept while it is played. Practice from a position has a place of its own, so
/// that it never replaces a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Game,
    Practice,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::Game, Self::Practice];

    pub fn key(self) -> &'static str {
        match self {
            Self::Game => "current",
            Self::Practice => "practice",
        }
    }
}

impl Seat {
    /// A person with `color`, and their opponent.
    pub fn pair(color: Color, opponent: Player) -> [Self; 2] {
        [(Player::Human, color), (opponent, !color)].map(|(player, color)| Self {
            player,
            color,
            name: String::new(),
        })
    }
}

impl Match {
    /// `now` is Unix time in milliseconds.
    pub fn new(game: Game, opponent: Player, first: FirstPlayer, now: u64, rng: &mut Rng) -> Self {
        let begins = first == FirstPlayer::Human || (first == FirstPlayer::Random && rng.bool());
        Self {
            version: VERSION,
            needs: Vec::new(),
            id: format!("{now:013}-{}", rng.u32(..)),
            revision: rng.u32(..),
            started: now,
            seats: Seat::pair(if begins { Color::Black } else { Color::White }, opponent),
            first,
            game,
            used_ms: 0,
            practice: false,
            given: None,
            aids: Some(Aids::default()),
            opening_state: OpeningState::default(),
            adaptive: false,
            is_lost: false,
            score: [0; 2],
        }
        .with_needs()
    }

    /// To be called once its rule, opponent and start are set.
    pub(crate) fn with_needs(mut self) -> Self {
        let is_picked = matches!(self.seats[1].player, Player::Computer(it) if it.name().is_none());
        let uses = [
            self.game.rule() == Rule::Standard,
            self.adaptive || is_picked,
            self.opening_state.rule != OpeningRule::Usual,
        ];
        self.needs =
            ADDITIONS.iter().zip(uses).filter(|it| it.1).map(|it| (*it.0).to_owned()).collect();
        self
    }

    /// As practice that starts from the moves so far.
    #[must_use]
    pub fn with_moves_given(self) -> Self {
        Self { practice: true, given: Some(self.game.moves().len()), ..self }
    }

    pub(crate) fn is_sound(&self) -> bool {
        is_id(&self.id)
            && self.started.max(self.used_ms) < LONGEST_MS
            && self.seats[0].color != self.seats[1].color
            && self.seats[0].player == Player::Human
            && self.given.is_none_or(|given| self.practice && given <= self.game.moves().len())
            && self.opening_state.fits(&self.game)
    }

    pub fn write(&self) -> String {
        to_json(self)
    }

    pub fn slot(&self) -> Slot {
        if self.given.is_some() { Slot::Practice } else { Slot::Game }
    }

    /// Its key under 棋谱.
    pub fn record_key(&self) -> String {
        format!("{GAMES}{}", self.id)
    }

    pub(crate) fn record(&self) -> Entry {
        (self.record_key(), self.write())
    }

    /// The id that it began with: see [`Self::as_another_version`].
    pub(crate) fn first_id(&self) -> &str {
        let end = self.id.match_indices('-').nth(1).map_or(self.id.len(), |(at, _)| at);
        &self.id[..end.min(LONGEST_ID - "-4294967295".len())]
    }

    /// With an id of its own, to stand beside a version of this game that went on differently.
    pub(crate) fn as_another_version(&self) -> Self {
        let id = format!("{}-{}", self.first_id(), hash(&self.game.move_string()));
        Self { id, ..self.clone() }
    }

    /// Whether this is the game `other`, played at least as far.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.first_id() == other.first_id()
            && self.game.moves().starts_with(other.game.moves())
            && self.opening_state.includes(&other.opening_state)
    }

    /// The index of the seat that has `color`.
    pub fn seat_of(&self, color: Color) -> usize {
        usize::from(self.seats[1].color == color)
    }

    pub fn player(&self, color: Color) -> Player {
        self.seats[self.seat_of(color)].player
    }

    pub fn is_human(&self, color: Color) -> bool {
        self.player(color) == Player::Human
    }

    /// Whether a person at this board made the move with this index.
    pub fn is_own_move(&self, index: usize) -> bool {
        index >= self.given.unwrap_or(0)
            && self.opening_state.is_free(index)
            && self.is_human(self.game.color_of(index))
    }

    /// The seat that has won.
    pub fn winner(&self) -> Option<usize> {
        let Some(Outcome::Win(color)) = self.game.outcome() else { return None };
        Some(self.seat_of(color))
    }

    /// Whether its result goes into 战绩, and moves 自适应.
    pub fn counts(&self) -> bool {
        !self.practice && !matches!(self.opening_state.rule, OpeningRule::Handicap(_))
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether there is something to continue, and so something to lose.
    pub fn is_under_way(&self) -> bool {
        !self.is_over()
            && self.game.moves().len() > self.given.unwrap_or(self.opening_state.rule.dealt())
    }
}

pub(crate) fn is_id(text: &str) -> bool {
    (1..=LONGEST_ID).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}
