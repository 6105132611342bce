//! Where the tiles lie, and which of them hold a stretch of cells that may cross the grid's edges.

use std::iter;
use std::ops::Range;

use super::tile::LINE;
use crate::rule::{Area, Grid, Rule, Shape};

/// The widest window is this much more than its two borders.
const MAX_SIDE: usize = 2048;

pub(super) struct Lattice {
    pub columns: Axis,
    pub rows: Axis,
    pub grid: Grid,
    /// The rule's range.
    pub range: usize,
    /// The side of a tile. With its borders it is a whole number of lines, and unless the range is
    /// very large, the borders are a quarter of that or less.
    pub side: usize,
}

impl Lattice {
    pub fn new(rule: &Rule) -> Self {
        let (grid, range) = (rule.grid(), rule.range() as usize);
        let window = (8 * range).min(MAX_SIDE + 2 * range);
        let side = window.next_multiple_of(LINE) - 2 * range;
        let axis = |cells: Range<i64>, length: u32| Axis {
            // On the plane, a small pattern near the origin starts in one tile.
            origin: match length {
                0 => -(side as i64) / 2,
                _ => cells.start,
            },
            wraps: grid.shape() == Shape::Torus,
            cells,
            side: side as i64,
        };
        Self {
            columns: axis(grid.columns(), grid.width()),
            rows: axis(grid.rows(), grid.height()),
            grid,
            range,
            side,
        }
    }

    /// The distance between the rows of a tile.
    pub fn pitch(&self) -> usize {
        self.side.next_multiple_of(LINE)
    }

    /// The top-left cell of the tile in this column and row.
    pub fn corner(&self, (column, row): (i64, i64)) -> (i64, i64) {
        (self.columns.first_cell(column), self.rows.first_cell(row))
    }

    /// `area`, and all that is within range of it.
    pub fn with_border(&self, (columns, rows): &Area) -> Area {
        let range = self.range as i64;
        let widened = |cells: &Range<i64>| cells.start - range..cells.end + range;
        (widened(columns), widened(rows))
    }

    /// The places on the rim of `area` that lie across a twisted or shifted edge, each with the cell
    /// that is seen there. An [`Axis`] takes such edges for walls. Only rules of range 1 have them,
    /// so all that lies outside the grid is on the rim.
    pub fn across_twisted_edges(&self, area: &Area) -> Vec<[(i64, i64); 2]> {
        let (grid, (columns, rows)) = (self.grid, area);
        if matches!(grid.shape(), Shape::Walled | Shape::Torus) {
            return Vec::new();
        }
        let mut places = Vec::new();
        for y in [rows.start, rows.end - 1] {
            if !grid.rows().contains(&y) {
                places.extend(columns.clone().map(|x| (x, y)));
            }
        }
        for x in [columns.start, columns.end - 1] {
            if !grid.columns().contains(&x) {
                places.extend(rows.clone().map(|y| (x, y)));
            }
        }
        let seen = |(x, y)| Some([(x, y), grid.seen_at(x, y)?]);
        places.into_iter().filter_map(seen).collect()
    }
}

/// The columns or the rows.
#[derive(Clone)]
pub(super) struct Axis {
    /// Those of the grid.
    cells: Range<i64>,
    wraps: bool,
    /// The first cell of tile 0.
    origin: i64,
    side: i64,
}

/// Cells along an axis that lie in one tile, or behind a wall. It is never longer than a tile.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub tile: Option<i64>,
    /// Counted from the start of the tile.
    pub start: usize,
    pub length: usize,
}

impl Axis {
    fn first_cell(&self, tile: i64) -> i64 {
        self.origin + tile * self.side
    }

    /// The spans that are seen at the `wanted` places, in order.
    #[inline]
    pub fn spans(&self, mut wanted: Range<i64>) -> impl Iterator<Item = Span> {
        let (Range { start, end }, side) = (self.cells.clone(), self.side);
        iter::from_fn(move || {
            let mut at = (!wanted.is_empty()).then_some(wanted.start)?;
            if self.wraps && !self.cells.contains(&at) {
                at = start + (at - start).rem_euclid(end - start);
            }
            let (tile, offset, room) = match self.cells.contains(&at) {
                true => {
                    let tile = (at - self.origin).div_euclid(side);
                    (Some(tile), at - self.first_cell(tile), end - at)
                }
                false => (None, 0, if at < start { start - at } else { side }),
            };
            let length = room.min(side - offset).min(wanted.end - wanted.start);
            wanted.start += length;
            Some(Span {
                tile,
                start: offset as usize,
                length: length as usize,
            })
        })
    }
}
