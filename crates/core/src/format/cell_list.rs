//! A pattern as a list of cells, for every writer but macrocell's: whether it is small enough, and
//! its runs in reading order.

use std::io;

use hashbrown::HashSet;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::Format;
use super::limits::{MAX_EXTENT, MAX_SQUARES};
use crate::pattern::{Pattern, Point, Rect, Run};

fn distinct_nodes(pattern: &Pattern) -> usize {
    let mut seen: HashSet<_> = pattern.root().into_iter().collect();
    let mut stack = Vec::from_iter(pattern.root());
    while let Some(node) = stack.pop() {
        let children = node.children().iter().filter_map(Option::as_deref);
        stack.extend(children.filter(|&child| seen.insert(child)));
    }
    seen.len()
}

/// A pattern that is small enough to be listed cell by cell, and read again.
pub(super) struct CellList {
    pub bounds: Rect,
    size: (u64, u64),
    /// The cells, moved near the origin if they were far from it, and their corner there.
    pattern: Pattern,
    corner: (i64, i64),
}

impl CellList {
    pub fn new(pattern: &Pattern) -> Option<Self> {
        let planes = pattern.highest_state().max(1).ilog2() + 1;
        let blocks = pattern.leaves().saturating_mul(planes);
        if blocks as usize > MAX_SQUARES || distinct_nodes(pattern) > MAX_SQUARES {
            return None;
        }
        let bounds = pattern
            .bounds()
            .unwrap_or(Rect::new(Point::default(), 0u8, 0u8));
        let size = (bounds.width.to_u64()?, bounds.height.to_u64()?);
        if size.0.max(size.1) > MAX_EXTENT {
            return None;
        }
        let shift = |at: &BigInt| if pattern.is_near() { BigInt::ZERO } else { -at };
        let shift = Point::new(shift(&bounds.x), shift(&bounds.y));
        Some(Self {
            pattern: pattern.translated(&shift).ok()?,
            corner: (
                (&bounds.x + shift.x).to_i64()?,
                (&bounds.y + shift.y).to_i64()?,
            ),
            bounds,
            size,
        })
    }

    /// The corner of the bounding box, if no coordinate in the box passes [`MAX_EXTENT`].
    pub fn near_corner(&self) -> Option<(i64, i64)> {
        let near = |at: &BigInt, size: u64| {
            let reach = MAX_EXTENT as i64;
            at.to_i64()
                .filter(|at| (-reach..=reach + 1 - size as i64).contains(at))
        };
        near(&self.bounds.x, self.size.0).zip(near(&self.bounds.y, self.size.1))
    }

    /// A bound on the bytes that the cells take in `format`.
    pub fn max_bytes(&self, format: Format) -> u128 {
        let (width, height) = self.size;
        let reach = match format {
            Format::Plaintext => return u128::from(width + 1) * u128::from(height),
            Format::Life106 => self
                .corner
                .0
                .unsigned_abs()
                .max(self.corner.1.unsigned_abs()),
            _ => 0,
        };
        // Two numbers, and a few letters, signs or separators.
        let per_cell = 2 * (reach + width.max(height) + 1).ilog10() + 8;
        self.pattern.population().to_u128().unwrap_or(0) * u128::from(per_cell)
    }

    /// Visits the runs in reading order, placed from the corner of the bounding box.
    pub fn try_for_each_run(&self, mut visit: impl FnMut(Run) -> io::Result<()>) -> io::Result<()> {
        self.pattern.try_for_each_run(|run| {
            let (x, y) = (run.x - self.corner.0, run.y - self.corner.1);
            visit(Run { x, y, ..run })
        })
    }
}
