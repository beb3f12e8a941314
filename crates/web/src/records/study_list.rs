//! The player's studies, under 棋谱.

use app::{records::RecordsMsg, store::StudyInfo};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{game_list::facts, text};
use crate::{
    layout::view::Page,
    ui::{
        board::thumbnail,
        controls::{button, button_with, icon_button},
        icons,
    },
};

pub fn studies(page: &Page<RecordsMsg>, cards: &[StudyInfo], renaming: Option<&str>) -> Html {
    html! {
        <section class="stack">
            <h2>{text::MY_STUDIES.with(&[&cards.len()])}</h2>
            <ul class="card rows pictured">
                for card in cards {
                    <li key={card.id.clone()}>{if renaming == Some(&card.id) { name_form(page, card) } else { row(page, card) }}</li>
                }
            </ul>
        </section>
    }
}

fn title(card: &StudyInfo) -> String {
    text::clipped(
        if card.name.is_empty() { &card.note } else { &card.name },
        StudyInfo::LONGEST_NAME,
    )
}

fn row(page: &Page<RecordsMsg>, card: &StudyInfo) -> Html {
    let line = card.position();
    let mut parts = vec![text::rule(card.rule).to_string()];
    parts
        .extend(line.opening().map(text::named_opening).into_iter().chain([text::date(card.seen)]));
    let content = html! {
        <>{thumbnail(&line.board())}<span><b>{title(card)}</b>{facts(&parts.join(" · "))}</span></>
    };
    html! {
        <>
            {button_with("row", None, content, Some(page.on(RecordsMsg::OpenStudy(card.clone()))))}
            {icon_button(icons::PEN, text::RENAME, Some(page.on(RecordsMsg::AskToRename(Some(card.id.clone())))))}
            {icon_button(icons::BIN, text::DELETE, Some(page.on(RecordsMsg::AskToDeleteStudy(card.clone()))))}
        </>
    }
}

/// The name stays in the field until it is handed over.
fn name_form(page: &Page<RecordsMsg>, card: &StudyInfo) -> Html {
    let (field, rename) = (NodeRef::default(), page.with(RecordsMsg::Rename));
    let read = field.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        rename.emit(read.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default());
    };
    html! {
        <form class="buttons" {onsubmit}>
            <input
                ref={field} type="text" ~defaultValue={title(card)} maxlength={StudyInfo::LONGEST_NAME.to_string()}
                autocomplete="off" aria-label={text::NEW_NAME.get()}
            />
            {button("plain", text::CANCEL, page.on(RecordsMsg::AskToRename(None)))}
            <button class="plain">{text::DONE}</button>
        </form>
    }
}
