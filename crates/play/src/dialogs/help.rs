//! The help: which card is turned up, and where to scroll to.

use crate::screen::{Arrival, Cx, Screen};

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
    Card { Board, Turns, Five, Draw, DoubleThree, Overline, Undo, Resume }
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
    Way { Rungs, Handicap, ExactlyFive, Even, Named, Swap2, TwoFifths }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Index,
    Card(Card),
    Controls,
    Term(Term),
    Way(Way),
}

impl From<rules::Foul> for Topic {
    fn from(foul: rules::Foul) -> Self {
        // The card on 三三 explains 四四 too.
        Self::Card(if foul == rules::Foul::Overline { Card::Overline } else { Card::DoubleThree })
    }
}

pub struct Help {
    pub card: Card,
    pub topic: Topic,
    /// How often a topic was asked for. The help scrolls each time, to the same one too.
    pub jumps: u32,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Show(Topic),
    /// By this many cards, and round from the last to the first.
    Turn(isize),
}

impl Screen for Help {
    type Msg = Msg;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let mut help = Self { card: Card::Board, topic: Topic::Index, jumps: 0 };
        help.update(Msg::Show(arrival.take()?), cx);
        Some(help)
    }

    fn update(&mut self, message: Msg, _: &mut Cx<Msg>) {
        match message {
            Msg::Show(topic) => {
                (self.topic, self.jumps) = (topic, self.jumps + 1);
                if let Topic::Card(card) = topic {
                    self.card = card;
                }
            }
            Msg::Turn(cards) => {
                let turned = (self.card as isize + cards).rem_euclid(Card::ALL.len() as isize);
                self.card = Card::ALL[turned as usize];
            }
        }
    }
}
