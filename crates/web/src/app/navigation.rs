//! Which screen is shown. The address's hash is the truth, so Back and reload work.

use play::Route;
use wasm_bindgen::JsValue;

use super::App;
use crate::browser;

impl App {
    pub fn go(&mut self, route: &Route) {
        browser::window().location().set_hash(&route.to_string()).ok();
        self.enter(route.clone());
    }

    /// Like [`Self::go`], but Back skips the screen that is left.
    pub fn go_instead(&mut self, route: Route) {
        let address = route.to_string();
        browser::window()
            .history()
            .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&address)))
            .ok();
        self.enter(route);
    }

    pub(super) fn follow_address(&mut self) {
        if self.route.is_some() {
            self.enter_address();
        }
    }

    pub(super) fn enter_address(&mut self) {
        self.enter(Route::read(&browser::window().location().hash().unwrap_or_default()));
    }

    fn enter(&mut self, route: Route) {
        if route == Route::Game && self.current.is_none() {
            return self.go_instead(Route::Lobby);
        }
        if self.route.as_ref() == Some(&route) {
            return;
        }
        let is_another_screen = self
            .route
            .as_ref()
            .is_some_and(|old| std::mem::discriminant(old) != std::mem::discriminant(&route));
        if is_another_screen {
            browser::window().scroll_to_with_x_and_y(0.0, 0.0);
            // The control that led here is gone, and a screen reader should say where it is now.
            self.wants_focus = Some("h1".to_owned());
        }
        if let Some(Ok(left)) = self.review.take() {
            self.left_review = Some(left);
        }
        (self.dialog, self.pause, self.practice.attempt) = (None, None, None);
        self.announcement.clear();
        self.route = Some(route.clone());
        self.show_or_hide_match();
        match route {
            Route::Lobby | Route::Game => {}
            Route::Records => self.load_shelf(),
            Route::Review(link) => self.open_link(&link),
            Route::Practice | Route::Puzzle(..) => self.load_practice(),
        }
    }
}
