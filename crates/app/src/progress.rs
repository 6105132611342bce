//! The progress bar that a long run shows on a terminal.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use lifeloom_core::{BigUint, Universe};

use crate::interrupt;
use crate::report::grouped;

/// A progress bar appears only after this long.
pub const DELAY: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

pub struct Progress {
    start: BigUint,
    distance: BigUint,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// For a run of `distance` generations from the generation `start`.
    pub fn new(start: BigUint, distance: BigUint) -> Self {
        Self {
            start,
            distance,
            started: Instant::now(),
            bar: None,
        }
    }

    /// Advances `universe` to the generation `target`, updating the bar and checking for Ctrl-C.
    pub fn advance_to(&mut self, universe: &mut Universe, target: &BigUint) -> Result<()> {
        while universe.generation() < target {
            interrupt::check()?;
            self.update(universe);
            let _ = universe.advance_to(target, interrupt::SLICE_FUEL)?;
        }
        Ok(())
    }

    fn update(&mut self, universe: &Universe) {
        if self.started.elapsed() < DELAY {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| bar(STEPS));
        let done = (universe.generation() - &self.start) * STEPS / &self.distance;
        bar.set_position(done.try_into().unwrap_or(STEPS));
        let generation = grouped(universe.generation());
        bar.set_message(format!("{}, generation {generation}", universe.engine()));
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

/// A bar for work that began [`DELAY`] ago. It leaves the screen when it is dropped.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed}  {wide_msg}");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_elapsed(DELAY)
        .with_finish(ProgressFinish::AndClear)
}
