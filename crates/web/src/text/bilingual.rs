//! A text in both languages, and the language that is spoken now.

use std::{cell::Cell, fmt::Display};

use app::settings::Language;
use yew::{AttrValue, Html, html::IntoPropValue};

/// The Chinese, a tab, and the English. `{0}`, `{1}` and so on stand for values, and `{0s}` for
/// the "s" of a plural, unless that value is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str);

macro_rules! texts {
    ($($name:ident: $chinese:literal, $english:literal;)*) => {
        $(pub const $name: $crate::text::Text =
            $crate::text::Text(concat!($chinese, "\t", $english));)*

        #[test]
        fn both_languages_take_the_same_values() {
            for (chinese, english) in [$(($chinese, $english)),*] {
                for slot in ["{0}", "{1}", "{2}", "{3}", "\t"] {
                    assert_eq!(chinese.contains(slot), english.contains(slot), "{english}");
                }
            }
        }
    };
}

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::Chinese) };
}

pub fn set_language(language: Language) {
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

    /// In one pass, so that a value which looks like a slot stays as it is.
    pub fn with(self, values: &[&dyn Display]) -> String {
        let mut parts = self.get().split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let value = values[usize::from(slot.as_bytes()[0] - b'0')].to_string();
            filled += match slot.ends_with('s') {
                true if value == "1" => "",
                true => "s",
                false => &value,
            };
            filled += rest;
        }
        filled
    }
}

impl IntoPropValue<Html> for Text {
    fn into_prop_value(self) -> Html {
        AttrValue::Static(self.get()).into()
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.get())
    }
}

#[test]
fn one_of_a_thing_has_no_plural_and_values_stay_as_they_are() {
    let moves = Text("{0} 手\t{0} move{0s}, {1}");
    set_language(Language::English);
    assert_eq!(
        [moves.with(&[&1, &"{0}"]), moves.with(&[&11, &"}"])],
        ["1 move, {0}", "11 moves, }"]
    );
}
