//! Searching one batch of soups after another, and finding how large a batch should be.

use std::ops::Range;

use lifeloom_core::Progress;
use lifeloom_core::census::{CensusError, Searcher, Settings, Tally};

const MAX_BATCH_SOUPS: u64 = 1024;

/// Searches batches in steps. A soup's cost differs a thousandfold between rules, so the size that
/// it asks for doubles after a quick batch, and halves after a slow one.
pub(super) struct BatchSearcher {
    searcher: Searcher,
    /// How many steps a batch should take.
    target_steps: u32,
    wanted_soups: u64,
}

/// A batch that is being searched.
pub(super) struct Batch {
    pub soups: Range<u64>,
    pub found: Tally,
    steps: u32,
}

impl BatchSearcher {
    pub fn new(settings: Settings, target_steps: u32) -> Self {
        Self {
            searcher: Searcher::new(settings),
            target_steps,
            wanted_soups: 1,
        }
    }

    /// The best size for its next batch.
    pub fn wanted_soups(&self) -> u64 {
        self.wanted_soups
    }

    pub fn begin(&self, soups: Range<u64>) -> Batch {
        Batch {
            soups,
            found: Tally::new(self.searcher.settings().clone()),
            steps: 0,
        }
    }

    /// Does up to `fuel` of the batch.
    pub fn step(&mut self, batch: &mut Batch, fuel: u64) -> Result<Progress, CensusError> {
        let progress = (self.searcher).search(batch.soups.clone(), &mut batch.found, fuel)?;
        batch.steps += 1;
        if progress == Progress::Reached {
            let soups = batch.found.soups();
            let is_quick = batch.steps <= self.target_steps;
            let wanted = if is_quick { soups * 2 } else { soups / 2 };
            self.wanted_soups = wanted.clamp(1, MAX_BATCH_SOUPS);
        }
        Ok(progress)
    }
}
