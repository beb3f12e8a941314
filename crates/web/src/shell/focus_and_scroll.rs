//! The focus and the scroll position, which can be set only once the page is drawn.

use app::{
    envelope::ScreenId,
    input::KeyMode,
    navigation::ScreenKind,
    runtime::{App, FocusTarget},
};
use rules::Point;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use crate::browser::dom::{find, has_focus, window};

#[derive(Default)]
pub struct FocusAndScroll {
    pub wants_focus: Option<FocusTarget>,
    /// Whether the keyboard was on some control before the page was redrawn.
    had_focus: bool,
    screen: Option<(ScreenKind, ScreenId)>,
    /// How far each kind of screen was scrolled when it was left, since the lobby was last shown.
    scrolled: Vec<(ScreenKind, f64)>,
    wants_scroll: Option<f64>,
}

impl FocusAndScroll {
    /// After an update, while the page still shows what was there before it.
    pub fn before_drawing(&mut self, app: &App) {
        self.had_focus |= app.context.keyboard.is_in_use && has_focus();
        let Some(screen) = &app.navigator.screen else { return };
        let left = self.screen.replace((screen.kind, screen.screen_id));
        if let Some((left, _)) = left.filter(|(left, _)| *left != screen.kind) {
            self.scrolled.retain(|(kind, _)| *kind != left && left != ScreenKind::Lobby);
            self.scrolled.push((left, window().scroll_y().unwrap_or(0.0)));
            // Only a screen that was kept has its model from the start.
            let kept =
                self.scrolled.iter().find(|it| it.0 == screen.kind && screen.model().is_some());
            self.wants_scroll = Some(kept.map_or(0.0, |it| it.1));
        }
    }

    /// The point that the focus is on its way to. Keys can come faster than the page is drawn.
    pub fn coming_point(&self) -> Option<Point> {
        if let Some(FocusTarget::Point(point)) = self.wants_focus { Some(point) } else { None }
    }

    pub fn after_drawing(&mut self, app: &App) {
        let Some(screen) = app.navigator.screen.as_ref() else { return };
        if screen.model().is_none() && !screen.has_failed() {
            return;
        }
        // A control may be gone, as 确认落子 is once it is pressed.
        let is_lost = std::mem::take(&mut self.had_focus) && !has_focus();
        let home = match screen.keys() {
            KeyMode::Playing(_) => FocusTarget::Point(app.context.keyboard.cursor),
            _ => FocusTarget::Heading,
        };
        self.wants_focus.take().or(is_lost.then_some(home)).map(focus);
        if let Some(y) = self.wants_scroll.take() {
            window().scroll_to_with_x_and_y(0.0, y);
        }
    }
}

fn focus(place: FocusTarget) -> Option<()> {
    let element = find(&match place {
        FocusTarget::Heading => "h1".to_owned(),
        FocusTarget::Point(point) => format!("[data-point={point}]"),
        FocusTarget::Text => "dialog textarea, form input".to_owned(),
    })?;
    element.focus().ok()?;
    (place == FocusTarget::Text).then(|| element.unchecked_ref::<HtmlTextAreaElement>().select())
}
