//! How each kind of token is spelled. A pattern is given the rest of a line, in lower case, and
//! returns what is left after the longest token of its kind at the start.

use super::scan::Scan;

const NUMERALS: &str = "一二三四五六七八九十";
/// Characters that only introduce a move, as in 第三手黑棋落在.
const FILLERS: &str = "第手步棋子方下落在了号";
const COLUMNS: &str = "abcdefghijklmno";
const DIGITS: &str = "0123456789";

/// Chinese, Japanese or Korean.
fn is_cjk(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7ff}')
}

/// Accented Latin, Greek, Cyrillic and so on.
fn is_foreign_letter(c: char) -> bool {
    matches!(c, '\u{c0}'..='\u{1fff}')
}

/// The match that leaves the least.
fn longest<const N: usize>(matches: [Option<&str>; N]) -> Option<&str> {
    matches.into_iter().flatten().min_by_key(|rest| rest.len())
}

fn fillers(text: &str) -> &str {
    text.trim_start_matches(|c| FILLERS.contains(c))
}

fn numerals(text: &str) -> Option<&str> {
    text.run(1, |c| NUMERALS.contains(c))
}

/// Characters that pass `test`, up to the last of `endings` among them.
fn phrase<'a>(text: &'a str, test: fn(char) -> bool, endings: &[&str]) -> Option<&'a str> {
    let run = &text[..text.len() - text.run(1, test)?.len()];
    let end = endings.iter().filter_map(|ending| Some(run.rfind(ending)? + ending.len())).max()?;
    Some(&text[end..])
}

/// `h8`, and also `h 8`, `h-8`, `h,8` and 天元.
pub fn point(text: &str) -> Option<&str> {
    let Some(rest) = text.strip_prefix(|c: char| c.is_ascii_lowercase()) else {
        return text.strip_prefix("天元");
    };
    rest.trim_start_matches([' ', '\t', ',', '-']).digits()
}

/// `3`, `3.`, `3)`, `3 - `, `3手` or `③`.
pub fn number(text: &str) -> Option<&str> {
    let is_circled = |c| matches!(c, '①'..='⒛' | '⓫'..='⓴' | '❶'..='❿' | '㉑'..='㉟' | '㊱'..='㊿');
    let Some(rest) = text.digits() else { return text.strip_prefix(is_circled) };
    Some(rest.strip_prefix(" - ").unwrap_or(rest.maybe_one_of(".)手步")))
}

/// 三, or 第三手黑棋.
pub fn chinese_number(text: &str) -> Option<&str> {
    let rest = numerals(text.maybe_one_of("黑白").maybe_one_of("第"))?;
    Some(rest.one_of("手步").map_or(rest, |rest| fillers(rest.maybe_one_of("黑白"))))
}

pub fn black(text: &str) -> Option<&str> {
    text.one_word_of(&["b", "black", "●", "⚫"]).or(fillers(text).one_of("黑").map(fillers))
}

pub fn white(text: &str) -> Option<&str> {
    text.one_word_of(&["w", "white", "○", "◯", "⚪"]).or(fillers(text).one_of("白").map(fillers))
}

/// A time, a date, a score, or a word that only introduces a move.
pub fn filler(text: &str) -> Option<&str> {
    let mark = text.strip_prefix("mark").and_then(|it| it.maybe_one_of(" ").enclosed('[', ']'));
    longest([
        clock_time(text),
        date(text),
        amount(text),
        text.digits().and_then(|rest| amount(rest.one_of("m分月")?)),
        text.maybe_one_of("-+").strip_prefix("0.").and_then(Scan::digits),
        text.one_word_of(&["no.", "move", "moves", "plays", "played", "mark"]),
        mark,
        text.one_of(FILLERS).map(fillers),
    ])
}

fn fraction(text: &str) -> &str {
    text.one_of(".").and_then(Scan::digits).unwrap_or(text)
}

/// `0:12`, `1:02:03.5` or `9:30 pm`.
fn clock_time(text: &str) -> Option<&str> {
    let rest = text.digits()?.repeated(1, |it| it.one_of(":")?.one_of(DIGITS)?.one_of(DIGITS))?;
    let rest = fraction(rest);
    Some(rest.maybe_one_of(" ").one_word_of(&["am", "pm"]).unwrap_or(rest))
}

/// `2026-05-01` or 2026年5月1日.
fn date(text: &str) -> Option<&str> {
    let rest = text.digits().filter(|rest| text.len() - rest.len() == 4)?;
    Some(rest.one_of("-/.年")?.digits()?.one_of("-/.月")?.digits()?.maybe_one_of("日"))
}

