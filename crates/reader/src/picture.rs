use std::cell::RefCell;

use protocol::{PictureReply, ReadRequest, Reply, Request, encode};
use recognition::{Grid, Picture, PictureError};

thread_local! {
    /// The latest file, decoded. It is asked about again each time a corner is moved.
    static LATEST: RefCell<Option<(Vec<u8>, Picture)>> = const { RefCell::new(None) };
}

/// The one reply to `request`, if that is about a picture.
pub fn reply_about_picture(request: &[u8]) -> Option<Vec<u8>> {
    let Request { id, question: ReadRequest::Picture(file, grid) } = protocol::decode(request)?
    else {
        return None;
    };
    Some(encode(&Reply::last(id, read(file, grid))))
}

fn read(file: &[u8], grid: Option<Grid>) -> Result<PictureReply, PictureError> {
    let (file, picture) = match LATEST.take().filter(|it| it.0 == file) {
        Some(latest) => latest,
        None => (file.to_vec(), recognition::decode(file)?),
    };
    let reading = grid.map_or_else(|| picture.read(), |grid| Ok(picture.read_at(grid)));
    let reading = reading.map(|reading| {
        let straightened = picture.straightened(&reading.grid);
        (reading, straightened)
    });
    let preview = picture.preview();
    LATEST.set(Some((file, picture)));
    Ok(PictureReply { preview, reading })
}
