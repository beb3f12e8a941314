//! One transaction on the store, with its edits held back until it commits.

use std::{collections::BTreeMap, pin::Pin};

use super::entry::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Blocked, full or broken.
    Unavailable,
    /// A later release has upgraded the database.
    Newer,
}

pub type StoreFuture<'a, T> = Pin<Box<dyn Future<Output = Result<T, StoreError>> + 'a>>;

/// New values by key; `None` deletes.
pub type Edits = BTreeMap<String, Option<String>>;

/// IndexedDB in the page, and a map in tests.
pub trait Database {
    fn begin(&self, writes: bool) -> StoreFuture<'_, Box<dyn DatabaseTransaction>>;
}

/// Nothing but its own requests may be awaited while one is open, or a browser commits it.
pub trait DatabaseTransaction {
    fn get<'a>(&'a self, key: &'a str) -> StoreFuture<'a, Option<String>>;
    /// In order.
    fn keys<'a>(&'a self, prefix: &'a str) -> StoreFuture<'a, Vec<String>>;
    /// In the order of their keys.
    fn values<'a>(&'a self, prefix: &'a str) -> StoreFuture<'a, Vec<String>>;
    /// All of the edits or none.
    fn commit(self: Box<Self>, edits: Edits) -> StoreFuture<'static, ()>;
}

/// Reads see its own edits. Where the store fails they see only those, so a page whose storage
/// is blocked still knows what was done in it.
pub struct Transaction {
    stored: Result<Box<dyn DatabaseTransaction>, StoreError>,
    edits: Edits,
}

impl Transaction {
    pub(super) async fn begin(storage: &dyn Database, writes: bool) -> Self {
        Self { stored: storage.begin(writes).await, edits: Edits::new() }
    }

    /// Why some of what is stored could not be read, if so.
    pub fn failure(&self) -> Option<StoreError> {
        self.stored.as_ref().err().copied()
    }

    fn or_nothing<T: Default>(&mut self, read: Result<T, StoreError>) -> T {
        read.map_err(|failure| self.stored = Err(failure)).unwrap_or_default()
    }

    pub async fn get(&mut self, key: &str) -> Option<String> {
        if let Some(edited) = self.edits.get(key) {
            return edited.clone();
        }
        let read = self.stored.as_ref().ok()?.get(key).await;
        self.or_nothing(read)
    }

    /// In order.
    pub async fn keys(&mut self, prefix: &str) -> Vec<String> {
        self.list(prefix, false).await.into_iter().map(|(key, _)| key).collect()
    }

    /// In order.
    pub async fn entries(&mut self, prefix: &str) -> Vec<Entry> {
        self.list(prefix, true).await
    }

    async fn list(&mut self, prefix: &str, with_values: bool) -> Vec<Entry> {
        let reading = async {
            let stored = self.stored.as_ref().map_err(|failure| *failure)?;
            let values = if with_values { stored.values(prefix).await? } else { Vec::new() };
            Ok((stored.keys(prefix).await?, values))
        };
        let read = reading.await;
        let (keys, values) = self.or_nothing(read);
        let (mut all, mut values) = (Edits::new(), values.into_iter());
        for key in keys {
            all.insert(key, Some(values.next().unwrap_or_default()));
        }
        for (key, value) in self.edits.iter().filter(|(key, _)| key.starts_with(prefix)) {
            all.insert(key.clone(), value.clone());
        }
        all.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    pub fn put(&mut self, (key, value): Entry) {
        self.edits.insert(key, Some(value));
    }

    pub fn delete(&mut self, key: &str) {
        self.edits.insert(key.to_owned(), None);
    }

    pub(super) async fn commit(self) -> Result<(), StoreError> {
        self.stored?.commit(self.edits).await
    }
}
