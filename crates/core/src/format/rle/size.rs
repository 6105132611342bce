//! Comparing an RLE body with the size in its header.
//!
//! This one check notices most damage that leaves valid RLE behind: a lost line, a lost `$`, a stray
//! `!`, a page number between the rows.

use num_bigint::BigInt;

use crate::format::Warning;
use crate::pattern::{Pattern, Point};

/// A warning if the `header` gives another width or height than the body has. A side of 0 claims
/// nothing.
///
/// The body starts at `corner`, and `written` is its size with the dead cells that it spells out.
/// Programs differ in which dead cells round the live ones they count, and every choice is accepted.
pub(super) fn check(
    header: (u64, u64),
    written: (u64, u64),
    corner: &Point,
    pattern: &Pattern,
) -> Option<Warning> {
    if header == (0, 0) {
        return None;
    }
    let bounds = pattern.bounds()?;
    let side = |cells: BigInt| u64::try_from(cells).unwrap_or(u64::MAX);
    let live = (side(bounds.width.into()), side(bounds.height.into()));
    let cells = (
        side(bounds.x - &corner.x + live.0),
        side(bounds.y - &corner.y + live.1),
    );
    let agrees = |claimed, live, from_corner, written| {
        claimed == 0 || claimed == live || (from_corner..=written).contains(&claimed)
    };
    let is_sound = agrees(header.0, live.0, cells.0, written.0)
        && agrees(header.1, live.1, cells.1, written.1);
    (!is_sound).then_some(Warning::SizeDiffers { header, cells })
}
