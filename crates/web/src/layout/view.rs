//! What a view is given besides its model.

use std::{any::Any, marker::PhantomData, ops::Deref};

use app::{
    envelope::ScreenId,
    input::Input,
    navigation::{HelpTopic, Route},
    runtime::{AppMsg, Context, Screen},
    settings::Setting,
};
use yew::{Callback, Html};

use crate::ui::controls::Action;

pub trait View: Screen {
    fn view(&self, page: &Page<Self::Msg>) -> Html;
}

/// Draws a model whose type is known only inside its part of the download.
pub type RenderFn = fn(&dyn Any, &Frame) -> Html;

pub fn render_fn<S: View>() -> RenderFn {
    |model, frame| {
        let page = Page { frame, messages: PhantomData };
        model.downcast_ref::<S>().map(|model| model.view(&page)).unwrap_or_default()
    }
}

/// What all screens share, and the ways to send the app its own messages.
pub struct Frame<'a> {
    pub context: &'a Context,
    pub screen_id: ScreenId,
    pub send: &'a Callback<AppMsg>,
    /// The screen's inset, already drawn. Empty while it has none, or that is loading.
    pub inset: Html,
}

impl Frame<'_> {
    pub fn app(&self, message: fn() -> AppMsg) -> Action {
        self.send.reform(move |()| message())
    }

    pub fn input(&self, input: Input) -> Action {
        self.send.reform(move |()| AppMsg::Input(input))
    }

    pub fn go(&self, route: Route) -> Action {
        self.send.reform(move |()| AppMsg::Go(route.clone()))
    }

    pub fn choose(&self, setting: Setting) -> Action {
        self.send.reform(move |()| AppMsg::Choose(setting))
    }

    pub fn help(&self, topic: HelpTopic) -> Action {
        self.send.reform(move |()| AppMsg::OpenHelp(topic))
    }

    pub fn close(&self) -> Action {
        self.app(|| AppMsg::CloseDialog)
    }
}

impl Deref for Frame<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.context
    }
}

/// A frame, with the ways to send one screen's messages, `M`.
pub struct Page<'a, M> {
    frame: &'a Frame<'a>,
    messages: PhantomData<M>,
}

impl<M: 'static> Page<'_, M> {
    pub fn on(&self, message: M) -> Action
    where
        M: Clone,
    {
        let screen_id = self.screen_id;
        self.send.reform(move |()| AppMsg::Envelope(screen_id.envelope(message.clone())))
    }

    pub fn with<T: 'static>(&self, message: fn(T) -> M) -> Callback<T> {
        let screen_id = self.screen_id;
        self.send.reform(move |value| AppMsg::Envelope(screen_id.envelope(message(value))))
    }
}

impl<'a, M> Deref for Page<'a, M> {
    type Target = Frame<'a>;

    fn deref(&self) -> &Frame<'a> {
        self.frame
    }
}
