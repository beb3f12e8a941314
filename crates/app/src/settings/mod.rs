//! The player's choices. Each is stored by itself, as a name and a word, so that a damaged one
//! spoils no other and two tabs do not undo each other's changes.

mod choices;
mod words;

use rules::{Level, OpeningRule, Rule};

use self::words::Word;
pub use self::{
    choices::{FirstPlayer, Language, Mode, Pace, PlayerName, Strength, WarnedPlayer},
    words::LOBBY_RULES,
};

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
    level: Level(Level) = Level::NORMAL;
    /// In place of `level`, whose words version 1 fixed.
    opponent: Opponent(Option<Strength>) = None;
    first: FirstPlayer(FirstPlayer) = FirstPlayer::Human;
    rule: Rule(Rule) = Rule::Freestyle;
    /// 恰好五连, in place of `rule`.
    exact: Exact(bool) = false;
    start: OpeningRule(OpeningRule) = OpeningRule::Usual;
    first_name: FirstName(PlayerName) = PlayerName::default();
    second_name: SecondName(PlayerName) = PlayerName::default();
    /// 落子先预览再确认
    confirm: Confirm(bool) = true;
    /// 棋子上显示手数
    numbers: Numbers(bool) = false;
    /// 威胁提醒
    threats: Threats(bool) = false;
    warned: WarnedPlayer(WarnedPlayer) = WarnedPlayer::Both;
    sound: Sound(bool) = true;
    pace: Pace(Pace) = Pace::Instant;
    language: Language(Language) = Language::Chinese;
}

impl Settings {
    pub fn strength(&self) -> Strength {
        self.opponent.unwrap_or(Strength::Fixed(self.level))
    }

    /// The rung that was picked under 更多玩法, in place of the lobby's four.
    pub fn picked_rung(&self) -> Option<Level> {
        if let Some(Strength::Fixed(level)) = self.opponent { Some(level) } else { None }
    }

    pub fn game_rule(&self) -> Rule {
        if self.exact { Rule::Standard } else { self.rule }
    }

    /// Whether it is chosen, and nothing stands in its place.
    pub fn shows(&self, setting: Setting) -> bool {
        match setting {
            Setting::Level(level) => self.strength() == Strength::Fixed(level),
            Setting::Rule(rule) => self.game_rule() == rule,
            other => self.each().contains(&other),
        }
    }

    /// What else must change, now that `made` is chosen.
    pub(crate) fn conflict(&self, made: Setting) -> Option<Setting> {
        let lacks_renju = self.start == OpeningRule::TwoFifths && self.game_rule() != Rule::Renju;
        match made {
            Setting::Level(_) if self.opponent.is_some() => Some(Setting::Opponent(None)),
            Setting::Rule(_) if self.exact => Some(Setting::Exact(false)),
            Setting::OpeningRule(_) if lacks_renju => Some(Setting::Rule(Rule::Renju)),
            _ => lacks_renju.then_some(Setting::OpeningRule(OpeningRule::Usual)),
        }
    }
}

impl From<Strength> for Setting {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Fixed(level) if level.name().is_some() => Self::Level(level),
            _ => Self::Opponent(Some(strength)),
        }
    }
}
