use serde::{Deserialize, Serialize};

/// Why a picture gives no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PictureError {
    #[error("this is not a PNG, JPEG, WebP or GIF picture")]
    NotAPicture,
    #[error("the picture is damaged or cut short")]
    Damaged,
    #[error("the picture has more than 50 megapixels")]
    TooLarge,
    #[error("no board was found in the picture")]
    NoBoard,
    #[error("the board is {columns}x{rows}, and only 15x15 is supported")]
    BoardSize { columns: u8, rows: u8 },
}
