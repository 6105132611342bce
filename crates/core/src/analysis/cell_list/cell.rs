//! Cells as a list in reading order, the form in which they can be told apart and followed.
//!
//! Everything that advances or connects such a list is built on [`for_each_site`]. It slides a 3×3
//! window along three rows at a time, jumps over the gaps, and so meets every position that has a
//! cell in sight, in reading order and without hashing or sorting.

use std::convert::Infallible;

use crate::bits::set_bits;
use crate::meter::Meter;
use crate::pattern::{Builder, Pattern};

/// The longest list. One pass over it cannot be interrupted, and takes about 10 ms.
pub(crate) const MAX_POPULATION: usize = 1 << 18;
/// Listed cells lie in a tree of at most this level, which leaves their sums room in an `i64`.
const MAX_LEVEL: u32 = 60;

/// A difference of positions: (x, y).
pub(crate) type Offset = (i64, i64);

/// A cell whose state is not 0. Cells compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub y: i64,
    pub x: i64,
    pub state: u8,
}

impl Cell {
    pub fn position(self) -> Offset {
        (self.x, self.y)
    }

    pub fn moved(self, (dx, dy): Offset) -> Self {
        let (x, y) = (self.x + dx, self.y + dy);
        Self { x, y, ..self }
    }
}

pub(crate) fn moved(cells: &[Cell], by: Offset) -> impl Iterator<Item = Cell> {
    cells.iter().map(move |cell| cell.moved(by))
}

/// How far `from` must move to become `to`, if they have the same shape and are not empty.
pub(crate) fn offset_between(from: &[Cell], to: &[Cell]) -> Option<Offset> {
    let (first, target) = (from.first()?, to.first()?);
    let by = (target.x - first.x, target.y - first.y);
    (from.len() == to.len() && moved(from, by).eq(to.iter().copied())).then_some(by)
}

pub(crate) fn is_in_reach(pattern: &Pattern) -> bool {
    pattern.level() <= MAX_LEVEL
}

/// The cells of a pattern, unless they are too many or too far from the origin.
pub(crate) async fn list(pattern: &Pattern, meter: &Meter) -> Option<Vec<Cell>> {
    let population = pattern.root().map_or(0, |root| root.population());
    if population > MAX_POPULATION as u64 || !is_in_reach(pattern) {
        return None;
    }
    let mut cells = Vec::with_capacity(population as usize);
    let Ok(()) = pattern.try_for_each_run(|run| {
        let (y, state) = (run.y, run.state);
        cells.extend((run.x..run.x + run.length as i64).map(|x| Cell { x, y, state }));
        Ok::<(), Infallible>(())
    });
    meter
        .burn(population / 2 + 4 * u64::from(pattern.leaves()))
        .await;
    Some(cells)
}

pub(crate) fn to_pattern(cells: impl IntoIterator<Item = Cell>) -> Pattern {
    let mut builder = Builder::default();
    for cell in cells {
        builder.add_run(cell.x, cell.y, 1, cell.state);
    }
    builder.finish()
}

/// The least and the greatest of some numbers.
pub(crate) fn extremes<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> Option<(T, T)> {
    let pairs = values.into_iter().map(|value| (value, value));
    pairs.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// A position with at least one cell in its 3×3 square. Masks are laid out as in a rule's table.
pub(crate) struct Site {
    pub x: i64,
    pub y: i64,
    /// The cells whose state is not 0.
    pub occupied: u16,
    /// The cells whose state is 1.
    pub live: u16,
    /// For each row, the index that follows its last cell in the square.
    ends: [usize; 3],
}

impl Site {
    /// Visits the cells that `mask` selects, with each one's index in the list and its bit.
    #[inline]
    pub fn for_each_cell(&self, mask: u16, mut visit: impl FnMut(usize, u16)) {
        for place in set_bits(self.occupied & mask) {
            visit(self.index_at(place), 1 << place);
        }
    }

    /// The index of the cell at the position itself.
    #[inline]
    pub fn centre(&self) -> Option<usize> {
        (self.occupied >> 4 & 1 == 1).then(|| self.index_at(4))
    }

    #[inline]
    fn index_at(&self, place: u32) -> usize {
        let (rows_below, column) = (place / 3, place % 3);
        let further_east = self.occupied >> (3 * rows_below) & ((1 << column) - 1);
        self.ends[2 - rows_below as usize] - 1 - further_east.count_ones() as usize
    }
}

/// Visits every site of a sorted list, in reading order.
#[inline]
pub(crate) fn for_each_site(cells: &[Cell], mut visit: impl FnMut(&Site)) {
    let row_end = |start: usize, y| start + cells[start..].iter().take_while(|c| c.y == y).count();
    // The rows above, at and below y lie between these four indices.
    let (mut cuts, mut y) = ([0; 4], 0);
    while cuts[1] < cells.len() {
        y = match cuts[1] == cuts[3] {
            true => cells[cuts[3]].y - 1,
            false => y + 1,
        };
        cuts = [cuts[1], cuts[2], cuts[3], row_end(cuts[3], y + 1)];
        sweep_row(cells, cuts, y, &mut visit);
    }
}

#[inline]
fn sweep_row(cells: &[Cell], cuts: [usize; 4], y: i64, visit: &mut impl FnMut(&Site)) {
    const WEST_AND_MIDDLE: u16 = 0b110_110_110;
    let mut site = Site {
        x: 0,
        y,
        occupied: 0,
        live: 0,
        ends: [cuts[0], cuts[1], cuts[2]],
    };
    loop {
        site.occupied = site.occupied << 1 & WEST_AND_MIDDLE;
        site.live = site.live << 1 & WEST_AND_MIDDLE;
        let next = [0, 1, 2].map(|row| cells[..cuts[row + 1]].get(site.ends[row]));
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
