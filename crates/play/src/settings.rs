//! The player's choices. Each is stored by itself, as a name and a word, so that a damaged one
//! spoils no other and two tabs do not undo each other's changes.

use std::ops::Range;

use messages::Level;
use rules::Rule;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// 人机对战
    Computer,
    /// 双人对战
    Friend,
}

/// 先后手: who plays Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    Human,
    Computer,
    Random,
}

/// 电脑出牌节奏.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Instant,
    Brisk,
    Lifelike,
}

impl Pace {
    /// The whole wait for a move, thinking included. The upper ends leave time to paint.
    pub fn wait_ms(self) -> Range<u32> {
        match self {
            Self::Instant => 320..321,
            Self::Brisk => 1020..1850,
            Self::Lifelike => 2020..4850,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Chinese,
    English,
}

/// A choice as it is stored. The words are a stored format.
trait Word: Sized {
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
    First { "human" => Self::Human, "computer" => Self::Computer, "random" => Self::Random }
    Pace { "instant" => Self::Instant, "brisk" => Self::Brisk, "lifelike" => Self::Lifelike }
    Language { "zh" => Self::Chinese, "en" => Self::English }
}

impl Word for Level {
    fn word(self) -> String {
        self.name().to_owned()
    }

    fn read(word: &str) -> Option<Self> {
        word.parse().ok()
    }
}

/// The rules that the lobby offers.
pub const LOBBY_RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];

impl Word for Rule {
    fn word(self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        word.parse().ok().filter(|rule| LOBBY_RULES.contains(rule))
    }
}

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $variant:ident($type:ty) = $default:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings { $($(#[$doc])* pub $name: $type,)* }

        /// One choice.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($variant($type),)* }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Settings {
            pub fn set(&mut self, setting: Setting) {
                match setting { $(Setting::$variant(value) => self.$name = value,)* }
            }

            pub fn each(&self) -> Vec<Setting> {
                vec![$(Setting::$variant(self.$name),)*]
            }
        }

        impl Setting {
            pub fn read(name: &str, word: &str) -> Option<Self> {
                match name { $(stringify!($name) => Word::read(word).map(Self::$variant),)* _ => None }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant(_) => stringify!($name),)* }
            }

            pub fn word(self) -> String {
                match self { $(Self::$variant(value) => value.word(),)* }
            }
        }
    };
}

settings! {
    mode: Mode(Mode) = Mode::Computer;
    level: Level(Level) = Level::Normal;
    first: First(First) = First::Human;
    rule: Rule(Rule) = Rule::Freestyle;
    /// 落子先预览再确认
    confirm: Confirm(bool) = true;
    /// 棋子上显示手数
    numbers: Numbers(bool) = false;
    /// 威胁提醒
    threats: Threats(bool) = false;
    sound: Sound(bool) = true;
    pace: Pace(Pace) = Pace::Instant;
    language: Language(Language) = Language::Chinese;
}
