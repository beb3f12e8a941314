//! The player's studies, under 棋谱.

use play::{screens::records::Msg, store::Card};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{games::facts, page::Page};
use crate::{
    text::{self, more::DONE},
    ui::{
        board::thumbnail,
        controls::{button, button_with, icon_button},
        icons,
    },
};

pub fn studies(page: &Page<Msg>, cards: &[Card], renaming: Option<&str>) -> Html {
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

fn title(card: &Card) -> String {
    text::clipped(if card.name.is_empty() { &card.note } else { &card.name }, Card::LONGEST_NAME)
}

fn row(page: &Page<Msg>, card: &Card) -> Html {
    let line = card.position();
    let mut parts = vec![text::rule(card.rule).to_string()];
    parts
        .extend(line.opening().map(text::named_opening).into_iter().chain([text::date(card.seen)]));
    let content = html! {
        <>{thumbnail(&line.board())}<span><b>{title(card)}</b>{facts(&parts.join(" · "))}</span></>
    };
    html! {
        <>
            {button_with("row", None, content, Some(page.on(Msg::OpenStudy(card.clone()))))}
            {icon_button(icons::PEN, text::RENAME, Some(page.on(Msg::AskToRename(Some(card.id.clone())))))}
            {icon_button(icons::BIN, text::DELETE, Some(page.on(Msg::AskToDeleteStudy(card.clone()))))}
        </>
    }
}

/// The name stays in the field until it is handed over.
fn name_form(page: &Page<Msg>, card: &Card) -> Html {
    let (field, rename) = (NodeRef::default(), page.with(Msg::Rename));
    let read = field.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        rename.emit(read.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default());
    };
    html! {
        <form class="buttons" {onsubmit}>
            <input
                ref={field} type="text" ~defaultValue={title(card)} maxlength={Card::LONGEST_NAME.to_string()}
                autocomplete="off" aria-label={text::NEW_NAME.get()}
            />
            {button("plain", text::CANCEL, page.on(Msg::AskToRename(None)))}
            <button class="plain">{DONE}</button>
        </form>
    }
}
