//! An engine's thread pool. Its threads are started only once there is enough work to share.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::{mem, process};

use rayon_core::ThreadPoolBuilder;

/// The least work that is worth another thread: waking one and waiting for it takes some tens of
/// microseconds.
const MIN_FUEL_PER_THREAD: u64 = 3000;

pub(crate) struct ThreadPool {
    /// The most threads, the caller's included. `None` is one for each core.
    limit: Option<NonZero<usize>>,
    min_fuel_per_thread: u64,
    /// The threads besides the caller's, once they are started.
    background: Option<rayon_core::ThreadPool>,
    /// The process that started them. After `fork`, the child has none of its parent's threads.
    process_id: u32,
}

impl ThreadPool {
    /// Whether the target has threads at all.
    pub const HAS_THREADS: bool = !cfg!(target_family = "wasm");

    pub fn new(limit: Option<NonZero<usize>>) -> Self {
        Self {
            limit,
            min_fuel_per_thread: MIN_FUEL_PER_THREAD,
            background: None,
            process_id: 0,
        }
    }

    /// A pool that uses its threads for even the smallest work.
    #[cfg(test)]
    pub fn eager(threads: usize) -> Self {
        let mut pool = Self::new(NonZero::new(threads));
        pool.min_fuel_per_thread = 1;
        pool
    }

    /// How many threads should share a step that takes `fuel`. They are started if need be.
    #[inline]
    pub fn threads_for(&mut self, fuel: u64) -> usize {
        if fuel < 2 * self.min_fuel_per_thread || !Self::HAS_THREADS {
            return 1;
        }
        self.grow_to(usize::try_from(fuel / self.min_fuel_per_thread).unwrap_or(usize::MAX))
    }

    fn grow_to(&mut self, useful: usize) -> usize {
        self.forget_parents_threads();
        let cores = || std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        let limit = self.limit.get_or_insert_with(cores).get();
        if self.size() < useful.min(limit) {
            // Twice what is useful now, so that a growing pattern seldom starts a new pool.
            let size = useful.saturating_mul(2).min(limit);
            match ThreadPoolBuilder::new().num_threads(size - 1).build() {
                Ok(pool) => (self.background, self.process_id) = (Some(pool), process::id()),
                // The system has no more threads to give. The result is the same with fewer.
                Err(_) => self.limit = NonZero::new(self.size()),
            }
        }
        useful.min(self.size())
    }

    /// Leaks a pool that was inherited through `fork`. Using it would wait for threads that do not
    /// exist, and dropping it for locks that they held.
    fn forget_parents_threads(&mut self) {
        mem::forget(
            self.background
                .take_if(|_| self.process_id != process::id()),
        );
    }

    fn size(&self) -> usize {
        1 + self
            .background
            .as_ref()
            .map_or(0, rayon_core::ThreadPool::current_num_threads)
    }

    /// Calls `work` for every task, on one thread for each of `workers`: as many as
    /// [`Self::threads_for`] returned. Threads take tasks from a queue, so a slow one does not hold
    /// up the others.
    pub fn for_each<W: Send, T>(
        &self,
        workers: &mut [W],
        tasks: impl DoubleEndedIterator<Item = T> + Send,
        work: impl Fn(&mut W, T) + Sync,
    ) {
        let Some((own, others)) = workers.split_first_mut() else {
            return;
        };
        let Some(background) = self
            .background
            .as_ref()
            .filter(|_| Self::HAS_THREADS && !others.is_empty())
        else {
            return tasks.for_each(|task| work(own, task));
        };
        let tasks = Mutex::new(tasks);
        // Two threads that work from opposite ends get the same tasks in every step, and so find
        // their data in cache.
        let take = |from_back: bool| {
            let mut tasks = tasks.lock().unwrap_or_else(PoisonError::into_inner);
            if from_back {
                tasks.next_back()
            } else {
                tasks.next()
            }
        };
        let run_tasks = &|worker: &mut W, from_back: bool| {
            while let Some(task) = take(from_back) {
                work(worker, task);
            }
        };
        background.in_place_scope(|scope| {
            for (index, worker) in others.iter_mut().enumerate() {
                scope.spawn(move |_| run_tasks(worker, index % 2 == 0));
            }
            run_tasks(own, false);
        });
    }
}

impl Drop for ThreadPool {
    fn drop(&mut self) {
        self.forget_parents_threads();
    }
}
