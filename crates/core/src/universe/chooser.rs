//! Deciding between tiles and HashLife, from the work that each is seen to do.
//!
//! The cost of tiles is known: a certain amount of fuel for each generation. The cost of HashLife
//! can only be found by trying it, and it starts slowly, with an empty cache. So either engine runs
//! in *intervals*, each with a budget of fuel. When an interval on HashLife ends, its cost is
//! compared with what tiles would have spent on the same generations. If it was cheaper, HashLife
//! goes on. If not, the difference is a *loss*, and one *trial* of HashLife may lose only a small
//! fraction of the work that tiles have just done and would still have to do. After a failed trial
//! the chooser backs off: tiles get several times the loss before the next trial.

use crate::pattern::Pattern;

/// Copying a leaf out of an engine or into one, in fuel.
const COPY_FUEL_PER_LEAF: f64 = 6.0;
/// What tiles would spend on a leaf in a generation, if nothing slept: with a kernel, and without.
const BUSY_FUEL_PER_LEAF: [f64; 2] = [0.2, 6.0];
/// The smallest budget of an interval on HashLife, and what each tile adds to it. HashLife seldom
/// gets ahead on less.
const MIN_BUDGET: f64 = 10_000.0;
const MIN_BUDGET_PER_TILE: f64 = 100.0;
/// The fractions of tiles' past and future work that a trial may lose.
const PAST_FRACTION: f64 = 1.0 / 8.0;
const FUTURE_FRACTION: f64 = 1.0 / 16.0;
/// A loss of a few milliseconds, which is accepted even if it is a larger fraction of the work.
const SMALL_LOSS: f64 = 50_000.0;
/// Caps a first trial's loss however distant the goal, so that endless chaos goes back to tiles.
const MAX_LOSS_PER_TILE: f64 = 8000.0;
/// Tiles' work between two trials, as a multiple of the earlier trial's loss.
const BACKOFF: f64 = 6.0;
/// If tiles would still need this many times the last trial's loss, the back-off is shortened.
const FAR_GOAL: f64 = 256.0;
/// A population that changes by less than this fraction in an interval has settled.
const SETTLED: f64 = 0.01;
/// A population that has lately grown like time to this power is expected to keep growing.
const SUSTAINED_GROWTH: f64 = 0.7;

/// The fuel that an engine has burnt, and the generations that it has advanced.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub fuel: f64,
    pub generations: f64,
}

/// What a generation would cost on tiles, and the size of the pattern when that was measured.
#[derive(Clone, Copy, Default)]
pub(super) struct TileCost {
    pub fuel_per_generation: f64,
    pub tiles: f64,
    pub population: f64,
}

/// The measurements from which the engine for the next interval is chosen.
#[derive(Default)]
pub(super) struct Chooser {
    cost: TileCost,
    /// The fuel that the current interval may burn, and the work that it has done so far.
    budget: f64,
    interval: Work,
    /// The generations of all earlier intervals.
    elapsed: f64,
    /// The fuel of the latest unbroken run on each engine, and the loss of the one on HashLife.
    tile_fuel: f64,
    hashlife_fuel: f64,
    loss: f64,
    /// The power of time by which the population has lately grown.
    growth_exponent: f64,
    /// Whether the last trial began on settled cells.
    tried_when_settled: bool,
    /// Whether an earlier goal has been reached, so that the caller is advancing in stages.
    is_in_stages: bool,
}

/// The fuel that copying `pattern` into an engine or out of one takes.
pub(super) fn copy_fuel(pattern: &Pattern) -> f64 {
    (f64::from(pattern.leaves()) + 16.0) * COPY_FUEL_PER_LEAF
}

/// Whether a pattern is large and repeats itself so much that laying it out in tiles is a waste.
pub(super) fn is_regular(pattern: &Pattern) -> bool {
    let leaves = pattern.leaves() as usize;
    leaves > 4096 && leaves > 8 * pattern.fingerprint().1
}

impl Chooser {
    pub fn new(pattern: &Pattern, population: f64, has_kernel: bool, on_hashlife: bool) -> Self {
        let tiles = f64::from(pattern.leaves());
        let mut chooser = Self {
            cost: TileCost {
                fuel_per_generation: tiles * BUSY_FUEL_PER_LEAF[usize::from(!has_kernel)],
                tiles,
                population,
            },
            ..Self::default()
        };
        chooser.begin_interval(on_hashlife);
        chooser
    }

    /// The fuel until the next decision.
    pub fn fuel_left(&self) -> f64 {
        self.budget - self.interval.fuel
    }

