//! Building a pattern from runs and patches of cells, in any order.
//!
//! Cells are first collected in 32×32 blocks, one per bit plane. Sorted in Z order, the blocks of
//! any node are neighbours in the list, so the tree is then made in one pass, over the tree of
//! the [long runs](super::long_runs).

use std::array;
use std::cmp::Ordering;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::node::{self, Interner, Tree};
use super::{LATTICE_Y, LEAF_LEVEL, Leaf, Patch, Pattern, Run, long_runs};
use crate::bits::set_bits;

const BLOCK_LEVEL: u32 = LEAF_LEVEL + 1;
/// A run this long is built as a tree, so that its cost does not grow with its length.
const LONG_RUN: u64 = 256;

/// Where a block lies on the lattice, in blocks, and which bit of the state it holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BlockKey {
    x: i64,
    y: i64,
    plane: u8,
}

/// Collects cells, and builds their pattern. Cells must lie within 2^62 of the origin. A cell that
/// is added twice must keep its state.
#[derive(Default)]
pub(crate) struct Builder {
    blocks: Vec<[u32; 32]>,
    /// The key of each block, and the block for each key.
    keys: Vec<BlockKey>,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// The block that was used last, which saves most look-ups in `index`.
    last_used: usize,
    /// The runs of [`LONG_RUN`] cells or more, in lattice coordinates.
    long_runs: Vec<Run>,
}

impl Builder {
    #[inline]
    pub fn add_run(&mut self, x: i64, y: i64, length: u64, state: u8) {
        let y = y - LATTICE_Y;
        if length >= LONG_RUN && state != 0 {
            return self.long_runs.push(Run {
                x,
                y,
                length,
                state,
            });
        }
        for plane in set_bits(state).map(|plane| plane as u8) {
            let (mut x, end) = (x, x + length as i64);
            while x < end {
                let cells = (end - x).min(32 - (x & 31));
                let bits = u32::MAX >> (32 - cells) << (x & 31);
                self.block(x >> 5, y >> 5, plane)[(y & 31) as usize] |= bits;
                x += cells;
            }
        }
    }

    /// Gives state 1 to those of the 32 cells from (x, y) eastwards whose bit is set.
    #[inline]
    pub fn add_word(&mut self, x: i64, y: i64, cells: u32) {
        let (y, cells) = (y - LATTICE_Y, u64::from(cells) << (x & 31));
        for (block_x, bits) in [(x >> 5, cells as u32), ((x >> 5) + 1, (cells >> 32) as u32)] {
            if bits != 0 {
                self.block(block_x, y >> 5, 0)[(y & 31) as usize] |= bits;
            }
        }
    }

    pub fn add_patch(&mut self, patch: Patch<'_>) {
        for (plane, rows) in (0..).zip(patch.planes) {
            self.add_rows(patch.x, patch.y - LATTICE_Y, rows, plane);
        }
    }

