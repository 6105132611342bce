//! Trails, which show where life has been: the union of the generations that were shown. If they
//! are large, some are skipped.

use lifeloom_core::{Pattern, Universe};

use super::Board;

/// A trail that outgrows this starts again. Two regular patterns can have a very irregular union.
const BUDGET_BYTES: usize = 32 << 20;
/// Adding a generation takes time in proportion to its bytes. For each so many, one is skipped.
const BYTES_PER_SKIP: usize = 128 << 10;

pub(super) struct Trail {
    pub cells: Pattern,
    /// An upper bound on the memory that the cells take.
    max_bytes: usize,
    skips_left: usize,
}

impl Trail {
    fn new(cells: Pattern) -> Self {
        Self {
            cells,
            max_bytes: 0,
            skips_left: 0,
        }
    }

    pub fn add_generation(&mut self, universe: &mut Universe) {
        if self.skips_left > 0 {
            self.skips_left -= 1;
            return;
        }
        let cells = universe.pattern();
        self.add(&cells);
        self.skips_left = cells.bytes_apart_from(&Pattern::default()) / BYTES_PER_SKIP;
    }

    fn add(&mut self, cells: &Pattern) {
        let longer = self.cells.union(cells);
        self.max_bytes += longer.bytes_apart_from(&self.cells);
        self.cells = longer;
        if self.max_bytes > BUDGET_BYTES {
            self.max_bytes = self.cells.bytes_apart_from(&Pattern::default());
            if self.max_bytes > BUDGET_BYTES / 2 {
                *self = Self::new(cells.clone());
            }
        }
    }
}

impl Board {
    /// Starts a trail from the present, unless there is one, or ends it.
    pub fn show_trails(&mut self, shown: bool) {
        if shown != self.trail.is_some() {
            self.trail = shown.then(|| Trail::new(self.cells()));
        }
    }

    pub(super) fn restart_trail(&mut self) {
        let shown = self.trail.take().is_some();
        self.show_trails(shown);
    }
}
