//! One bit plane of one tile in one phase.

use std::array;

use bytemuck::{Pod, Zeroable};
use fearless_simd::Simd;

use crate::engine::kernel::Lanes;
use crate::pattern::Rows;
use crate::rule::Area;

/// The most generations in one step: as many as a window can advance and keep a whole tile correct.
pub(super) const MAX_SPAN: u32 = 4;
/// The side of a tile: a window of 32 cells less the 4 along each edge that a step invalidates.
pub(super) const SIDE: i64 = 24;
pub(super) const ROW_MASK: u32 = (1 << SIDE) - 1;

/// 24 rows of 24 bits, interleaved as in a window. The last two lanes of each vector are 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Block(pub [[u32; 8]; 4]);

impl Block {
    pub fn row(&self, y: usize) -> u32 {
        self.0[y % 4][y / 4]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut self.0[y % 4][y / 4]
    }

    /// One of the two or four vectors that it fills.
    #[inline(always)]
    pub fn vector<S: Simd, V: Lanes<S>>(&self, simd: S, index: usize) -> V {
        V::from_slice(simd, &self.0.as_flattened()[index * V::LEN..][..V::LEN])
    }

    #[inline(always)]
    pub fn set_vector<S: Simd, V: Lanes<S>>(&mut self, index: usize, rows: V) {
        rows.store_slice(&mut self.0.as_flattened_mut()[index * V::LEN..][..V::LEN]);
    }

    pub fn rows(&self) -> Rows {
        array::from_fn(|y| self.row(y))
    }

    /// The cells that are set in any of `planes`.
    pub fn union(planes: &[Self]) -> Self {
        let mut union = Self::default();
        for plane in planes {
            for (all, row) in union
                .0
                .as_flattened_mut()
                .iter_mut()
                .zip(plane.0.as_flattened())
            {
                *all |= row;
            }
        }
        union
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        let words: &[u64; 16] = bytemuck::cast_ref(self);
        words.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn population(&self) -> u32 {
        let words: [u64; 16] = bytemuck::cast(self.0);
        words.iter().map(|word| word.count_ones()).sum()
    }

    /// The columns and the rows that the cells span, if there are any.
    pub fn bounds(&self) -> Option<Area> {
        let span = |bits: u32| {
            Some(i64::from(bits.trailing_zeros())..i64::from(bits.checked_ilog2()?) + 1)
        };
        let columns = span(self.0.as_flattened().iter().fold(0, |all, row| all | row))?;
        let rows = (0..SIDE as usize).fold(0, |rows, y| rows | u32::from(self.row(y) != 0) << y);
        Some((columns, span(rows)?))
    }

    /// These cells as a change to a tile in `phase`.
    pub fn as_change(&self, phase: usize) -> Change {
        let mut change = Change::default();
        for lane in 0..6 {
            let rows = self.0.iter().fold(0, |all, vector| all | vector[lane]);
            change.anywhere |= u16::from(rows != 0) << lane;
            change.in_shared_columns |=
                u16::from(rows & Change::shared_columns(phase == 1) != 0) << lane;
        }
        change
    }
}

/// Where a tile's cells have changed: a bit for each lane of a vector that holds one or two of a
/// block's.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub anywhere: u16,
    pub in_shared_columns: u16,
}

impl Change {
    /// Neighbours see the last eight columns and rows of an odd tile, and the first of an even one.
    #[inline(always)]
    pub fn shared_columns(odd: bool) -> u32 {
        if odd { 0xff << 16 } else { 0xff }
    }

    /// Which tiles it wakes, because their windows in the next step overlap it: the tile itself, and
    /// its linked neighbours (beside it, above or below it, and diagonally).
    #[inline(always)]
    pub fn wakes(self, odd: bool) -> [bool; 4] {
        let shared_rows = if odd { 0x3030 } else { 0x0303 };
        [
            self.anywhere != 0,
            self.in_shared_columns != 0,
            self.anywhere & shared_rows != 0,
            self.in_shared_columns & shared_rows != 0,
        ]
    }
}
