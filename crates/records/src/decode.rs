use crate::{MOST_BYTES, Refusal};

/// A file's text: by its byte-order mark, else as strict UTF-8, else through `gb18030`.
/// What a file says of its own encoding is too often wrong to be used.
pub fn decode(bytes: &[u8], gb18030: impl FnOnce(&[u8]) -> String) -> Result<String, Refusal> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    Ok(match bytes {
        _ if bytes.len() > MOST_BYTES => return Err(Refusal::TooLarge),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // UTF-16 without a mark would pass for UTF-8 full of zeros.
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| gb18030(bytes), str::to_owned),
    })
}
