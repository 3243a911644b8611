//! QR codes as SVG.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::Error;

/// The most that the largest QR code holds, in bytes.
pub const MAX_QR_BYTES: usize = 2953;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code of `text` that fills the box it is put in. It is black on white in any theme, as scanners expect.
///
/// # Errors
///
/// Returns an error if `text` is longer than [`MAX_QR_BYTES`].
pub fn qr_svg(text: &str) -> Result<String, Error> {
    // The least error correction gives the largest modules, which is what counts from the back row.
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).map_err(|_| Error::TooLongForQr(text.len()))?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            let _ = write!(path, "M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" shape-rendering=\"crispEdges\" \
         role=\"img\" aria-label=\"QR code\"><rect width=\"{side}\" height=\"{side}\" fill=\"#fff\"/>\
         <path d=\"{path}\" fill=\"#000\"/></svg>"
    ))
}
