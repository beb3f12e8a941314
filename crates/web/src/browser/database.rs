//! IndexedDB as `app`'s storage: text under text keys.

use std::{cell::RefCell, pin::pin};

use app::store::{Database, DatabaseTransaction, Edits, StoreError, StoreFuture, VERSION};
use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{
    DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, TransactionMode,
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::dom::window;

const DATABASE: &str = "gomoku";

const STORE: &str = "entries";
/// The page goes on without a database that is silent for this long.
const OPENING_TIMEOUT_MS: u32 = 5000;

#[derive(Default)]
pub struct IndexedDb(RefCell<Option<idb::Database>>);

impl Database for IndexedDb {
    fn begin(&self, writes: bool) -> StoreFuture<'_, Box<dyn DatabaseTransaction>> {
        let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        let begin = move || {
            let database = self.0.borrow();
            let transaction = database.as_ref()?.transaction(&[STORE], mode).ok()?;
            Some(Box::new(IndexedDbTransaction(transaction.object_store(STORE).ok()?))
                as Box<dyn DatabaseTransaction>)
        };
        Box::pin(async move {
            // Browsers close connections, as Safari does in the background; a new one may work.
            if let Some(begun) = begin() {
                return Ok(begun);
            }
            self.0.take().inspect(idb::Database::close);
            match select(pin!(connect()), TimeoutFuture::new(OPENING_TIMEOUT_MS)).await {
                Either::Left((connected, _)) => self.0.replace(Some(connected.map_err(failure)?)),
                Either::Right(_) => None,
            };
            begin().ok_or(StoreError::Unavailable)
        })
    }
}

async fn connect() -> Result<idb::Database, Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // An earlier version's database has the store already. `app` migrates what is in it.
        let new = event.database().ok().filter(|it| it.store_names().is_empty());
        new.map(|it| it.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let mut database = request.await?;
    // An open connection would hold up a later release's upgrade in another tab.
    database.on_version_change(|event| {
        event
            .target()
            .and_then(|it| idb::Database::try_from(it).ok())
            .inspect(idb::Database::close);
    });
    Ok(database)
}

fn failure(error: Error) -> StoreError {
    let is_newer = matches!(error, Error::DomException(it) if it.name() == "VersionError");
    if is_newer { StoreError::Newer } else { StoreError::Unavailable }
}

fn later<'a, T>(work: impl Future<Output = Result<T, Error>> + 'a) -> StoreFuture<'a, T> {
    Box::pin(async { work.await.map_err(failure) })
}

struct IndexedDbTransaction(ObjectStore);

impl DatabaseTransaction for IndexedDbTransaction {
    fn get<'a>(&'a self, key: &'a str) -> StoreFuture<'a, Option<String>> {
        later(async move { Ok(self.0.get(JsValue::from(key))?.await?.as_ref().map(text)) })
    }

    fn keys<'a>(&'a self, prefix: &'a str) -> StoreFuture<'a, Vec<String>> {
        later(async { Ok(texts(&self.0.get_all_keys(under(prefix)?, None)?.await?)) })
    }

    fn values<'a>(&'a self, prefix: &'a str) -> StoreFuture<'a, Vec<String>> {
        later(async { Ok(texts(&self.0.get_all(under(prefix)?, None)?.await?)) })
    }

    fn commit(self: Box<Self>, edits: Edits) -> StoreFuture<'static, ()> {
        let edit = |(key, value): (&String, &Option<String>)| match value {
            Some(value) => self.0.put(&value.into(), Some(&key.into())).is_ok(),
            None => self.0.delete(JsValue::from(key)).is_ok(),
        };
        let (is_whole, transaction) = (edits.iter().all(edit), self.0.transaction());
        Box::pin(async move {
            if !is_whole {
                transaction.abort().ok();
                return Err(StoreError::Unavailable);
            }
            // A full disk shows only here, as an abort.
            let is_committed = transaction.await.is_ok_and(|end| end.is_committed());
            is_committed.then_some(()).ok_or(StoreError::Unavailable)
        })
    }
}

fn under(prefix: &str) -> Result<Option<Query>, Error> {
    let last = format!("{prefix}\u{ffff}");
    Ok(Some(KeyRange::bound(&prefix.into(), &last.into(), None, None)?.into()))
}

/// A value of another type is damage, which is kept as text too.
fn text(value: &JsValue) -> String {
    value
        .as_string()
        .or_else(|| js_sys::JSON::stringify(value).ok()?.as_string())
        .unwrap_or_default()
}

fn texts(values: &[JsValue]) -> Vec<String> {
    values.iter().map(text).collect()
}

/// Asks the browser not to clear the site's storage. Whatever it says, the page goes on.
pub async fn persist() {
    let manager = window().navigator().storage();
    if let Some(Ok(asked)) = (!manager.is_undefined()).then(|| manager.persist()) {
        JsFuture::from(asked).await.ok();
    }
}
