use rules::{OpeningRule, Rule};

use super::choices::*;

/// A choice as it is stored. The words are a stored format.
pub trait Word: Sized {
    fn word(self) -> String;
    fn read(word: &str) -> Option<Self>;
}

macro_rules! words {
    ($($type:ty { $($word:literal => $($value:tt)::+),* })*) => {$(
        impl Word for $type {
            fn word(self) -> String {
                match self { $($($value)::+ => $word,)* }.to_owned()
            }

            fn read(word: &str) -> Option<Self> {
                match word { $($word => Some($($value)::+),)* _ => None }
            }
        }
    )*};
}

words! {
    bool { "on" => true, "off" => false }
    Mode { "computer" => Self::Computer, "friend" => Self::Friend }
    FirstPlayer { "human" => Self::Human, "computer" => Self::Computer, "random" => Self::Random }
    Pace { "instant" => Self::Instant, "brisk" => Self::Brisk, "lifelike" => Self::Lifelike }
    WarnedPlayer { "both" => Self::Both, "first" => Self::First, "second" => Self::Second }
    Theme { "system" => Self::System, "light" => Self::Light, "dark" => Self::Dark }
    PuzzleRule { "played" => Self::AsPlayed, "freestyle" => Self::Freestyle, "renju" => Self::Renju, "any" => Self::Any }
    Language { "zh" => Self::Chinese, "en" => Self::English }
}

impl Word for Strength {
    fn word(self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        if word == "adaptive" { Some(Self::Adaptive) } else { word.parse().ok().map(Self::Fixed) }
    }
}

impl Word for OpeningRule {
    fn word(self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        OpeningRule::read(word)
    }
}

impl Word for PlayerName {
    fn word(self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        Some(Self::of(word))
    }
}

impl Word for Rule {
    fn word(self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        word.parse().ok()
    }
}

impl Word for CandidateCount {
    fn word(self) -> String {
        self.get().to_string()
    }

    fn read(word: &str) -> Option<Self> {
        Self::new(word.parse().ok()?)
    }
}
