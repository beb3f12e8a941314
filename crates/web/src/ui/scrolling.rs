use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ScrollingProps {
    pub class: &'static str,
    pub label: &'static str,
    /// A selector for the child to bring into view.
    pub target: &'static str,
    /// It scrolls when this changes, and otherwise stays where the player has put it.
    pub trigger: usize,
    /// Whether the target is put at the top and given the focus, rather than centred.
    #[prop_or_default]
    pub leads: bool,
    pub children: Html,
}

/// A box that scrolls by itself: `scrollIntoView` would move the board off a phone's screen.
#[derive(Default)]
pub struct Scrolling {
    node: NodeRef,
    trigger: Option<usize>,
}

impl Component for Scrolling {
    type Message = ();
    type Properties = ScrollingProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let ScrollingProps { class, label, leads, children, .. } = context.props();
        html! {
            <div ref={&self.node} class={*class} role="group" aria-label={*label} tabindex={leads.then_some("0")}>
                {children.clone()}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let ScrollingProps { target, trigger, leads, .. } = *context.props();
        if self.trigger.replace(trigger) != Some(trigger)
            && let Some(list) = self.node.cast::<HtmlElement>()
            && let Ok(Some(target)) = list.query_selector(target)
        {
            let target: HtmlElement = wasm_bindgen::JsCast::unchecked_into(target);
            let spare = list.offset_height() - target.offset_height();
            if leads {
                target.focus().ok();
            }
            list.set_scroll_top(target.offset_top() - if leads { 16 } else { spare / 2 });
        }
    }
}
