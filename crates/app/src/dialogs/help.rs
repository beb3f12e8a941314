//! The help: which card is turned up, and where to scroll to.

use crate::{
    navigation::{HelpTopic, RuleCard},
    runtime::{Cx, Screen},
};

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
    type Args = HelpTopic;
    type Msg = HelpMsg;

    fn open(topic: HelpTopic, cx: &mut Cx<HelpMsg>) -> Option<Self> {
        let mut help = Self { card: RuleCard::Board, topic: HelpTopic::Overview, jumps: 0 };
        help.update(HelpMsg::Show(topic), cx);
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
