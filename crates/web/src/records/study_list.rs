//! The player's studies, under 棋谱.

use app::{
    records::{RecordsMsg, RecordsScreen},
    store::StudyInfo,
};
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

/// How many are listed at first, and how many more at each request.
const AT_FIRST: usize = 20;
const MORE: usize = 100;

pub fn studies(page: &Page<RecordsMsg>, screen: &RecordsScreen) -> Html {
    let (studies, renaming) = (&screen.studies, screen.renaming.as_deref());
    let shown = AT_FIRST + screen.more_studies * MORE;
    html! {
        <section class="stack">
            <h2>{text::MY_STUDIES.with(&[&studies.len()])}</h2>
            <ul class="card rows pictured">
                for info in studies.iter().take(shown) {
                    <li key={info.id.clone()}>{if renaming == Some(&info.id) { name_form(page, info) } else { row(page, info) }}</li>
                }
            </ul>
            if studies.len() > shown {
                {button("button", text::SHOW_MORE, page.on(RecordsMsg::MoreStudies))}
            }
        </section>
    }
}

fn title(info: &StudyInfo) -> String {
    let given = [&info.name, &info.note].into_iter().find(|it| !it.trim().is_empty());
    given.map_or(text::UNTITLED.to_string(), |it| {
        text::isolated(&text::clipped(it, StudyInfo::LONGEST_NAME))
    })
}

fn row(page: &Page<RecordsMsg>, info: &StudyInfo) -> Html {
    let line = info.position();
    let mut parts = vec![text::rule(info.rule).to_string()];
    parts.extend(line.opening().map(text::named_opening));
    let content = html! {
        <>
            {thumbnail(&line.board())}
            <span>
                <b>{title(info)}</b>
                {facts(&parts.join(" · "))}
                <span class="note">{text::date(info.changed)}</span>
            </span>
        </>
    };
    html! {
        <>
            {button_with("row", None, content, Some(page.on(RecordsMsg::OpenStudy(info.id.clone()))))}
            {icon_button(icons::PEN, text::RENAME, Some(page.on(RecordsMsg::AskToRename(Some(info.id.clone())))))}
            {icon_button(icons::BIN, text::DELETE, Some(page.on(RecordsMsg::AskToDeleteStudy(info.id.clone()))))}
        </>
    }
}

/// The name stays in the field until it is handed over.
fn name_form(page: &Page<RecordsMsg>, info: &StudyInfo) -> Html {
    let (field, rename) = (NodeRef::default(), page.with(RecordsMsg::Rename));
    let read = field.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        rename.emit(read.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default());
    };
    html! {
        <form class="buttons" {onsubmit}>
            <input
                ref={field} type="text" ~defaultValue={info.name.clone()} dir="auto" maxlength={StudyInfo::LONGEST_NAME.to_string()}
                autocomplete="off" aria-label={text::NEW_NAME.get()}
            />
            {button("plain", text::CANCEL, page.on(RecordsMsg::AskToRename(None)))}
            <button class="plain">{text::DONE}</button>
        </form>
    }
}
