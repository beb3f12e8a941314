//! The words of move text. Each character is a separator or belongs to exactly one token.

use Kind::*;

/// Where several patterns fit, the longest wins.
#[derive(logos::Logos, Clone, Copy, PartialEq)]
#[logos(skip(r"[\s!-')-/:-@\\\]-`{-~、。·•“”‘’「」】》→⇒\u{fe0f}]|%2[0c]", priority = 1))]
#[logos(subpattern han = r"[\u{3040}-\u{9fff}\u{ac00}-\u{d7ff}]")]
#[logos(subpattern nth = "[一二三四五六七八九十]+", subpattern filler = "[第手步棋子方下落在了号]")]
pub enum Kind {
    /// `h8`, and also `h 8`, `h-8` and `h,8`. It may lie off the board.
    #[regex(r"[a-z][ \t,-]*[0-9]+", |it|
        Some(it.slice().replace([' ', '\t', ',', '-'], "").parse::<rules::Point>().ok()))]
    #[token("天元", |_| Some(super::CENTER), priority = 9)]
    Point(Option<rules::Point>),
    #[regex("[0-9]+( - )?|[①-⒛⓫-⓴❶-❿㉑-㉟㊱-㊿]", |it| number(it.slice()))]
    #[regex("[黑白]?第?(?&nth)([手步][黑白]?(?&filler)*)?", |it| number(it.slice()), priority = 9)]
    Number(usize),
    #[regex("b|black|[●⚫]|(?&filler)*黑(?&filler)*", |_| rules::Color::Black, priority = 9)]
    #[regex("w|white|[○◯⚪]|(?&filler)*白(?&filler)*", |_| rules::Color::White, priority = 9)]
    Color(rules::Color),
    /// A time, a date, a score, or a word that only introduces a move.
    #[regex(r"[0-9]+(:[0-9]{2})+(\.[0-9]+)?( ?[ap]m)?|[0-9]{4}[-/.年][0-9]+[-/.月][0-9]+日?")]
    #[regex(r"([0-9]+[m分月])?[0-9]+(\.[0-9]+)? ?(s|ms|sec|min|秒|分钟|日|%)|[-+]?0\.[0-9]+")]
    #[regex(r"no\.|moves?|play(s|ed)|mark( ?\[[^\[\]]*\])?|(?&filler)+", priority = 9)]
    Filler,
    /// What stands only before or after a game: a result, a rule, a tag, a contest record's head.
    #[regex(r"[0-3] ?[-:] ?[0-3]|1/2-1/2|½-½|[bw]\+(r|t|resign|time|[0-9.]+)?")]
    #[regex(r#"\[[a-z]+ "[^"]*"\]|\{ *(\[[^\[\]]*\] *)+|\[c5\](\[[^\[\]]*\]){3,}"#, priority = 9)]
    #[regex("wins?|won|resign(s|ed)?|drawn?|vs|renju|freestyle|[有无]禁手?", priority = 9)]
    #[regex("[一-龥--[必就则]]*([胜赢负输]了?|和棋|平局)|[另下]一[盘局]", priority = 6)]
    Edge,
    #[regex("第 *([0-9]+|(?&nth)) *[局盘](?&han)*|game *#?[0-9]+", priority = 9)]
    Heading,
    #[regex("第 *([0-9]+|(?&nth)) *[轮场]|round *[0-9]+|( ?[-=_*~—─]){3,}", priority = 9)]
    Divider,
    #[regex("([a-z]+://|#/[a-z])([!-~&&[^,;()]]|[,;][a-o][0-9])*…?")]
    Link,
    #[regex(r#"\(([^()]|\([^()]*\))*\)|\[[^\[\]]*\]|【[^【】]*】|《[^《》]*》|\{[^{}\["]*\}"#)]
    #[regex("//[^\n]*", allow_greedy = true)]
    Remark,
    #[regex(r"([ai] )?[a-z]{2,}|[a-z]+['’][a-z]+|[\u{c0}-\u{1fff}]{2,}|(?&han)+", priority = 3)]
    #[regex("is|as|ai|hi|do|go|no|[a-z]{3,}[0-9]{3,}|@[a-z][a-z0-9]*", priority = 7)]
    Word,
    #[regex("pass|(?&han)*(停一手|虚手|弃权|放弃)", priority = 8)]
    Pass,
    /// What may stand in the place of a move, or take one back.
    #[regex(r"--|——?|\.\.+|…+|~~|[ \t,、.)]\?|\(\?*\)|xx+|n/a|unknown|undo", priority = 9)]
    #[regex("(?&han)*(悔棋|撤回|下错|不对|忘|不详)(?&han)*", priority = 7)]
    Gap,
    /// An empty cell or an unknown sign, which is a gap unless it only pads a line.
    #[regex(r#",([ "]*,)+|、( *、)+|;( *;)+|\|( *\|)+|\t( *\t)+|[ \t,]([-*.]|__?)[ \t,]"#)]
    Hole,
    /// Nearly a point: a lone letter, one too many, one of another script, letters for digits.
    #[regex(r"[a-z(\u{c0}-\u{1fff}\u{fffd}]|[a-z\u{c0}-\u{1fff}]+[0-9]+", priority = 2)]
    #[regex(r"[a-o]([olisb]|[li][olis]| [0-9]+([秒分]|:[0-9]{2}))|[ \t,、.)]\?\?+", priority = 5)]
    Junk,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In brackets, before a line's only colon, or only thought of.
    pub is_aside: bool,
}

