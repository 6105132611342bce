//! Threads for an engine. They are started only once there is enough work to share.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Waking a thread and waiting for it takes some tens of microseconds. It is worth that for this
/// much fuel.
const LEAST_SHARE_FUEL: u64 = 3000;

pub(crate) struct Crew {
    /// The most threads, the caller's included. `None` is one for each core.
    limit: Option<NonZero<usize>>,
    least_share_fuel: u64,
    helpers: Option<ThreadPool>,
}

impl Crew {
    pub fn new(limit: Option<NonZero<usize>>) -> Self {
        Self {
            limit,
            least_share_fuel: LEAST_SHARE_FUEL,
            helpers: None,
        }
    }

    /// A crew that shares out even the smallest work.
    #[cfg(test)]
    pub fn eager(threads: usize) -> Self {
        Self {
            least_share_fuel: 1,
            ..Self::new(NonZero::new(threads))
        }
    }

    /// How many threads should share a step that takes `fuel`. They are started if need be.
    #[inline]
    pub fn muster(&mut self, fuel: u64) -> usize {
        let useful = usize::try_from(fuel / self.least_share_fuel).unwrap_or(usize::MAX);
        if useful < 2 || cfg!(target_family = "wasm") {
            return 1;
        }
        self.grow_to(useful)
    }

    fn grow_to(&mut self, useful: usize) -> usize {
        let cores = || std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        let limit = self.limit.get_or_insert_with(cores).get();
        if self.size() < useful.min(limit) {
            // Twice what is useful now, so that a growing pattern seldom starts a new pool.
            let size = useful.saturating_mul(2).min(limit);
            match ThreadPoolBuilder::new().num_threads(size - 1).build() {
                Ok(helpers) => self.helpers = Some(helpers),
                // The system has no more threads to give. The result is the same with fewer.
                Err(_) => self.limit = NonZero::new(self.size()),
            }
        }
        useful.min(self.size())
    }

    fn size(&self) -> usize {
        1 + self
            .helpers
            .as_ref()
            .map_or(0, ThreadPool::current_num_threads)
    }

    /// Does every task, with one thread for each of `workers`, of which there are as many as were
    /// mustered. Whoever is free takes the next task, so a slow thread holds nobody up for long.
    pub fn share<W: Send, T>(
        &self,
        workers: &mut [W],
        tasks: impl DoubleEndedIterator<Item = T> + Send,
        work: impl Fn(&mut W, T) + Sync,
    ) {
        let Some((own, others)) = workers.split_first_mut() else {
            return;
        };
        let Some(helpers) = self.helpers.as_ref().filter(|_| !others.is_empty()) else {
            return tasks.for_each(|task| work(own, task));
        };
        let tasks = Mutex::new(tasks);
        // Working from both ends, two threads meet the same tasks step after step, in their caches.
        let take = |from_back: bool| {
            let mut tasks = tasks.lock().unwrap_or_else(PoisonError::into_inner);
            if from_back {
                tasks.next_back()
            } else {
                tasks.next()
            }
        };
        let labour = &|worker: &mut W, from_back: bool| {
            while let Some(task) = take(from_back) {
                work(worker, task);
            }
        };
        helpers.in_place_scope(|scope| {
            for (index, worker) in others.iter_mut().enumerate() {
                scope.spawn(move |_| labour(worker, index % 2 == 0));
            }
            labour(own, false);
        });
    }
}
