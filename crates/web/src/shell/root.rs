//! The component that draws the app.

use std::rc::Rc;

use app::{
    runtime::AppMsg,
    settings::{Language, Theme},
};
use gloo_events::EventListener;
use yew::prelude::*;

use super::{
    listeners,
    runtime::{Runtime, Scripts},
    text,
    view::whole_page,
};
use crate::browser::dom;

pub struct Root {
    runtime: Rc<Runtime>,
    send: Callback<AppMsg>,
    /// That the document is marked with.
    language: Language,
    look: Option<(Theme, bool)>,
    _listeners: Vec<EventListener>,
}

impl Component for Root {
    type Message = ();
    type Properties = Scripts;

    fn create(context: &Context<Self>) -> Self {
        let runtime = Runtime::new(context.props(), context.link().callback(drop));
        let sender = runtime.clone();
        runtime.send(AppMsg::Visible(!dom::document().hidden()));
        Self {
            send: Callback::from(move |message| sender.send(message)),
            language: Language::Chinese,
            look: None,
            _listeners: listeners::all(&runtime),
            runtime,
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let app = self.runtime.app.borrow();
        text::set_language(app.context.settings.language);
        whole_page(&app, &self.send, &|kind| self.runtime.parts.get(kind).map(|code| code.draw))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::replace(&mut self.language, text::language()) != self.language {
            let code = if self.language == Language::Chinese { "zh-CN" } else { "en" };
            dom::find("html").inspect(|page| page.set_lang(code));
            dom::document().set_title(text::TITLE.get());
        }
        let settings = self.runtime.app.borrow().context.settings;
        if self.look.replace((settings.theme, settings.large)) != self.look {
            let theme = ["system", "light", "dark"][settings.theme as usize];
            let size =
                settings.large.then(|| self.runtime.parts.load_styles()).map_or("", |_| " large");
            dom::find("html").inspect(|page| page.set_class_name(&[theme, size].concat()));
        }
        self.runtime.focus_and_scroll.borrow_mut().after_drawing(&self.runtime.app.borrow());
    }
}
