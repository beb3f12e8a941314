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

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $variant:ident($type:ty) = $default:expr, {$($word:literal => $value:expr),*})*) => {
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

        /// Every choice with its stored name and word. These are a stored format: only add.
        const STORED: &[(Setting, &str, &str)] = &[$($((Setting::$variant($value), stringify!($name), $word),)*)*];
    };
}

settings! {
    mode: Mode(Mode) = Mode::Computer, { "computer" => Mode::Computer, "friend" => Mode::Friend }
    level: Level(Level) = Level::Normal, { "easy" => Level::Easy, "normal" => Level::Normal, "expert" => Level::Expert }
    first: First(First) = First::Human, { "human" => First::Human, "computer" => First::Computer, "random" => First::Random }
    rule: Rule(Rule) = Rule::Freestyle, { "freestyle" => Rule::Freestyle, "renju" => Rule::Renju }
    /// 落子先预览再确认
    confirm: Confirm(bool) = true, { "on" => true, "off" => false }
    /// 棋子上显示手数
    numbers: Numbers(bool) = false, { "on" => true, "off" => false }
    /// 威胁提醒
    threats: Threats(bool) = false, { "on" => true, "off" => false }
    sound: Sound(bool) = true, { "on" => true, "off" => false }
    pace: Pace(Pace) = Pace::Instant, { "instant" => Pace::Instant, "brisk" => Pace::Brisk, "lifelike" => Pace::Lifelike }
    language: Language(Language) = Language::Chinese, { "zh" => Language::Chinese, "en" => Language::English }
}

impl Setting {
    pub fn read(name: &str, word: &str) -> Option<Self> {
        STORED.iter().find(|row| (row.1, row.2) == (name, word)).map(|row| row.0)
    }

    /// Its stored name and word.
    pub fn written(self) -> (&'static str, &'static str) {
        STORED.iter().find(|row| row.0 == self).map_or(("", ""), |row| (row.1, row.2))
    }
}
