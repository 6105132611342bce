//! Where each cell of a dense grid is kept, and the transposition to and from plain rows.

use std::array;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::{Pod, Zeroable};
use fearless_simd::Simd;

use crate::engine::OutOfMemory;
use crate::engine::kernel::{InstructionSet, SimdLoop};
use crate::pattern::{MAX_PLANES, Patch};
use crate::rule::Grid;

/// A rectangle of a layout's cells: a range of columns, and a range of rows.
pub(super) type Region = [Range<usize>; 2];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u32; 16]);

/// An array of vectors. It starts on a cache line, so that no vector straddles two.
pub(super) struct Words {
    lines: Vec<CacheLine>,
    /// The slot of the west halo, 0 or 1. A generation is written over the previous one,
    /// alternately one slot to the west and to the east, which halves the memory that has to stay
    /// in the cache.
    pub first_slot: usize,
}

impl Words {
    pub fn zeroed(words: u64) -> Result<Self, OutOfMemory> {
        let count = usize::try_from(words.div_ceil(16)).map_err(|_| OutOfMemory)?;
        let mut lines = Vec::new();
        lines.try_reserve_exact(count).map_err(|_| OutOfMemory)?;
        lines.resize(count, CacheLine::zeroed());
        Ok(Self {
            lines,
            first_slot: 0,
        })
    }
}

impl Deref for Words {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        bytemuck::cast_slice(&self.lines)
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.lines)
    }
}

/// The dimensions of a dense array. Its vectors are stored column by column. A *slot* is the memory
/// of one column, with its halo above and below.
pub(super) struct Layout {
    pub width: usize,
    pub height: usize,
    /// The size of the array of vectors, without the halo.
    pub columns: usize,
    pub rows: usize,
    pub lanes: usize,
}

impl Layout {
    pub fn new(grid: Grid, lanes: usize) -> Self {
        let (width, height) = (grid.width() as usize, grid.height() as usize);
        Self {
            width,
            height,
            columns: width.div_ceil(32),
            rows: height.div_ceil(lanes),
            lanes,
        }
    }

    pub fn words(&self) -> u64 {
        (self.columns as u64 + 3) * (self.rows as u64 + 2) * self.lanes as u64
    }

    /// The number of words in a slot.
    #[inline(always)]
    pub fn slot_words(&self) -> usize {
        (self.rows + 2) * self.lanes
    }

    /// Where the grid's own columns are in `words`, without the west and east halo.
    #[inline(always)]
    pub fn body(&self, words: &Words) -> Range<usize> {
        let start = (words.first_slot + 1) * self.slot_words();
        start..start + self.columns * self.slot_words()
    }

    /// The word for the grid's row `y` in a column of vectors.
    pub fn row_start(&self, y: usize) -> usize {
        (y % self.rows + 1) * self.lanes + y / self.rows
    }

    /// Copies plain rows into the interleaved layout. A row is a bit matrix of 32 strips by
    /// `columns`, which is transposed in squares of 32; a square holds that part of a batch of
    /// rows, side by side.
    pub fn scatter(&self, bitmap: &Bitmap, words: &mut Words) {
        let body = self.body(words);
        let words = &mut words[body];
        for (top, first) in self.squares(0..self.height) {
            let rows = (top..self.height).take(BATCH);
            let mut square = Square::default();
            for (y, i) in rows.clone().zip(0..) {
                for (strip, bits) in square.iter_mut().enumerate() {
                    bits[i] = bitmap.get(strip * self.columns + first, y);
                }
            }
            transpose(&mut square);
            for (y, i) in rows.zip(0..) {
                let start = self.row_start(y);
                for (column, bits) in (first..self.columns).zip(&square) {
                    words[start + column * self.slot_words()] = bits[i];
                }
            }
        }
    }

