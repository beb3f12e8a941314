//! The window and the document.

use app::runtime::BrowserInfo;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Whether some element has the focus.
pub fn has_focus() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() != "BODY")
}

pub fn browser_info() -> BrowserInfo {
    let (location, navigator) = (window().location(), window().navigator());
    let address = [location.origin(), location.pathname()].map(Result::unwrap_or_default).concat();
    let languages: Vec<_> = navigator.languages().iter().filter_map(|it| it.as_string()).collect();
    BrowserInfo::new(
        &location.hostname().unwrap_or_default(),
        address,
        &navigator.user_agent().unwrap_or_default(),
        navigator.max_touch_points(),
        &languages,
        navigator.hardware_concurrency() as u32,
    )
}
