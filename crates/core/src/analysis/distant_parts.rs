//! Splits a pattern that is too wide for a list of cells, such as ash and the gliders that left it
//! 10^19 generations ago, into parts that are narrow enough and too far apart to affect each other.

use num_bigint::BigUint;

use super::cell_list::MAX_POPULATION;
use crate::meter::Meter;
use crate::pattern::{Pattern, Point, Rect};

/// A part's sides are under 2^this cells. Any longer side has far more gaps than a list has cells.
const MAX_SIDE_LOG2: u64 = 56;
/// The empty columns or rows between two parts. No survey runs for long enough to bridge them.
const GAP: u32 = 1 << 12;
/// About what it costs to crop a deep tree.
const CROP_FUEL: u32 = 1 << 12;

/// A pattern with more cells than a list may have is left whole.
pub(super) async fn distant_parts(pattern: &Pattern, meter: &Meter) -> Vec<Pattern> {
    if pattern.population() > MAX_POPULATION.into() {
        return vec![pattern.clone()];
    }
    let (mut waiting, mut parts) = (vec![pattern.clone()], Vec::new());
    while let Some(part) = waiting.pop() {
        let is_too_wide = |it: &Rect| it.width.bits().max(it.height.bits()) > MAX_SIDE_LOG2;
        let Some(bounds) = part.bounds().filter(is_too_wide) else {
            parts.push(part);
            continue;
        };
        // The first empty strip across the longer side, from its middle on.
        let mut start = (&bounds.width).max(&bounds.height) / 2u8;
        while !part.cropped(&strip(&bounds, &start, GAP.into())).is_empty() {
            start += GAP;
            meter.burn(CROP_FUEL).await;
        }
        let before = strip(&bounds, &BigUint::ZERO, start);
        waiting.extend([part.cleared(&before), part.cropped(&before)]);
        meter.burn(2 * CROP_FUEL).await;
    }
    parts
}

/// The part of `bounds` that begins `start` cells along its longer side.
fn strip(bounds: &Rect, start: &BigUint, length: BigUint) -> Rect {
    let (width, height) = (bounds.width.clone(), bounds.height.clone());
    let (offset, width, height) = match width > height {
        true => (Point::new(start.clone(), 0), length, height),
        false => (Point::new(0, start.clone()), width, length),
    };
    Rect::new(bounds.corner(), width, height).translated(&offset)
}
