//! Bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::{
    format::{Format, HEAD},
    refusal::Refusal,
};

/// Larger input is refused before it is read.
pub const MOST_BYTES: usize = 8 << 20;

/// The bytes that an encoding is told from.
const SAMPLE: usize = 1 << 17;

/// A record's text, unless the file is in a binary format or too large.
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    if let Some(format) = Format::of_bytes(bytes) {
        Err(Refusal::Format(format))
    } else if bytes.len() > MOST_BYTES {
        // A backup or a database may well be this large, and its name is of more use than its size.
        Err(Format::of_text(&text_of(&bytes[..HEAD])).map_or(Refusal::TooLarge, Refusal::Format))
    } else {
        Ok(text_of(bytes))
    }
}

/// Any file's text: by its byte-order mark, else in the encoding that is likeliest in China.
/// What a file says of its own encoding is too often wrong to be used.
pub fn text_of(bytes: &[u8]) -> String {
    unmarked_utf16(bytes).unwrap_or_else(|| encoding_of(bytes)).decode(bytes).0.into_owned()
}

pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // Only words beyond ASCII tell anything, and a library's megabytes of them would take seconds.
    let words = bytes.split_inclusive(|&byte| byte < b'0').filter(|word| !word.is_ascii());
    let sample: Vec<u8> = words.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

/// The detector does not tell UTF-16, in which a record's letters and digits are half zeros.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes.as_chunks::<2>().0;
    let narrow = |high: usize| units.iter().filter(|it| it[high] == 0 && it[1 - high] != 0).count();
    let (little, big) = (narrow(1), narrow(0));
    (little.max(big) > units.len() / 16).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}