/// `3s`, `1.5 min` or `55%`.
fn amount(text: &str) -> Option<&str> {
    let units = ["s", "ms", "sec", "min", "秒", "分钟", "日", "%"];
    fraction(text.digits()?).maybe_one_of(" ").one_word_of(&units)
}

/// A result, a rule's name, a tag such as `[Black "Ann"]`, or the head of a contest record.
pub fn boundary(text: &str) -> Option<&str> {
    fn field(text: &str) -> Option<&str> {
        text.enclosed('[', ']')
    }
    let words = [
        "1/2-1/2",
        "½-½",
        "win",
        "wins",
        "won",
        "resign",
        "resigns",
        "resigned",
        "draw",
        "drawn",
        "vs",
        "renju",
        "freestyle",
        "exactly five",
        "有禁",
        "有禁手",
        "无禁",
        "无禁手",
        "恰好五连",
    ];
    let score =
        || text.one_of("0123")?.maybe_one_of(" ").one_of("-:")?.maybe_one_of(" ").one_of("0123");
    let sgf_result = text.one_word_of(&["b+", "w+"]).map(|rest| {
        let margin = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        rest.one_word_of(&["r", "t", "resign", "time"]).unwrap_or(margin)
    });
    let tag = || text.one_of("[")?.letters()?.one_of(" ")?.enclosed('"', '"')?.one_of("]");
    let contest_head = || text.one_of("{")?.spaces().repeated(1, |it| field(it).map(Scan::spaces));
    let bare_contest_head = text.strip_prefix("[c5]").and_then(|rest| rest.repeated(3, field));
    longest([
        text.one_word_of(&words),
        score(),
        sgf_result,
        tag(),
        contest_head(),
        bare_contest_head,
    ])
}

/// 黑棋获胜 or 下一盘, but not a forecast such as 黑必胜.
pub fn chinese_boundary(text: &str) -> Option<&str> {
    let results = ["胜", "赢", "负", "输", "胜了", "赢了", "负了", "输了", "和棋", "平局"];
    let result = phrase(text, |c| matches!(c, '一'..='龥') && !"必就则".contains(c), &results);
    result.or(text.one_word_of(&["另一盘", "另一局", "下一盘", "下一局"]))
}

/// 第 2 or 第二, with any spaces after it.
fn ordinal(text: &str) -> Option<&str> {
    let rest = text.one_of("第")?.spaces();
    rest.digits().or(numerals(rest)).map(Scan::spaces)
}

/// 第二局 or `Game 2`.
pub fn heading(text: &str) -> Option<&str> {
    match text.strip_prefix("game") {
        Some(rest) => rest.spaces().maybe_one_of("#").digits(),
        None => ordinal(text)?.one_of("局盘")?.run(0, is_cjk),
    }
}

/// 第二轮, `Round 2`, `-----` or `* * *`.
pub fn divider(text: &str) -> Option<&str> {
    fn spaced_stroke(text: &str) -> Option<&str> {
        let rest = text.one_of(" ")?;
        rest.one_of("*").or(rest.run(1, |c| "-=~—─_".contains(c)))
    }
    longest([
        ordinal(text).and_then(|rest| rest.one_of("轮场")),
        text.strip_prefix("round").and_then(|rest| rest.spaces().digits()),
        text.run(3, |c| "-=*~—─".contains(c)),
        text.run(3, |c| c == '_'),
        text.repeated(3, spaced_stroke),
    ])
}

/// An address, or a route such as `#/review/…`. A comma ends it, unless a point follows.
pub fn link(text: &str) -> Option<&str> {
    fn piece(text: &str) -> Option<&str> {
        match text.one_of(",;") {
            Some(rest) => rest.one_of(COLUMNS)?.one_of(DIGITS),
            None => text.run(1, |c| c.is_ascii_graphic() && !matches!(c, ',' | ';' | '(' | ')')),
        }
    }
    let rest = match text.strip_prefix("#/") {
        Some(route) => route.letters()?,
        None => text.letters()?.strip_prefix("://")?,
    };
    Some(rest.repeated(0, piece)?.maybe_one_of("…"))
}

