//! 更多玩法. Its choices are the settings.

use rules::{OpeningRule, Rule};

use crate::{
    matches::AdaptiveRating,
    runtime::{Cx, Screen},
    settings::{PlayerName, Setting, Settings},
};

pub struct MoreDialog {
    /// Whether 自适应 was reset since this was opened.
    pub has_reset: bool,
    /// Whether the page of the 26 openings is shown in place of the other choices.
    pub lists_openings: bool,
}

#[derive(Clone, Copy)]
pub enum MoreMsg {
    ResetAdaptive,
    ListOpenings(bool),
    /// Takes back every choice that was made here, and the rule, which some of those change.
    Plain,
}

impl Screen for MoreDialog {
    type Args = ();
    type Msg = MoreMsg;

    fn open((): (), _: &mut Cx<MoreMsg>) -> Option<Self> {
        Some(Self { has_reset: false, lists_openings: false })
    }

    fn update(&mut self, message: MoreMsg, cx: &mut Cx<MoreMsg>) {
        match message {
            MoreMsg::ResetAdaptive => {
                let now = cx.now.unix;
                cx.store.save_rating(AdaptiveRating::default(), now);
                self.has_reset = true;
            }
            MoreMsg::ListOpenings(lists) => self.lists_openings = lists,
            MoreMsg::Plain => {
                if cx.settings.picked_rung().is_some() {
                    cx.choose(Setting::Level(Settings::default().level));
                }
                cx.choose(Setting::Rule(Rule::Freestyle));
                cx.choose(Setting::OpeningRule(OpeningRule::Usual));
                cx.choose(Setting::FirstName(PlayerName::default()));
                cx.choose(Setting::SecondName(PlayerName::default()));
            }
        }
    }
}