    pub fn record(&mut self, work: Work, reached_goal: bool) {
        self.interval.fuel += work.fuel;
        self.interval.generations += work.generations;
        self.is_in_stages |= reached_goal;
    }

    /// Sets the next interval's budget. Budgets grow with the work so far, so that decisions cost
    /// next to nothing.
    pub fn begin_interval(&mut self, on_hashlife: bool) {
        self.budget = match on_hashlife {
            true => self.hashlife_budget(),
            false => 1000.0 + 2.0 * self.cost.tiles + self.tile_fuel / 4.0,
        };
    }

    fn hashlife_budget(&self) -> f64 {
        (MIN_BUDGET + self.cost.tiles * MIN_BUDGET_PER_TILE).max(self.hashlife_fuel / 2.0)
    }

    /// Returns the interval's work, and the factor by which the population grew in it.
    fn end_interval(&mut self, population: f64) -> (Work, f64) {
        /// The weight of earlier intervals in the exponent, as a logarithm of time.
        const HISTORY_WEIGHT: f64 = 1.5;
        let interval = std::mem::take(&mut self.interval);
        let growth = (population + 1.0) / (self.cost.population + 1.0);
        let time = (interval.generations / (self.elapsed + 1.0)).ln_1p();
        self.growth_exponent =
            (self.growth_exponent * HISTORY_WEIGHT + growth.ln()) / (HISTORY_WEIGHT + time);
        self.elapsed += interval.generations;
        self.cost.population = population;
        (interval, growth)
    }

    /// Ends an interval on tiles, with `remaining` generations to go, and says whether to try
    /// HashLife.
    pub fn should_try_hashlife(&mut self, cost: TileCost, remaining: f64) -> bool {
        if std::mem::take(&mut self.hashlife_fuel) > 0.0 {
            self.tile_fuel = 0.0;
        }
        let (interval, growth) = self.end_interval(cost.population);
        self.tile_fuel += interval.fuel;
        self.cost = cost;
        let future = self.future_tile_fuel(remaining);
        let is_settled = (growth - 1.0).abs() < SETTLED;
        let retries_early = is_settled && !self.tried_when_settled || future > self.loss * FAR_GOAL;
        // While a soup's population falls, tiles get cheaper by themselves, and nothing in it
        // repeats.
        let is_shrinking = growth < 1.0 && !is_settled;
        let tries = self.tile_fuel >= self.loss * if retries_early { 1.0 } else { BACKOFF }
            && 2.0 * self.hashlife_budget() <= future
            && self.hashlife_budget() <= self.max_loss(if is_shrinking { 0.0 } else { future });
        if tries {
            (self.loss, self.tried_when_settled) = (0.0, is_settled);
        }
        tries
    }

    /// Ends an interval on HashLife, and says whether to stay on it.
    pub fn should_keep_hashlife(&mut self, population: f64, remaining: f64) -> bool {
        let (interval, growth) = self.end_interval(population);
        self.hashlife_fuel += interval.fuel;
        // Tiles would have grown with the population.
        self.cost.fuel_per_generation *= growth;
        self.cost.tiles *= growth;
        // About half of the work is in a jump that has not finished, and counts for nothing yet.
        let saved = 2.0 * interval.generations * self.cost.fuel_per_generation;
        // A gain is carried forward, to pay for a later jump that outlasts an interval.
        self.loss = (self.loss + interval.fuel - saved).max(-4.0 * self.hashlife_fuel);
        saved >= interval.fuel
            || self.loss + self.hashlife_budget() <= self.max_loss(self.future_tile_fuel(remaining))
    }

    /// The fuel that tiles would still need.
    fn future_tile_fuel(&self, remaining: f64) -> f64 {
        // A caller that keeps asking for more can be expected to go on for as long again.
        let horizon = remaining.max(if self.is_in_stages { self.elapsed } else { 0.0 });
        let is_growing = self.growth_exponent > SUSTAINED_GROWTH;
        let growth = if is_growing {
            horizon / (self.elapsed + 1.0) / 2.0
        } else {
            0.0
        };
        self.cost.fuel_per_generation * horizon * (1.0 + growth)
    }

    /// The most that a trial may lose.
    fn max_loss(&self, future: f64) -> f64 {
        let most = MIN_BUDGET + self.cost.tiles * MAX_LOSS_PER_TILE + 4.0 * self.tile_fuel;
        let fraction = self.tile_fuel * PAST_FRACTION + future * FUTURE_FRACTION;
        fraction.max(SMALL_LOSS.min(future / 4.0)).min(most)
    }
}
