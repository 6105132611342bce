//! Leaves of 4×4 cells with a byte for each, for the rules that no kernel can run.
//!
//! Such a rule is computed one cell at a time. So its leaves are small, and the recursion goes two
//! levels further down, where nearly every square has been seen before.

use std::array;

use super::arena::{EMPTY, Id};
use super::leaf::Cells;
use super::store::Store;
use super::writer::Writer;
use crate::engine::squares::{self, Extent};
use crate::pattern::{LEAF_LEVEL, Leaf, MAX_PLANES};
use crate::rule::Rule;

pub(super) const BYTE_LEAF_LEVEL: u32 = 2;

/// The rows of a leaf, which take the first half of its [`Cells`].
type Rows = [[u8; 4]; 4];

fn to_cells(rows: Rows) -> Cells {
    bytemuck::cast([rows, Rows::default()])
}

fn to_rows(cells: Cells) -> Rows {
    bytemuck::cast::<_, [Rows; 2]>(cells)[0]
}

/// The middle of four leaves, 0, 1 or 2 generations later.
#[inline]
pub(super) fn advance(rule: &Rule, leaves: [Cells; 4], generations: u32) -> Cells {
    let leaves = leaves.map(to_rows);
    let half_rows: [[u8; 4]; 16] = array::from_fn(|at| leaves[at / 8 * 2 + at % 2][at / 2 % 4]);
    let mut cells: [u8; 64] = bytemuck::cast(half_rows);
    // Each generation is written to the top-left corner, and has a narrower border than the last.
    let mut border = 2;
    for left in (0..generations as usize).rev() {
        let (mut next, side, start) = ([0; 64], 4 + 2 * left, 9 * (border - left - 1));
        let extent = Extent {
            width: side,
            height: side,
            stride: 8,
        };
        squares::advance(rule, &cells[start..], &mut next, extent);
        (cells, border) = (next, left);
    }
    let row = |y: usize| array::from_fn(|x| cells[9 * border + 8 * y + x]);
    to_cells(array::from_fn(row))
}

/// The fuel that so many calls of [`advance`] take beyond a kernel's. It is little, but for a table
/// that is matched row by row.
pub(super) fn extra_fuel(rule: &Rule, calls: usize) -> i64 {
    squares::fuel(rule, 32 * calls) as i64
}

impl Writer<'_> {
    /// The square of `level` whose top-left cell is at (x, y) in a pattern's leaf.
    pub fn import_bytes(&mut self, leaf: &Leaf, (x, y): (usize, usize), level: u32) -> Id {
        if level == BYTE_LEAF_LEVEL {
            let row = |down| array::from_fn(|across| leaf.state(x + across, y + down));
            let cells = to_cells(array::from_fn(row));
            return self.leaf(&cells);
        }
        let half = 1 << (level - 1);
        let corner = |quarter: usize| (x + quarter % 2 * half, y + quarter / 2 * half);
        let children = array::from_fn(|at| self.import_bytes(leaf, corner(at), level - 1));
        self.join(children, level)
    }
}

impl Store {
    /// The leaves of a 16×16 square that have cells, each with the place of its top-left cell.
    fn byte_leaves(&self, square: Id) -> impl Iterator<Item = (Rows, usize, usize)> {
        const { assert!(LEAF_LEVEL == BYTE_LEAF_LEVEL + 2) };
        let leaves = self.children(square).map(|child| self.children(child));
        (0..16).filter_map(move |at| {
            let (outer, inner) = (at / 4, at % 4);
            let (x, y) = (outer % 2 * 8 + inner % 2 * 4, outer / 2 * 8 + inner / 2 * 4);
            let leaf = leaves[outer][inner];
            (leaf != EMPTY).then(|| (to_rows(self.leaves.get(leaf)), x, y))
        })
    }

    /// The cells of a 16×16 square.
    pub fn export_bytes(&self, square: Id, count: usize) -> Option<Leaf> {
        let mut planes = [[0; 16]; MAX_PLANES];
        for (rows, x, top) in self.byte_leaves(square) {
            for (y, row) in (top..).zip(rows.map(u32::from_le_bytes)) {
                for (bit, plane) in planes[..count].iter_mut().enumerate() {
                    // The product gathers one bit of each of four bytes.
                    let bits = (row >> bit & 0x0101_0101).wrapping_mul(0x1020_4080) >> 28;
                    plane[y] |= (bits as u16) << x;
                }
            }
        }
        Leaf::from_planes(count, |plane| planes[plane])
    }

    /// The number of cells in a 16×16 square whose state is not 0.
    pub fn count_bytes(&self, square: Id) -> u32 {
        let count = |rows: Rows| rows.as_flattened().iter().filter(|&&it| it != 0).count();
        self.byte_leaves(square).map(|it| count(it.0) as u32).sum()
    }
}
