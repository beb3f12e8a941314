//! The steps of an opening rule. Stones always alternate, starting with Black; a swap changes only
//! which player owns them. Until colours are chosen, the player who opens counts as Black.

use serde::{Deserialize, Serialize};

use crate::{Color, Game, OpeningRule, Point, equivalence::are_equivalent};

/// A game's opening rule, and the choices and offers made under it so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct OpeningState {
    pub rule: OpeningRule,
    choices: Vec<SwapChoice>,
    offers: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwapChoice {
    Take(Color),
    /// In Swap2: put down two more stones, and leave the choice to the opener.
    AddTwo,
}

/// One action by a player during the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OpeningAction {
    /// A point that is played, laid, offered or kept.
    Stone(Point),
    Choose(SwapChoice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningPhase {
    /// The computer puts down stones that belong to neither player's turn.
    Deal,
    /// One player puts down stones of both colours, until there are this many.
    Lay(usize),
    Choose {
        may_add: bool,
    },
    /// Black offers a fifth move, and then another.
    Offer,
    /// White keeps one of them.
    Keep,
    Play,
}

/// Why a free point may not be chosen in this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningError {
    /// It leads to none of the 26 openings.
    TooFar,
    /// It is this offer again, or its mirror image.
    SameAs(Point),
    NotOffered,
}

impl OpeningState {
    pub fn new(rule: OpeningRule) -> Self {
        Self { rule, ..Self::default() }
    }

    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// The stones that are down before the colours are settled.
    pub fn laid(&self) -> usize {
        match self.rule.has_swaps() {
            true if self.choices.first() == Some(&SwapChoice::AddTwo) => 5,
            true => 3,
            false => self.rule.dealt(),
        }
    }

    pub fn has_colors(&self) -> bool {
        !self.rule.has_swaps() || matches!(self.choices.last(), Some(SwapChoice::Take(_)))
    }

    /// Whether this has all of `other`'s choices and offers.
    pub fn includes(&self, other: &Self) -> bool {
        self.choices.starts_with(&other.choices) && self.offers.starts_with(&other.offers)
    }

    /// Whether the move with this index was freely chosen by the player who has its colour.
    pub fn is_free(&self, index: usize) -> bool {
        index >= self.laid() && (self.rule, index) != (OpeningRule::TwoFifths, 4)
    }

    pub fn phase(&self, game: &Game) -> OpeningPhase {
        match (self.rule, game.moves().len()) {
            (_, stones) if stones < self.rule.dealt() => OpeningPhase::Deal,
            (_, stones) if stones < self.laid() => OpeningPhase::Lay(self.laid()),
            (rule, stones) if !self.has_colors() => {
                OpeningPhase::Choose { may_add: (rule, stones) == (OpeningRule::Swap2, 3) }
            }
            (OpeningRule::TwoFifths, 4) if self.offers.len() < 2 => OpeningPhase::Offer,
            (OpeningRule::TwoFifths, 4) => OpeningPhase::Keep,
            _ => OpeningPhase::Play,
        }
    }

    /// The colour of the player whose step it is.
    pub fn actor(&self, game: &Game) -> Color {
        match (self.phase(game), self.laid()) {
            (OpeningPhase::Lay(_), 3) | (OpeningPhase::Choose { .. }, 5) => Color::Black,
            (OpeningPhase::Lay(_) | OpeningPhase::Choose { .. } | OpeningPhase::Keep, _) => {
                Color::White
            }
            _ => game.turn(),
        }
    }

    pub fn error_at(&self, game: &Game, point: Point) -> Option<OpeningError> {
        match self.phase(game) {
            OpeningPhase::Lay(_) if self.rule == OpeningRule::TwoFifths => {
                let reach = game.moves().len() as i32;
                (point.distance(Point::CENTER) > reach).then_some(OpeningError::TooFar)
            }
            OpeningPhase::Offer => {
                let first = self.offers.first().filter(|&&it| are_equivalent(game, it, point));
                first.copied().map(OpeningError::SameAs)
            }
            OpeningPhase::Keep => {
                (!self.offers.contains(&point)).then_some(OpeningError::NotOffered)
            }
            _ => None,
        }
    }

