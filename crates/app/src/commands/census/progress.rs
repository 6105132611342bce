//! The progress bar that a long soup search shows on a terminal.

use std::time::Instant;

use indicatif::ProgressBar;

use crate::progress::{self, DELAY};
use crate::report::grouped;

pub struct SoupProgress {
    wanted: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl SoupProgress {
    pub fn new(wanted: u64) -> Self {
        Self {
            wanted,
            started: Instant::now(),
            bar: None,
        }
    }

    pub fn show(&mut self, soups: u64) {
        let elapsed = self.started.elapsed();
        if elapsed < DELAY {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| progress::bar(self.wanted));
        let rate = (soups as f64 / elapsed.as_secs_f64()) as u64;
        bar.set_position(soups);
        bar.set_message(format!(
            "{} soups, {} a second",
            grouped(soups),
            grouped(rate)
        ));
    }
}
