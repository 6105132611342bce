//! Filling the halo: the ghost cells around a dense array and just outside its grid, which stand
//! for the neighbours of the outermost cells.

use fearless_simd::{Simd, SimdBase};

use super::layout::Layout;
use crate::rule::{Grid, Shape};

/// The index of a word of the array, counted from the west halo, and of a bit in that word.
type BitIndex = (usize, u32);

pub(super) struct Halo {
    /// Where the grid's last column and last row are kept, counting the halo.
    last_slot: usize,
    last_strip: u32,
    last_vector: usize,
    last_band: usize,
    is_torus: bool,
    /// If the grid's edges are shifted or twisted, the source and the target of each ghost cell.
    /// These are copied one by one.
    copies: Vec<(BitIndex, BitIndex)>,
}

impl Halo {
    pub fn new(layout: &Layout, grid: Grid) -> Self {
        let (x, y) = (layout.width - 1, layout.height - 1);
        Self {
            last_slot: x % layout.columns + 1,
            last_strip: (x / layout.columns) as u32,
            last_vector: y % layout.rows + 1,
            last_band: y / layout.rows,
            is_torus: grid.shape() == Shape::Torus,
            copies: match grid.shape() {
                Shape::Walled | Shape::Torus => Vec::new(),
                _ => copies(layout, grid),
            },
        }
    }

    /// The fuel that the one-by-one copies take. The rest of the filling is counted with the sweep.
    pub fn fuel(&self) -> u64 {
        self.copies.len() as u64 / 16
    }

    /// Fills the halo of `words`, whose columns are `slot` words long. `outside` is all ones if the
    /// cells beyond a wall are live. The top and the bottom come first, so that copying the sides
    /// fills the corners too.
    #[inline(always)]
    pub fn fill<S: Simd>(&self, simd: S, words: &mut [u32], slot: usize, outside: u32) {
        // What shows across an edge is `cells & wraps | wall`.
        let (wraps, wall) = if self.is_torus {
            (u32::MAX, 0)
        } else {
            (0, outside)
        };
        let (lanes, east_halo) = (S::u32s::LEN, words.len() - slot);
        for column in words[slot..east_halo].chunks_exact_mut(slot) {
            let first = S::u32s::from_slice(simd, &column[lanes..][..lanes]);
            let last = S::u32s::from_slice(simd, &column[slot - 2 * lanes..][..lanes]);
            let above = column[self.last_vector * lanes + self.last_band] & wraps | wall;
            let below = column[lanes] & wraps | wall;
            last.shift_elements_right::<1>(above)
                .store_slice(&mut column[..lanes]);
            first
                .shift_elements_left::<1>(0)
                .store_slice(&mut column[slot - lanes..]);
            column[(self.last_vector + 1) * lanes + self.last_band] = below;
        }

        let (wraps, wall, strip) = (wraps & 1, wall & 1, self.last_strip);
        for at in (0..slot).step_by(lanes) {
            let first = S::u32s::from_slice(simd, &words[slot + at..][..lanes]);
            let last = S::u32s::from_slice(simd, &words[east_halo - slot + at..][..lanes]);
            let edge = S::u32s::from_slice(simd, &words[self.last_slot * slot + at..][..lanes]);
            (last << 1 | edge >> strip & wraps | wall).store_slice(&mut words[at..][..lanes]);
            (first >> 1).store_slice(&mut words[east_halo + at..][..lanes]);
            let beyond = &mut words[(self.last_slot + 1) * slot + at..][..lanes];
            let others = S::u32s::from_slice(simd, beyond) & !(1u32 << strip);
            (others | (first & wraps | wall) << strip).store_slice(beyond);
        }

        for &((from, from_bit), (to, to_bit)) in &self.copies {
            words[to] = words[to] & !(1 << to_bit) | (words[from] >> from_bit & 1) << to_bit;
        }
    }
}

fn copies(layout: &Layout, grid: Grid) -> Vec<(BitIndex, BitIndex)> {
    let (columns, rows) = grid.area();
    let ends = |range: &std::ops::Range<i64>| [range.start - 1, range.end];
    let above_and_below =
        (columns.start - 1..=columns.end).flat_map(|x| ends(&rows).map(|y| (x, y)));
    let beside = rows.clone().flat_map(|y| ends(&columns).map(|x| (x, y)));
    let mut copies = Vec::new();
    for (x, y) in above_and_below.chain(beside) {
        let bit_indices =
            |(x, y): (i64, i64)| bit_indices(layout, x - columns.start, y - rows.start);
        if let Some(from) = grid.seen_at(x, y).and_then(|cell| bit_indices(cell).next()) {
            copies.extend(bit_indices((x, y)).map(|to| (from, to)));
        }
    }
    copies
}

/// Every place at which a cell is kept: the one in the array first, and then those in the halo.
fn bit_indices(layout: &Layout, x: i64, y: i64) -> impl Iterator<Item = BitIndex> {
    // Along one axis: the index, counting the halo, and the piece.
    let along = |at: i64, size: usize, pieces: usize| {
        let size = size as i64;
        let options = [0, 1, -1]
            .map(|other| at.div_euclid(size) + other)
            .into_iter();
        let options = options.map(move |piece| (at - piece * size + 1, piece));
        let kept = options.filter(move |(index, piece)| {
            (0..size + 2).contains(index) && (0..pieces as i64).contains(piece)
        });
        kept.map(|(index, piece)| (index as usize, piece as usize))
    };
    along(x, layout.columns, 32).flat_map(move |(slot, strip)| {
        let place = move |(vector, band)| {
            (
                slot * layout.slot_words() + vector * layout.lanes + band,
                strip as u32,
            )
        };
        along(y, layout.rows, layout.lanes).map(place)
    })
}
