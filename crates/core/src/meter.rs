//! Long computations that pause when their fuel runs out, and resume later.
//!
//! Analyses and pictures are written as `async` functions, so that each reads from top to bottom and
//! the compiler keeps its state between slices. They await one thing only: [`Meter::burn`], which
//! suspends them once the slice's fuel is gone. No executor is involved. A [`Task`] polls its future
//! once for each slice.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

/// Counts work, in the engines' units of fuel. Advancing one cell of a list by one generation takes
/// about one unit.
#[derive(Default)]
pub(crate) struct Meter {
    burnt: AtomicU64,
    /// The value of `burnt` at which the slice ends.
    granted: AtomicU64,
}

impl Meter {
    /// Records work, and suspends the caller if that was the last fuel of the slice.
    pub async fn burn(&self, units: impl TryInto<u64>) {
        let units = units.try_into().unwrap_or(u64::MAX);
        (self.burnt).store(self.burnt().saturating_add(units), Relaxed);
        poll_fn(|_| match self.left() {
            0 => Poll::Pending,
            _ => Poll::Ready(()),
        })
        .await;
    }

    /// All the fuel that has been burnt so far.
    pub fn burnt(&self) -> u64 {
        self.burnt.load(Relaxed)
    }

    /// The fuel that remains of this slice.
    pub fn left(&self) -> u64 {
        self.granted.load(Relaxed).saturating_sub(self.burnt())
    }

    /// Starts a slice with this much fuel.
    fn grant(&self, fuel: u64) {
        (self.granted).store(self.burnt().saturating_add(fuel.max(1)), Relaxed);
    }
}

/// A computation in progress.
pub(crate) struct Task<T> {
    meter: Arc<Meter>,
    /// Never locked. The mutex makes the task `Sync`, which the future need not be.
    work: Mutex<Pin<Box<dyn Future<Output = T> + Send>>>,
    result: Option<T>,
}

impl<T: Clone> Task<T> {
    pub fn new<F: Future<Output = T> + Send + 'static>(work: impl FnOnce(Arc<Meter>) -> F) -> Self {
        let meter = Arc::new(Meter::default());
        Self {
            work: Mutex::new(Box::pin(work(meter.clone()))),
            meter,
            result: None,
        }
    }

    /// Works for about `fuel` units. Gives the result once there is one, and from then on.
    pub fn advance(&mut self, fuel: u64) -> Option<T> {
        if self.result.is_none() {
            self.meter.grant(fuel);
            let work = self.work.get_mut().unwrap_or_else(PoisonError::into_inner);
            self.result = poll_once(work.as_mut());
        }
        self.result.clone()
    }

    pub fn burnt(&self) -> u64 {
        self.meter.burnt()
    }
}

/// Runs a computation to its end, with unlimited fuel.
pub(super) fn finish<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    meter.grant(u64::MAX);
    poll_once(pin!(work(&meter))).expect("no computation burns 2^64 units")
}

fn poll_once<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
