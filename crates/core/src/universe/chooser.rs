//! Deciding between tiles and HashLife, from the work that each is seen to do.
//!
//! Work is compared by its [cost](crate::engine::Engine::cost_of_fuel), which allows for the rule and
//! the processor. The cost of tiles is known: a certain amount for each generation. That of HashLife
//! can only be estimated and then tried, and it starts slowly, while it *learns* the pattern. So
//! either engine runs in *intervals*, each with a budget.
//!
//! When an interval on tiles ends, a *trial* of HashLife begins in one of two cases. It is
//! *promising* if little of the tiles' work is novel, and learning should cost less than the rest of
//! the way on tiles. It is *affordable* if learning costs only a small fraction of that, so that it
//! is worth a try whatever the cells look like.
//!
//! When an interval on HashLife ends, the cost of its finished jumps is compared with what tiles would
//! have spent on the same generations. What it spent more is a *loss*, and so is all the work on a
//! jump that it gives up. HashLife goes on while the loss is within its limit, or while finishing the
//! jump should cost less than tiles would. After a failed trial, tiles get several times the loss
//! before the next, and twice as much after each further failure.

use crate::pattern::Pattern;

/// Copying a leaf out of an engine or into one, in fuel.
const COPY_FUEL_PER_LEAF: f64 = 6.0;
/// What tiles would spend on a leaf in a generation, if nothing slept: with a kernel, and without.
const BUSY_COST_PER_LEAF: [f64; 2] = [0.4, 18.0];
/// The smallest budget of an interval on HashLife, and what each tile adds to it. HashLife seldom
/// gets ahead on less.
const MIN_BUDGET: f64 = 10_000.0;
const MIN_BUDGET_PER_TILE: f64 = 100.0;
/// Tiles run this long without a pause at the most.
const MAX_ALIGNMENT_COST: f64 = 1e6;
/// What HashLife takes to learn a pattern that repeats: for each tile and for each awake tile, or
/// for each different branch of its tree if that is less.
const LEARNING_PER_TILE: f64 = 50.0;
const LEARNING_PER_AWAKE_TILE: f64 = 350.0;
const LEARNING_PER_BRANCH: f64 = 200.0;
/// A pattern of more leaves than this is examined for repetition before it is run.
const LARGE_LEAVES: u32 = 4096;
/// How many times as much as tiles HashLife spends on novel cells.
const NOVEL_FACTOR: f64 = 3.0;
/// A promising trial may lose this many times the cost of learning, up to half of the tiles' future
/// work.
const CONFIDENCE: f64 = 4.0;
/// The same holds for a run that starts on HashLife, up to this fraction.
const FIRST_GUESS_FRACTION: f64 = 1.0 / 16.0;
/// The fractions of tiles' past and future work that any other trial may lose.
const PAST_FRACTION: f64 = 1.0 / 12.0;
const FUTURE_FRACTION: f64 = 1.0 / 32.0;
/// A loss of under a millisecond, which is accepted even if it is a larger fraction of the work.
const SMALL_LOSS: f64 = 25_000.0;
/// Caps a first trial's loss however distant the goal, so that endless chaos goes back to tiles.
const MAX_LOSS_PER_TILE: f64 = 8000.0;
/// Tiles' work after the first failed trial, as a multiple of its loss: before a trial that is only
/// affordable, and before a promising one.
const BACKOFF: f64 = 6.0;
const PROMISING_BACKOFF: f64 = 3.0;
/// A jump is expected to compare with tiles as the last did, times this, because HashLife learns.
const IMPROVEMENT: f64 = 0.75;
/// A jump that has cost more than that is expected to cost this fraction more.
const OVERDUE: f64 = 1.0 / 3.0;
/// If tiles would still need this many times the last trial's loss, the back-off is cut short.
const FAR_GOAL: f64 = 256.0;
/// A population that has lately fallen by less than time to this power has settled.
const SETTLED: f64 = 0.05;
/// A population that has lately grown like time to this power is expected to keep growing.
const SUSTAINED_GROWTH: f64 = 0.7;
/// While HashLife runs, tiles are measured on a copy of the cells each time that its work has grown
/// this many times, and is this much for each tile.
const MEASUREMENT_SPACING: f64 = 8.0;
const WORK_PER_MEASURED_TILE: f64 = 2000.0;
/// So many tiles are measured in a fraction of a millisecond, and are left out of that. A guess from
/// a pattern's first few cells is often far too high.
const FEW_TILES: f64 = 256.0;
/// Tiles never take less for a generation.
const LEAST_COST_PER_GENERATION: f64 = 1.0;

