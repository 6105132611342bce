//! Advances cells that take a byte each. This runs the rules of range 1 that no
//! [kernel](super::kernel) can: rule files, Super and Investigator.
//!
//! A *block* of 4×4 cells decides the next generation of its middle four. Most patterns are made of
//! few different blocks, so the latest are cached with their middles.

use std::array;

use crate::rule::{Lookup, Rule, Tree};

/// With 20 bytes for each, they fit in a core's own cache.
const CACHED_BLOCKS: usize = 1 << 14;
/// The misses are counted over so many look-ups. If there are too many, so many times that number of
/// blocks are computed without the cache.
const SAMPLE: usize = 1 << 13;
const SKIPPED_SAMPLES: usize = 16;
/// How many loads of a rule's tree take a unit of fuel, and how many a look-up counts as.
const LOADS_PER_FUEL: usize = 200;
const LOADS_PER_LOOK_UP: usize = 10;

/// Four rows, each with its first cell in the lowest byte.
pub(super) type Block = [u32; 4];
/// Two rows, in the same way.
pub(super) type Middle = [u16; 2];

/// One thread's cache, for one rule.
#[derive(Default)]
pub(super) struct BlockCache {
    /// An unused entry is that of the empty block.
    entries: Vec<(Block, Middle)>,
    /// Those of the current sample.
    look_ups: usize,
    misses: usize,
    blocks_to_skip: usize,
}

/// A rectangle of cells, within rows that are `stride` bytes apart.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub width: usize,
    pub height: usize,
    pub stride: usize,
}

impl BlockCache {
    /// What gives the middle of a block, one generation later. It adds to `misses`.
    #[inline(always)]
    pub fn middles(&mut self, rule: &Rule, misses: &mut usize) -> impl FnMut(Block) -> Middle {
        if self.entries.is_empty() {
            self.entries = vec![Default::default(); CACHED_BLOCKS];
        }
        let entries = &mut self.entries[..CACHED_BLOCKS];
        // A corner of a block can matter only to the cell diagonally inside it.
        let is_neighbour = rule.neighbourhood().cells();
        let corner = |place: usize| u8::MAX * u8::from(is_neighbour[place]);
        let row_mask = |first| u32::from_le_bytes([corner(first), !0, !0, corner(first + 2)]);
        let (top, bottom) = (row_mask(0), row_mask(6));
        move |[a, b, c, d]| {
            let block = [a & top, b, c, d & bottom];
            let [north, south]: [u64; 2] = bytemuck::cast(block);
            let hash = (north.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ south)
                .wrapping_mul(0xd6e8_feb8_6659_fd93);
            let entry = &mut entries[(hash >> (64 - CACHED_BLOCKS.ilog2())) as usize];
            if bytemuck::cast::<_, [u64; 2]>(entry.0) != [north, south] {
                *entry = (block, by_rule(rule, north, south));
                *misses += 1;
            }
            entry.1
        }
    }

    /// Writes the next generation of `extent` cells to the start of `next`, and returns the fuel that
    /// this took. The rows of `cells` hold them with a border of one cell on every side. An odd width
    /// or height may be rounded up.
    pub fn advance(&mut self, rule: &Rule, cells: &[u8], next: &mut [u8], extent: Extent) -> usize {
        let blocks = extent.width.div_ceil(2) * extent.height.div_ceil(2);
        if let Some(tree) = tree_of(rule).filter(|_| self.blocks_to_skip > 0) {
            self.blocks_to_skip = self.blocks_to_skip.saturating_sub(blocks);
            match tree.cells().len() {
                3 => without_cache::<3>(tree, cells, next, extent),
                5 => without_cache::<5>(tree, cells, next, extent),
                7 => without_cache::<7>(tree, cells, next, extent),
                _ => without_cache::<9>(tree, cells, next, extent),
            }
            return fuel(rule, 0, blocks);
        }
        let mut misses = 0;
        by_blocks(self.middles(rule, &mut misses), cells, next, extent);
        self.look_ups += blocks;
        self.misses += misses;
        if self.look_ups >= SAMPLE {
            // In chaos, such as a gas, it is quicker to walk the tree for every cell.
            if 3 * self.misses > self.look_ups {
                self.blocks_to_skip = SKIPPED_SAMPLES * self.look_ups;
            }
            (self.look_ups, self.misses) = (0, 0);
        }
        fuel(rule, blocks, misses)
    }
}

