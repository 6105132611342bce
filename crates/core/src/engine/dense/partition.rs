//! Cutting a large grid into panels that each fit in a core's cache.
//!
//! A panel holds a margin of its neighbours' cells. Each generation spoils one more line of that
//! margin, so the panel can run [`MARGIN`] generations alone, without a trip to main memory, and on
//! any thread. Then it leaves a copy of its rim, from which its neighbours renew their margins.
//!
//! ```text
//!  +---------------+
//!  | +-----------+ |    . own cells
//!  | |r r r r r r| |    r the rim: the own cells that neighbours need
//!  | |r . . . . r| |      the margin lies around them
//!  | |r r r r r r| |
//!  | +-----------+ |
//!  +---------------+
//! ```

use std::ops::Range;

use fearless_simd::Simd;

use super::layout::{Layout, Own, Words};
use crate::engine::kernel::Chore;
use crate::rule::{Grid, Shape};

/// As many columns as a word has bits.
pub(super) const MARGIN: usize = 32;

/// How one side of the grid is shared among panels of one length.
pub(super) struct Cut {
    side: usize,
    pub count: usize,
    pub length: usize,
    wraps: bool,
}

impl Cut {
    /// The cuts across and down, for panels of about `panel_side` squared cells at most. Edges that
    /// are shifted or twisted would not meet panel to panel, so such a grid stays whole.
    pub fn of(grid: Grid, panel_side: usize) -> [Self; 2] {
        let sides = [grid.width() as usize, grid.height() as usize];
        let can_be_cut = matches!(grid.shape(), Shape::Walled | Shape::Torus);
        [0, 1].map(|axis| {
            let (side, wraps) = (sides[axis], grid.shape() == Shape::Torus);
            let longest = panel_side.max(panel_side * panel_side / sides[1 - axis].max(1));
            let count = side.div_ceil(longest - 2 * MARGIN);
            let length = (side.div_ceil(count.max(1)) + 2 * MARGIN).next_multiple_of(32);
            match can_be_cut && side > longest {
                true => Self {
                    side,
                    count,
                    length,
                    wraps,
                },
                false => Self {
                    side,
                    count: 1,
                    length: side,
                    wraps,
                },
            }
        })
    }

    /// Where a panel starts, from the grid's edge, and which of its lines are its own.
    pub fn panel(&self, index: usize) -> (i64, Range<usize>) {
        let border = |index: usize| (self.side as u64 * index as u64 / self.count as u64) as i64;
        let mut start = border(index) - MARGIN as i64;
        if !self.wraps || self.count == 1 {
            // A panel's own edge serves as the grid's.
            start = start.clamp(0, (self.side - self.length) as i64);
        }
        (
            start,
            (border(index) - start) as usize..(border(index + 1) - start) as usize,
        )
    }

    /// The panel before, this one, and the panel after.
    fn around(&self, index: usize) -> [Option<usize>; 3] {
        let joins = self.wraps && self.count > 1;
        let before = index.checked_sub(1).or(joins.then_some(self.count - 1));
        let after = (index + 1 < self.count)
            .then_some(index + 1)
            .or(joins.then_some(0));
        [before, Some(index), after]
    }
}

/// The panels in the 3×3 square around one, by row and column. Panels are numbered row by row.
pub(super) fn around([across, down]: &[Cut; 2], panel: usize) -> [[Option<usize>; 3]; 3] {
    let columns = across.around(panel % across.count);
    let rows = down.around(panel / across.count);
    rows.map(|row| columns.map(|column| Some(row? * across.count + column?)))
}

/// One bit plane of a panel's outermost own cells.
#[derive(Clone, Default)]
pub(super) struct Rim {
    /// West and east: a word for each row, in the order of a column of vectors.
    sides: [Vec<u32>; 2],
    /// North and south: each row as a word from every column of vectors.
    ends: [Vec<u32>; 2],
    /// The first row of each end.
    end_rows: [usize; 2],
}

/// The first line of a range's rim, on each side, and of the margin beyond it if there is one.
fn rim_starts(own: &Range<usize>) -> [usize; 2] {
    [own.start, own.end - MARGIN]
}

fn margin_start(own: &Range<usize>, side: usize) -> usize {
    if side == 0 {
        own.start - MARGIN
    } else {
        own.end
    }
}

/// Copies a panel's rim, on the axes that are cut.
pub(super) struct LeaveRim<'a> {
    pub layout: &'a Layout,
    pub words: &'a Words,
    pub own: &'a Own,
    pub is_cut: [bool; 2],
    pub rim: &'a mut Rim,
}

impl Chore for LeaveRim<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let (layout, slot) = (self.layout, self.layout.slot_words());
        let body = &self.words[layout.body(self.words)];
        if self.is_cut[0] {
            for (side, left) in self.rim.sides.iter_mut().zip(rim_starts(&self.own[0])) {
                side.clear();
                side.resize(slot, 0);
                for (bit, x) in (left..left + MARGIN).enumerate() {
                    let (column, strip) = (x % layout.columns, x / layout.columns);
                    for (row, word) in side.iter_mut().zip(&body[column * slot..]) {
                        *row |= (word >> strip & 1) << bit;
                    }
                }
            }
        }
        if self.is_cut[1] {
            self.rim.end_rows = rim_starts(&self.own[1]);
            for (end, top) in self.rim.ends.iter_mut().zip(self.rim.end_rows) {
                end.clear();
                for y in top..top + MARGIN {
                    end.extend(body[layout.row_start(y)..].iter().step_by(slot));
                }
            }
        }
    }
}

/// Fills a panel's margins from the rims around it.
pub(super) struct RenewMargins<'a> {
    pub layout: &'a Layout,
    pub words: &'a mut Words,
    pub own: &'a Own,
    /// By row and column.
    pub rims: [[Option<&'a Rim>; 3]; 3],
}

impl Chore for RenewMargins<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let (layout, slot) = (self.layout, self.layout.slot_words());
        let body = layout.body(self.words);
        let body = &mut self.words[body];
        for end in [0, 1] {
            let Some(rim) = self.rims[2 * end][1] else {
                continue;
            };
            let rows = rim.ends[1 - end].chunks(layout.columns);
            for (y, row) in (margin_start(&self.own[1], end)..).zip(rows) {
                let words = body[layout.row_start(y)..].iter_mut().step_by(slot);
                words.zip(row).for_each(|(word, cells)| *word = *cells);
            }
        }
        for side in [0, 1] {
            let Some(rim) = self.rims[1][2 * side] else {
                continue;
            };
            let mut rows = rim.sides[1 - side].clone();
            for end in [0, 1] {
                let Some(corner) = self.rims[2 * end][2 * side] else {
                    continue;
                };
                let (from, to) = (corner.end_rows[1 - end], margin_start(&self.own[1], end));
                for y in 0..MARGIN {
                    rows[layout.row_start(to + y)] =
                        corner.sides[1 - side][layout.row_start(from + y)];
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
