//! The browser's own `<dialog>`, which takes the focus, keeps it, and gives it back.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{
    controls::{Action, icon_button},
    icons,
};
use crate::text::{self, Text};

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    /// A `question` has its own buttons, and none to close it.
    #[prop_or_default]
    pub class: &'static str,
    pub title: Text,
    pub close: Action,
    /// An element of class `body`. One of class `first` in it gets the focus.
    pub children: Html,
}

/// It is open for as long as it is drawn.
#[derive(Default)]
pub struct Dialog {
    node: NodeRef,
    title: Option<Text>,
    /// Whether the latest press both began and ended on the backdrop. Selecting text does not.
    is_outside: Rc<Cell<bool>>,
}

/// Events on the backdrop come to the dialog element itself.
fn is_on_backdrop(event: &Event) -> bool {
    event.target_unchecked_into::<Element>().tag_name() == "DIALOG"
}

impl Component for Dialog {
    type Message = ();
    type Properties = DialogProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let DialogProps { class, title, close, children } = context.props();
        let [down, up, clicked] = [(); 3].map(|()| self.is_outside.clone());
        let [on_click, on_close] = [close.clone(), close.clone()];
        let onpointerdown = move |event: PointerEvent| down.set(is_on_backdrop(&event));
        let onpointerup = move |event: PointerEvent| up.set(up.get() && is_on_backdrop(&event));
        let onclick = move |event: MouseEvent| {
            if clicked.take() && is_on_backdrop(&event) {
                on_click.emit(());
            }
        };
        // This event comes late, when it may have been opened again for another dialog.
        let onclose = move |event: Event| {
            if !event.target_unchecked_into::<HtmlDialogElement>().open() {
                on_close.emit(());
            }
        };
        html! {
            <dialog
                ref={&self.node} class={*class} aria-label={title.get()}
                {onpointerdown} {onpointerup} {onclick} {onclose} oncancel={close.reform(drop)}
            >
                <div class="head">
                    <h2>{*title}</h2>
                    if *class != "question" {
                        {icon_button(icons::CLOSE, text::CLOSE, Some(close.clone()))}
                    }
                </div>
                {children.clone()}
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(dialog) = self.node.cast::<HtmlDialogElement>() else { return };
        let is_another = self.title.replace(context.props().title) != self.title;
        if is_another {
            if !dialog.open() {
                dialog.show_modal().ok();
            }
            let find = |selector| dialog.query_selector(selector).ok().flatten();
            let first = find(".first").or_else(|| find("button"));
            first.map(|first| first.unchecked_into::<HtmlElement>().focus());
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        // The browser gives the focus back only if the element is closed before it is removed.
        self.node.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
    }
}
