//! 调整让子.

use app::game::{HandicapDialog, HandicapMsg};
use rules::OpeningRule;
use yew::prelude::*;

use super::{more_text::*, text};
use crate::{
    dialogs::confirm::question,
    layout::view::{Page, View},
    ui::controls::choices,
};

impl View for HandicapDialog {
    fn view(&self, page: &Page<HandicapMsg>) -> Html {
        let seat = |seat| {
            (text::seat(&self.last, seat), seat == self.black, page.on(HandicapMsg::Black(seat)))
        };
        let stones = (2..).zip(OpeningRule::HANDICAPS).map(|(count, start)| {
            (STONES.with(&[&count]), start == self.start, page.on(HandicapMsg::Stones(start)))
        });
        let content = html! {
            <>
                {choices("black", WHO_HAS_BLACK, [0, 1].map(seat).into())}
                {choices("stones", HANDICAP_STONES, stones.collect())}
            </>
        };
        question(
            page,
            text::CHANGE_HANDICAP,
            content,
            text::PLAY_AGAIN,
            page.on(HandicapMsg::Begin),
        )
    }
}
