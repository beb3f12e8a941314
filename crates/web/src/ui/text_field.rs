//! A field whose text is handed on as it is typed, and is never rewritten under an input method.

use std::{cell::Cell, rc::Rc};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::text::Text;

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    pub label: Text,
    pub prompt: AttrValue,
    pub value: String,
    /// In characters. Pinyin that is not yet converted may be longer.
    pub longest: usize,
    pub typed: Callback<String>,
    #[prop_or_default]
    pub is_multiline: bool,
}

#[derive(Default)]
pub struct TextField {
    node: NodeRef,
    is_composing: Rc<Cell<bool>>,
    listeners: Vec<EventListener>,
}

fn text_of(field: &Element) -> String {
    match field.dyn_ref::<HtmlTextAreaElement>() {
        Some(area) => area.value(),
        None => field.unchecked_ref::<HtmlInputElement>().value(),
    }
}

impl Component for TextField {
    /// The text, once a composition has ended.
    type Message = String;
    type Properties = TextFieldProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, text: String) -> bool {
        context.props().typed.emit(text);
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let TextFieldProps { label, prompt, longest, typed, is_multiline, .. } = context.props();
        let oninput = typed.reform(|event: InputEvent| text_of(&event.target_unchecked_into()));
        let (label, maxlength) = (label.get(), longest.to_string());
        // Without `value`, which Yew would write back at every redraw.
        html! {
            if *is_multiline {
                <textarea ref={&self.node} rows="3" {maxlength} aria-label={label} placeholder={prompt} {oninput} />
            } else {
                <input
                    ref={&self.node} type="text" dir="auto" autocomplete="off" {maxlength}
                    aria-label={label} placeholder={prompt} {oninput}
                />
            }
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(field) = self.node.cast::<Element>() else { return };
        if is_first {
            let (started, ended) = (self.is_composing.clone(), self.is_composing.clone());
            let (link, composed) = (context.link().clone(), field.clone());
            self.listeners = vec![
                EventListener::new(&field, "compositionstart", move |_| started.set(true)),
                EventListener::new(&field, "compositionend", move |_| {
                    ended.set(false);
                    link.send_message(text_of(&composed));
                }),
            ];
        }
        let value = &context.props().value;
        if !self.is_composing.get() && text_of(&field) != *value {
            js_sys::Reflect::set(&field, &"value".into(), &value.into()).ok();
        }
    }
}
