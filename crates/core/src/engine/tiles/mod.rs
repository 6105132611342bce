//! The sparse engine: tiles of 24×24 cells, of which only the changing ones are computed.
//!
//! There are two lattices of tiles, the even and the odd *phase*. The odd one lies 4 cells further
//! right and down. A step reads one phase and writes the other, up to four generations later:
//!
//! ```text
//!  +-----------+---+     An odd tile (#) is the middle of a 32×32 window that needs only
//!  | ######### |   |     four even tiles: its own, and those east, south and south-east.
//!  | ######### |   |     The step back is the mirror image, and looks west and north.
//!  +-#########-+---+
//!  |           |   |
//!  +-----------+---+
//! ```
//!
//! The invariant: a tile that is not awake already holds what the next step would write into it.
//! So a step visits only the awake tiles, and a tile that it changes wakes the tiles whose windows
//! see the change. Whatever repeats after two steps (still lifes, and periods 2, 4 and 8) falls
//! asleep with no further bookkeeping. A tile that does not exist is empty and asleep.

mod block;
mod bounded_grid;
mod count;
mod gather;
mod novelty;
mod schedule;
mod set;
mod soup_engine;
mod store;
mod visit;

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Engine, Fuel, Halt, OutOfMemory, Stepper, ThreadPool};
use crate::pattern::{BoundingBox, Builder, Canvas, MAX_PLANES, Patch, Pattern, Rect};
use crate::rule::{Area, Grid};
use block::{Block, Change, MAX_SPAN, SIDE};
pub(crate) use count::Count;
use count::Counting;
use novelty::Novelty;
use schedule::Schedule;
use set::WORD_TILES;
pub(crate) use soup_engine::{SoupEngine, SoupTile};
use store::{Store, TileId};
use visit::{Step, Visit, Worker};

/// A step is divided into this many tasks for each thread, so that all finish at about the same
/// time.
const TASKS_PER_THREAD: usize = 32;
/// The cost of scanning the awake set: one unit of fuel for this many tiles.
const TILES_SKIPPED_PER_FUEL: usize = 4096;
const TILES_COUNTED_PER_FUEL: u64 = 4;
/// Few, because whoever asks for the population of every generation pays for the empty tiles.
const MIN_TILES_TO_COMPACT: usize = 64;
/// A pattern whose leaves have fewer cells on average is taken for scattered objects.
const SPARSE_LEAF_CELLS: u32 = 8;

pub(crate) struct Tiles {
    stepper: Stepper,
    grid: Grid,
    store: Store,
    /// The phase that holds the current generation.
    phase: usize,
    /// For each phase, the generations that the step which wrote it took, and whether it began on
    /// inverted cells. Tiles only sleep through a step of the same kind.
    steps: [(u32, bool); 2],
    schedule: Schedule,
    /// Tiles whose current cells were written outside a step, so the step after the next must
    /// compute them.
    edited: Vec<TileId>,
    pool: ThreadPool,
    workers: Vec<Worker>,
    /// How many tiles the last step visited.
    visits: usize,
    novelty: Novelty,
}

impl Tiles {
    /// The first two steps wake every tile, so the third is the first whose cost is typical.
    pub const WARM_UP_GENERATIONS: u32 = 3 * MAX_SPAN;

    /// The memory that a tile takes, with its share of the index and the lists.
    pub fn tile_bytes(planes: usize) -> usize {
        2 * planes * size_of::<Block>() + 104
    }

    /// Loads a pattern that is near the origin and fits the rule.
    pub fn new(
        pattern: &Pattern,
        stepper: Stepper,
        grid: Grid,
        budget_bytes: usize,
        pool: ThreadPool,
    ) -> Result<Self, OutOfMemory> {
        let planes = stepper.states.planes();
        let max_tiles = budget_bytes / Self::tile_bytes(planes);
        let mut store = Store::new(grid, planes, max_tiles, MIN_TILES_TO_COMPACT);
        // A tile meets at most nine leaves.
        if pattern.leaves() as usize / 9 > max_tiles {
            return Err(OutOfMemory);
        }
        // Tiles cover about the area of the leaves. But a small object that lies alone soon has two or
        // three of them.
        let leaves = pattern.leaves() as usize;
        let is_sparse = pattern.population() < BigUint::from(pattern.leaves()) * SPARSE_LEAF_CELLS;
        store.reserve(if is_sparse {
            leaves.saturating_mul(2)
        } else {
            leaves / 2
        });
        let mut outcome = Ok(());
        pattern.for_each_leaf(|x, y, leaf| {
            for (plane, rows) in leaf.planes().iter().enumerate() {
                outcome = outcome.and_then(|()| store.add_leaf(x, y, plane, rows));
            }
        });
        outcome?;
        Ok(Self::with_store(store, stepper, grid, pool))
    }