/// Anything in brackets, of which round ones may nest once, or all that follows `//`.
pub fn remark(text: &str) -> Option<&str> {
    fn within_parentheses(text: &str) -> Option<&str> {
        text.run(1, |c| c != '(' && c != ')').or_else(|| text.enclosed('(', ')'))
    }
    match text.chars().next()? {
        '(' => text[1..].repeated(0, within_parentheses)?.one_of(")"),
        '[' => text.enclosed('[', ']'),
        '【' => text.enclosed('【', '】'),
        '《' => text.enclosed('《', '》'),
        // With these inside, it is JSON or a contest record.
        '{' => text[1..].run(0, |c| !"{}[\"".contains(c))?.one_of("}"),
        _ => text.strip_prefix("//")?.run(0, |c| c != '\n'),
    }
}

pub fn word(text: &str) -> Option<&str> {
    let english = text.one_word_of(&["a ", "i "]).unwrap_or(text);
    longest([
        english.run(2, |c| c.is_ascii_lowercase()),
        text.letters().and_then(|rest| rest.one_of("'’")?.letters()),
        text.run(2, is_foreign_letter),
        text.run(1, is_cjk),
    ])
}

/// A word or an account's name that is spelled like a mistyped point.
pub fn point_like_word(text: &str) -> Option<&str> {
    let numbered = || text.run(3, |c| c.is_ascii_lowercase())?.run(3, |c| c.is_ascii_digit());
    let mention =
        || text.one_of("@")?.letters()?.run(0, |c| c.is_ascii_lowercase() || c.is_ascii_digit());
    longest([text.one_word_of(&["is", "as", "ai", "hi", "do", "go", "no"]), numbered(), mention()])
}

pub fn pass(text: &str) -> Option<&str> {
    text.strip_prefix("pass").or_else(|| phrase(text, is_cjk, &["停一手", "虚手", "弃权", "放弃"]))
}

/// A sign that may stand in the place of a move.
pub fn gap(text: &str) -> Option<&str> {
    longest([
        text.one_word_of(&["--", "—", "——", "~~", "n/a", "unknown", "undo"]),
        text.run(2, |c| c == '.'),
        text.run(1, |c| c == '…'),
        text.run(2, |c| c == 'x'),
        text.one_of("(").and_then(|rest| rest.trim_start_matches('?').one_of(")")),
    ])
}

/// Words that tell of a move that was forgotten or taken back.
pub fn chinese_gap(text: &str) -> Option<&str> {
    phrase(text, is_cjk, &["悔棋", "撤回", "下错", "不对", "忘", "不详"])?.run(0, is_cjk)
}

pub fn question_marks(text: &str) -> Option<&str> {
    text.run(1, |c| c == '?')
}

/// The same separator twice or more, with nothing between.
pub fn empty_cell(text: &str) -> Option<&str> {
    let separator = text.chars().next().filter(|&c| ",、;|\t".contains(c))?;
    let is_padding = |c| c == ' ' || (c == '"' && separator == ',');
    let rest = &text[separator.len_utf8()..];
    rest.repeated(1, |rest| rest.trim_start_matches(is_padding).strip_prefix(separator))
}

pub fn dash(text: &str) -> Option<&str> {
    text.one_word_of(&["-", "*", ".", "_", "__"])
}

pub fn joiner(text: &str) -> Option<&str> {
    text.one_of("/:")
}

pub fn quote(text: &str) -> Option<&str> {
    text.one_of("\"'<>“”‘’「」")
}

/// A column with letters in place of its row's digits, as in `jl0`, or with a time and no row.
pub fn point_without_row(text: &str) -> Option<&str> {
    let rest = text.one_of(COLUMNS)?;
    let time = || {
        let unit = rest.one_of(" ")?.digits()?;
        unit.one_of("秒分").or_else(|| unit.one_of(":")?.one_of(DIGITS)?.one_of(DIGITS))
    };
    longest([rest.one_of("olisb"), rest.one_of("li").and_then(|it| it.one_of("olis")), time()])
}

/// A lone letter, or digits after too many letters or after those of another script.
pub fn stray_letters(text: &str) -> Option<&str> {
    let is_letter = |c: char| c.is_ascii_lowercase() || is_foreign_letter(c);
    let lone = text.strip_prefix(|c| is_letter(c) || c == '(' || c == char::REPLACEMENT_CHARACTER);
    text.run(1, is_letter).and_then(Scan::digits).or(lone)
}

/// What only stands between tokens.
pub fn separator(text: &str) -> Option<&str> {
    let signs = "!#$%&)+,;=@\\]^`{|}~、。·•】》→⇒\u{fe0f}";
    let sign = text.strip_prefix(|c: char| c.is_whitespace() || signs.contains(c));
    text.one_word_of(&["%20", "%2c"]).or(sign)
}
