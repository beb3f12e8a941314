//! A device's storage in memory, shared by its tabs.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::ready,
    rc::Rc,
};

use app::store::{Database, DatabaseTransaction, Edits, StoreError, StoreFuture, WebStorage};

pub type Map = BTreeMap<String, String>;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Sound,
    /// Only deletions work.
    Full,
    /// It cannot be opened.
    Lost,
    /// A later release has upgraded it.
    Newer,
}

#[derive(Clone, Default)]
pub struct Memory {
    pub entries: Rc<RefCell<Map>>,
    pub health: Rc<Cell<Health>>,
}

impl Memory {
    pub fn under(&self, prefix: &str) -> Vec<(String, String)> {
        self.entries.borrow().clone().into_iter().filter(|it| it.0.starts_with(prefix)).collect()
    }
}

fn at_once<'a, T: 'a>(value: T) -> StoreFuture<'a, T> {
    Box::pin(ready(Ok(value)))
}

impl Database for Memory {
    fn begin(&self, _: bool) -> StoreFuture<'_, Box<dyn DatabaseTransaction>> {
        match self.health.get() {
            Health::Lost => Box::pin(ready(Err(StoreError::Unavailable))),
            Health::Newer => Box::pin(ready(Err(StoreError::Newer))),
            _ => at_once(Box::new(self.clone())),
        }
    }
}

impl DatabaseTransaction for Memory {
    fn get(&self, key: &str) -> StoreFuture<'_, Option<String>> {
        at_once(WebStorage::get(self, key))
    }

    fn keys(&self, prefix: &str) -> StoreFuture<'_, Vec<String>> {
        at_once(self.under(prefix).into_iter().map(|(key, _)| key).collect())
    }

    fn values(&self, prefix: &str) -> StoreFuture<'_, Vec<String>> {
        at_once(self.under(prefix).into_iter().map(|(_, value)| value).collect())
    }

    fn commit(self: Box<Self>, edits: Edits) -> StoreFuture<'static, ()> {
        if self.health.get() == Health::Full && edits.values().any(Option::is_some) {
            return Box::pin(ready(Err(StoreError::Unavailable)));
        }
        for (key, value) in edits {
            match value {
                Some(value) => self.entries.borrow_mut().insert(key, value),
                None => self.entries.borrow_mut().remove(&key),
            };
        }
        at_once(())
    }
}

impl WebStorage for Memory {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.entries.borrow_mut().insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}
