//! The steps of a fair start. The stones alternate from Black as ever; a swap changes only who
//! owns them. Until the colours are chosen, the opener counts as Black.

use serde::{Deserialize, Serialize};

use crate::{Color, Game, Point, Start, equivalence::are_equivalent};

/// A game's start, and what has been chosen and offered in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Beginning {
    pub start: Start,
    choices: Vec<Choice>,
    offers: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Take(Color),
    /// In Swap2: put down two more stones, and leave the choice to the opener.
    AddTwo,
}

/// What somebody does in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// A point that is played, laid, offered or kept.
    Stone(Point),
    Choose(Choice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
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

/// Why a free point will not do in this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// It leads to none of the 26 openings.
    TooFar,
    /// It is this offer again, or its mirror image.
    SameAs(Point),
    NotOffered,
}

impl Beginning {
    pub fn new(start: Start) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// The stones that are down before the colours are settled.
    pub fn laid(&self) -> usize {
        match self.start.has_swaps() {
            true if self.choices.first() == Some(&Choice::AddTwo) => 5,
            true => 3,
            false => self.start.dealt(),
        }
    }

    pub fn has_colors(&self) -> bool {
        !self.start.has_swaps() || matches!(self.choices.last(), Some(Choice::Take(_)))
    }

    /// Whether this has all of `other`'s choices and offers.
    pub fn includes(&self, other: &Self) -> bool {
        self.choices.starts_with(&other.choices) && self.offers.starts_with(&other.offers)
    }

    /// Whether the move with this index was its colour's own free choice.
    pub fn is_free(&self, index: usize) -> bool {
        index >= self.laid() && (self.start, index) != (Start::TwoFifths, 4)
    }

    pub fn phase(&self, game: &Game) -> Phase {
        match (self.start, game.moves().len()) {
            (_, stones) if stones < self.start.dealt() => Phase::Deal,
            (_, stones) if stones < self.laid() => Phase::Lay(self.laid()),
            (start, stones) if !self.has_colors() => {
                Phase::Choose { may_add: (start, stones) == (Start::Swap2, 3) }
            }
            (Start::TwoFifths, 4) if self.offers.len() < 2 => Phase::Offer,
            (Start::TwoFifths, 4) => Phase::Keep,
            _ => Phase::Play,
        }
    }

    /// The colour of the player whose step it is.
    pub fn actor(&self, game: &Game) -> Color {
        match (self.phase(game), self.laid()) {
            (Phase::Lay(_), 3) | (Phase::Choose { .. }, 5) => Color::Black,
            (Phase::Lay(_) | Phase::Choose { .. } | Phase::Keep, _) => Color::White,
            _ => game.turn(),
        }
    }

    pub fn objection(&self, game: &Game, point: Point) -> Option<Objection> {
        match self.phase(game) {
            Phase::Lay(_) if self.start == Start::TwoFifths => {
                let reach = game.moves().len() as i32;
                (point.distance(Point::CENTER) > reach).then_some(Objection::TooFar)
            }
            Phase::Offer => {
                let first = self.offers.first().filter(|&&it| are_equivalent(game, it, point));
                first.copied().map(Objection::SameAs)
            }
            Phase::Keep => (!self.offers.contains(&point)).then_some(Objection::NotOffered),
            _ => None,
        }
    }

    /// Gives whether the players have changed colours by it; `None` if it is not allowed.
    pub fn act(&mut self, game: &mut Game, act: Act) -> Option<bool> {
        match (act, self.phase(game)) {
            (Act::Choose(choice), Phase::Choose { may_add }) => {
                let swaps = choice == Choice::Take(!self.actor(game));
                (may_add || choice != Choice::AddTwo).then(|| self.choices.push(choice))?;
                return Some(swaps);
            }
            (Act::Choose(_), _) | (_, Phase::Choose { .. }) => return None,
            (Act::Stone(point), _) if self.objection(game, point).is_some() => return None,
            (Act::Stone(point), Phase::Offer) => {
                game.check(point).ok()?;
                self.offers.push(point);
            }
            (Act::Stone(point), _) => game.play(point).ok()?,
        }
        Some(false)
    }

    /// Undoes the last act, and gives what [`Self::act`] gave; `None` if there was none.
    pub fn take_back(&mut self, game: &mut Game) -> Option<bool> {
        let stones = game.moves().len();
        if stones == 1 + 2 * self.choices.len()
            && let Some(choice) = self.choices.pop()
        {
            return Some(choice == Choice::Take(!self.actor(game)));
        }
        if stones != 4 || self.offers.pop().is_none() {
            (stones > self.start.dealt()).then(|| game.undo())?;
        }
        Some(false)
    }

    /// Whether acts from the start lead to this and to `game`.
    pub fn fits(&self, game: &Game) -> bool {
        let (mut again, mut so_far) = (Self::new(self.start), game.rewound_to(0));
        loop {
            let stones = so_far.moves().len();
            let next = match again.phase(&so_far) {
                Phase::Choose { .. } => {
                    self.choices.get(again.choices.len()).map(|&it| Act::Choose(it))
                }
                Phase::Offer => self.offers.get(again.offers.len()).map(|&it| Act::Stone(it)),
                // No step is special after the fifth stone.
                Phase::Play if stones >= 5 => return again == *self,
                _ => game.moves().get(stones).map(|&it| Act::Stone(it)),
            };
            if next.and_then(|act| again.act(&mut so_far, act)).is_none() {
                return again == *self && stones == game.moves().len();
            }
        }
    }
}

const CHOICES: [(Choice, &str); 3] = [
    (Choice::Take(Color::Black), "black"),
    (Choice::Take(Color::White), "white"),
    (Choice::AddTwo, "add"),
];

/// A stored format: the start, each choice and each offer, as in `two-fifths white g7 j9`.
impl From<Beginning> for String {
    fn from(beginning: Beginning) -> Self {
        let mut text = beginning.start.to_string();
        for choice in beginning.choices {
            text.extend(CHOICES.iter().filter(|it| it.0 == choice).flat_map(|it| [" ", it.1]));
        }
        beginning.offers.iter().fold(text, |text, offer| format!("{text} {offer}"))
    }
}

impl TryFrom<String> for Beginning {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const UNKNOWN: &str = "unknown start";
        let mut words = text.split(' ');
        let mut beginning = Self::new(words.next().and_then(Start::read).ok_or(UNKNOWN)?);
        for word in words {
            match CHOICES.iter().find(|it| it.1 == word) {
                Some(&(choice, _)) => beginning.choices.push(choice),
                None => beginning.offers.push(word.parse().map_err(|_| UNKNOWN)?),
            }
        }
        Ok(beginning)
    }
}
