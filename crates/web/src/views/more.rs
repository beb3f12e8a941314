//! 更多玩法.

use messages::Level;
use play::{
    Msg as AppMsg,
    dialogs::more::{More, Msg},
    settings::{Mode, Name, Setting, Strength},
};
use rules::{Lean, Opening, Rule, Start};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    layout::switch,
    page::{Page, View},
};
use crate::{
    text::{self, Text, more::*},
    ui::{
        board::{Scene, Window, diagram},
        controls::{button, line},
        dialog::Dialog,
    },
};

impl View for More {
    fn view(&self, page: &Page<Msg>) -> Html {
        html! {
            <Dialog class="more" title={text::MORE} close={page.close()}>
                <div class="body">
                    if page.settings.mode == Mode::Computer {
                        {rungs(page, self.has_reset)}
                    } else {
                        {names(page)}
                    }
                    {starts(page)}
                    <div class="ruled">{switch(page, EXACT_NOTE, Setting::Exact)}</div>
                </div>
                <div class="buttons">
                    {button("button", BACK_TO_PLAIN, page.on(Msg::Plain))}
                    {button("button primary", DONE, page.close())}
                </div>
            </Dialog>
        }
    }
}

/// A radio button whose label is a box of any content.
fn option(page: &Page<Msg>, name: &'static str, checked: bool, it: Setting, content: Html) -> Html {
    let onchange = page.choose(it).reform(drop);
    html! { <label><input type="radio" {name} {checked} {onchange} /><span>{content}</span></label> }
}

fn group(class: &'static str, label: Text, options: Html) -> Html {
    html! { <div class={classes!("segments", class)} role="radiogroup" aria-label={label.get()}>{options}</div> }
}

fn rungs(page: &Page<Msg>, has_reset: bool) -> Html {
    let rung = |level: Level| {
        let name = level.name().map(|_| html! { <small>{" "}{text::level(level)}</small> });
        let strength = Strength::Fixed(level);
        let checked = page.settings.strength() == strength;
        option(page, "rung", checked, strength.into(), html! { <>{level.rung()}{name}</> })
    };
    let adaptive = page.saves.form().opponent(page.settings.game_rule(), None).rung();
    let state = if has_reset { ADAPTIVE_WAS_RESET } else { ADAPTIVE_IS_AT };
    html! {
        <section class="stack">
            <h3>{PICK_RUNG}</h3>
            {group("rungs", PICK_RUNG, Level::all().map(rung).collect())}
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
    let field = |label: Text, name: Name, setting: fn(Name) -> Setting| {
        let typed = move |event: InputEvent| {
            let field: HtmlInputElement = event.target_unchecked_into();
            AppMsg::Choose(setting(Name::of(&field.value())))
        };
        html! {
            <input
                type="text" value={name.to_string()} maxlength={Name::LONGEST.to_string()} autocomplete="off"
                aria-label={label.get()} placeholder={label.get()} oninput={page.send.reform(typed)}
            />
        }
    };
    html! {
        <section class="stack">
            <h3>{NAMES}</h3>
            <div class="buttons">
                {field(FIRST_NAME, page.settings.first_name, Setting::FirstName)}
                {field(SECOND_NAME, page.settings.second_name, Setting::SecondName)}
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
        (Start::Named(None), NAMED_NOTE),
        (Start::Swap2, SWAP2_NOTE),
        (Start::TwoFifths, TWO_FIFTHS_NOTE),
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
                {checked.then(|| details(page, chosen))}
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
    let one =
        |start, content| option(page, "detail", start == chosen, Setting::Start(start), content);
    match chosen {
        Start::Handicap(_) => {
            let stones = (2..)
                .zip(Start::HANDICAPS)
                .map(|(count, it)| one(it, STONES.with(&[&count]).into()));
            group("", HANDICAP_STONES, stones.collect())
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
                    {group("openings", text::NAMED_START, [any].into_iter().chain(named).collect())}
                </>
            }
        }
        _ => Html::default(),
    }
}

fn picture(opening: Opening) -> Html {
    let mut scene = Scene::of(&Start::Named(Some(opening)).game(Rule::Freestyle, 0), 0);
    opening.moves(0).into_iter().for_each(|point| scene[point].last = false);
    let lean = match opening.lean() {
        Lean::BlackWins => BLACK_SURELY_WINS,
        Lean::ToBlack => FAVORS_BLACK,
        Lean::Even => ABOUT_EVEN,
        Lean::ToWhite => FAVORS_WHITE,
        Lean::WhiteWins => WHITE_SURELY_WINS,
    };
    let window = Window { left: 5, top: 5, columns: 5, rows: 5 };
    html! {
        <>
            <div aria-hidden="true">{diagram(&scene, window, "")}</div>
            {text::opening(opening)}<small>{" "}{lean}</small>
        </>
    }
}
