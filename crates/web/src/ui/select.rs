//! The browser's own menu. Its choice is set as a property, because once the player has chosen, it
//! no longer follows its options' `selected` attributes.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::text::Text;

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: Text,
    /// Each with whether it is chosen, and what choosing it does.
    pub options: Vec<(String, bool, Callback<()>)>,
}

#[derive(Default)]
pub struct Select(NodeRef);

impl Component for Select {
    type Message = ();
    type Properties = SelectProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let SelectProps { label, options } = context.props();
        let actions: Vec<_> = options.iter().map(|it| it.2.clone()).collect();
        let onchange = move |event: Event| {
            let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            actions.get(index as usize).inspect(|choose| choose.emit(()));
        };
        html! {
            <select ref={&self.0} aria-label={label.get()} {onchange}>
                for (words, ..) in options { <option>{words}</option> }
            </select>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let chosen = context.props().options.iter().position(|it| it.1).map_or(-1, |it| it as i32);
        self.0.cast::<HtmlSelectElement>().inspect(|menu| menu.set_selected_index(chosen));
    }
}
