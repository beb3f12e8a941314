//! A link as a QR code.

use qrcodegen::{QrCodeEcc, QrSegment};

/// The white border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    pub svg: String,
}

impl QrCode {
    /// The densest code that is shown on a screen. On a projector of 720 lines, its modules have
    /// four pixels.
    pub const MOST_ON_SCREEN: i32 = 137;

    /// `None` if it would have more than `most` modules a side.
    pub fn of(link: &str, most: i32) -> Option<Self> {
        // Capitals and digits have a mode of their own, in which they take a third less room.
        let start = link.trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
        let segments = [
            QrSegment::make_bytes(start.as_bytes()),
            QrSegment::make_alphanumeric(&link[start.len()..]),
        ];
        let code = qrcodegen::QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
        let (modules, side) = (code.size(), code.size() + 2 * QUIET_ZONE);
        let mut path = String::new();
        for y in 0..modules {
            let mut x = 0;
            while x < modules {
                let run = (x..modules).take_while(|&x| code.get_module(x, y)).count() as i32;
                if run > 0 {
                    path += &format!("M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
                }
                x += run + 1;
            }
        }
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="#fff"/><path d="{path}" fill="#000"/></svg>"##
        );
        (modules <= most).then_some(Self { svg })
    }
}