    /// An engine that has taken no step yet, with the cells in the even phase of `store`.
    fn with_store(store: Store, stepper: Stepper, grid: Grid, pool: ThreadPool) -> Self {
        Self {
            stepper,
            grid,
            store,
            phase: 0,
            steps: [(0, false); 2],
            schedule: Schedule::default(),
            edited: Vec::new(),
            pool,
            workers: Vec::new(),
            visits: 0,
            novelty: Novelty::default(),
        }
    }

    /// The number of tiles that have cells, asleep or not, and the number of those cells.
    pub fn count(&mut self) -> Count {
        let threads = self
            .pool
            .threads_for(self.store.len() as u64 / TILES_COUNTED_PER_FUEL);
        let (store, ids) = (&self.store, self.store.ids());
        let size = ids.len().div_ceil(threads).max(1);
        let ranges = (ids.clone().step_by(size))
            .map(|first| first..ids.end.min(first.saturating_add(size as TileId)));
        let mut counts = vec![Count::default(); threads];
        self.pool.for_each(&mut counts, ranges, |count, tiles| {
            let phase = self.phase;
            self.stepper.instructions.run_simd(Counting {
                store,
                phase,
                tiles,
                count,
            });
        });
        Count {
            tiles: counts.iter().map(|count| count.tiles).sum(),
            cells: counts.iter().map(|count| count.cells).sum(),
        }
    }

    /// The number of tiles that the next step will visit.
    pub fn awake(&self) -> usize {
        self.schedule.awake.len() + self.schedule.missing.len()
    }

    /// The fuel that a generation takes at the moment, away from any edge.
    pub fn fuel_per_generation(&self) -> f64 {
        let scan = 1 + self.store.len() / TILES_SKIPPED_PER_FUEL;
        match self.awake() {
            // The remaining periods are skipped.
            0 => 0.0,
            awake => (awake + scan) as f64 / f64::from(MAX_SPAN),
        }
    }

    /// Enough fuel to go on to the second step, if none has been taken. Until then, every tile is
    /// awake, and nothing can be told from their number.
    pub fn warm_up_fuel(&self) -> usize {
        // The first step wakes each tile and three neighbours at the most.
        if self.steps[1].0 == 0 {
            5 * self.store.len()
        } else {
            0
        }
    }

    /// The fraction of the recent work that was on cells not seen before.
    pub fn take_novelty(&mut self) -> f64 {
        self.novelty.take()
    }

    /// Whether no tile would change in further steps of the same kinds as the last two.
    fn is_asleep(&self) -> bool {
        self.schedule.awake.words.iter().all(|&word| word == 0)
            && self.schedule.missing.is_empty()
            && self.edited.is_empty()
    }

    /// Whether a step of `span` generations would be like the one before the last. Only then may
    /// tiles sleep through it.
    fn repeats_kind_of_step(&self, span: u32) -> bool {
        self.steps[1 - self.phase] == (span, self.stepper.states.is_inverted())
    }

    /// Advances `span` generations, from 1 to [`MAX_SPAN`], as if on the endless plane.
    fn step(&mut self, span: u32, fuel: &mut Fuel) -> Result<(), OutOfMemory> {
        let next = 1 - self.phase;
        let states = self.stepper.states;
        if !self.repeats_kind_of_step(span) {
            self.wake_all();
            fuel.burn(self.store.len() / 2);
        }
        self.create_missing()?;

        self.visit_awake(span);
        fuel.burn(self.visits + 1 + self.store.len() / TILES_SKIPPED_PER_FUEL);
        self.phase = next;
        self.steps[next] = (span, states.is_inverted());
        self.stepper.states.add_generations(span.into());
        while let Some(tile) = self.edited.pop() {
            self.schedule.awake.insert(tile);
        }
        Ok(())
    }

    /// Writes the other phase, and replaces the schedule with the next step's.
    fn visit_awake(&mut self, span: u32) {
        let threads = self.pool.threads_for(self.visits as u64);
        while self.workers.len() < threads {
            self.workers.push(Worker::default());
        }
        let workers = &mut self.workers[..threads];
        for worker in workers.iter_mut() {
            worker.visits = 0;
            worker.schedule.awake.resize(self.store.len());
        }

        let (from, to, links) = self.store.for_step(self.phase);
        let step = &Step {
            from,
            links,
            states: self.stepper.states,
            to_odd: self.phase == 0,
            span,
        };
        let awake = &mut self.schedule.awake.words[..];
        let work = |worker: &mut Worker, range| {
            (self.stepper).run(Visit {
                step,
                range,
                worker,
            });
        };
        if let [only] = workers {
            work(only, (0, awake, to));
        } else {
            let words = awake.len().div_ceil(threads * TASKS_PER_THREAD);
            let tiles = words * WORD_TILES;
            let blocks = to.chunks_mut(tiles * self.stepper.states.planes());
            let ranges = (awake.chunks_mut(words).zip(blocks).enumerate())
                .map(|(index, (awake, to))| ((index * tiles) as TileId, awake, to));
            (self.pool).for_each(workers, ranges, work);
        }

        self.visits = workers.iter().map(|worker| worker.visits).sum();
        std::mem::swap(&mut self.schedule, &mut workers[0].schedule);
        for worker in &mut workers[1..] {
            self.schedule.merge(&mut worker.schedule);
        }
    }

