//! IndexedDB as text under text keys, with transactions. The crates that wrap it cost more of the
//! download than these few calls are worth.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::{Array, Promise};
use play::stored::Entry;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode,
};

const DATABASE: &str = "gomoku";
const DATABASE_VERSION: u32 = 1;
const STORE: &str = "entries";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Blocked, full or broken.
    Unavailable,
    /// A later release has upgraded the database.
    Newer,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        let is_newer =
            error.dyn_ref::<DomException>().is_some_and(|it| it.name() == "VersionError");
        if is_newer { Self::Newer } else { Self::Unavailable }
    }
}

thread_local! {
    static CONNECTION: RefCell<Option<(IdbDatabase, EventListener)>> = const { RefCell::new(None) };
}

async fn answer(request: &IdbRequest) -> Result<JsValue> {
    let ended = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    match JsFuture::from(ended).await {
        Ok(_) => Ok(request.result()?),
        Err(_) => Err(JsValue::from(request.error()?).into()),
    }
}

async fn connect() -> Result<IdbDatabase> {
    let factory = super::window().indexed_db()?.ok_or(Failure::Unavailable)?;
    let request = factory.open_with_u32(DATABASE, DATABASE_VERSION)?;
    let upgrading = request.clone();
    let _creator = EventListener::new(&request, "upgradeneeded", move |_| {
        upgrading
            .result()
            .and_then(|it| it.unchecked_into::<IdbDatabase>().create_object_store(STORE))
            .ok();
    });
    let database: IdbDatabase = answer(&request).await?.unchecked_into();
    // An open connection would hold up a later release's upgrade in another tab.
    let closing = database.clone();
    let closer = EventListener::new(&database, "versionchange", move |_| closing.close());
    if let Some((older, _)) = CONNECTION.replace(Some((database.clone(), closer))) {
        older.close();
    }
    Ok(database)
}

/// Nothing but its own requests may be awaited while one is open, or the browser commits it.
pub struct Transaction(IdbObjectStore);

impl Transaction {
    pub async fn begin(writing: bool) -> Result<Self> {
        let mode =
            if writing { IdbTransactionMode::Readwrite } else { IdbTransactionMode::Readonly };
        let on = |database: &IdbDatabase| {
            Ok(Self(database.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE)?))
        };
        // Browsers close connections, as Safari does in the background; a new one then works.
        match CONNECTION.with_borrow(|open| open.as_ref().map(|(database, _)| on(database))) {
            Some(Ok(begun)) => Ok(begun),
            _ => on(&connect().await?),
        }
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>> {
        let value = answer(&self.0.get(&key.into())?).await?;
        Ok((!value.is_undefined()).then(|| text(value)))
    }

    /// In order.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>> {
        Ok(texts(answer(&self.0.get_all_keys_with_key(&under(prefix)?)?).await?))
    }

    pub async fn entries(&self) -> Result<Vec<Entry>> {
        let values = texts(answer(&self.0.get_all_with_key(&under("")?)?).await?);
        Ok(self.keys("").await?.into_iter().zip(values).collect())
    }

    pub async fn count(&self, prefix: &str) -> Result<u32> {
        Ok(answer(&self.0.count_with_key(&under(prefix)?)?).await?.as_f64().unwrap_or(0.0) as u32)
    }

    /// If any cannot be written, none is.
    pub fn put(&self, entries: &[Entry]) -> Result<()> {
        for (key, value) in entries {
            if let Err(error) = self.0.put_with_key(&value.into(), &key.into()) {
                self.0.transaction().abort().ok();
                return Err(error.into());
            }
        }
        Ok(())
    }

    pub fn delete(&self, key: &str) -> Result<()> {
        Ok(self.0.delete(&key.into()).map(drop)?)
    }

    pub fn delete_under(&self, prefix: &str) -> Result<()> {
        Ok(self.0.delete(&under(prefix)?).map(drop)?)
    }

    /// A full disk shows only here, as an abort.
    pub async fn commit(self) -> Result<()> {
        let ended = Promise::new(&mut |resolve, reject| {
            self.0.transaction().set_oncomplete(Some(&resolve));
            self.0.transaction().set_onabort(Some(&reject));
        });
        Ok(JsFuture::from(ended).await.map(drop)?)
    }
}

fn under(prefix: &str) -> Result<JsValue> {
    Ok(IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?.into())
}

/// A value of another type is damage, which is kept as text too.
fn text(value: JsValue) -> String {
    value
        .as_string()
        .or_else(|| js_sys::JSON::stringify(&value).ok()?.as_string())
        .unwrap_or_default()
}

fn texts(array: JsValue) -> Vec<String> {
    array.unchecked_into::<Array>().iter().map(text).collect()
}
