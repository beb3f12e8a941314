//! Controls that every screen uses. They are functions rather than components, and markup goes
//! through [`element`] where it can, because both make the download smaller.

use play::{Route, settings::Setting};
use web_sys::{File, HtmlInputElement};
use yew::{prelude::*, virtual_dom::VTag};

use crate::{app::App, icons::Icon, text::Text};

/// What a control does; `None` disables it.
pub type Press = Option<Callback<MouseEvent>>;

pub fn element(tag: &'static str, class: &'static str, child: Html) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_child(child);
    element.into()
}

pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element(tag, class, children.into_iter().collect())
}

/// Always as text, never as markup.
pub fn words(tag: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    element(tag, class, Html::from(text.into()))
}

/// `shown` if `condition` holds, and else nothing.
pub fn when(condition: bool, shown: impl FnOnce() -> Html) -> Html {
    if condition { shown() } else { Html::default() }
}

pub fn button_with(
    class: &'static str,
    label: Option<String>,
    content: Html,
    press: Press,
) -> Html {
    // A button that is disabled outright would drop the keyboard's focus.
    let disabled = press.is_none().then_some("true");
    html! { <button type="button" {class} aria-label={label} aria-disabled={disabled} onclick={press}>{content}</button> }
}

pub fn button(class: &'static str, label: Text, press: Press) -> Html {
    button_with(class, None, label.view(), press)
}

/// An icon above its label, for the top bar.
pub fn tool(icon: Icon, label: Text, press: Press) -> Html {
    button_with("tool", None, labelled(icon, label), press)
}

/// An icon whose label only a screen reader gives.
pub fn icon_button(icon: Icon, label: Text, press: Press) -> Html {
    button_with("plain square", Some(label.get().to_owned()), icon.view(), press)
}

pub fn labelled(icon: Icon, label: Text) -> Html {
    [icon.view(), words("span", "", label)].into_iter().collect()
}

pub fn link(class: &'static str, route: &Route, content: Html) -> Html {
    html! { <a {class} href={route.to_string()}>{content}</a> }
}

/// A region whose changes a screen reader announces.
pub fn status(class: &'static str, content: Html) -> Html {
    html! { <div {class} role="status">{content}</div> }
}

pub fn progress(label: Text, done: usize, all: usize) -> Html {
    html! { <progress aria-label={label.get()} value={done.to_string()} max={all.max(1).to_string()} /> }
}

/// Radio buttons, each with whether it is chosen and what choosing it does.
pub fn choices(
    name: &'static str,
    legend: Text,
    options: Vec<(Text, bool, Callback<Event>)>,
) -> Html {
    let option = |(label, checked, onchange): (Text, bool, Callback<Event>)| {
        html! { <label><input type="radio" {name} {checked} {onchange} />{words("span", "", label)}</label> }
    };
    html! {
        <div class="choices" role="radiogroup" aria-label={legend.get()}>
            {words("span", "legend", legend)}
            {group("div", "segments", options.into_iter().map(option).collect())}
        </div>
    }
}

pub fn setting_choices(app: &App, legend: Text, options: &[(Text, Setting)]) -> Html {
    let current = app.settings.each();
    let option = |&(label, setting): &(Text, Setting)| {
        (label, current.contains(&setting), app.on(move |app| app.choose(setting)))
    };
    choices(options[0].1.written().0, legend, options.iter().map(option).collect())
}

pub fn checkbox(app: &App, label: Text, checked: bool, setting: fn(bool) -> Setting) -> Html {
    let onchange = app.on(move |app| app.choose(setting(!checked)));
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label.view()}</label> }
}

pub fn file_button(app: &App, label: Text, take: fn(&mut App, File)) -> Html {
    let sender = app.sender();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            sender.send(move |app| take(app, file));
        }
        // Or choosing the same file again would do nothing.
        input.set_value("");
    };
    html! { <label class="button file"><input type="file" {onchange} />{label.view()}</label> }
}
