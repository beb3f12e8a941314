//! All that a player reads, in Chinese and English. An entry without both does not compile.

use std::{cell::Cell, fmt::Display};

use play::settings::Language;
use yew::{AttrValue, Html};

/// The Chinese, a tab, and the English. `{0}`, `{1}` and so on stand for values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

macro_rules! texts {
    ($($name:ident: $chinese:literal, $english:literal;)*) => {
        $(pub const $name: super::Text = super::Text(concat!($chinese, "\t", $english));)*

        #[test]
        fn both_languages_take_the_same_values() {
            for (chinese, english) in [$(($chinese, $english)),*] {
                for slot in ["{0}", "{1}", "{2}", "\t"] {
                    assert_eq!(chinese.contains(slot), english.contains(slot), "{english}");
                }
            }
        }
    };
}

mod game;
pub mod help;
mod names;
mod practice;
mod review;
mod storage;

pub use self::{game::*, names::*, practice::*, review::*, storage::*};

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::Chinese) };
}

pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get()
}

impl Text {
    pub fn get(self) -> &'static str {
        let (chinese, english) = self.0.split_once('\t').unwrap_or_default();
        if LANGUAGE.get() == Language::Chinese { chinese } else { english }
    }

    pub fn view(self) -> Html {
        AttrValue::from(self).into()
    }

    /// In one pass, so that a value which looks like a slot stays as it is.
    pub fn with(self, values: &[&dyn Display]) -> String {
        let mut parts = self.get().split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            filled += &values[usize::from(part.as_bytes()[0] - b'0')].to_string();
            filled += &part[2..];
        }
        filled
    }
}

impl From<Text> for AttrValue {
    fn from(text: Text) -> Self {
        Self::Static(text.get())
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.get())
    }
}
