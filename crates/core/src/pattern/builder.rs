//! Building a pattern from runs and patches of cells, in any order.
//!
//! Cells are first collected in 32×32 blocks, one per bit plane. These are then *closed*: turned
//! into nodes. A reader that goes row by row has them closed as it leaves them behind, so the open
//! blocks stay in the processor's cache. At the end, [their tree](super::block_tree) is made over
//! that of the [long runs](super::long_runs).

use std::array;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::block_tree::{self, PlacedBlock};
use super::node::Interner;
use super::{LATTICE_Y, LEAF_LEVEL, Leaf, MAX_PLANES, Patch, Pattern, Run, long_runs};
use crate::bits::set_bits;

const BLOCK_LEVEL: u32 = LEAF_LEVEL + 1;
/// A run this long is built as a tree, so that its cost does not grow with its length.
const LONG_RUN: u64 = 256;
/// Fewer open blocks than this are not worth closing before the end.
const MIN_BLOCKS_TO_CLOSE: usize = 64;
/// The length of [`Builder::recent`].
const RECENT: usize = 1024;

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
    /// The open blocks.
    blocks: Vec<[u32; 32]>,
    /// The key of each block, and the block for each key.
    keys: Vec<BlockKey>,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// For each of many columns and planes, the block that was last used there. This saves most
    /// look-ups in `index`.
    recent: Vec<u32>,
    highest_plane: u8,
    closed: Vec<PlacedBlock>,
    /// How many blocks went into those, each plane counted.
    closed_planes: usize,
    interner: Interner,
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
        let column = (x as usize).wrapping_add(usize::from(plane) * RECENT / MAX_PLANES) % RECENT;
        let mut index = self.recent.get(column).map_or(0, |&index| index as usize);
        if self.keys.get(index) != Some(&key) {
            index = self.find_or_add(key);
            self.recent.resize(RECENT, 0);
            self.recent[column] = index as u32;
        }
        &mut self.blocks[index]
    }

    fn find_or_add(&mut self, key: BlockKey) -> usize {
        let entry = self.index.entry(
            self.hasher.hash_one(key),
            |&index| self.keys[index as usize] == key,
            |&index| self.hasher.hash_one(self.keys[index as usize]),
        );
        let index = *entry.or_insert(self.keys.len() as u32).get() as usize;
        if index == self.keys.len() {
            self.highest_plane = self.highest_plane.max(key.plane);
            self.keys.push(key);
            self.blocks.push([0; 32]);
        }
        index
    }

    /// Says that the cells still to come lie in row `y` or below. It only makes the building faster.
    /// If [`Self::pieces`] is then above `max_nodes`, cells have been dropped.
    #[inline]
    pub fn skip_to_row(&mut self, y: i64, max_nodes: usize) {
        let is_past = |key: &BlockKey| key.y < (y - LATTICE_Y) >> 5;
        if self.keys.len() >= MIN_BLOCKS_TO_CLOSE && self.keys.last().is_some_and(is_past) {
            self.close_blocks(max_nodes);
        }
    }

    /// Turns the open blocks into nodes, unless that makes more than `max_nodes`.
    fn close_blocks(&mut self, max_nodes: usize) {
        for (key, rows) in self.keys.iter().zip(&self.blocks) {
            if self.interner.count() > max_nodes {
                break;
            }
            let rows_of = |plane| {
                if plane == key.plane {
                    return Some(rows);
                }
                let key = BlockKey { plane, ..*key };
                let is_key = |&index: &u32| self.keys[index as usize] == key;
                let index = self.index.find(self.hasher.hash_one(key), is_key)?;
                Some(&self.blocks[*index as usize])
            };
            // The highest plane of a place makes the node for them all.
            if (key.plane + 1..=self.highest_plane).any(|plane| rows_of(plane).is_some()) {
                continue;
            }
            let mut children = [None, None, None, None];
            if key.plane == 0 {
                for quarter in set_bits(occupied_quarters(rows)).map(|bit| bit as usize) {
                    children[quarter] = self.interner.two_state_leaf(&quarter_of(rows, quarter));
                }
            } else {
                for (quarter, child) in children.iter_mut().enumerate() {
                    let leaf = Leaf::from_planes(usize::from(key.plane) + 1, |plane| {
                        rows_of(plane as u8).map_or([0; 16], |rows| quarter_of(rows, quarter))
                    });
                    *child = self.interner.leaf(leaf);
                }
            }
            let (x, y, tree) = (key.x, key.y, self.interner.branch(children));
            self.closed.push(PlacedBlock { x, y, tree });
        }
        self.closed_planes += self.keys.len();
        self.index.clear();
        // Or a table that was once large would make every later `clear` slow.
        self.index.shrink_to(2 * self.keys.len(), |_| 0);
        self.keys.clear();
        self.blocks.clear();
    }

    /// The number of blocks, of long runs or of nodes so far, whichever is greatest.
    #[inline]
    pub fn pieces(&self) -> usize {
        let blocks = self.closed_planes + self.blocks.len();
        blocks.max(self.long_runs.len()).max(self.interner.count())
    }

    pub fn finish(self) -> Pattern {
        self.finish_within(usize::MAX).unwrap_or_default()
    }

    /// The pattern, unless it takes more than `max_nodes`.
    pub fn finish_within(mut self, max_nodes: usize) -> Option<Pattern> {
        self.close_blocks(max_nodes);
        drop((self.blocks, self.keys, self.index));
        let blocks = self.closed.iter().flat_map(|block| [block.x, block.y]);
        let ends = |run: &Run| [run.x, run.x + run.length as i64 - 1, run.y].map(|at| at >> 5);
        let widest = (blocks.chain(self.long_runs.iter().flat_map(ends)))
            .fold(0, |all, at| all | (at ^ at >> 63));
        let depth = i64::BITS - widest.leading_zeros() + 1;
        let level = BLOCK_LEVEL + depth;
        let below = long_runs::tree(self.long_runs, level, &mut self.interner, max_nodes);
        let root = block_tree::tree(self.closed, depth, &below, self.interner, max_nodes)?;
        Some(Pattern::from_root(&root, level))
    }
}

/// A bit for each of a block's four leaves that has cells.
fn occupied_quarters(rows: &[u32; 32]) -> u8 {
    let of_half = |rows: &[u32]| {
        let columns = rows.iter().fold(0, |all, row| all | row);
        u8::from(columns as u16 != 0) | u8::from(columns >> 16 != 0) << 1
    };
    of_half(&rows[..16]) | of_half(&rows[16..]) << 2
}

/// The cells of one of a block's four leaves.
fn quarter_of(rows: &[u32; 32], quarter: usize) -> [u16; 16] {
    let rows = &rows[quarter / 2 * 16..][..16];
    array::from_fn(|y| (rows[y] >> (quarter % 2 * 16)) as u16)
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
