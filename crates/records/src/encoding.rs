//! Turns bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a text an encoding is told from. Megabytes would take the detector seconds.
const DETECTED_BYTES: usize = 512 << 10;

/// Any file's text.
pub fn text_of(bytes: &[u8]) -> String {
    to_text(bytes).into_owned()
}

/// Goes by a byte-order mark, else by UTF-8 if that fits, else by SGF's `CA`, else by the detector.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let declared = || str::from_utf8(bytes).is_err().then(|| declared_in_sgf(bytes))?;
    let encoding = unmarked_utf16(bytes).or_else(declared);
    encoding.unwrap_or_else(|| detect_encoding(bytes)).decode(bytes).0
}

pub fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// What the first `CA` names, unless that is a form of Unicode, which the file is known not to be.
fn declared_in_sgf(bytes: &[u8]) -> Option<&'static Encoding> {
    let tree = &bytes[bytes.iter().position(|&byte| byte == b'(')?..];
    let is_name =
        |it: &[u8; 4]| !it[0].is_ascii_alphabetic() && it[1..].eq_ignore_ascii_case(b"CA[");
    let value = &tree[tree.array_windows().position(is_name)? + 4..];
    let label = value.split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// The detector does not tell UTF-16, in which a record's letters and digits are half zeros.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(DETECTED_BYTES)].as_chunks::<2>().0;
    let narrow = |high: usize| units.iter().filter(|it| it[high] == 0 && it[1 - high] != 0).count();
    let (little, big) = (narrow(1), narrow(0));
    (little.max(big) > units.len() / 16).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}
