//! Answers the page's requests to read files, pictures and pasted records. `reader-worker` runs it.

mod picture;

use protocol::{ReadRequest, Reply, Request, encode};

pub use self::picture::reply_about_picture;

/// The one reply to `request`, unless that cannot be read or is about a picture.
pub fn reply_about_record(request: &[u8]) -> Option<Vec<u8>> {
    let Request { id, question } = protocol::decode(request)?;
    Some(match question {
        ReadRequest::Pasted(text) => encode(&Reply::last(id, records::open(text))),
        ReadRequest::File(bytes) => encode(&Reply::last(id, records::open_file(bytes))),
        ReadRequest::Library(text) => encode(&Reply::last(id, records::read_library(text))),
        ReadRequest::Text(bytes) => encode(&Reply::last(id, records::text_of(bytes))),
        ReadRequest::Picture(..) => return None,
    })
}
