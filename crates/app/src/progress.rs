//! The progress bar that a long run shows on a terminal.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use lifeloom_core::{BigUint, Universe};

use crate::interrupt;
use crate::report::grouped;

/// A progress bar appears only after this long.
pub const DELAY: Duration = Duration::from_millis(500);
const TEMPLATE: &str = "{bar:30} {percent:>3}% {elapsed}  {wide_msg}";
const STEPS: u64 = 1000;

/// A progress bar that appears after [`DELAY`], and leaves the screen when it is dropped.
pub struct DelayedBar {
    length: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl DelayedBar {
    pub fn new(length: u64) -> Self {
        Self {
            length,
            started: Instant::now(),
            bar: None,
        }
    }

    /// The bar to update, once the delay has passed.
    pub fn visible(&mut self) -> Option<&ProgressBar> {
        let elapsed = self.started.elapsed();
        if self.bar.is_none() && elapsed >= DELAY {
            let style = ProgressStyle::with_template(TEMPLATE);
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(self.length).with_style(style);
            self.bar = Some(bar.with_elapsed(elapsed));
        }
        self.bar.as_ref()
    }
}

/// The progress of a universe through a number of generations.
pub struct RunProgress {
    start: BigUint,
    distance: BigUint,
    bar: DelayedBar,
}

impl RunProgress {
    /// For a run of `distance` generations from the generation `start`.
    pub fn new(start: BigUint, distance: BigUint) -> Self {
        Self {
            start,
            distance,
            bar: DelayedBar::new(STEPS),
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
        let Some(bar) = self.bar.visible() else {
            return;
        };
        let done = (universe.generation() - &self.start) * STEPS / &self.distance;
        bar.set_position(done.try_into().unwrap_or(STEPS));
        let generation = grouped(universe.generation());
        bar.set_message(format!("{}, generation {generation}", universe.engine()));
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