/// The cost that an engine has spent, and the generations that it has advanced.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub cost: f64,
    pub generations: f64,
}

/// What a generation would cost on tiles, and the size of the pattern when that was measured.
#[derive(Clone, Copy, Default)]
pub(super) struct TileCost {
    pub per_generation: f64,
    pub tiles: f64,
    pub awake: f64,
    /// The fraction of the work that is on cells not seen before, or 1 if that is unknown.
    pub novelty: f64,
    pub population: f64,
}

/// The measurements from which the engine for the next interval is chosen.
#[derive(Default)]
pub(super) struct Chooser {
    tiles: TileCost,
    /// The different branches of the first pattern's tree, if they were counted, and its population.
    first_branches: Option<usize>,
    first_population: f64,
    /// What the current interval may cost, and the work that it has done so far.
    budget: f64,
    interval: Work,
    /// The generations of all earlier intervals.
    elapsed: f64,
    /// The cost of the latest unbroken run on each engine, and the loss of the one on HashLife.
    tile_work: f64,
    hashlife_work: f64,
    loss: f64,
    /// The cost of its unfinished jump, which is not in the loss yet.
    unfinished: f64,
    /// The cost of its latest finished jumps, as a multiple of what tiles would have spent.
    pace: Option<f64>,
    /// Whether it goes on only to finish its jump.
    is_finishing: bool,
    /// The generations of that run on HashLife, and its work when tiles were last measured.
    hashlife_generations: f64,
    measured_at: f64,
    /// That measurement, and whether the population had grown since the one before without making
    /// tiles cost more, as the trail that one ant leaves does.
    measured: TileCost,
    adds_idle_cells: bool,
    trials: i32,
    promising_trials: i32,
    /// What HashLife may lose because it was promising or the first guess, or else 0.
    promised_loss: f64,
    /// The power of time by which the population has lately grown.
    growth_exponent: f64,
    /// Whether an earlier goal has been reached, so that the caller is advancing in stages.
    is_in_stages: bool,
}

/// The fuel that copying `pattern` into an engine or out of one takes.
pub(super) fn copy_fuel(pattern: &Pattern) -> f64 {
    (f64::from(pattern.leaves()) + 16.0) * COPY_FUEL_PER_LEAF
}

/// The number of different branches in a pattern's tree, if it is large and they are fewer than its
/// leaves.
pub(super) fn branches(pattern: &Pattern) -> Option<usize> {
    let leaves = pattern.leaves();
    (leaves > LARGE_LEAVES).then(|| pattern.distinct_branches(leaves as usize))?
}

/// Whether a pattern with so many [`branches`] repeats itself so much that laying it out in tiles is
/// a waste.
pub(super) fn is_regular(pattern: &Pattern, branches: Option<usize>) -> bool {
    branches.is_some_and(|branches| branches <= pattern.leaves() as usize / 8)
}

impl Chooser {
    pub fn new(
        pattern: &Pattern,
        branches: Option<usize>,
        population: f64,
        has_kernel: bool,
        on_hashlife: bool,
    ) -> Self {
        let tiles = f64::from(pattern.leaves());
        let mut chooser = Self {
            tiles: TileCost {
                per_generation: tiles * BUSY_COST_PER_LEAF[usize::from(!has_kernel)],
                tiles,
                awake: tiles,
                novelty: 1.0,
                population,
            },
            first_branches: branches,
            first_population: population,
            ..Self::default()
        };
        chooser.begin_interval(on_hashlife);
        chooser
    }

    /// The cost until the next decision.
    pub fn cost_left(&self) -> f64 {
        self.budget - self.interval.cost
    }

    /// Whether the next decision is also due when HashLife has finished its jump.
    pub fn waits_for_jump(&self) -> bool {
        self.is_finishing
    }

