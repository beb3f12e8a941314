//! Files and the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Response, TextDecoder, Url};

use super::{document, window};

/// A download may ask the player where to go before it reads its address.
const DOWNLOAD_LIFE_MS: u32 = 300_000;

pub async fn bytes_of(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

pub fn gb18030(bytes: &[u8]) -> String {
    TextDecoder::new_with_label("gb18030")
        .and_then(|it| it.decode_with_u8_array(bytes))
        .unwrap_or_default()
}

/// One of the site's own files.
pub async fn fetch(path: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
}

pub fn save_text(name: &str, text: &str) -> Result<(), JsValue> {
    let options = web_sys::BlobPropertyBag::new();
    // With a text type, some phones add ".txt" to the name.
    options.set_type("application/octet-stream");
    save(name, &Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?)
}

pub fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// Whether it worked. Over plain http there is no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