    /// Performs the action. Returns whether it made the players swap colours, or `None` if it is
    /// not allowed.
    pub fn act(&mut self, game: &mut Game, act: OpeningAction) -> Option<bool> {
        match (act, self.phase(game)) {
            (OpeningAction::Choose(choice), OpeningPhase::Choose { may_add }) => {
                let swaps = choice == SwapChoice::Take(!self.actor(game));
                (may_add || choice != SwapChoice::AddTwo).then(|| self.choices.push(choice))?;
                return Some(swaps);
            }
            (OpeningAction::Choose(_), _) | (_, OpeningPhase::Choose { .. }) => return None,
            (OpeningAction::Stone(point), _) if self.error_at(game, point).is_some() => {
                return None;
            }
            (OpeningAction::Stone(point), OpeningPhase::Offer) => {
                game.check(point).ok()?;
                self.offers.push(point);
            }
            (OpeningAction::Stone(point), _) => game.play(point).ok()?,
        }
        Some(false)
    }

    /// Undoes the last action, and returns whether that swaps the colours back. `None` if there was
    /// no action.
    pub fn take_back(&mut self, game: &mut Game) -> Option<bool> {
        let stones = game.moves().len();
        if stones == 1 + 2 * self.choices.len()
            && let Some(choice) = self.choices.pop()
        {
            return Some(choice == SwapChoice::Take(!self.actor(game)));
        }
        if stones != 4 || self.offers.pop().is_none() {
            (stones > self.rule.dealt()).then(|| game.undo())?;
        }
        Some(false)
    }

    /// Whether some legal sequence of actions leads to this state and to `game`.
    pub fn fits(&self, game: &Game) -> bool {
        let (mut again, mut so_far) = (Self::new(self.rule), game.rewound_to(0));
        loop {
            let stones = so_far.moves().len();
            let next = match again.phase(&so_far) {
                OpeningPhase::Choose { .. } => {
                    self.choices.get(again.choices.len()).map(|&it| OpeningAction::Choose(it))
                }
                OpeningPhase::Offer => {
                    self.offers.get(again.offers.len()).map(|&it| OpeningAction::Stone(it))
                }
                // No step is special after the fifth stone.
                OpeningPhase::Play if stones >= 5 => return again == *self,
                _ => game.moves().get(stones).map(|&it| OpeningAction::Stone(it)),
            };
            if next.and_then(|act| again.act(&mut so_far, act)).is_none() {
                return again == *self && stones == game.moves().len();
            }
        }
    }
}

const CHOICES: [(SwapChoice, &str); 3] = [
    (SwapChoice::Take(Color::Black), "black"),
    (SwapChoice::Take(Color::White), "white"),
    (SwapChoice::AddTwo, "add"),
];

/// The stored form: the opening rule, each choice and each offer, as in `two-fifths white g7 j9`.
impl From<OpeningState> for String {
    fn from(opening_state: OpeningState) -> Self {
        let mut text = opening_state.rule.to_string();
        for choice in opening_state.choices {
            text.extend(CHOICES.iter().filter(|it| it.0 == choice).flat_map(|it| [" ", it.1]));
        }
        opening_state.offers.iter().fold(text, |text, offer| format!("{text} {offer}"))
    }
}

impl TryFrom<String> for OpeningState {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const UNKNOWN: &str = "unknown start";
        let mut words = text.split(' ');
        let mut opening_state = Self::new(words.next().and_then(OpeningRule::read).ok_or(UNKNOWN)?);
        for word in words {
            match CHOICES.iter().find(|it| it.1 == word) {
                Some(&(choice, _)) => opening_state.choices.push(choice),
                None => opening_state.offers.push(word.parse().map_err(|_| UNKNOWN)?),
            }
        }
        Ok(opening_state)
    }
}
