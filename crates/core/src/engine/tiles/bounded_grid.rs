//! Bounded grids on tiles, for grids too large and empty for the dense engine.
//!
//! While no cell is near an edge, the grid is as good as the plane. Otherwise each generation puts
//! *ghost cells* just outside the grid, copied from the far side of each joined edge, steps as on
//! the plane, and clears the outside again. The cost follows the live cells along the edges, not
//! their length.

use std::ops::Range;

use super::Tiles;
use super::block::{Block, SIDE};
use super::store::TileId;
use crate::bits::set_bits;
use crate::engine::{Fuel, OutOfMemory};
use crate::rule::{Grid, Shape};

impl Tiles {
    /// Whether a live cell might meet the edge within a step.
    pub(super) fn touches_edge(&self, fuel: &mut Fuel) -> bool {
        fuel.burn(self.store.edge_tiles().len() / 4);
        let has_cells = |&tile: &TileId| self.store.has_cells(self.phase, tile);
        self.store.edge_tiles().iter().any(has_cells)
    }

    /// Advances one generation.
    pub(super) fn step_at_edge(&mut self, fuel: &mut Fuel) -> Result<(), OutOfMemory> {
        let stepped = self.add_ghosts(fuel).and_then(|()| self.step(1, fuel));
        self.clear_outside();
        stepped
    }

    fn add_ghosts(&mut self, fuel: &mut Fuel) -> Result<(), OutOfMemory> {
        if self.grid.shape() == Shape::Walled {
            return Ok(());
        }
        let mut ghosts = Vec::new();
        for &tile in self.store.edge_tiles() {
            self.find_ghosts(tile, &mut ghosts);
        }
        fuel.burn(2 * (self.store.edge_tiles().len() + ghosts.len()));
        for ((x, y), state) in ghosts {
            let (tile, column, row) = self.store.locate(self.phase, x, y)?;
            for (bit, block) in self
                .store
                .planes_mut(self.phase, tile)
                .iter_mut()
                .enumerate()
            {
                *block.row_mut(row) |= (state >> bit & 1) << column;
            }
            let mut ghost = Block::default();
            *ghost.row_mut(row) = 1 << column;
            self.note_edit(tile, &ghost);
        }
        Ok(())
    }

    /// Lists where the tile's cells on the grid's border are seen from outside, with their states.
    fn find_ghosts(&self, tile: TileId, ghosts: &mut Vec<((i64, i64), u32)>) {
        let inner = |range: Range<i64>| range.start + 1..range.end - 1;
        let (x, top) = self.store.corner(self.phase, tile);
        let (inner_columns, inner_rows) = (
            column_mask(&inner(self.grid.columns()), x),
            inner(self.grid.rows()),
        );
        let (planes, occupied) = (
            self.store.planes(self.phase, tile),
            self.store.occupied(self.phase, tile),
        );
        for (row, y) in (top..top + SIDE).enumerate() {
            let border = occupied.row(row)
                & !if inner_rows.contains(&y) {
                    inner_columns
                } else {
                    0
                };
            for column in set_bits(border) {
                let state = planes
                    .iter()
                    .rfold(0, |state, block| state << 1 | block.row(row) >> column & 1);
                ghosts.extend(
                    ghost_positions(self.grid, x + i64::from(column), y)
                        .map(|place| (place, state)),
                );
            }
        }
    }

    fn clear_outside(&mut self) {
        for index in 0..self.store.edge_tiles().len() {
            let tile = self.store.edge_tiles()[index];
            let (x, y) = self.store.corner(self.phase, tile);
            let (columns, rows) = (column_mask(&self.grid.columns(), x), self.grid.rows());
            let mut cleared = Block::default();
            for block in self.store.planes_mut(self.phase, tile) {
                for (row, y) in (y..y + SIDE).enumerate() {
                    let inside = if rows.contains(&y) { columns } else { 0 };
                    *cleared.row_mut(row) |= block.row(row) & !inside;
                    *block.row_mut(row) &= inside;
                }
            }
            if !cleared.is_empty() {
                self.note_edit(tile, &cleared);
            }
        }
    }

    /// Restores the invariant after the `changed` cells of `tile` were written outside a step.
    fn note_edit(&mut self, tile: TileId, changed: &Block) {
        self.wake(tile, changed.as_change(self.phase));
        self.edited.push(tile);
    }
}

/// The bits of a row that starts at `x` whose cells are in `columns`.
fn column_mask(columns: &Range<i64>, x: i64) -> u32 {
    let below = |limit: i64| (1u32 << limit.saturating_sub(x).clamp(0, SIDE)) - 1;
    below(columns.end) & !below(columns.start)
}

/// The places outside the grid at which the cell (x, y) is seen, some of them more than once.
///
/// Being neighbours is mutual. So those places touch the cells that this one sees across an edge.
fn ghost_positions(grid: Grid, x: i64, y: i64) -> impl Iterator<Item = (i64, i64)> {
    let outside_around = move |(x, y): (i64, i64)| {
        let around = (0..9).map(move |i| (x + i % 3 - 1, y + i / 3 - 1));
        around.filter(move |&(x, y)| !grid.holds(x, y))
    };
    let across = outside_around((x, y)).filter_map(move |(x, y)| grid.seen_at(x, y));
    let candidates = across.flat_map(outside_around);
    candidates.filter(move |&(ghost_x, ghost_y)| grid.seen_at(ghost_x, ghost_y) == Some((x, y)))
}
