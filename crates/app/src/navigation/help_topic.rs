//! The places in the help that a screen can lead to.

macro_rules! listed {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }
    };
}

listed! {
    /// 规则一览, in order.
    RuleCard { Board, Turns, Five, Draw, DoubleThree, Overline, Undo, Resume }
}

listed! {
    /// 关键概念, in order.
    Term {
        Five, Overline, OpenFour, Four, OpenThree, SplitThree, ClosedThree, OpenTwo, FourThree, DoubleThree,
        DoubleFour, Forbidden, Vcf, QuietWin, Threats, Centre, Stars
    }
}

listed! {
    /// 更多玩法, in order.
    PlayOption { Rungs, Adaptive, Handicap, ExactlyFive, Even, Named, Swap2, TwoFifths }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpTopic {
    Overview,
    Card(RuleCard),
    Controls,
    Study,
    Term(Term),
    PlayOption(PlayOption),
}

impl From<rules::Foul> for HelpTopic {
    fn from(foul: rules::Foul) -> Self {
        // The card on 三三 explains 四四 too.
        Self::Card(if foul == rules::Foul::Overline {
            RuleCard::Overline
        } else {
            RuleCard::DoubleThree
        })
    }
}