    pub fn record(&mut self, work: Work, reached_goal: bool) {
        self.interval.cost += work.cost;
        self.interval.generations += work.generations;
        self.is_in_stages |= reached_goal;
    }

    /// Sets the next interval's budget. Budgets grow with the work so far, so that decisions cost
    /// next to nothing.
    pub fn begin_interval(&mut self, on_hashlife: bool) {
        self.budget = match on_hashlife {
            true => self.hashlife_budget(),
            false => 1000.0 + 2.0 * self.tiles.tiles + self.tile_work / 12.0,
        };
    }

    fn hashlife_budget(&self) -> f64 {
        let least = MIN_BUDGET + self.tiles.tiles * MIN_BUDGET_PER_TILE;
        least
            .min(self.learning_cost())
            .max(self.hashlife_work / 2.0)
    }

    fn learning_cost(&self) -> f64 {
        let TileCost {
            tiles,
            awake,
            population,
            ..
        } = self.tiles;
        let by_tiles = LEARNING_PER_TILE * tiles + LEARNING_PER_AWAKE_TILE * awake;
        let growth = (population / self.first_population).max(1.0);
        let by_branches = (self.first_branches).map(|it| LEARNING_PER_BRANCH * it as f64 * growth);
        MIN_BUDGET + by_tiles.min(by_branches.unwrap_or(by_tiles))
    }

    /// Returns the interval's work, and the factor by which the population grew in it.
    fn end_interval(&mut self, population: f64) -> (Work, f64) {
        /// The weight of earlier intervals in the exponent, as a logarithm of time.
        const HISTORY_WEIGHT: f64 = 1.5;
        let interval = std::mem::take(&mut self.interval);
        let growth = (population + 1.0) / (self.tiles.population + 1.0);
        let time = (interval.generations / (self.elapsed + 1.0)).ln_1p();
        self.growth_exponent =
            (self.growth_exponent * HISTORY_WEIGHT + growth.ln()) / (HISTORY_WEIGHT + time);
        self.elapsed += interval.generations;
        self.tiles.population = population;
        (interval, growth)
    }

    /// Ends an interval on tiles, with `remaining` generations to go, and says whether to try
    /// HashLife.
    pub fn should_try_hashlife(&mut self, tiles: TileCost, remaining: f64) -> bool {
        if std::mem::take(&mut self.hashlife_work) > 0.0 {
            self.tile_work = 0.0;
        }
        let (interval, _) = self.end_interval(tiles.population);
        self.tile_work += interval.cost;
        self.tiles = tiles;
        let future = self.future_tile_work(remaining);
        // A failed trial has shown that learning costs more than it lost.
        let learning = self.learning_cost().max(self.loss);
        let is_promising = learning + NOVEL_FACTOR * tiles.novelty * future < future;
        // While a soup's population falls, tiles get cheaper by themselves, and nothing in it
        // repeats.
        let is_shrinking = self.growth_exponent < -SETTLED;
        let is_affordable = 2.0 * learning <= future
            && learning <= self.max_loss(if is_shrinking { 0.0 } else { future });
        let backoff = match is_promising {
            _ if future > self.loss * FAR_GOAL => 1.0,
            true => PROMISING_BACKOFF * 2f64.powi(self.promising_trials - 1),
            false => BACKOFF * 2f64.powi(self.trials - 1),
        };
        let tries = self.tile_work >= self.loss * backoff && (is_promising || is_affordable);
        if tries {
            self.promised_loss = self.confident_loss(future / 2.0) * f64::from(is_promising);
            (self.loss, self.hashlife_generations, self.measured_at) = (0.0, 0.0, 0.0);
            self.trials += 1;
            self.promising_trials += i32::from(is_promising);
        }
        tries
    }

    /// HashLife needs a jump for each bit of the distance, and a short jump costs nearly as much as a
    /// longer one. So tiles first make the distance a multiple of this.
    pub fn alignment(&self) -> u64 {
        let generations =
            (self.hashlife_budget() / 2.0).min(MAX_ALIGNMENT_COST) / self.tiles.per_generation;
        1 << (generations as u64).max(1).ilog2()
    }

