//! The help: which card is turned up, and where to scroll to.

use crate::runtime::{Arrival, Cx, Screen};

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
    PlayOption { Rungs, Handicap, ExactlyFive, Even, Named, Swap2, TwoFifths }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpTopic {
    Index,
    Card(RuleCard),
    Controls,
    Term(Term),
    Way(PlayOption),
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

pub struct HelpDialog {
    pub card: RuleCard,
    pub topic: HelpTopic,
    /// How often a topic was asked for. The help scrolls each time, to the same one too.
    pub jumps: u32,
}

#[derive(Clone, Copy)]
pub enum HelpMsg {
    Show(HelpTopic),
    /// By this many cards, and round from the last to the first.
    Turn(isize),
}

impl Screen for HelpDialog {
    type Msg = HelpMsg;

    fn open(mut arrival: Arrival, cx: &mut Cx<HelpMsg>) -> Option<Self> {
        let mut help = Self { card: RuleCard::Board, topic: HelpTopic::Index, jumps: 0 };
        help.update(HelpMsg::Show(arrival.take()?), cx);
        Some(help)
    }

    fn update(&mut self, message: HelpMsg, _: &mut Cx<HelpMsg>) {
        match message {
            HelpMsg::Show(topic) => {
                (self.topic, self.jumps) = (topic, self.jumps + 1);
                if let HelpTopic::Card(card) = topic {
                    self.card = card;
                }
            }
            HelpMsg::Turn(cards) => {
                let turned = (self.card as isize + cards).rem_euclid(RuleCard::ALL.len() as isize);
                self.card = RuleCard::ALL[turned as usize];
            }
        }
    }
}