/// The fuel for looking up so many blocks, and for so many that are `computed`.
pub(super) fn fuel(rule: &Rule, look_ups: usize, computed: usize) -> usize {
    let loads_per_cell = match rule.file().map(|file| &file.lookup) {
        Some(Lookup::Tree(tree)) => tree.cells().len(),
        Some(Lookup::Masks(masks)) => 2 * masks.cost(),
        None => 32,
    };
    (look_ups * LOADS_PER_LOOK_UP + 4 * computed * loads_per_cell) / LOADS_PER_FUEL
}

#[inline(always)]
fn tree_of(rule: &Rule) -> Option<&Tree> {
    match &rule.file()?.lookup {
        Lookup::Tree(tree) => Some(tree),
        Lookup::Masks(_) => None,
    }
}

#[inline(always)]
fn by_blocks(
    mut middle_of: impl FnMut(Block) -> Middle,
    cells: &[u8],
    next: &mut [u8],
    extent: Extent,
) {
    let (width, stride) = (extent.width.next_multiple_of(2), extent.stride);
    for start in (0..extent.height.div_ceil(2)).map(|pair| 2 * pair * stride) {
        let row = |y: usize| &cells[start + y * stride..][..width + 2];
        let rows = [row(0), row(1), row(2), row(3)];
        let (upper, lower) = next[start..].split_at_mut(stride);
        let pairs =
            (upper[..width].as_chunks_mut().0.iter_mut()).zip(lower[..width].as_chunks_mut().0);
        for (x, (upper, lower)) in pairs.enumerate() {
            let four =
                |y: usize| u32::from_le(bytemuck::pod_read_unaligned(&rows[y][2 * x..][..4]));
            let middle = middle_of([four(0), four(1), four(2), four(3)]);
            (*upper, *lower) = (middle[0].to_le_bytes(), middle[1].to_le_bytes());
        }
    }
}

/// For a tree that looks at `N` cells.
fn without_cache<const N: usize>(tree: &Tree, cells: &[u8], next: &mut [u8], extent: Extent) {
    let Extent { width, stride, .. } = extent;
    let places: [usize; N] = array::from_fn(|at| tree.cells()[at]);
    let offsets = places.map(|place| place / 3 * stride + place % 3);
    for start in (0..extent.height).map(|y| y * stride) {
        let rows = offsets.map(|offset| &cells[start + offset..][..width]);
        let next = &mut next[start..][..width];
        for x in 0..width {
            [next[x]] = tree.walk((0..N).map(|at| [rows[at][x]]));
        }
    }
}

/// The middle of the block with these halves, which are apart so that they arrive in registers.
#[inline(never)]
fn by_rule(rule: &Rule, north: u64, south: u64) -> Middle {
    let block: Block = bytemuck::cast([north, south]);
    let cells: [u8; 16] = bytemuck::cast(block.map(u32::to_le));
    // The four cells' neighbours at one place of their 3×3 squares.
    let neighbours = |place: usize| {
        let first = (place + place / 3).min(10);
        [
            cells[first],
            cells[first + 1],
            cells[first + 4],
            cells[first + 5],
        ]
    };
    let [a, b, c, d] = match tree_of(rule) {
        Some(tree) => tree.walk(tree.cells().iter().map(|&place| neighbours(place))),
        None => [0, 1, 4, 5].map(|first| {
            let square = [0, 1, 2, 4, 5, 6, 8, 9, 10].map(|offset| cells[first + offset]);
            rule.next_state(square, false)
        }),
    };
    [u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d])]
}
