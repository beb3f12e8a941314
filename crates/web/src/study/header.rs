//! Which study is open, and whether it is saved.

use app::{
    store::StudyInfo,
    study::{Edit, Editor, SaveState, Study, StudyMsg, StudyRemark},
};
use rules::Rule;
use yew::prelude::*;

use super::text;
use crate::{
    layout::view::Page,
    ui::{
        controls::{button_with, choices, field, labelled, line},
        icons,
    },
};

pub fn header(page: &Page<StudyMsg>, editor: &Editor, remark: Option<StudyRemark>) -> Html {
    let (info, state) = (&editor.study.info, editor.save_state(page));
    let remark = match remark {
        _ if state == SaveState::Failed => Some(line("note warning", text::NOT_SAVED_NOTE)),
        Some(StudyRemark::Begun) => Some(line("note", text::BEGUN)),
        Some(StudyRemark::LacksTree) => Some(line("note warning", text::LACKS_TREE)),
        Some(StudyRemark::DeletedElsewhere) => Some(line("note warning", text::DELETED_ELSEWHERE)),
        None => editor
            .study
            .rule_is_assumed()
            .then(|| line("note", text::RULE_ASSUMED.with(&[&text::rule(editor.study.rule())]))),
    };
    let rename = page.with(StudyMsg::Rename);
    html! {
        <div class="study-header">
            {field(text::NAME, text::NAME_IT, info.name.clone(), StudyInfo::LONGEST_NAME, &rename)}
            {save_state(state)}
            {button_with("plain", None, labelled(icons::PLUS, text::NEW_STUDY), Some(page.on(StudyMsg::New)))}
            <div role="status">{remark}</div>
        </div>
    }
}

pub fn save_state(state: SaveState) -> Html {
    match state {
        SaveState::Unedited => line("note", text::UNEDITED),
        SaveState::Saving => line("note saving", text::SAVING),
        SaveState::Saved => line("note", text::SAVED),
        SaveState::Failed => line("note warning", text::NOT_SAVED),
    }
}

pub fn rule_choice(page: &Page<StudyMsg>, study: &Study) -> Html {
    let option = |&rule| {
        (
            text::rule(rule).to_string(),
            rule == study.rule(),
            page.on(StudyMsg::Edit(Edit::Rule(rule))),
        )
    };
    html! { <div class="modes">{choices("rule", text::RULE, Rule::ALL.iter().map(option).collect())}</div> }
}
