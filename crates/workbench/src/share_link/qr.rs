//! A link as a QR code.

use qrcodegen::{QrCode as Symbol, QrCodeEcc};

use crate::protocol::QrCode;

impl QrCode {
    /// Nothing if the text is longer than a code can hold, which is 2,953 bytes.
    pub(crate) fn of(text: &str) -> Option<Self> {
        // A screen does not smudge, and the least correction gives the largest modules.
        let symbol = Symbol::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let places = || 0..symbol.size();
        let module = |x, y| if symbol.get_module(x, y) { '1' } else { '0' };
        let rows = places().map(|y| places().map(|x| module(x, y)).collect());
        Some(Self {
            rows: rows.collect(),
        })
    }
}
