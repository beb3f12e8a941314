//! 更多玩法.

use play::{
    Msg as AppMsg,
    dialogs::more::{More, Msg},
    settings::{Mode, Name, Setting, Strength},
};
use rules::{Opening, Start};
use yew::prelude::*;

use super::{
    layout::switch,
    openings::picture,
    page::{Page, View},
    rungs::rungs,
};
use crate::{
    text::{self, Text, more::*},
    ui::{
        controls::{button, field, line, option, options},
        dialog::Dialog,
    },
};

impl View for More {
    fn view(&self, page: &Page<Msg>) -> Html {
        html! {
            <Dialog class="more" title={text::MORE} close={page.close()}>
                <div class="body">
                    if page.settings.mode == Mode::Computer {
                        {opponent(page, self.has_reset)}
                    } else {
                        {names(page)}
                    }
                    <div class="ruled">{switch(page, EXACT_NOTE, Setting::Exact)}</div>
                    {starts(page)}
                </div>
                <div class="buttons">
                    {button("button", BACK_TO_PLAIN, page.on(Msg::Plain))}
                    {button("button primary", DONE, page.close())}
                </div>
            </Dialog>
        }
    }
}

fn opponent(page: &Page<Msg>, has_reset: bool) -> Html {
    let is_chosen = |level| page.settings.strength() == Strength::Fixed(level);
    let adaptive = page.saves.form().opponent(page.settings.game_rule(), None).rung();
    let state = if has_reset { ADAPTIVE_WAS_RESET } else { ADAPTIVE_IS_AT };
    html! {
        <section class="stack">
            <h3>{PICK_RUNG}</h3>
            {rungs(PICK_RUNG, &is_chosen, &|level| page.choose(Strength::Fixed(level).into()))}
            if page.settings.strength() == Strength::Adaptive {
                <div class="head">
                    <div role="status">{line("note", state.with(&[&adaptive]))}</div>
                    {button("plain", RESET, page.on(Msg::ResetAdaptive))}
                </div>
            } else {
                {line("note", RUNGS_NOTE)}
            }
        </section>
    }
}

fn names(page: &Page<Msg>) -> Html {
    let name = |label: Text, name: Name, setting: fn(Name) -> Setting| {
        let typed = page.send.reform(move |it: String| AppMsg::Choose(setting(Name::of(&it))));
        field(label, label, name.to_string(), Name::LONGEST, &typed)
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

fn starts(page: &Page<Msg>) -> Html {
    let chosen = page.settings.start;
    let kinds = [
        (Start::Usual, USUAL_NOTE),
        (Start::HANDICAPS[0], HANDICAP_NOTE),
        (Start::Even, EVEN_NOTE),
        (Start::Swap2, SWAP2_NOTE),
        (Start::TwoFifths, TWO_FIFTHS_NOTE),
        // Last, because it unfolds 26 pictures.
        (Start::Named(None), NAMED_NOTE),
    ];
    let kind = |(start, note): (Start, Text)| {
        let name = text::kind_of_start(start);
        let checked = name == text::kind_of_start(chosen);
        html! {
            <div>
                <label class="check">
                    <input type="radio" name="start" {checked} onchange={page.choose(Setting::Start(start)).reform(drop)} />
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

fn details(page: &Page<Msg>, chosen: Start) -> Html {
    let one = |start, content| {
        option("detail", start == chosen, &page.choose(Setting::Start(start)), content)
    };
    match chosen {
        Start::Handicap(_) => {
            let stones = (2..)
                .zip(Start::HANDICAPS)
                .map(|(count, it)| one(it, STONES.with(&[&count]).into()));
            options("", HANDICAP_STONES, stones.collect())
        }
        Start::Named(_) => {
            let any = one(
                Start::Named(None),
                html! { <>{ANY_OPENING}<small>{" "}{NO_SURE_WIN}</small></> },
            );
            let named = Opening::all().map(|it| one(Start::Named(Some(it)), picture(it)));
            html! {
                <>
                    {line("note", LEANS_NOTE)}
                    {options("openings", text::NAMED_START, [any].into_iter().chain(named).collect())}
                </>
            }
        }
        _ => Html::default(),
    }
}
