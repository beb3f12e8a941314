//! Messages that float above the screen.

use gloo_timers::callback::Timeout;
use yew::Html;

use super::App;
use crate::{
    text,
    widgets::{button, group, status, words},
};

const PASSING_MS: u32 = 5000;

#[derive(Default)]
pub struct Notices {
    /// Each with its timer, if it goes by itself.
    shown: Vec<(String, Option<Timeout>)>,
}

impl App {
    /// It stays until it is dismissed.
    pub fn tell(&mut self, notice: String) {
        self.dismiss(&notice);
        self.notices.shown.push((notice, None));
    }

    pub fn mention(&mut self, notice: String) {
        self.dismiss(&notice);
        let same = notice.clone();
        let timer = self.later(PASSING_MS, Box::new(move |app| app.dismiss(&same)));
        self.notices.shown.push((notice, Some(timer)));
    }

    pub(super) fn dismiss(&mut self, notice: &str) {
        self.notices.shown.retain(|(shown, _)| shown != notice);
    }

    pub fn notices_view(&self) -> Html {
        let notice = |(notice, _): &(String, _)| {
            let same = notice.clone();
            let dismiss = button("plain", text::GOT_IT, self.press(move |app| app.dismiss(&same)));
            group("div", "notice", vec![words("p", "", notice.clone()), dismiss])
        };
        status("notices", self.notices.shown.iter().map(notice).collect())
    }
}