    /// Wakes the tiles that see a change to the current cells of `tile`.
    fn wake(&mut self, tile: TileId, change: Change) {
        self.schedule.awake.resize(self.store.len());
        (self.schedule).wake(
            tile,
            change,
            self.phase == 1,
            self.store.all_dependents(self.phase),
        );
    }

    /// Wakes every tile, and asks for the missing ones that would see live cells.
    fn wake_all(&mut self) {
        for tile in self.store.ids() {
            let cells = self.store.occupied(self.phase, tile);
            self.wake(tile, cells.as_change(self.phase));
            self.schedule.awake.insert(tile);
        }
        self.visits = self.store.len();
    }

    /// Creates and wakes the missing tiles that the next step needs, after dropping empty ones if
    /// that is due.
    fn create_missing(&mut self) -> Result<(), OutOfMemory> {
        let Schedule { awake, missing } = &mut self.schedule;
        if !missing.is_empty() && self.store.should_compact(missing.len()) {
            let mut tiles = Vec::from_iter(awake.iter());
            awake.words.fill(0);
            let referrers = missing.iter_mut().map(|(tile, _)| tile);
            (self.store).compact(tiles.iter_mut().chain(&mut self.edited).chain(referrers));
            tiles.into_iter().for_each(|tile| awake.insert(tile));
        }
        while let Some(&(tile, link)) = missing.last() {
            let neighbour = self.store.neighbour(self.phase, tile, link)?;
            awake.resize(self.store.len());
            awake.insert(neighbour);
            missing.pop();
        }
        awake.resize(self.store.len());
        Ok(())
    }

    /// Visits the tiles that have cells and overlap `columns` and `rows`.
    fn for_each_patch(&self, (columns, rows): Area, mut visit: impl FnMut(Patch<'_>)) {
        let overlaps = |at: i64, range: &Range<i64>| at + SIDE > range.start && at < range.end;
        let mut planes = [[0; 32]; MAX_PLANES];
        let planes = &mut planes[..self.stepper.states.planes()];
        for tile in self.store.ids() {
            let (x, y) = self.store.corner(self.phase, tile);
            if overlaps(x, &columns) && overlaps(y, &rows) && self.store.has_cells(self.phase, tile)
            {
                for (rows, block) in planes.iter_mut().zip(self.store.planes(self.phase, tile)) {
                    *rows = block.rows();
                }
                visit(Patch { x, y, planes });
            }
        }
    }
}

impl Engine for Tiles {
    fn advance(&mut self, remaining: &mut BigUint, fuel: &mut Fuel) -> Result<(), Halt> {
        while fuel.remains() && !remaining.is_zero() {
            if self.touches_edge(fuel) {
                self.step_at_edge(fuel)?;
                *remaining -= 1u32;
            } else {
                let span = remaining
                    .to_u32()
                    .map_or(MAX_SPAN, |left| left.min(MAX_SPAN));
                self.step(span, fuel)?;
                *remaining -= span;
                (self.novelty).after_step(&self.store, self.phase, &self.schedule.awake);
                if self.visits == 0
                    && self.steps.iter().all(|step| step.0 == MAX_SPAN)
                    && self.is_asleep()
                {
                    *remaining %= 2 * MAX_SPAN;
                }
            }
        }
        Ok(())
    }

    fn cost_of_fuel(&self) -> f64 {
        /// Each further plane is gathered, aged and stored.
        const PLANE_COST: f64 = 1.7;
        let planes = self.stepper.states.planes() as f64;
        1.0 + (planes - 1.0) * PLANE_COST + f64::from(MAX_SPAN) * self.stepper.window_cost()
    }

    fn snapshot(&mut self) -> Pattern {
        let mut builder = Builder::default();
        self.for_each_patch(self.grid.area(), |patch| builder.add_patch(patch));
        builder.finish()
    }

    fn population(&mut self) -> BigUint {
        self.count().cells.into()
    }

    fn bounds(&mut self) -> Option<Rect> {
        let mut bounds = BoundingBox::default();
        // The newest tiles are the likeliest to lie far out.
        for tile in self.store.ids().rev() {
            let (x, y) = self.store.corner(self.phase, tile);
            if self.store.has_cells(self.phase, tile)
                && !bounds.encloses(&(x..x + SIDE, y..y + SIDE))
                && let Some((columns, rows)) = self.store.occupied(self.phase, tile).bounds()
            {
                bounds.include_area(&(
                    x + columns.start..x + columns.end,
                    y + rows.start..y + rows.end,
                ));
            }
        }
        bounds.finish()
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        self.for_each_patch(canvas.visible(), |patch| canvas.paint_patch(patch));
    }
}
