//! Partitioning a large grid into chunks that each fit in a core's cache.
//!
//! A chunk holds a *margin*: a copy of its neighbours' nearest cells. Each generation invalidates
//! one more line of that margin, so the chunk can run [`MARGIN`] generations alone, on any thread
//! and without a trip to main memory. Then it copies its *border*, from which its neighbours
//! refresh their margins.
//!
//! ```text
//!  +---------------+
//!  | +-----------+ |    . own cells
//!  | |b b b b b b| |    b the border: the own cells that neighbours need
//!  | |b . . . . b| |      the margin lies around them
//!  | |b b b b b b| |
//!  | +-----------+ |
//!  +---------------+
//! ```

use std::ops::Range;

use fearless_simd::Simd;

use super::layout::{Layout, Region, Words};
use crate::engine::kernel::SimdLoop;
use crate::rule::{Grid, Shape};

/// The width of a margin, in cells: as many as a word has bits.
pub(super) const MARGIN: usize = 32;

/// How one axis of the grid is divided among chunks of equal length.
pub(super) struct Partition {
    grid_length: usize,
    pub count: usize,
    /// Of each chunk, with its margins.
    pub length: usize,
    wraps: bool,
}

impl Partition {
    /// The partitions of the x and the y axis, for chunks of at most about `chunk_side`² cells.
    /// Edges that are shifted or twisted would not meet chunk to chunk, so such a grid stays
    /// whole.
    pub fn of(grid: Grid, chunk_side: usize) -> [Self; 2] {
        let sides = [grid.width() as usize, grid.height() as usize];
        let can_be_split = matches!(grid.shape(), Shape::Walled | Shape::Torus);
        [0, 1].map(|axis| {
            let (side, wraps) = (sides[axis], grid.shape() == Shape::Torus);
            let longest = chunk_side.max(chunk_side * chunk_side / sides[1 - axis].max(1));
            let (mut count, mut length) = (1, side);
            if can_be_split && side > longest {
                count = side.div_ceil(longest - 2 * MARGIN);
                length = (side.div_ceil(count) + 2 * MARGIN).next_multiple_of(32);
            }
            Self {
                grid_length: side,
                count,
                length,
                wraps,
            }
        })
    }

    /// Where a chunk starts, from the grid's edge, and the range of its lines that are not margin.
    pub fn chunk(&self, index: usize) -> (i64, Range<usize>) {
        let boundary =
            |index: usize| (self.grid_length as u64 * index as u64 / self.count as u64) as i64;
        let mut start = boundary(index) - MARGIN as i64;
        if !self.wraps || self.count == 1 {
            // A chunk's own edge serves as the grid's.
            start = start.clamp(0, (self.grid_length - self.length) as i64);
        }
        (
            start,
            (boundary(index) - start) as usize..(boundary(index + 1) - start) as usize,
        )
    }

    /// The chunk before, this one, and the chunk after.
    fn around(&self, index: usize) -> [Option<usize>; 3] {
        let joins = self.wraps && self.count > 1;
        let before = index.checked_sub(1).or(joins.then_some(self.count - 1));
        let after = (index + 1 < self.count)
            .then_some(index + 1)
            .or(joins.then_some(0));
        [before, Some(index), after]
    }
}

/// The chunks in the 3×3 square around one, by row and column. Chunks are numbered row by row.
pub(super) fn around([across, down]: &[Partition; 2], chunk: usize) -> [[Option<usize>; 3]; 3] {
    let columns = across.around(chunk % across.count);
    let rows = down.around(chunk / across.count);
    rows.map(|row| columns.map(|column| Some(row? * across.count + column?)))
}

/// One bit plane of a chunk's outermost own cells. The `dense` module's comment explains the
/// columns of vectors and their strips.
#[derive(Clone, Default)]
pub(super) struct Border {
    /// West and east: a word for each row, in the order of a column of vectors.
    west_east: [Vec<u32>; 2],
    /// North and south: each row as a word from every column of vectors.
    north_south: [Vec<u32>; 2],
    /// The first row of each end.
    end_rows: [usize; 2],
}

/// The first line of the border at each end of a chunk's own range.
fn border_starts(own: &Range<usize>) -> [usize; 2] {
    [own.start, own.end - MARGIN]
}

/// The first line of the margin before (`side` 0) or after (1) a chunk's own range.
fn margin_start(own: &Range<usize>, side: usize) -> usize {
    if side == 0 {
        own.start - MARGIN
    } else {
        own.end
    }
}

/// Copies a chunk's border, on the axes that are split.
pub(super) struct CopyBorder<'a> {
    pub layout: &'a Layout,
    pub words: &'a Words,
    pub own: &'a Region,
    pub is_split: [bool; 2],
    pub border: &'a mut Border,
}

impl SimdLoop for CopyBorder<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let (layout, slot) = (self.layout, self.layout.slot_words());
        let body = &self.words[layout.body(self.words)];
        if self.is_split[0] {
            for (words, left) in self
                .border
                .west_east
                .iter_mut()
                .zip(border_starts(&self.own[0]))
            {
                words.clear();
                words.resize(slot, 0);
                for (bit, x) in (left..left + MARGIN).enumerate() {
                    let (column, strip) = (x % layout.columns, x / layout.columns);
                    for (row, word) in words.iter_mut().zip(&body[column * slot..]) {
                        *row |= (word >> strip & 1) << bit;
                    }
                }
            }
        }
        if self.is_split[1] {
            self.border.end_rows = border_starts(&self.own[1]);
            for (end, top) in self.border.north_south.iter_mut().zip(self.border.end_rows) {
                end.clear();
                for y in top..top + MARGIN {
                    end.extend(body[layout.row_start(y)..].iter().step_by(slot));
                }
            }
        }
    }
}

/// Fills a chunk's margins from the borders around it.
pub(super) struct RefreshMargins<'a> {
    pub layout: &'a Layout,
    pub words: &'a mut Words,
    pub own: &'a Region,
    /// The borders of the 3×3 chunks around this one, by row and column.
    pub borders: [[Option<&'a Border>; 3]; 3],
}

impl SimdLoop for RefreshMargins<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let (layout, slot) = (self.layout, self.layout.slot_words());
        let body = layout.body(self.words);
        let body = &mut self.words[body];
        // 0 is north or west and 1 is south or east, so twice that is an index in `borders`.
        for end in [0, 1] {
            let Some(border) = self.borders[2 * end][1] else {
                continue;
            };
            let rows = border.north_south[1 - end].chunks(layout.columns);
            for (y, row) in (margin_start(&self.own[1], end)..).zip(rows) {
                let words = body[layout.row_start(y)..].iter_mut().step_by(slot);
                words.zip(row).for_each(|(word, cells)| *word = *cells);
            }
        }
        for side in [0, 1] {
            let Some(border) = self.borders[1][2 * side] else {
                continue;
            };
            let mut rows = border.west_east[1 - side].clone();
            for end in [0, 1] {
                let Some(corner) = self.borders[2 * end][2 * side] else {
                    continue;
                };
                let (from, to) = (corner.end_rows[1 - end], margin_start(&self.own[1], end));
                for y in 0..MARGIN {
                    rows[layout.row_start(to + y)] =
                        corner.west_east[1 - side][layout.row_start(from + y)];
                }
            }
            let left = margin_start(&self.own[0], side);
            for (bit, x) in (left..left + MARGIN).enumerate() {
                let (column, strip) = (x % layout.columns, x / layout.columns);
                for (word, row) in body[column * slot..].iter_mut().zip(&rows) {
                    *word = *word & !(1 << strip) | (row >> bit & 1) << strip;
                }
            }
        }
    }
}