/// Lower-case, with full-width forms made plain and invisible marks removed.
pub fn plain(text: &str) -> String {
    let narrow = |c| if let '\u{ff01}'..='\u{ff5e}' = c { char::from(c as u8 + 0x20) } else { c };
    let is_seen = |c: &char| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}');
    text.chars().filter(is_seen).map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// `line` must be [`plain`]. Brackets are a remark if they hold words, and else only wrap tokens.
pub fn tokens(line: &str, in_brackets: bool) -> Vec<Token<'_>> {
    // The words after a point, and before further ones, which say that they were only thought of.
    let (weighs, supposes) = ("更 也 才 较 比 是 就 必 better would", "如果 假如 若 否则 变化 if");
    let (mut all, mut is_supposed) = (Vec::<Token>::new(), false);
    let has_one_colon = line.find(':') == line.rfind(':');
    for (kind, span) in logos::Lexer::new(line).spanned() {
        let (text, is_label) = (line[span.clone()].trim(), line[span.end..].starts_with(':'));
        let is_aside = in_brackets || is_supposed || is_label && has_one_colon;
        let token = |kind| Token { kind, text, is_aside };
        let is_name = is_label && all.last().is_some_and(|it| it.kind == Word);
        if let Some(last) = all.last_mut() {
            last.is_aside |= weighs.split(' ').any(|word| text.starts_with(word));
        }
        is_supposed |= kind == Ok(Word) && supposes.split(' ').any(|word| text.starts_with(word));
        match kind.unwrap_or(Hole) {
            // No game needs so many, and they would take far more memory than their text.
            _ if all.len() > 9999 => return vec![token(Junk)],
            // As in `user7:` and `player 1:`.
            Junk if is_label => all.push(token(Word)),
            Filler => {}
            Number(_) if is_name || is_supposed => all.extend(is_name.then(|| token(Word))),
            Link => all.extend(link(text).unwrap_or(vec![Token { text: "", ..token(Remark) }])),
            Remark if !in_brackets && !text.starts_with('/') => {
                let inner = tokens(text.trim_matches(|c| "()[]{}【】《》".contains(c)), true);
                let has = |kind| inner.iter().any(|it| it.kind == kind);
                let is_remark = [Word, Edge, Remark, Heading].into_iter().any(has) && !has(Link);
                all.extend(if is_remark { vec![token(Remark)] } else { inner });
            }
            kind => all.push(token(kind)),
        }
    }
    all.dedup_by(|it, last| it.kind == last.kind && [it.text, last.text].contains(&"天元"));
    all
}

/// A link's moves, between a `Link` and an `Edge`. A few points in a path may name any page.
fn link(text: &str) -> Option<Vec<Token<'_>>> {
    let path = text.splitn(if text.starts_with('#') { 1 } else { 4 }, ['/', '?']).last()?;
    let size = |it: &Vec<Token>| it.iter().take_while(|it| matches!(it.kind, Point(_))).count();
    let moves = path.split(|c| "/?#=&".contains(c)).map(|it| tokens(it, false)).max_by_key(size)?;
    let is_game = text.contains("#/") || text.contains("moves=") || moves.first()?.text == "h8";
    let mark = |kind| vec![Token { kind, text: path, is_aside: false }];
    let end = if text.ends_with('…') || text.ends_with("..") { Junk } else { Edge };
    (size(&moves) > if is_game { 0 } else { 5 }).then(|| [mark(Link), moves, mark(end)].concat())
}

/// In digits, in a circle or in Chinese.
fn number(text: &str) -> usize {
    let runs = [('①', 1), ('⑴', 1), ('⒈', 1), ('⓫', 11), ('❶', 1), ('㉑', 21), ('㊱', 36)];
    text.chars().fold(0, |sum, c| match c {
        '0'..='9' => sum.min(9999) * 10 + ('0'..c).count(),
        '①'..='㊿' => runs.iter().rfind(|it| it.0 <= c).map_or(0, |it| it.1 + (it.0..c).count()),
        '十' => sum.clamp(1, 9) * 10,
        _ => sum + "一二三四五六七八九".chars().position(|it| it == c).map_or(0, |at| at + 1),
    })
}
