//! The table board's grid, which grows with the window.
//!
//! Walls change what happens, so growing is an edit. While the user is looking at an earlier
//! generation that edit is put off, and the page is only shown the larger grid.

use lifeloom_core::Grid;

use super::{Board, top_left};
use crate::protocol::Preset;

/// The table board stops growing here, which is twice the width of an 8K screen.
pub(super) const MAX_TABLE_SIDE: u32 = 1024;

impl Board {
    /// Moves the table board's right and bottom walls outwards. Other boards keep their size.
    pub fn grow(&mut self, columns: u32, rows: u32) {
        if self.preset == Preset::Table {
            let grown = |side: u32, least: u32| side.max(least).min(MAX_TABLE_SIDE);
            self.table_size = (
                grown(self.table_size.0, columns),
                grown(self.table_size.1, rows),
            );
            if self.generation() == self.timeline.end() && self.gesture.is_none() {
                self.apply_table_size();
            }
        }
    }

    /// The grid that the page is shown.
    pub(super) fn shown_grid(&self) -> Grid {
        match self.preset {
            Preset::Table => Grid::walled(self.table_size.0, self.table_size.1),
            _ => self.rule().grid(),
        }
    }

    /// Makes the grid that the page is shown the board's own, which is an edit if they differ.
    pub(super) fn apply_table_size(&mut self) {
        let grid = self.shown_grid();
        if grid == self.rule().grid() {
            return;
        }
        // A grid is centred on the origin, so its top left moves as it grows. The cells follow it.
        let shift = top_left(grid).offset_from(&self.origin());
        let cells = self.cells().translated(&shift);
        self.universe.set_rule(self.rule().with_grid(grid));
        (self.universe).set_pattern(cells.expect("a table lies near the origin"));
        self.commit();
        self.restart_trail();
    }
}
