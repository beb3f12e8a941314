//! The names of the terms that the help explains.

use app::navigation::Term;

use super::bilingual::Text;

texts! {
    FIVE: "五连", "Five";
    OVERLINE: "长连", "Overline";
    OPEN_FOUR: "活四", "Open four";
    FOUR: "冲四", "Four";
    OPEN_THREE: "活三", "Open three";
    SPLIT_THREE: "跳三", "Split three";
    CLOSED_THREE: "眠三", "Closed three";
    OPEN_TWO: "活二", "Open two";
    FOUR_THREE: "四三", "Four-three";
    DOUBLE_THREE: "三三", "Double three";
    DOUBLE_FOUR: "四四", "Double four";
    FORBIDDEN: "禁手", "Forbidden move";
    VCF: "连续冲四 (VCF)", "Continuous fours (VCF)";
    QUIET_WIN: "做杀", "Quiet win";
    THREATS: "连续进攻 (VCT)", "Continuous threats (VCT)";
    CENTRE: "天元", "Centre point";
    STARS: "星位", "Star points";
}

pub fn term(term: Term) -> Text {
    match term {
        Term::Five => FIVE,
        Term::Overline => OVERLINE,
        Term::OpenFour => OPEN_FOUR,
        Term::Four => FOUR,
        Term::OpenThree => OPEN_THREE,
        Term::SplitThree => SPLIT_THREE,
        Term::ClosedThree => CLOSED_THREE,
        Term::OpenTwo => OPEN_TWO,
        Term::FourThree => FOUR_THREE,
        Term::DoubleThree => DOUBLE_THREE,
        Term::DoubleFour => DOUBLE_FOUR,
        Term::Forbidden => FORBIDDEN,
        Term::Vcf => VCF,
        Term::QuietWin => QUIET_WIN,
        Term::Threats => THREATS,
        Term::Centre => CENTRE,
        Term::Stars => STARS,
    }
}
