//! What records call the rules.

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

const FREESTYLE: [&str; 3] = ["freestyle", "无禁", "無禁"];
const RENJU: [&str; 3] = ["renju", "有禁", "连珠"];
/// Not 标准, which as often means renju. The last is a part of an address.
const EXACTLY_FIVE: [&str; 12] = [
    "恰好五连",
    "恰好五連",
    "恰好五子",
    "正好五连",
    "正好五連",
    "正好五子",
    "长连不胜",
    "长连不算",
    "长连无效",
    "長連不勝",
    "長連不算",
    "/standard/",
];

/// Phrases that hold a rule's name and mean something else, each with what it comes to. They are
/// replaced in this order. 五子连珠 is a name of the game itself.
const PHRASES: [(&str, &str); 8] = [
    ("有没有禁", ""),
    ("有沒有禁", ""),
    ("有无禁", ""),
    ("有無禁", ""),
    ("没有禁", "无禁"),
    ("沒有禁", "无禁"),
    ("五子连珠", ""),
    ("长连不算禁", ""),
];
/// Before 恰好五连, these deny it, ask about it, or say it of one side only.
const QUALIFIERS: [&str; 10] =
    ["不", "不是", "不必", "不要求", "非", "是否", "黑", "黑棋", "黑方", "白棋"];

/// The rule that some lower-case text names, if it names one.
pub fn in_text(text: &str) -> Option<Rule> {
    // Most lines of a large file are only moves, and no name is written with lone letters.
    if text.is_ascii() && !text.as_bytes().array_windows().any(|[a, b]| a.min(b) >= &b'a') {
        return None;
    }
    let mut text = std::borrow::Cow::from(text);
    for (phrase, sense) in PHRASES {
        if text.contains(phrase) {
            text = text.replace(phrase, sense).into();
        }
    }
    let has = |names: &[&str]| names.iter().any(|name| text.contains(name));
    let named = match (has(&FREESTYLE), has(&RENJU)) {
        (true, true) => return None,
        (true, false) => Some(Rule::Freestyle),
        (false, true) => Some(Rule::Renju),
        (false, false) => None,
    };
    together(named, names_exactly_five(&text).then_some(Rule::Standard))
}

/// What two names in one game's head come to. Exactly five has no forbidden moves either, and
/// renju asks it of Black; of two that do conflict, the later holds.
pub fn together(earlier: Option<Rule>, later: Option<Rule>) -> Option<Rule> {
    match (earlier, later) {
        (Some(Rule::Standard), Some(Rule::Freestyle))
        | (Some(Rule::Renju), Some(Rule::Standard)) => earlier,
        _ => later.or(earlier),
    }
}

fn names_exactly_five(text: &str) -> bool {
    let is_plain = |(at, _): (usize, &str)| !QUALIFIERS.iter().any(|it| text[..at].ends_with(it));
    if EXACTLY_FIVE.iter().any(|name| text.match_indices(name).any(is_plain)) {
        return true;
    }
    // "Standard" is an everyday word, so its neighbours must show that it is the rule.
    let mut window = [""; 3];
    words(text).chain([""]).any(|word| {
        window = [window[1], window[2], word];
        match window {
            ["not" | "in" | "after", ..] | [.., "opening" | "openings"] => false,
            [_, "exact" | "exactly", "five" | "5"] => true,
            ["gomoku" | "rule" | "rules" | "ruleset" | "规则", "standard", _] => true,
            ["", "standard", ""] | ["standard", "gomoku", _] => true,
            _ => false,
        }
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty())
}

/// The rule that an SGF game's name gives, itself or by one of renju's opening rules.
pub fn in_game_name(name: &str) -> Option<Rule> {
    let name = name.to_lowercase();
    let mut words = name.split(|c: char| !c.is_lowercase());
    let has_opening = words.any(|word| RENJU_OPENINGS.contains(&word));
    in_text(&name).or(has_opening.then_some(Rule::Renju))
}

/// The rule that SGF's `RU` gives.
pub fn in_rule_property(value: &str) -> Option<Rule> {
    let value = value.to_lowercase();
    match value.as_str() {
        "0" | "gomoku" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        _ => in_game_name(&value).or(value.starts_with("standard").then_some(Rule::Standard)),
    }
}

pub fn in_chinese(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "无禁手",
        Rule::Renju => "有禁手",
        Rule::Standard => "恰好五连",
    }
}
