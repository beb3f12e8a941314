//! What a view is given besides its model.

use std::{any::Any, marker::PhantomData, ops::Deref};

use play::{
    Context, Msg, Route, Screen, Showing, dialogs::help::Topic, input::Input, settings::Setting,
};
use yew::{Callback, Html};

use crate::ui::controls::Action;

pub trait View: Screen {
    fn view(&self, page: &Page<Self::Msg>) -> Html;
}

/// Draws a model whose type is known only inside its part of the download.
pub type Drawer = fn(&dyn Any, &Frame) -> Html;

pub fn drawer<S: View>() -> Drawer {
    |model, frame| {
        let page = Page { frame, messages: PhantomData };
        model.downcast_ref::<S>().map(|model| model.view(&page)).unwrap_or_default()
    }
}

/// What all screens share, and the ways to send the app its own messages.
pub struct Frame<'a> {
    pub context: &'a Context,
    pub showing: Showing,
    pub send: &'a Callback<Msg>,
}

impl Frame<'_> {
    pub fn app(&self, message: fn() -> Msg) -> Action {
        self.send.reform(move |()| message())
    }

    pub fn input(&self, input: Input) -> Action {
        self.send.reform(move |()| Msg::Input(input))
    }

    pub fn go(&self, route: Route) -> Action {
        self.send.reform(move |()| Msg::Go(route.clone()))
    }

    pub fn choose(&self, setting: Setting) -> Action {
        self.send.reform(move |()| Msg::Choose(setting))
    }

    pub fn help(&self, topic: Topic) -> Action {
        self.send.reform(move |()| Msg::OpenHelp(topic))
    }

    pub fn close(&self) -> Action {
        self.app(|| Msg::CloseDialog)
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
        let showing = self.showing;
        self.send.reform(move |()| Msg::Letter(showing.letter(message.clone())))
    }

    pub fn with<T: 'static>(&self, message: fn(T) -> M) -> Callback<T> {
        let showing = self.showing;
        self.send.reform(move |value| Msg::Letter(showing.letter(message(value))))
    }
}

impl<'a, M> Deref for Page<'a, M> {
    type Target = Frame<'a>;

    fn deref(&self) -> &Frame<'a> {
        self.frame
    }
}
