//! Leaves of 4×4 cells with a byte for each, for the rules that no kernel can run.
//!
//! Such a rule is computed four cells at a time. So its leaves are small, and the recursion goes two
//! levels further down, where nearly every square has been seen before.

use std::array;

use super::arena::{EMPTY, Id};
use super::leaf::{Cells, Leaves};
use super::store::Store;
use super::writer::Writer;
use crate::bits::bits_of_bytes;
use crate::engine::squares::{self, Block, BlockCache, Middle};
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

/// Sets `middles` to the middles of `squares` of four leaves, 0, 1 or 2 generations later. Returns
/// the fuel for the blocks that were not cached.
pub(super) fn advance(
    rule: &Rule,
    cache: &mut BlockCache,
    leaves: &Leaves,
    squares: &[[Id; 4]],
    generations: u32,
    middles: &mut [Cells],
) -> i64 {
    let mut misses = 0;
    let mut middle_of = cache.middles(rule, &mut misses);
    for (middle, square) in middles.iter_mut().zip(squares) {
        let row = |leaf: usize, y: usize| {
            u64::from(u32::from_le_bytes(to_rows(leaves.get(square[leaf]))[y]))
        };
        let eight: [u64; 8] =
            array::from_fn(|y| row(y / 4 * 2, y % 4) | row(y / 4 * 2 + 1, y % 4) << 32);
        let six: [u64; 6] = inner(&eight, (generations == 2).then_some(&mut middle_of));
        let four: [u64; 4] = inner(&six, (generations > 0).then_some(&mut middle_of));
        *middle = to_cells(array::from_fn(|y| (four[y] as u32).to_le_bytes()));
    }
    drop(middle_of);
    // Beside the rule's own work, a miss takes about a unit.
    (misses + squares::fuel(rule, 0, misses)) as i64
}

/// A square without its outermost cells: a generation later if there is a way to find the
/// `middle_of` a block. A row has its first cell in the lowest byte.
#[inline(always)]
fn inner<const SIDE: usize>(
    rows: &[u64],
    middle_of: Option<impl FnMut(Block) -> Middle>,
) -> [u64; SIDE] {
    let Some(mut middle_of) = middle_of else {
        return array::from_fn(|y| rows[y + 1] >> 8);
    };
    let mut inner = [0; SIDE];
    for y in (0..SIDE / 2).map(|pair| 2 * pair) {
        for shift in (0..SIDE / 2).map(|pair| 16 * pair) {
            let four = |down: usize| (rows[y + down] >> shift) as u32;
            let [upper, lower] = middle_of([four(0), four(1), four(2), four(3)]);
            inner[y] |= u64::from(upper) << shift;
            inner[y + 1] |= u64::from(lower) << shift;
        }
    }
    inner
}

impl Writer<'_> {
    /// The square of `level` whose top-left cell is at (x, y) among the states of a pattern's leaf.
    pub fn import_bytes(
        &mut self,
        states: &[[u8; 16]; 16],
        (x, y): (usize, usize),
        level: u32,
    ) -> Id {
        if level == BYTE_LEAF_LEVEL {
            let row = |down: usize| array::from_fn(|across| states[y + down][x + across]);
            let cells = to_cells(array::from_fn(row));
            return self.leaf(&cells);
        }
        let half = 1 << (level - 1);
        let corner = |quarter: usize| (x + quarter % 2 * half, y + quarter / 2 * half);
        let children = array::from_fn(|at| self.import_bytes(states, corner(at), level - 1));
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
                    plane[y] |= u16::from(bits_of_bytes(u64::from(row >> bit))) << x;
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