    /// At the end of an interval on HashLife, whether tiles should be measured. In between, their
    /// cost is guessed from the population.
    pub fn wants_measurement(&mut self) -> bool {
        let work = self.hashlife_work + self.interval.cost;
        let is_due = work > MEASUREMENT_SPACING * self.measured_at
            && work > WORK_PER_MEASURED_TILE * (self.tiles.tiles - FEW_TILES)
            && self.interval.cost > LEAST_COST_PER_GENERATION * self.interval.generations;
        if is_due {
            self.measured_at = work;
        }
        is_due
    }

    /// Ends an interval on HashLife, and says whether to stay on it. `jump` has the generations of the
    /// unfinished jump, and its cost so far.
    pub fn should_keep_hashlife(
        &mut self,
        population: f64,
        measured: Option<TileCost>,
        jump: Work,
        remaining: f64,
    ) -> bool {
        let (interval, growth) = self.end_interval(population);
        self.hashlife_work += interval.cost;
        self.hashlife_generations += interval.generations;
        self.update_tile_cost(population, growth, measured);
        let finished =
            interval.cost + std::mem::replace(&mut self.unfinished, jump.cost) - jump.cost;
        let saved = interval.generations * self.tiles.per_generation
            / self.growth_in_half(interval.generations);
        if interval.generations > 0.0 {
            self.pace = Some(finished / saved);
        }
        // A gain is carried forward, to pay for a later jump that outlasts an interval.
        self.loss = (self.loss + finished - saved).max(-4.0 * self.hashlife_work);

        let on_tiles =
            jump.generations * self.tiles.per_generation * self.growth_in_half(jump.generations);
        let to_finish =
            |pace: f64| (IMPROVEMENT * pace * on_tiles - jump.cost).max(jump.cost * OVERDUE);
        let is_worth_finishing = self.pace.is_some_and(|pace| to_finish(pace) < on_tiles);
        // Once a jump has been finished, the next is as likely as not to be finished too.
        let likely_saving = self.pace.map_or(0.0, |_| on_tiles / 2.0);
        let at_risk = self.loss + jump.cost + self.hashlife_budget() - likely_saving;
        let future = self.future_tile_work(remaining);
        if self.trials == 0 {
            self.promised_loss = self.confident_loss(future * FIRST_GUESS_FRACTION);
        }
        let is_affordable = at_risk <= self.max_loss(future).max(self.promised_loss);
        self.is_finishing = is_worth_finishing && !is_affordable;
        let stays = is_worth_finishing || is_affordable;
        if !stays {
            self.loss += std::mem::take(&mut self.unfinished);
            self.pace = None;
        }
        stays
    }

    /// The factor by which the cost of tiles grows in half of so many `generations`, at the pattern's
    /// recent rate.
    fn growth_in_half(&self, generations: f64) -> f64 {
        let exponent = self.growth_exponent.clamp(0.0, 2.0) * f64::from(!self.adds_idle_cells);
        1.0 + exponent * (generations / (self.elapsed + 1.0)).min(1.0) / 2.0
    }

    /// While HashLife runs: takes what tiles would cost from a measurement, or else from the factor by
    /// which the population has grown.
    fn update_tile_cost(&mut self, population: f64, growth: f64, measured: Option<TileCost>) {
        let guess = self.tiles.per_generation * if self.adds_idle_cells { 1.0 } else { growth };
        if let Some(now) = measured {
            let before = std::mem::replace(&mut self.measured, now);
            self.adds_idle_cells = now.population > 2.0 * before.population
                && now.per_generation < 1.5 * before.per_generation;
        }
        self.tiles = TileCost {
            population,
            ..measured.unwrap_or(TileCost {
                per_generation: guess,
                tiles: self.tiles.tiles * growth,
                awake: self.tiles.awake * growth,
                ..self.tiles
            })
        };
        // Earlier gains were worked out from a wrong guess, so only those that still hold are kept.
        if self.tiles.per_generation < guess / 2.0 {
            let saved = self.hashlife_generations * self.tiles.per_generation;
            self.loss = self.loss.max((self.hashlife_work - saved).min(0.0));
        }
    }

