//! What records call the rules. Exactly five is not played here, so its names name no rule.

use std::borrow::Cow;

use rules::Rule;

const RENJU_OPENINGS: [&str; 9] = [
    "rif",
    "sakata",
    "yamaguchi",
    "tarannikov",
    "jonsson",
    "soosõrv",
    "soosyrv",
    "soosorv",
    "taraguchi",
];

/// Phrases that hold a rule's name and mean something else, each with what it comes to. They are
/// replaced in this order. 五子连珠 is a name of the game itself.
const PHRASES: [(&str, &str); 7] = [
    ("有没有禁", ""),
    ("有沒有禁", ""),
    ("有无禁", ""),
    ("有無禁", ""),
    ("没有禁", "无禁"),
    ("沒有禁", "无禁"),
    ("五子连珠", ""),
];

/// The rule that some lower-case words name, if they name one.
pub fn in_words<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Option<Rule> {
    let names = |names: &[&str]| {
        let is_in = |text: &str| names.iter().any(|name| text.contains(name));
        words.clone().any(|word| is_in(&plainly(word)))
    };
    match (names(&["freestyle", "无禁", "無禁"]), names(&["renju", "有禁", "连珠"])) {
        (true, false) => Some(Rule::Freestyle),
        (false, true) => Some(Rule::Renju),
        _ => None,
    }
}

fn plainly(word: &str) -> Cow<'_, str> {
    PHRASES.iter().fold(word.into(), |text, (phrase, sense)| {
        if text.contains(phrase) { text.replace(phrase, sense).into() } else { text }
    })
}

/// The rule that an SGF game's name gives, itself or by one of renju's opening rules.
pub fn in_game_name(name: &str) -> Option<Rule> {
    let name = name.to_lowercase();
    let mut words = name.split(|c: char| !c.is_lowercase());
    let has_opening = words.any(|word| RENJU_OPENINGS.contains(&word));
    in_words(std::iter::once(name.as_str())).or(has_opening.then_some(Rule::Renju))
}

/// The rule that SGF's `RU` gives.
pub fn in_rule_property(value: &str) -> Option<Rule> {
    match value.to_lowercase().as_str() {
        "0" | "gomoku" => Some(Rule::Freestyle),
        "4" => Some(Rule::Renju),
        _ => in_game_name(value),
    }
}

pub fn in_chinese(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "无禁手",
        Rule::Renju => "有禁手",
        Rule::Standard => "恰好五连",
    }
}
