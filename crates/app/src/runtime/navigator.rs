//! Which screen and dialog are shown. The address is the truth, so Back and reload work.

use super::{
    context::{Context, Navigation},
    effect::{Effect, FocusTarget},
    open_screen::OpenScreen,
    screen::{Opener, ScreenEvent},
};
use crate::{
    envelope::{Envelope, ScreenId},
    navigation::{Destination, Route, ScreenKind},
};

pub struct Navigator {
    pub route: Route,
    /// `None` until what is stored has been read.
    pub screen: Option<OpenScreen>,
    pub dialog: Option<OpenScreen>,
    /// A small screen that is drawn inside `screen`, and has a part of the download to itself.
    pub inset: Option<OpenScreen>,
    /// Screens that were left and are kept as they were, at most one of a kind.
    kept: Vec<(Route, OpenScreen)>,
    /// The dialog that was closed last, in case it has an outcome still to tell.
    closed: Option<OpenScreen>,
    last_id: u32,
}

impl Navigator {
    pub(crate) fn new(route: Route) -> Self {
        Self {
            route,
            screen: None,
            dialog: None,
            inset: None,
            kept: Vec::new(),
            closed: None,
            last_id: 0,
        }
    }

    fn next_id(&mut self) -> ScreenId {
        self.last_id += 1;
        ScreenId(self.last_id)
    }

    pub(crate) fn open_screens(&mut self) -> impl Iterator<Item = &mut OpenScreen> {
        self.screen.iter_mut().chain(&mut self.inset).chain(&mut self.dialog)
    }

    pub(crate) fn tell(&mut self, event: ScreenEvent, context: &mut Context) {
        self.open_screens().for_each(|open_screen| open_screen.tell(event, context));
    }

    /// Whether it was for something that is shown.
    pub(crate) fn deliver(&mut self, envelope: Envelope, context: &mut Context) -> bool {
        if self.dialog.is_none()
            && let Some(closed) = self.closed.take_if(|closed| closed.screen_id == envelope.to)
        {
            self.show_dialog(closed, context);
        }
        let open_screen =
            self.open_screens().find(|open_screen| open_screen.screen_id == envelope.to);
        open_screen.map(|open_screen| open_screen.deliver(envelope, context)).is_some()
    }

    pub(crate) fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        match navigation {
            Navigation::Go { route, replaces } => self.go(route, None, replaces, context),
            Navigation::Open { destination, replaces } => match destination.route() {
                Some(route) => self.go(route, Some(*destination), replaces, context),
                None => {
                    self.close_dialog(context);
                    let dialog = OpenScreen::new(*destination, self.next_id(), context);
                    self.show_dialog(dialog, context);
                }
            },
            Navigation::Inset(destination) => {
                self.close_inset(context);
                self.inset = destination.map(|it| OpenScreen::new(*it, self.next_id(), context));
            }
            Navigation::Readdress(route) => {
                self.route = route.clone();
                context.effects.push(Effect::Address { route, replaces: true });
            }
            Navigation::Close(kind) if self.dialog.as_ref().is_some_and(|it| it.kind == kind) => {
                self.close_dialog(context)
            }
            Navigation::Close(_) => {}
            Navigation::Deliver(envelope) => drop(self.deliver(envelope, context)),
        }
    }

    fn go(
        &mut self,
        route: Route,
        new: Option<Destination>,
        replaces: bool,
        context: &mut Context,
    ) {
        let replaces = replaces || route == self.route;
        context.effects.push(Effect::Address { route: route.clone(), replaces });
        self.enter(route, new, context);
    }

    /// Shows `new`. Without it, the screen that was kept at `route`, or else what `route` opens.
    pub(crate) fn enter(&mut self, route: Route, new: Option<Destination>, context: &mut Context) {
        context.screen_takes_back = false;
        self.close_dialog(context);
        self.close_inset(context);
        let (is_new, screen_id) = (new.is_some(), self.next_id());
        let destination = new.unwrap_or_else(|| route.clone().into());
        let left_route = std::mem::replace(&mut self.route, route.clone());
        if let Some(mut left) = self.screen.take() {
            left.leave(context);
            if left.kind != destination.kind() {
                // The control that led here is gone, and a screen reader should say where it is.
                context.effects.push(Effect::Focus(FocusTarget::Heading));
            }
            if left.is_kept() {
                self.kept.retain(|(_, kept)| kept.kind != left.kind);
                self.kept.push((left_route, left));
            }
        }
        context.notices.announcement = None;
        let kept = self
            .kept
            .iter()
            .position(|(at, _)| route.returns_to(at))
            .map(|at| self.kept.remove(at));
        self.screen = Some(match kept.filter(|_| !is_new) {
            Some((_, mut screen)) => {
                screen.screen_id = screen_id;
                screen.tell(ScreenEvent::Returned, context);
                screen
            }
            None => OpenScreen::new(destination, screen_id, context),
        });
    }

    fn close_inset(&mut self, context: &mut Context) {
        self.inset.take().iter_mut().for_each(|inset| inset.leave(context));
    }

    fn show_dialog(&mut self, dialog: OpenScreen, context: &mut Context) {
        self.dialog = Some(dialog);
        context.effects.push(Effect::CatchBack);
    }

    pub(crate) fn close_dialog(&mut self, context: &mut Context) {
        if let Some(mut dialog) = self.dialog.take() {
            dialog.leave(context);
            context.effects.extend(context.screen_takes_back.then_some(Effect::CatchBack));
            self.closed = Some(dialog).filter(OpenScreen::is_kept);
        }
    }

    pub(crate) fn load(&mut self, kind: ScreenKind, opener: Option<Opener>, context: &mut Context) {
        let mut is_empty = |open_screen: &mut Option<OpenScreen>| {
            open_screen.as_mut().is_some_and(|open_screen| {
                open_screen.kind == kind && !open_screen.load(opener, context)
            })
        };
        if is_empty(&mut self.dialog) {
            self.dialog = None;
        } else if is_empty(&mut self.inset) {
            self.inset = None;
        } else if is_empty(&mut self.screen) {
            context.go_instead(Route::Lobby);
        }
    }
}
