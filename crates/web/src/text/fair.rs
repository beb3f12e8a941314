//! What a game says in a fair start.

use rules::{Opening, Start};

use super::wording::{Text, texts};

texts! {
    USUAL_START: "常规", "Plain";
    HANDICAP: "让子", "Handicap";
    HANDICAP_OF: "让 {0} 子", "{0}-stone handicap";
    EVEN_START: "均衡开局", "Even opening";
    NAMED_START: "指定开局", "Named opening";
    SWAP2: "Swap2", "Swap2";
    TWO_FIFTHS: "三手交换 · 五手两打", "Renju swap";
    OPENINGS: "寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星 长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星",
        "Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei";

    OPENER: "开局方", "Opener";
    RESPONDER: "应对方", "Responder";
    NO_COLOR_YET: "颜色未定", "Undecided";
    WHOSE_STEP: "轮到{0}：{1}", "{0}: {1}";
    DEALING: "正在摆一个均衡的开局…", "Laying out an even opening…";
    LAY_THREE: "依次摆黑、白、黑三子，再由对方选颜色", "place Black, White and Black. The other side then picks a colour";
    LAY_TWO: "再摆白、黑两子，再由对方选颜色", "add White and Black. The other side then picks a colour";
    LAY_NAMED: "在圈出的点上摆黑、白、黑三子，再由对方选颜色", "place Black, White and Black on ringed points. The other side then picks a colour";
    CHOOSE_COLOR: "选一种颜色（下一手是白棋）", "pick a colour. White moves next";
    CHOOSE_OR_ADD: "选颜色（下一手是白棋），或再摆两子让对方选", "pick a colour (White moves next), or add two stones and let the other side pick";
    TAKE_BLACK: "执黑", "Black";
    TAKE_WHITE: "执白", "White";
    ADD_TWO: "再摆两子", "Add two";
    OFFER_FIRST: "第五手要提出两个点，由白方留一个。先点第一个", "offer two fifth moves, of which White keeps one";
    OFFER_SECOND: "再点一个作为第五手的备选", "offer a second, different fifth move";
    KEEP_ONE: "两个第五手，点你愿意留下的那个", "of the two fifth moves, tap the one to keep";
    NEXT_STONE: "（现在放{0}子）", " (now {0})";
    COMPUTER_LAYS: "电脑正在摆子，之后由你选颜色", "The computer is placing stones. You then pick a colour";
    COMPUTER_CHOOSES: "电脑正在选颜色", "The computer is picking a colour";
    COMPUTER_OFFERS: "电脑正在提出两个第五手，之后由你留一个", "The computer is offering two fifth moves. You then keep one";
    COMPUTER_KEEPS: "电脑正在从两个第五手里留一个", "The computer is keeping one of the two fifth moves";
    FIFTH_KEPT: "第五手留下了 {0}", "{0} was kept as the fifth move";
    COLORS_ARE: "{0}执黑，{1}执白", "Black: {0}. White: {1}";
    NOT_RINGED: "{0} 不行，请点圈出的点", "Not {0}: choose a ringed point";
    OFFERED_ALREADY: "{0} 已经提过了，请换一个点", "{0} is offered already. Choose another point";
    SAME_OFFER: "{0} 和 {1} 对称，算同一手，请换一个点", "{0} mirrors {1}, so it is the same move. Choose another point";
    HOW_IT_GOES: "这是什么规则？", "How does this go?";
}

pub fn opening(opening: Opening) -> &'static str {
    OPENINGS.get().split(' ').nth(opening.index()).unwrap_or_default()
}

/// Without its number of stones, or its opening.
pub fn kind_of_start(start: Start) -> Text {
    match start {
        Start::Usual => USUAL_START,
        Start::Handicap(_) => HANDICAP,
        Start::Even => EVEN_START,
        Start::Named(_) => NAMED_START,
        Start::Swap2 => SWAP2,
        Start::TwoFifths => TWO_FIFTHS,
    }
}

/// `None` for the usual one.
pub fn start(start: Start) -> Option<String> {
    Some(match start {
        Start::Usual => return None,
        Start::Handicap(stones) => HANDICAP_OF.with(&[&stones]),
        Start::Named(Some(it)) => format!("{NAMED_START} {}", opening(it)),
        other => kind_of_start(other).to_string(),
    })
}
