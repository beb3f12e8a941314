//! Which screen and dialog are shown. The address is the truth, so Back and reload work.

use crate::{
    context::{Context, Given, Wish},
    effect::{Effect, Place},
    layer::Layer,
    letter::{Letter, Showing},
    route::Route,
    routing::Kind,
    screen::{Arrival, Event, Opener},
};

pub struct Stage {
    pub route: Route,
    /// `None` until what is stored has been read.
    pub screen: Option<Layer>,
    pub dialog: Option<Layer>,
    /// Screens that were put by, at most one of a kind.
    kept: Vec<(Route, Layer)>,
    /// The dialog that was closed last, in case it has an outcome still to tell.
    closed: Option<Layer>,
    showings: u32,
}

impl Stage {
    pub(crate) fn new(route: Route) -> Self {
        Self { route, screen: None, dialog: None, kept: Vec::new(), closed: None, showings: 0 }
    }

    fn next_showing(&mut self) -> Showing {
        self.showings += 1;
        Showing(self.showings)
    }

    pub(crate) fn layers(&mut self) -> impl Iterator<Item = &mut Layer> {
        self.screen.iter_mut().chain(&mut self.dialog)
    }

    pub(crate) fn tell(&mut self, event: Event, context: &mut Context) {
        self.layers().for_each(|layer| layer.tell(event, context));
    }

    /// Whether it was for something that is shown.
    pub(crate) fn deliver(&mut self, letter: Letter, context: &mut Context) -> bool {
        if self.dialog.is_none()
            && let Some(closed) = self.closed.take_if(|closed| closed.showing == letter.to)
        {
            self.show_dialog(closed, context);
        }
        let layer = self.layers().find(|layer| layer.showing == letter.to);
        layer.map(|layer| layer.deliver(letter, context)).is_some()
    }

    pub(crate) fn grant(&mut self, wish: Wish, context: &mut Context) {
        match wish {
            Wish::Go { route, given, replaces } => {
                let replaces = replaces || route == self.route;
                context.effects.push(Effect::Address { route: route.clone(), replaces });
                self.enter(route, given, context);
            }
            Wish::Readdress(route) => {
                self.route = route.clone();
                context.effects.push(Effect::Address { route, replaces: true });
            }
            Wish::Open(kind, given) => {
                self.close_dialog(context);
                let arrival = Arrival { route: self.route.clone(), given };
                let dialog = Layer::new(kind, self.next_showing(), arrival, context);
                self.show_dialog(dialog, context);
            }
            Wish::Close(kind) if self.dialog.as_ref().is_some_and(|it| it.kind == kind) => {
                self.close_dialog(context)
            }
            Wish::Close(_) => {}
            Wish::Deliver(letter) => drop(self.deliver(letter, context)),
        }
    }

    pub(crate) fn enter(&mut self, route: Route, given: Given, context: &mut Context) {
        self.close_dialog(context);
        let (kind, showing) = (Kind::at(&route), self.next_showing());
        let left_route = std::mem::replace(&mut self.route, route.clone());
        if let Some(mut left) = self.screen.take() {
            left.leave(context);
            if left.kind != kind {
                // The control that led here is gone, and a screen reader should say where it is.
                context.effects.push(Effect::Focus(Place::Heading));
            }
            if left.is_kept() {
                self.kept.retain(|(_, kept)| kept.kind != left.kind);
                self.kept.push((left_route, left));
            }
        }
        context.notices.announcement = None;
        let kept = self.kept.iter().position(|(at, _)| *at == route).map(|at| self.kept.remove(at));
        self.screen = Some(match kept.filter(|_| given.is_none()) {
            Some((_, mut screen)) => {
                screen.showing = showing;
                screen.tell(Event::Returned, context);
                screen
            }
            None => Layer::new(kind, showing, Arrival { route, given }, context),
        });
    }

    fn show_dialog(&mut self, dialog: Layer, context: &mut Context) {
        self.dialog = Some(dialog);
        context.effects.push(Effect::CatchBack);
    }

    pub(crate) fn close_dialog(&mut self, context: &mut Context) {
        if let Some(mut dialog) = self.dialog.take() {
            dialog.leave(context);
            self.closed = Some(dialog).filter(Layer::is_kept);
        }
    }

    pub(crate) fn load(&mut self, kind: Kind, opener: Option<Opener>, context: &mut Context) {
        let mut is_empty = |layer: &mut Option<Layer>| {
            layer.as_mut().is_some_and(|layer| layer.kind == kind && !layer.load(opener, context))
        };
        if is_empty(&mut self.dialog) {
            self.dialog = None;
        } else if is_empty(&mut self.screen) {
            context.go_instead(Route::LOBBY, None);
        }
    }
}
