//! The byte engine: tiles with a byte for each cell, of which only the changing parts are computed.
//!
//! It runs the rules that no [kernel](super::kernel) can, on the plane and on bounded grids. A tile
//! has two buffers, for the even and the odd steps. A step reads one and overwrites the other:
//!
//! 1. Where cells changed in the last step, it *wakes* all that lie within the rule's range. A
//!    tile keeps one rectangle around its awake cells.
//! 2. It copies each rectangle, with a border as wide as the range, into a *window*. The grid's
//!    edges matter only here and in waking.
//! 3. It computes the window's next generation, by [`sums`] or by [`squares`](super::squares), and
//!    stores it, noting a rectangle around the cells that differ from what they replace.
//!
//! The invariant: a cell that is not awake already has, in the other buffer, the state that the next
//! step would write. So whatever repeats after two generations costs nothing. A tile that does not
//! exist is empty and asleep.

mod lattice;
mod plan;
mod store;
mod sums;
mod tile;
mod worker;

use num_bigint::BigUint;
use num_traits::Zero;

use super::kernel::InstructionSet;
use super::{Engine, Fuel, Halt, OutOfMemory, ThreadPool};
use crate::pattern::{BoundingBox, Builder, Canvas, Patch, Pattern, Rect};
use crate::rule::{Area, Rule};
use lattice::Lattice;
use plan::Plan;
use store::Store;
use worker::{Job, Step, Worker};

/// Measured: from 60 to 130 nanoseconds.
const COST_OF_FUEL: f64 = 3.0;

pub(crate) struct Bytes {
    rule: Rule,
    /// How the counts are added up, for Larger than Life: for the even cells, and on a triangular
    /// lattice also for the odd ones.
    plans: Vec<Plan>,
    instructions: InstructionSet,
    store: Store,
    /// The buffer that holds the current generation.
    phase: usize,
    is_odd: bool,
    /// Around the cells that the last step changed.
    changed: Vec<Area>,
    /// Around the cells that were loaded. No step wrote them, so the second step must compute them.
    loaded: Vec<Area>,
    pool: ThreadPool,
    workers: Vec<Worker>,
    /// A buffer, which is empty between steps.
    jobs: Vec<Job>,
    last_step_fuel: u64,
}

impl Bytes {
    /// Loads a pattern that is near the origin and fits the rule.
    pub fn new(
        pattern: &Pattern,
        rule: &Rule,
        is_odd: bool,
        budget_bytes: usize,
        pool: ThreadPool,
    ) -> Result<Self, OutOfMemory> {
        let mut store = Store::new(Lattice::new(rule), budget_bytes);
        store.load(pattern)?;
        let loaded = Vec::from_iter(store.occupied_areas(0));
        Ok(Self {
            rule: rule.clone(),
            plans: rule.larger_than_life().map_or(Vec::new(), Plan::all),
            instructions: InstructionSet::best(),
            store,
            phase: 0,
            is_odd,
            changed: loaded.clone(),
            loaded,
            pool,
            workers: Vec::new(),
            jobs: Vec::new(),
            last_step_fuel: 0,
        })
    }

    #[cfg(test)]
    pub fn with_instructions(self, instructions: InstructionSet) -> Self {
        Self {
            instructions,
            ..self
        }
    }

    /// The most memory that a leaf of a pattern takes under a rule of range 1, if it is not alone in
    /// its tile.
    pub const LEAF_BYTES: usize = 4 * 256;

    /// The first two steps compute every cell, so the third is the first whose cost is typical.
    pub const WARM_UP_GENERATIONS: u32 = 3;

    /// The fuel that a generation takes at the moment.
    pub fn fuel_per_generation(&self) -> f64 {
        self.last_step_fuel as f64
    }

    /// The number of cells in the tiles that exist.
    pub fn capacity(&self) -> usize {
        self.store.capacity()
    }

    /// Advances one generation.
    fn step(&mut self, fuel: &mut Fuel) -> Result<(), OutOfMemory> {
        fuel.burn(self.store.drop_empty_tiles_if_due(self.changed.len()));
        while let Some(area) = self.changed.last() {
            self.store.wake_around(area)?;
            self.changed.pop();
        }
        let next = 1 - self.phase;
        let jobs = &mut self.jobs;
        jobs.extend(self.store.take_awake(next).map(Job::new));

        let threads = self.pool.threads_for(self.last_step_fuel);
        let threads = threads.min(jobs.len()).max(1);
        while self.workers.len() < threads {
            self.workers.push(Worker::new(self.store.lattice()));
        }
        let step = Step {
            rule: &self.rule,
            plans: &self.plans,
            store: &self.store,
            phase: self.phase,
            is_odd: self.is_odd,
        };
        let work = |worker: &mut Worker, job| worker.work(&step, job, self.instructions);
        (self.pool).for_each(&mut self.workers[..threads], jobs.iter_mut(), work);

        self.last_step_fuel = 1;
        for job in jobs.drain(..) {
            self.last_step_fuel += job.fuel;
            self.changed.extend(job.changed);
            self.store.put_back(job.awake, next);
        }
        self.changed.append(&mut self.loaded);
        fuel.burn(self.last_step_fuel);
        (self.phase, self.is_odd) = (next, !self.is_odd);
        Ok(())
    }

    fn for_each_patch(&self, area: Area, visit: impl FnMut(Patch<'_>)) {
        (self.store).for_each_patch(self.phase, self.rule.planes(), &area, visit);
    }
}

impl Engine for Bytes {
    fn advance(&mut self, remaining: &mut BigUint, fuel: &mut Fuel) -> Result<(), Halt> {
        while fuel.remains() && !remaining.is_zero() {
            self.step(fuel)?;
            *remaining -= 1u32;
        }
        Ok(())
    }

    fn cost_of_fuel(&self) -> f64 {
        COST_OF_FUEL
    }

    fn snapshot(&mut self) -> Pattern {
        let mut builder = Builder::default();
        self.for_each_patch(self.rule.grid().area(), |patch| builder.add_patch(patch));
        builder.finish()
    }

    fn population(&mut self) -> BigUint {
        self.store.population(self.phase).into()
    }

    fn bounds(&mut self) -> Option<Rect> {
        let mut bounds = BoundingBox::default();
        (self.store.occupied_areas(self.phase)).for_each(|area| bounds.include_area(&area));
        bounds.finish()
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        self.for_each_patch(canvas.visible(), |patch| canvas.paint_patch(patch));
    }
}
