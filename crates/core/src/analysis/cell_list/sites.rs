//! Visits every position that has a cell of a list in its 3×3 square.
//!
//! Everything that advances or connects a list is built on [`for_each_site`]. It slides a 3×3 square
//! along three rows at a time and jumps over the gaps, so it needs no hashing and no sorting.

use super::cell::Cell;
use crate::bits::set_bits;

/// A position with at least one cell in its 3×3 square. In a mask of that square, bit 8 is the
/// top-left cell and bit 0 the bottom-right one, as in a rule's table.
pub(crate) struct Site {
    pub x: i64,
    pub y: i64,
    /// The cells whose state is not 0.
    pub occupied: u16,
    /// The cells whose state is 1.
    pub live: u16,
    /// For each of the three rows, the index in the list that follows its last cell in the square.
    ends: [usize; 3],
}

impl Site {
    /// Visits the cells that `mask` selects, with each one's index in the list and its bit.
    #[inline]
    pub fn for_each_cell(&self, mask: u16, mut visit: impl FnMut(usize, u16)) {
        for bit in set_bits(self.occupied & mask) {
            visit(self.index_at(bit), 1 << bit);
        }
    }

    /// The index of the cell at the position itself.
    #[inline]
    pub fn centre(&self) -> Option<usize> {
        (self.occupied >> 4 & 1 == 1).then(|| self.index_at(4))
    }

    /// The index in the list of the cell that has this bit in the masks.
    #[inline]
    fn index_at(&self, bit: u32) -> usize {
        let (rows_below, column) = (bit / 3, bit % 3);
        let further_east = self.occupied >> (3 * rows_below) & ((1 << column) - 1);
        self.ends[2 - rows_below as usize] - 1 - further_east.count_ones() as usize
    }
}

/// Visits every site of a sorted list, in reading order.
#[inline]
pub(crate) fn for_each_site(cells: &[Cell], mut visit: impl FnMut(&Site)) {
    let row_end = |start: usize, y| start + cells[start..].iter().take_while(|c| c.y == y).count();
    // The rows above, at and below y lie between these four indices.
    let (mut row_starts, mut y) = ([0; 4], 0);
    while row_starts[1] < cells.len() {
        y = match row_starts[1] == row_starts[3] {
            true => cells[row_starts[3]].y - 1,
            false => y + 1,
        };
        row_starts = [
            row_starts[1],
            row_starts[2],
            row_starts[3],
            row_end(row_starts[3], y + 1),
        ];
        sweep_row(cells, row_starts, y, &mut visit);
    }
}

/// Visits the sites of row `y`, from left to right.
#[inline]
fn sweep_row(cells: &[Cell], row_starts: [usize; 4], y: i64, visit: &mut impl FnMut(&Site)) {
    const WEST_AND_MIDDLE: u16 = 0b110_110_110;
    let mut site = Site {
        x: 0,
        y,
        occupied: 0,
        live: 0,
        ends: [row_starts[0], row_starts[1], row_starts[2]],
    };
    loop {
        site.occupied = site.occupied << 1 & WEST_AND_MIDDLE;
        site.live = site.live << 1 & WEST_AND_MIDDLE;
        let next = [0, 1, 2].map(|row| cells[..row_starts[row + 1]].get(site.ends[row]));
        site.x = match site.occupied {
            0 => match next.iter().flatten().map(|cell| cell.x).min() {
                Some(x) => x - 1,
                None => return,
            },
            _ => site.x + 1,
        };
        for (row, cell) in next.into_iter().enumerate() {
            if let Some(cell) = cell.filter(|cell| cell.x == site.x + 1) {
                site.occupied |= 64 >> (3 * row);
                site.live |= u16::from(cell.state == 1) << (6 - 3 * row);
                site.ends[row] += 1;
            }
        }
        visit(&site);
    }
}