    fn add_rows(&mut self, x: i64, y: i64, rows: &[u32; 32], plane: u8) {
        let top = (y & 31) as usize;
        let (upper, lower) = rows.split_at(32 - top);
        for (rows, block_y, top) in [(upper, y >> 5, top), (lower, (y >> 5) + 1, 0)] {
            let columns = rows.iter().fold(0, |all, row| all | row);
            for half in [0, 1] {
                let part = |row: u32| (u64::from(row) << (x & 31) >> (32 * half)) as u32;
                if part(columns) != 0 {
                    let block = self.block((x >> 5) + half, block_y, plane);
                    for (cells, &row) in block[top..].iter_mut().zip(rows) {
                        *cells |= part(row);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn block(&mut self, x: i64, y: i64, plane: u8) -> &mut [u32; 32] {
        let key = BlockKey { x, y, plane };
        // A row of a dense pattern meets the blocks in the order in which the row above made them.
        if self.keys.get(self.last_used) != Some(&key) {
            self.last_used += 1;
            if self.keys.get(self.last_used) != Some(&key) {
                self.last_used = self.find_or_add(key);
            }
        }
        &mut self.blocks[self.last_used]
    }

    fn find_or_add(&mut self, key: BlockKey) -> usize {
        let entry = self.index.entry(
            self.hasher.hash_one(key),
            |&index| self.keys[index as usize] == key,
            |&index| self.hasher.hash_one(self.keys[index as usize]),
        );
        let index = *entry.or_insert(self.keys.len() as u32).get() as usize;
        if index == self.keys.len() {
            self.keys.push(key);
            self.blocks.push([0; 32]);
        }
        index
    }

    /// The number of blocks or of long runs so far, whichever is greater.
    #[inline]
    pub fn pieces(&self) -> usize {
        self.blocks.len().max(self.long_runs.len())
    }

    pub fn finish(self) -> Pattern {
        self.finish_within(usize::MAX).unwrap_or_default()
    }

    /// The pattern, unless it takes more than `max_nodes`.
    pub fn finish_within(self, max_nodes: usize) -> Option<Pattern> {
        let blocks = self.keys.iter().flat_map(|key| [key.x, key.y]);
        let ends = |run: &Run| [run.x, run.x + run.length as i64 - 1, run.y].map(|at| at >> 5);
        let widest = (blocks.chain(self.long_runs.iter().flat_map(ends)))
            .fold(0, |all, at| all | (at ^ at >> 63));
        let depth = i64::BITS - widest.leading_zeros() + 1;
        // From here on, keys count from the root's top-left corner.
        let half = 1 << (depth - 1);
        drop(self.index);
        let mut keys: Vec<(BlockKey, u32)> = self.keys.into_iter().zip(0..).collect();
        for (key, _) in &mut keys {
            (key.x, key.y) = (key.x + half, key.y + half);
        }
        keys.sort_unstable_by(|a, b| z_order(&a.0, &b.0));

        let (level, mut interner) = (BLOCK_LEVEL + depth, Interner::default());
        let below = long_runs::tree(self.long_runs, level, &mut interner, max_nodes);
        let mut tree_builder = TreeBuilder {
            blocks: &self.blocks,
            interner,
            max_nodes,
        };
        let root = tree_builder.square(&keys, depth, &below);
        (tree_builder.interner.count() <= max_nodes).then(|| Pattern::from_root(&root, level))
    }
}

impl Pattern {
    /// The pattern with these states, in rows of `width` cells from (0, 0). This is the inverse of
    /// a [raster](Self::raster) at scale 0.
    ///
    /// ```
    /// use lifeloom_core::{Pattern, format};
    ///
    /// let glider = Pattern::from_states(&[0, 1, 0, 0, 0, 1, 1, 1, 1], 3);
    /// assert_eq!(glider, format::read(b"bo$2bo$3o!")?.document.pattern);
    /// # Ok::<(), format::ReadError>(())
    /// ```
    pub fn from_states(states: &[u8], width: usize) -> Self {
        let mut builder = Builder::default();
        for (y, row) in (0..).zip(states.chunks(width.max(1))) {
            let mut x = 0;
            for run in row.chunk_by(u8::eq) {
                builder.add_run(x, y, run.len() as u64, run[0]);
                x += run.len() as i64;
            }
        }
        builder.finish()
    }
}

fn z_order(a: &BlockKey, b: &BlockKey) -> Ordering {
    let by_column = (a.x ^ b.x).leading_zeros() < (a.y ^ b.y).leading_zeros();
    let order = if by_column {
        a.x.cmp(&b.x)
    } else {
        a.y.cmp(&b.y)
    };
    order.then(a.plane.cmp(&b.plane))
}

/// Builds the tree from the sorted blocks.
struct TreeBuilder<'a> {
    blocks: &'a [[u32; 32]],
    interner: Interner,
    /// Past this the work is abandoned, and the tree is incomplete.
    max_nodes: usize,
}

impl TreeBuilder<'_> {
    /// The square `below`, of 2^`depth` blocks a side, with the blocks at `keys` added.
    fn square(&mut self, mut keys: &[(BlockKey, u32)], depth: u32, below: &Tree) -> Tree {
        if keys.is_empty() || self.interner.count() > self.max_nodes {
            return below.clone();
        }
        let children = array::from_fn(|quarter| {
            let below = &node::children(below)[quarter];
            if depth == 0 {
                return self.leaf(keys, quarter, node::leaf(below));
            }
            let bit = |at: i64| (at >> (depth - 1) & 1) as usize;
            let count = keys.partition_point(|(at, _)| 2 * bit(at.y) + bit(at.x) <= quarter);
            let part;
            (part, keys) = keys.split_at(count);
            self.square(part, depth - 1, below)
        });
        self.interner.branch(children)
    }

    /// A quarter of the block whose planes are at `keys`, added to `below`.
    fn leaf(&mut self, keys: &[(BlockKey, u32)], quarter: usize, below: Option<&Leaf>) -> Tree {
        let planes = usize::from(keys.last()?.0.plane) + 1;
        let planes = planes.max(below.map_or(0, |leaf| leaf.planes().len()));
        self.interner.leaf(Leaf::from_planes(planes, |plane| {
            let below = below.map_or([0; 16], |leaf| leaf.plane(plane));
            let found = keys.iter().find(|at| usize::from(at.0.plane) == plane);
            found.map_or(below, |&(_, index)| {
                let rows = &self.blocks[index as usize][quarter / 2 * 16..][..16];
                array::from_fn(|y| below[y] | (rows[y] >> (quarter % 2 * 16)) as u16)
            })
        }))
    }
}
