use app::store::WebStorage;
use web_sys::Storage;

use super::dom::window;

/// localStorage or sessionStorage, which may be blocked.
pub struct BrowserStorage(Option<Storage>);

impl BrowserStorage {
    pub fn local() -> Box<Self> {
        Box::new(Self(window().local_storage().ok().flatten()))
    }

    pub fn session() -> Box<Self> {
        Box::new(Self(window().session_storage().ok().flatten()))
    }
}

impl WebStorage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| self.0.as_ref()?.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
