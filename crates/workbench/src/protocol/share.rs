//! Links to boards, and how a linked board is shown.

use serde::{Deserialize, Serialize};

use super::Decimal;

/// How cells are drawn. Any board can have any look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Look {
    /// As squares on a canvas.
    Squares,
    /// As discs on a canvas.
    Stones,
    /// As the cells of a table.
    Table,
}

/// Where the page's camera is, and the window that it fills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SharedView {
    /// The centre, in 256ths of a column.
    pub x: Decimal,
    /// The centre, in 256ths of a row.
    pub y: Decimal,
    /// A cell is two to this power, over 1,000, in CSS pixels.
    pub zoom: i32,
    /// In CSS pixels.
    pub width: u32,
    /// In CSS pixels.
    pub height: u32,
}

/// A board in the forms that can be passed on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShareLink {
    /// The site's address, and the board in its fragment.
    pub address: String,
    /// The address as a code, unless it is too long for one.
    pub qr: Option<QrCode>,
    /// The pattern file in the link, for embedding.
    pub file: String,
    pub generation: Decimal,
    /// Its speed, in generations a second.
    pub rate: Decimal,
    /// Whether its comments were left out to make it fit.
    pub lacks_comments: bool,
}

/// A QR code, without the margin that it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QrCode {
    /// From the top, with `1` for a dark module and `0` for a light one.
    pub rows: Vec<String>,
}
