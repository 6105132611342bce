//! Counting the cells in tiles.

use std::ops::Range;

use fearless_simd::Simd;

use super::store::{Store, TileId};
use crate::engine::kernel::SimdLoop;

#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    /// The tiles that have cells.
    pub tiles: u64,
    pub cells: u64,
}

/// Adds a range of tiles to a count. It is a [`SimdLoop`] so that it is compiled with the
/// processor's popcount instruction.
pub(super) struct Counting<'a> {
    pub store: &'a Store,
    pub phase: usize,
    pub tiles: Range<TileId>,
    pub count: &'a mut Count,
}

impl SimdLoop for Counting<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let mut count = *self.count;
        for tile in self.tiles {
            let cells = self.store.population(self.phase, tile);
            count.tiles += u64::from(cells > 0);
            count.cells += u64::from(cells);
        }
        *self.count = count;
    }
}
