//! Answers the page's requests to read files and pasted records. `reader-worker` runs it.

use protocol::{ReadRequest, Reply, Request, encode};

/// The one reply to `request`, unless that cannot be read.
pub fn reply(request: &[u8]) -> Option<Vec<u8>> {
    let Request { id, question } = protocol::decode(request)?;
    Some(match question {
        ReadRequest::Pasted(text) => encode(&Reply::last(id, records::open(text))),
        ReadRequest::File(bytes) => encode(&Reply::last(id, records::open_file(bytes))),
        ReadRequest::Library(text) => encode(&Reply::last(id, records::read_library(text))),
        ReadRequest::Text(bytes) => encode(&Reply::last(id, records::text_of(bytes))),
    })
}
