//! 更多玩法.

use app::{
    game::{MoreDialog, MoreMsg},
    runtime::AppMsg,
    settings::{Mode, PlayerName, Setting, Strength},
};
use rules::{Opening, OpeningRule, Rule};
use yew::prelude::*;

use super::{
    more_text::*,
    rungs::rungs,
    text::{self, Text},
};
use crate::{
    layout::{
        common::switch,
        view::{Page, View},
    },
    study::openings::picture,
    ui::{
        controls::{button, button_with, field, line, option, options},
        dialog::Dialog,
        icons,
    },
};

impl View for MoreDialog {
    fn view(&self, page: &Page<MoreMsg>) -> Html {
        if self.lists_openings {
            return openings(page);
        }
        html! {
            <Dialog class="more" title={text::MORE} close={page.close()}>
                <div class="body">
                    if page.settings.mode == Mode::Computer {
                        {opponent(page, self.has_reset)}
                    } else {
                        {names(page)}
                    }
                    <div class="ruled">{switch(page, EXACT_NOTE, |is_on| Setting::Rule(if is_on { Rule::Standard } else { Rule::Freestyle }))}</div>
                    {starts(page)}
                </div>
                <div class="buttons">
                    {button("button", BACK_TO_PLAIN, page.on(MoreMsg::Plain))}
                    {button("button primary", text::DONE, page.close())}
                </div>
            </Dialog>
        }
    }
}

fn opponent(page: &Page<MoreMsg>, has_reset: bool) -> Html {
    let is_chosen = |level| page.settings.level == Strength::Fixed(level);
    let adaptive = page.store.rating().opponent(page.settings.rule, None).rung();
    let state = if has_reset { ADAPTIVE_WAS_RESET } else { ADAPTIVE_IS_AT };
    html! {
        <section class="stack">
            <h3>{PICK_RUNG}</h3>
            {rungs(PICK_RUNG, &is_chosen, &|level| page.choose(Setting::Level(Strength::Fixed(level))))}
            if page.settings.level == Strength::Adaptive {
                <div class="head">
                    <div role="status">{line("note", state.with(&[&adaptive]))}</div>
                    {button("plain", RESET, page.on(MoreMsg::ResetAdaptive))}
                </div>
            } else {
                {line("note", RUNGS_NOTE)}
            }
        </section>
    }
}

fn names(page: &Page<MoreMsg>) -> Html {
    let name = |label: Text, name: PlayerName, setting: fn(PlayerName) -> Setting| {
        let typed =
            page.send.reform(move |it: String| AppMsg::Choose(setting(PlayerName::of(&it))));
        field(label, label, name.to_string(), PlayerName::LONGEST, &typed)
    };
    html! {
        <section class="stack">
            <h3>{NAMES}</h3>
            <div class="buttons">
                {name(FIRST_NAME, page.settings.first_name, Setting::FirstName)}
                {name(SECOND_NAME, page.settings.second_name, Setting::SecondName)}
            </div>
        </section>
    }
}

fn starts(page: &Page<MoreMsg>) -> Html {
    let chosen = page.settings.start;
    let kinds = [
        (OpeningRule::Usual, USUAL_NOTE),
        (OpeningRule::HANDICAPS[0], HANDICAP_NOTE),
        (OpeningRule::Even, EVEN_NOTE),
        (OpeningRule::Swap2, SWAP2_NOTE),
        (OpeningRule::TwoFifths, TWO_FIFTHS_NOTE),
        (OpeningRule::Named(None), NAMED_NOTE),
    ];
    let kind = |(start, note): (OpeningRule, Text)| {
        let name = text::kind_of_start(start);
        let checked = name == text::kind_of_start(chosen);
        html! {
            <div>
                <label class="check">
                    <input type="radio" name="start" {checked} onchange={page.choose(Setting::OpeningRule(start)).reform(drop)} />
                    <span>{name}<span class="note">{" "}{note}</span></span>
                </label>
                if checked {
                    {details(page, chosen)}
                }
            </div>
        }
    };
    html! {
        <div class="ruled" role="radiogroup" aria-label={HOW_TO_START.get()}>
            <h3>{HOW_TO_START}</h3>
            {for kinds.map(kind)}
        </div>
    }
}

fn start_option(page: &Page<MoreMsg>, start: OpeningRule, content: Html) -> Html {
    let choose = page.choose(Setting::OpeningRule(start));
    option("detail", start == page.settings.start, &choose, content)
}

fn details(page: &Page<MoreMsg>, chosen: OpeningRule) -> Html {
    match chosen {
        OpeningRule::Handicap(_) => {
            let stones = (2..)
                .zip(OpeningRule::HANDICAPS)
                .map(|(count, it)| start_option(page, it, STONES.with(&[&count]).into()));
            options("", HANDICAP_STONES, stones.collect())
        }
        OpeningRule::Named(opening) => {
            let name = opening.map_or(ANY_OPENING.get(), text::opening);
            let content = html! { <>{PICK_OPENING}<b>{name}</b>{icons::FORWARD.view()}</> };
            button_with(
                "button pick-opening",
                None,
                content,
                Some(page.on(MoreMsg::ListOpenings(true))),
            )
        }
        _ => Html::default(),
    }
}

fn openings(page: &Page<MoreMsg>) -> Html {
    let any = html! { <>{ANY_OPENING}<small>{" "}{NO_SURE_WIN}</small></> };
    let all = [(None, any)].into_iter().chain(Opening::all().map(|it| (Some(it), picture(it))));
    let all = all.map(|(it, content)| start_option(page, OpeningRule::Named(it), content));
    html! {
        <Dialog class="more" title={PICK_OPENING} close={page.close()}>
            <div key="openings" class="body">
                {line("note", text::LEANS_NOTE)}
                {options("openings", text::NAMED_START, all.collect())}
            </div>
            <div class="buttons">
                {button("button", GO_BACK, page.on(MoreMsg::ListOpenings(false)))}
                {button("button primary", text::DONE, page.close())}
            </div>
        </Dialog>
    }
}
