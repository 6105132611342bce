//! Splits a soup's cells into pieces: the sets that are connected across gaps of at most one dead cell.
//!
//! The cells are put in reading order. A cell's earlier neighbours are then the cell before it and a
//! short range of each of the two rows above, and those ranges only move forwards. A union-find
//! joins each cell to them.

use crate::analysis::ash::INTERACTION_DISTANCE;
use crate::analysis::cell_list::Cell;
use crate::analysis::union_find::{UnionFind, grouped};
use crate::engine::SoupEngine;

/// Positions are packed as y × `ROW` + x, which sorts them into reading order quickly. No soup runs
/// for long enough to leave the range of an `i32`.
const ROW: i64 = 1 << 32;

/// The pieces of the cells in `engine` and of those `outside` it, each in reading order.
pub(super) fn pieces(engine: &SoupEngine, outside: impl Iterator<Item = Cell>) -> Vec<Vec<Cell>> {
    let mut positions = Vec::from_iter(outside.map(|cell| cell.y * ROW + cell.x));
    engine.for_each_cell(|x, y| positions.push(y * ROW + x));
    positions.sort_unstable();
    let (numbers, count) = join_neighbours(&positions).numbered();
    let cells = positions.into_iter().map(|position| {
        let x = i64::from(position as i32);
        Cell::live(x, (position - x) / ROW)
    });
    grouped(cells, &numbers, count)
}

fn join_neighbours(positions: &[i64]) -> UnionFind {
    let mut sets = UnionFind::new(positions.len());
    let mut range_starts = [0; INTERACTION_DISTANCE as usize];
    for (index, &position) in positions.iter().enumerate() {
        if index > 0 && positions[index - 1] >= position - INTERACTION_DISTANCE {
            sets.join(index - 1, index);
        }
        for (rows_up, start) in (1..).zip(&mut range_starts) {
            let above = position - rows_up * ROW;
            while positions[*start] < above - INTERACTION_DISTANCE {
                *start += 1;
            }
            let mut other = *start;
            while positions[other] <= above + INTERACTION_DISTANCE {
                sets.join(other, index);
                other += 1;
            }
        }
    }
    sets
}