    /// What the rest of the way would cost on tiles.
    fn future_tile_work(&self, remaining: f64) -> f64 {
        // A caller that keeps asking for more can be expected to go on for as long again.
        let horizon = remaining.max(if self.is_in_stages { self.elapsed } else { 0.0 });
        let is_growing = self.growth_exponent > SUSTAINED_GROWTH;
        let growth = if is_growing {
            horizon / (self.elapsed + 1.0) / 2.0
        } else {
            0.0
        };
        self.tiles.per_generation * horizon * (1.0 + growth)
    }

    /// What may be lost on HashLife when it is expected to get ahead, up to `most`.
    fn confident_loss(&self, most: f64) -> f64 {
        (CONFIDENCE * self.learning_cost()).min(most)
    }

    /// The most that a trial may lose, unless it is promising.
    fn max_loss(&self, future: f64) -> f64 {
        let most = MIN_BUDGET + self.tiles.tiles * MAX_LOSS_PER_TILE + 4.0 * self.tile_work;
        let fraction = self.tile_work * PAST_FRACTION + future * FUTURE_FRACTION;
        fraction.max(SMALL_LOSS.min(future / 4.0)).min(most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REMAINING: f64 = 4096.0;

    /// On HashLife, with a guess that a generation on tiles costs 25,000.
    fn chooser() -> Chooser {
        Chooser {
            tiles: tiles(25_000.0, 1000.0),
            first_population: 1000.0,
            ..Chooser::default()
        }
    }

    fn tiles(per_generation: f64, population: f64) -> TileCost {
        TileCost {
            per_generation,
            population,
            ..TileCost::default()
        }
    }

    /// Ends an interval that cost a million, `unfinished` of it in a jump of 4,096 generations.
    fn stays(
        chooser: &mut Chooser,
        generations: f64,
        unfinished: f64,
        measured: Option<TileCost>,
    ) -> bool {
        let cost = 1e6;
        chooser.record(Work { cost, generations }, false);
        let jump = Work {
            cost: unfinished,
            generations: REMAINING,
        };
        chooser.should_keep_hashlife(1000.0, measured, jump, REMAINING)
    }

    #[test]
    fn a_corrected_guess_keeps_hashlife_only_if_it_is_still_ahead() {
        for (per_generation, is_ahead) in [(10_000.0, true), (10.0, false)] {
            let mut chooser = chooser();
            assert!(stays(&mut chooser, 4096.0, 0.0, None));
            let measured = Some(tiles(per_generation, 1000.0));
            assert_eq!(stays(&mut chooser, 0.0, 1e6, measured), is_ahead);
        }
    }

    #[test]
    fn a_slower_hashlife_finishes_a_jump_that_is_nearly_done_but_starts_no_other() {
        // Tiles would spend 409,600 on a jump, and the last took HashLife at least 600,000.
        for (unfinished, finishes) in [(400_000.0, true), (0.0, false)] {
            let mut chooser = chooser();
            chooser.tiles.per_generation = 100.0;
            assert_eq!(stays(&mut chooser, 4096.0, unfinished, None), finishes);
            assert_eq!(chooser.waits_for_jump(), finishes);
        }
    }

    #[test]
    fn no_trial_follows_one_that_lost_more_than_the_rest_of_the_way_costs() {
        for (loss, tries) in [(50_000.0, true), (500_000.0, false)] {
            let mut chooser = Chooser {
                loss,
                tile_work: 4e6,
                trials: 1,
                ..chooser()
            };
            let cost = tiles(100.0, 1000.0);
            assert_eq!(chooser.should_try_hashlife(cost, REMAINING), tries);
        }
    }

    #[test]
    fn a_trail_does_not_make_tiles_look_dearer() {
        for (later_cost, guess) in [(12.0, 12.0), (48.0, 96.0)] {
            let mut chooser = chooser();
            for measured in [tiles(12.0, 100.0), tiles(later_cost, 399.0)] {
                chooser.should_keep_hashlife(
                    measured.population,
                    Some(measured),
                    Work::default(),
                    REMAINING,
                );
            }
            chooser.should_keep_hashlife(799.0, None, Work::default(), REMAINING);
            assert_eq!(chooser.tiles.per_generation, guess);
        }
    }
}
