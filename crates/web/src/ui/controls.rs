//! Controls that every screen uses. They have no state, so they are functions, not components.

use std::rc::Rc;

use app::{input::PickedFile, navigation::Route};
use rules::Color;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{icons::Icon, select::Select, text_field::TextField};
use crate::text::Text;

pub type Action = Callback<()>;

/// `None` disables it.
pub type Press = Option<Action>;

pub fn button_with(
    class: &'static str,
    label: Option<&'static str>,
    content: Html,
    press: Press,
) -> Html {
    // A button that is disabled outright would drop the keyboard's focus.
    let disabled = press.is_none().then_some("true");
    let onclick = press.map(|action| action.reform(drop));
    html! { <button type="button" {class} aria-label={label} aria-disabled={disabled} {onclick}>{content}</button> }
}

pub fn button(class: &'static str, label: Text, press: impl Into<Press>) -> Html {
    button_with(class, None, html! { {label.get()} }, press.into())
}

/// An icon above its label, for the top bar.
pub fn tool(icon: Icon, label: Text, press: impl Into<Press>) -> Html {
    button_with("tool", None, labelled(icon, label), press.into())
}

/// An icon whose label only a screen reader gives.
pub fn icon_button(icon: Icon, label: Text, press: Press) -> Html {
    button_with("plain square", Some(label.get()), icon.view(), press)
}

pub fn labelled(icon: Icon, label: Text) -> Html {
    html! { <>{icon.view()}<span>{label}</span></> }
}

pub fn link(class: &'static str, route: &Route, content: Html) -> Html {
    html! { <a {class} href={route.to_string()}>{content}</a> }
}

/// A paragraph: a quiet `note`, a piece of `advice` or a `warning`.
pub fn line(class: &'static str, words: impl ToString) -> Html {
    fn of(class: &'static str, words: String) -> Html {
        html! { <p {class}>{words}</p> }
    }
    of(class, words.to_string())
}

pub fn progress(label: Text, done: usize, all: usize) -> Html {
    html! { <progress aria-label={label.get()} value={done.to_string()} max={all.max(1).to_string()} /> }
}

pub fn small_stone(color: Color) -> Html {
    html! { <b class={if color == Color::Black { "stone black" } else { "stone white" }} /> }
}

/// Radio buttons, each with whether it is chosen and what choosing it does.
pub fn choices(name: &'static str, legend: Text, options: Vec<(String, bool, Action)>) -> Html {
    html! {
        <div class="choices" role="radiogroup" aria-label={legend.get()}>
            <span class="legend">{legend}</span>
            <div class="segments">
                for (label, checked, choose) in options {
                    {option(name, checked, &choose, label.into())}
                }
            </div>
        </div>
    }
}

/// A radio button whose label is a box of any content.
pub fn option(name: &'static str, checked: bool, choose: &Action, content: Html) -> Html {
    html! { <label><input type="radio" {name} {checked} onchange={choose.reform(drop)} /><span>{content}</span></label> }
}

/// A group of those, whose label only a screen reader gives.
pub fn options(class: &'static str, label: Text, options: Html) -> Html {
    html! { <div class={classes!("segments", class)} role="radiogroup" aria-label={label.get()}>{options}</div> }
}

pub fn checkbox(label: Text, checked: bool, toggle: &Action) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} onchange={toggle.reform(drop)} />{label}</label> }
}

/// A menu of `options`, each with what choosing it does. `label` stands before it.
pub fn select(label: Text, options: Vec<(String, bool, Action)>) -> Html {
    html! { <label class="choices"><span class="legend">{label}</span><Select label={label} {options} /></label> }
}

/// One line of text, of at most `longest` characters, which is handed on as it is typed.
pub fn field(
    label: Text,
    prompt: Text,
    value: String,
    longest: usize,
    typed: &Callback<String>,
) -> Html {
    html! { <TextField {label} prompt={prompt.get()} {value} {longest} {typed} /> }
}

pub fn file_of(file: web_sys::File) -> PickedFile {
    PickedFile { name: file.name(), size: file.size() as u64, handle: Rc::new(file) }
}

pub fn file_button(label: Text, take: Callback<PickedFile>) -> Html {
    file_button_for(label, None, None, take)
}

/// `accept` names a kind of file, and `capture` a camera to take it with.
pub fn file_button_for(
    label: Text,
    accept: Option<&'static str>,
    capture: Option<&'static str>,
    take: Callback<PickedFile>,
) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            take.emit(file_of(file));
        }
        // Or choosing the same file again would do nothing.
        input.set_value("");
    };
    html! { <label class="button file"><input type="file" {accept} {capture} {onchange} />{label}</label> }
}

/// Text to copy by hand.
pub fn offered(label: Text, text: &str) -> Html {
    html! { <textarea rows="3" readonly=true aria-label={label.get()} value={text.to_owned()} /> }
}

/// A field to paste into, and beneath it `others` and the button that hands its text to `take`.
/// Megabytes may be pasted, so the text stays in the field until then.
pub fn paste_form(
    prompt: Text,
    others: Html,
    label: Text,
    take: Callback<String>,
    typed: Press,
) -> Html {
    let field = NodeRef::default();
    let read = field.clone();
    let hand_over = Callback::from(move |()| {
        take.emit(
            read.cast::<web_sys::HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default(),
        );
    });
    html! {
        <>
            <textarea
                ref={field} rows="2" aria-label={prompt.get()} placeholder={prompt.get()}
                spellcheck="false" autocapitalize="off" oninput={typed.map(|it| it.reform(drop))}
            />
            <div class="buttons">{others}{button("button primary", label, hand_over)}</div>
        </>
    }
}