    /// Visits the cells in a part of the grid, placed from the grid's top-left corner.
    pub fn gather(
        &self,
        arrays: &[Words],
        [columns, rows]: &Region,
        mut visit: impl FnMut(Patch<'_>),
    ) {
        let mut squares = vec![Square::default(); arrays.len()];
        let mut planes = [[0; 32]; MAX_PLANES];
        let strips =
            Vec::from_iter((0..self.columns).map(|column| self.strips_in(columns, column)));
        for (top, first) in self.squares(rows.clone()) {
            for (square, words) in squares.iter_mut().zip(arrays) {
                *square = self.read_square(&words[self.body(words)], &strips, top..rows.end, first);
            }
            for strip in 0..32 {
                for (plane, square) in planes.iter_mut().zip(&squares) {
                    *plane = square[strip];
                }
                let (x, y) = ((strip * self.columns + first) as i64, top as i64);
                let planes = &planes[..arrays.len()];
                visit(Patch { x, y, planes });
            }
        }
    }

    fn read_square(
        &self,
        body: &[u32],
        strips: &[u32],
        rows: Range<usize>,
        first: usize,
    ) -> Square {
        let mut square = Square::default();
        for (i, y) in rows.take(BATCH).enumerate() {
            let start = self.row_start(y);
            for (column, bits) in (first..self.columns).zip(&mut square) {
                bits[i] = body[start + column * self.slot_words()] & strips[column];
            }
        }
        transpose(&mut square);
        square
    }

    /// The top row and the first column of each square that `rows` are transposed in.
    fn squares(&self, rows: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        let firsts = (0..self.columns).step_by(32);
        (rows.step_by(BATCH)).flat_map(move |top| firsts.clone().map(move |first| (top, first)))
    }

    /// The bits of a column's vectors whose cells are in `range`.
    fn strips_in(&self, range: &Range<usize>, column: usize) -> u32 {
        let before =
            |x: usize| ((1u64 << x.saturating_sub(column).div_ceil(self.columns)) - 1) as u32;
        before(range.end) & !before(range.start)
    }

    pub fn population(&self, set: InstructionSet, arrays: &[Words], own: &Region) -> u64 {
        let mut count = 0;
        set.run_simd(Count {
            layout: self,
            arrays,
            own,
            count: &mut count,
        });
        count
    }
}

/// Counts the cells in `own` whose state is not 0.
struct Count<'a> {
    layout: &'a Layout,
    arrays: &'a [Words],
    own: &'a Region,
    count: &'a mut u64,
}

impl SimdLoop for Count<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let (layout, slot) = (self.layout, self.layout.slot_words());
        let mut is_own = vec![0; slot];
        for y in self.own[1].clone() {
            is_own[layout.row_start(y)] = u32::MAX;
        }
        let mut occupied = vec![0; slot];
        for column in 0..layout.columns {
            occupied.fill(0);
            for words in self.arrays {
                let plane = &words[layout.body(words)][column * slot..];
                occupied
                    .iter_mut()
                    .zip(plane)
                    .for_each(|(all, word)| *all |= word);
            }
            let strips = layout.strips_in(&self.own[0], column);
            for (word, is_own) in occupied.iter().zip(&is_own) {
                *self.count += u64::from((word & is_own & strips).count_ones());
            }
        }
    }
}

/// How many rows are transposed at once.
const BATCH: usize = 32;
/// A 32×32 bit matrix for each row of a batch.
type Square = [[u32; BATCH]; 32];

/// Transposes each matrix, by swapping ever smaller off-diagonal blocks.
fn transpose(square: &mut Square) {
    for half in [16, 8, 4, 2, 1] {
        let low_bits = u32::MAX / ((1 << half) + 1);
        for upper in (0..32).filter(|upper| upper & half == 0) {
            let (a, b) = (square[upper], square[upper + half]);
            let swapped: [u32; BATCH] = array::from_fn(|i| (a[i] >> half ^ b[i]) & low_bits);
            square[upper] = array::from_fn(|i| a[i] ^ swapped[i] << half);
            square[upper + half] = array::from_fn(|i| b[i] ^ swapped[i]);
        }
    }
}

/// A grid's cells as plain rows, with a blank word before and after each.
pub(super) struct Bitmap {
    words: Vec<u32>,
    stride: usize,
}

impl Bitmap {
    pub fn new(layout: &Layout) -> Self {
        let stride = layout.columns + 2;
        let words = vec![0; stride * layout.height];
        Self { words, stride }
    }

    /// Adds a leaf that overlaps the grid, and has no live cell outside it.
    pub fn add_leaf(&mut self, x: i64, y: i64, rows: &[u16; 16]) {
        let x = (x + 32) as usize;
        for (y, &row) in (y..).zip(rows).filter(|(_, row)| **row != 0) {
            let (index, bits) = (
                y as usize * self.stride + x / 32,
                u64::from(row) << (x % 32),
            );
            self.words[index] |= bits as u32;
            self.words[index + 1] |= (bits >> 32) as u32;
        }
    }

    /// The 32 cells from (x, y) eastwards.
    fn get(&self, x: usize, y: usize) -> u32 {
        let pair = &self.words[y * self.stride + x / 32 + 1..][..2];
        ((u64::from(pair[0]) | u64::from(pair[1]) << 32) >> (x % 32)) as u32
    }
}
