//! 更多玩法. Its choices are the settings.

use rules::Start;

use crate::{
    adaptive::Form,
    screen::{Arrival, Cx, Screen},
    settings::{Name, Setting},
};

pub struct More {
    /// Whether 自适应 was reset since this was opened.
    pub has_reset: bool,
}

#[derive(Clone, Copy)]
pub enum Msg {
    ResetAdaptive,
    /// Takes back every choice that was made here.
    Plain,
}

impl Screen for More {
    type Msg = Msg;

    fn open(_: Arrival, _: &mut Cx<Msg>) -> Option<Self> {
        Some(Self { has_reset: false })
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::ResetAdaptive => {
                let now = cx.now.unix;
                cx.saves.keep_form(Form::default(), now);
                self.has_reset = true;
            }
            Msg::Plain => {
                if cx.settings.picked_rung().is_some() {
                    cx.choose(Setting::Opponent(None));
                }
                cx.choose(Setting::Exact(false));
                cx.choose(Setting::Start(Start::Usual));
                cx.choose(Setting::FirstName(Name::default()));
                cx.choose(Setting::SecondName(Name::default()));
            }
        }
    }
}
