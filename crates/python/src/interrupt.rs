//! Ctrl-C, for work that has released the GIL.

use std::panic;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::error::Result;

/// The work between two calls to [`Signals::check`]: a few hundredths of a second.
pub const SLICE_FUEL: u64 = 1 << 20;
/// Taking the GIL from a busy thread takes 5 ms, so it is not done more often than this.
const INTERVAL: Duration = Duration::from_millis(100);
/// The algorithms recurse once for each level of a pattern's tree.
const STACK_BYTES: usize = 4 << 20;

/// Runs Python's signal handlers now and then.
pub struct Signals {
    checked: Instant,
}

impl Signals {
    pub fn new() -> Self {
        Self {
            checked: Instant::now(),
        }
    }

    /// Fails with what a handler raises, which is usually `KeyboardInterrupt`.
    pub fn check(&mut self) -> PyResult<()> {
        if self.checked.elapsed() < INTERVAL {
            return Ok(());
        }
        self.checked = Instant::now();
        Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
    }
}

/// Runs `work`, which cannot be cancelled and has no side effects, on another thread, and waits for
/// it or for Ctrl-C. After Ctrl-C that thread finishes in the background.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    py.detach(|| {
        let mut signals = Signals::new();
        let (alive, ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                let _alive = alive;
                work()
            });
        let worker = worker.map_err(PyErr::from)?;
        while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
            signals.check()?;
        }
        worker
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
