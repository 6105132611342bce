//! Running a soup search on several threads, while the caller's thread reports the progress and
//! saves it.
//!
//! Each thread takes a batch of soups, and adds what it finds to the one tally after every slice of
//! fuel. So that tally can be saved at any moment. It may have gaps, which a resumed search fills.

use std::collections::VecDeque;
use std::mem;
use std::num::NonZero;
use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use lifeloom_core::Progress;
use lifeloom_core::census::{CensusError, Searcher, Settings, Tally};

use super::CensusFile;
use crate::Error;

const MAX_THREADS: usize = 1024;
const MAX_BATCH: u64 = 512;
/// The work between two merges into the shared tally: a few hundredths of a second.
const SLICE_FUEL: u64 = 1 << 21;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What the threads share.
struct Shared<'a> {
    tally: &'a mut Tally,
    /// The soups that no thread has taken.
    unclaimed: VecDeque<Range<u64>>,
    threads: u64,
    is_stopped: bool,
}

/// Adds to `tally` those of `soups` that it lacks. After an error it has those that were finished.
///
/// It is saved to `file` now and then, but not at the end. Ten times a second, `on_progress` is
/// called with the number of soups added, and an error from it stops the search.
pub fn search<E: From<Error>>(
    tally: &mut Tally,
    soups: Range<u64>,
    threads: Option<NonZero<usize>>,
    file: Option<&mut CensusFile>,
    on_progress: impl FnMut(u64) -> Result<(), E>,
) -> Result<(), E> {
    let (soups_before, wanted) = (tally.soups(), count_missing(tally, soups.clone()));
    let settings = &tally.settings().clone();
    let unclaimed = VecDeque::from_iter(tally.missing(soups));
    let threads = threads.or_else(|| thread::available_parallelism().ok());
    let threads = wanted.min(threads.map_or(1, NonZero::get).min(MAX_THREADS) as u64);
    let shared = &Mutex::new(Shared {
        tally,
        unclaimed,
        threads,
        is_stopped: false,
    });
    thread::scope(|scope| {
        let (failures, errors) = mpsc::channel();
        for index in 0..threads {
            let failures = failures.clone();
            let work = move || work(settings, shared).map_err(|error| failures.send(error));
            match thread::Builder::new().spawn_scoped(scope, work) {
                Ok(_) => {}
                Err(cause) if index == 0 => {
                    return Err(Error::system("start a thread", cause).into());
                }
                // The result is the same with fewer.
                Err(_) => break,
            }
        }
        drop(failures);
        let outcome = supervise(shared, soups_before, &errors, file, on_progress);
        lock(shared).is_stopped = true;
        outcome
    })
}

/// How many of `soups` are not in `tally`.
pub fn count_missing(tally: &Tally, soups: Range<u64>) -> u64 {
    tally.missing(soups).map(|gap| gap.end - gap.start).sum()
}

fn work(settings: &Settings, shared: &Mutex<Shared<'_>>) -> Result<(), CensusError> {
    let mut searcher = Searcher::new(settings.clone());
    let mut batch = 0..0;
    let mut found = Tally::new(settings.clone());
    loop {
        {
            let mut shared = lock(shared);
            batch.start += found.soups();
            (shared.tally).merge(&mem::replace(&mut found, Tally::new(settings.clone())))?;
            if batch.is_empty() {
                batch = shared.claim();
            }
            if batch.is_empty() || shared.is_stopped {
                return Ok(());
            }
        }
        let _: Progress = searcher.search(batch.clone(), &mut found, SLICE_FUEL)?;
    }
}

/// Reports the progress and saves the tally, until all threads have finished or there is an error.
fn supervise<E: From<Error>>(
    shared: &Mutex<Shared<'_>>,
    soups_before: u64,
    failures: &mpsc::Receiver<CensusError>,
    mut file: Option<&mut CensusFile>,
    mut on_progress: impl FnMut(u64) -> Result<(), E>,
) -> Result<(), E> {
    loop {
        match failures.recv_timeout(PROGRESS_INTERVAL) {
            Ok(cause) => {
                let rule = lock(shared).tally.settings().rule().to_string();
                return Err(Error::Uncountable(rule, cause).into());
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let soups = lock(shared).tally.soups();
        on_progress(soups - soups_before)?;
        if let Some(file) = file.as_mut().filter(|file| file.is_due(soups)) {
            // A slow disk must not hold the threads up.
            let copy = lock(shared).tally.clone();
            file.save(&copy)?;
        }
    }
}

impl Shared<'_> {
    /// The next batch, or an empty one. The last are small, so that the threads finish together.
    fn claim(&mut self) -> Range<u64> {
        let Some(Range { start, end }) = self.unclaimed.pop_front() else {
            return 0..0;
        };
        let cut = start + ((end - start) / (2 * self.threads)).clamp(1, MAX_BATCH);
        if cut < end {
            self.unclaimed.push_front(cut..end);
        }
        start..cut
    }
}

fn lock<'a, 'b>(shared: &'a Mutex<Shared<'b>>) -> MutexGuard<'a, Shared<'b>> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
