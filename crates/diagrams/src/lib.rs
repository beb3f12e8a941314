//! The pictures that leave the page: positions and QR codes as SVG, and games as GIF. Handouts and
//! 保存图片 both draw with this. Internal to this workspace.

mod animation;
mod diagram;
mod qr_code;
mod text;
mod viewport;

pub use self::{
    animation::GifWriter,
    diagram::{Diagram, Stone, Style},
    qr_code::QrCode,
    viewport::{Viewport, WHOLE},
};

/// A file as a `data:` address, which WeChat can save from a long press where a blob's fails.
pub fn data_address(media_type: &str, file: &[u8]) -> String {
    format!("data:{media_type};base64,{}", data_encoding::BASE64.encode(file))
}
