//! The player's choices. Each is stored by itself, as a name and a word, so that a damaged one
//! spoils no other and two tabs do not undo each other's changes.

mod choices;
mod words;

use rules::{Level, OpeningRule, Rule};

pub use self::choices::{
    CandidateCount, FirstPlayer, Language, Mode, Pace, PlayerName, PuzzleRule, Strength, Theme,
    WarnedPlayer,
};
use self::words::Word;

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
    level: Level(Strength) = Strength::Fixed(Level::NORMAL);
    first: FirstPlayer(FirstPlayer) = FirstPlayer::Human;
    rule: Rule(Rule) = Rule::Freestyle;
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
    theme: Theme(Theme) = Theme::System;
    /// 大字高对比
    large: Large(bool) = false;
    puzzles: Puzzles(PuzzleRule) = PuzzleRule::AsPlayed;
    /// Live analysis, in 摆棋 and in a review.
    analysis: Analysis(bool) = true;
    candidates: Candidates(CandidateCount) = CandidateCount::USUAL;
}

impl Settings {
    /// The rung, if it is one of those that only 更多玩法 offers.
    pub fn picked_rung(&self) -> Option<Level> {
        let Strength::Fixed(level) = self.level else { return None };
        level.name().is_none().then_some(level)
    }

    /// The rule that puzzles are held to, if they are.
    pub fn puzzle_rule(&self) -> Option<Rule> {
        match self.puzzles {
            PuzzleRule::Any => None,
            PuzzleRule::Renju => Some(Rule::Renju),
            PuzzleRule::AsPlayed if self.rule == Rule::Renju => Some(Rule::Renju),
            PuzzleRule::AsPlayed | PuzzleRule::Freestyle => Some(Rule::Freestyle),
        }
    }

    /// The two friends', each empty if there is none.
    pub fn names(&self) -> [String; 2] {
        [self.first_name, self.second_name].map(|name| name.to_string().trim().to_owned())
    }

    pub fn is_chosen(&self, setting: Setting) -> bool {
        self.each().contains(&setting)
    }

    /// What else must change, now that `made` is chosen.
    pub(crate) fn conflict(&self, made: Setting) -> Option<Setting> {
        let lacks_renju = self.start == OpeningRule::TwoFifths && self.rule != Rule::Renju;
        lacks_renju.then_some(match made {
            Setting::OpeningRule(_) => Setting::Rule(Rule::Renju),
            _ => Setting::OpeningRule(OpeningRule::Usual),
        })
    }
}
