//! Files, the clipboard and the share sheet.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException, File, HtmlAnchorElement, ShareData, Url};

use super::dom::{document, window};

/// A download may ask the player where to go before it reads its address.
const DOWNLOAD_LIFE_MS: u32 = 300_000;

pub async fn bytes_of(file: &app::input::PickedFile, most: u64) -> Option<Vec<u8>> {
    let start = file.handle.downcast_ref::<File>()?.slice_with_f64_and_f64(0.0, most as f64);
    let reading = start.ok()?.array_buffer();
    Some(Uint8Array::new(&JsFuture::from(reading).await.ok()?).to_vec())
}

pub fn save_text(name: &str, text: &str) -> Result<(), JsValue> {
    let options = web_sys::BlobPropertyBag::new();
    // With a text type, some phones add ".txt" to the name.
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    download(name, &url)?;
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

pub fn download(name: &str, url: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(url);
    link.set_download(name);
    link.click();
    Ok(())
}

/// Whether it worked. Over plain http there is no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// False if the device has no share sheet, or it failed. Closing the sheet is no failure.
pub async fn share(text: &str) -> bool {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_text(text);
    let was_closed = |error: JsValue| error.unchecked_into::<DomException>().name() == "AbortError";
    js_sys::Reflect::has(&navigator, &"share".into()) == Ok(true)
        && JsFuture::from(navigator.share_with_data(&data)).await.map_or_else(was_closed, |_| true)
}
