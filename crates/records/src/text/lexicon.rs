//! The words of move text. Each character is a separator or belongs to exactly one word.

/// Where several patterns fit, the longest wins.
#[derive(logos::Logos, Clone, Copy, PartialEq)]
#[logos(skip(r"[\s!-')+,/:->@\\\]^`{-~、。·•】》→⇒\u{fe0f}]|%2[0c]", priority = 1))]
#[logos(subpattern han = r"[\u{3040}-\u{9fff}\u{ac00}-\u{d7ff}]")]
#[logos(subpattern nth = "[一二三四五六七八九十]+", subpattern filler = "[第手步棋子方下落在了号]")]
pub enum Kind {
    /// `h8`, and also `h 8`, `h-8` and `h,8`. It may lie off the board.
    #[regex(r"[a-z][ \t,-]*[0-9]+", |it| Some(point(it.slice())))]
    #[token("天元", |_| Some(Some(rules::Point::CENTER)), priority = 9)]
    Point(Option<rules::Point>),
    #[regex("[0-9]+( - |[.)手步])?|[①-⒛⓫-⓴❶-❿㉑-㉟㊱-㊿]", |it| number(it.slice()))]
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
    #[regex("wins?|won|resign(s|ed)?|drawn?|vs|renju|freestyle|[有无]禁手?|恰好五连", priority = 9)]
    #[regex("[一-龥--[必就则]]*([胜赢负输]了?|和棋|平局)|[另下]一[盘局]", priority = 6)]
    Edge,
    /// Starts a game.
    #[regex("第 *([0-9]+|(?&nth)) *[局盘](?&han)*|game *#?[0-9]+", priority = 9)]
    Heading,
    /// Starts a game, unless it may only underline a head or count a round of two moves.
    #[regex("第 *([0-9]+|(?&nth)) *[轮场]|round *[0-9]+", priority = 9)]
    #[regex("[-=*~—─]{3,}|_{3,}|( ([-=~—─_]+|[*])){3,}", priority = 9)]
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
    #[regex(r"--|——?|\.\.+|…+|~~|\(\?*\)|xx+|n/a|unknown|undo", priority = 9)]
    #[regex("(?&han)*(悔棋|撤回|下错|不对|忘|不详)(?&han)*", priority = 7)]
    Gap,
    /// A mark on the move that it touches, and else a gap.
    #[regex(r"\?+")]
    Query,
    /// An empty cell or an unknown sign, which is a gap unless it only pads a line.
    #[regex(r#",([ "]*,)+|、( *、)+|;( *;)+|\|( *\|)+|\t( *\t)+"#)]
    Hole,
    /// A hole if it stands alone between separators, and else one of them.
    #[regex("[-*.]|__?")]
    Dash,
    /// Between two points, it joins a round's moves, or a move to its alternative or its title.
    #[regex("[/:]", priority = 2)]
    Joint,
    #[regex(r#"["'<>“”‘’「」]"#, priority = 2)]
    Quote,
    /// Nearly a point: a lone letter, one too many, one of another script, letters for digits.
    #[regex(r"[a-z(\u{c0}-\u{1fff}\u{fffd}]|[a-z\u{c0}-\u{1fff}]+[0-9]+", priority = 2)]
    #[regex(r"[a-o]([olisb]|[li][olis]| [0-9]+([秒分]|:[0-9]{2}))", priority = 5)]
    Junk,
}

/// Lower-case, with full-width forms made plain and invisible marks removed.
pub fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    };
    let is_seen = |c: &char| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}');
    text.chars().filter(is_seen).map(|c| narrow(c).to_ascii_lowercase()).collect()
}

fn point(text: &str) -> Option<rules::Point> {
    text.replace([' ', '\t', ',', '-'], "").parse().ok()
}

/// In digits, in a circle or in Chinese.
fn number(text: &str) -> usize {
    // Where each of Unicode's runs of circled numbers starts, and with what value.
    let runs = [('①', 1), ('⑴', 1), ('⒈', 1), ('⓫', 11), ('❶', 1), ('㉑', 21), ('㊱', 36)];
    let circled = |c| {
        let run = runs.iter().rfind(|&&(first, _)| first <= c);
        run.map_or(0, |&(first, value)| value + (first..c).count())
    };
    text.chars().fold(0, |sum: usize, c| match c {
        '0'..='9' => sum.saturating_mul(10).saturating_add(('0'..c).count()),
        '①'..='㊿' => circled(c),
        '十' => sum.clamp(1, 9) * 10,
        _ => sum + "一二三四五六七八九".chars().position(|it| it == c).map_or(0, |at| at + 1),
    })
}
