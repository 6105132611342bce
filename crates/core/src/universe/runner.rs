//! Running whichever engine suits the cells, and moving them to another when that changes.
//!
//! On the plane the [`Chooser`] picks between tiles and HashLife. Where HashLife is ruled out, the
//! cells are sampled now and then instead: to look for a cycle, and to pick the dense or the
//! sparse layout. Under a rule that no kernel can run, the byte engine stands in for both layouts.

use std::num::NonZero;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use super::chooser::{self, Chooser, TileCost, Work};
use super::cycle::{Cycle, CycleFinder};
use crate::engine::{
    Bytes, Dense, Engine, EngineError, EngineKind, Fuel, Halt, HashLife, LeafRule, Stepper,
    ThreadPool, Tiles,
};
use crate::pattern::{Pattern, Point};
use crate::rule::{Grid, Rule};

/// A grid of up to this many cells always runs on the dense engine, which costs less there than a
/// few tiles at its edge.
const SMALL_GRID_CELLS: u64 = 1 << 18;
/// A larger grid runs on the dense engine if at least one part in this many has cells in it.
const MAX_SPARSENESS: u64 = 32;
/// The work between two samples, as a multiple of a sample's cost.
const SAMPLE_SPACING: f64 = 64.0;
/// The chooser measures a pattern's size in tiles. This many cells of the byte engine count as one.
const BYTE_CELLS_PER_TILE: f64 = 256.0;
/// What a generation of those takes while they change.
const BYTE_FUEL_PER_TILE: f64 = 6.0;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub engine: Option<EngineKind>,
    pub memory_limit_bytes: usize,
    pub threads: Option<NonZero<usize>>,
    pub is_fuel_repeatable: bool,
}

impl Settings {
    /// A copy of the cells takes a little more than the tiles do, and must fit beside them.
    fn tile_budget_bytes(self) -> usize {
        self.memory_limit_bytes / 20 * 9
    }

    /// The most memory that HashLife keeps while tiles run: a part of what they and a copy leave free.
    fn last_trial_bytes(self) -> usize {
        (self.memory_limit_bytes / 16).min(32 << 20)
    }

    fn tiles_can_hold(self, pattern: &Pattern, rule: &Rule) -> bool {
        let leaf_bytes = match Stepper::can_run(rule) {
            true => Tiles::tile_bytes(rule.planes()),
            false => Bytes::LEAF_BYTES,
        };
        pattern.is_near() && (pattern.leaves() as usize) < self.tile_budget_bytes() / leaf_bytes
    }

    /// Whether the cells may move between tiles and HashLife.
    fn can_switch(self, rule: &Rule) -> bool {
        self.engine.is_none() && check_hashlife(rule).is_ok()
    }
}

/// Fails if HashLife cannot run `rule`.
pub(super) fn check_hashlife(rule: &Rule) -> Result<(), EngineError> {
    match rule.larger_than_life() {
        Some(_) => Err(EngineError::LargerThanLife),
        None if rule.grid() != Grid::UNBOUNDED => Err(EngineError::BoundedGrid),
        None => Ok(()),
    }
}

/// Which engine holds the cells: tiles, the dense engine or HashLife.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Sparse,
    Dense,
    HashLife,
}

enum LoadedEngine {
    Sparse(Box<Tiles>),
    Dense(Box<Dense>),
    Bytes(Box<Bytes>),
    HashLife(Box<HashLife>),
}

/// What is measured while an engine runs, to decide when to leave it.
enum Monitor {
    /// The costs of tiles and of HashLife.
    Costs(Chooser),
    /// The cells, whenever `fuel_left` runs out: for a cycle, and for their density.
    Samples {
        cycle: CycleFinder,
        fuel_left: f64,
    },
    Nothing,
}

/// Where a universe's cells are. An engine is loaded only when it is needed, so a series of edits
/// costs no more than the edits.
pub(super) enum Cells {
    Idle(Pattern),
    Running(Box<Runner>),
}

/// A loaded engine, and what decides when to replace it by another.
pub(super) struct Runner {
    loaded: LoadedEngine,
    monitor: Monitor,
    /// While tiles run, the HashLife that they took over from. The next trial starts with its results.
    last_trial: Option<Box<HashLife>>,
    /// The cells as they were loaded into tiles, until those first advance.
    start: Option<Pattern>,
    rule: Rule,
    settings: Settings,
}

/// A decision to move to another engine: the current cells, and their next layout.
type Switch = (Pattern, Layout);

/// The engine that `pattern` starts on.
pub(super) fn first_engine(pattern: &Pattern, rule: &Rule, settings: Settings) -> EngineKind {
    first_engine_by(pattern, rule, settings, || chooser::branches(pattern))
}

/// `branches` walks the whole tree, so it is called only if it decides.
fn first_engine_by(
    pattern: &Pattern,
    rule: &Rule,
    settings: Settings,
    branches: impl FnOnce() -> Option<usize>,
) -> EngineKind {
    if !settings.can_switch(rule) {
        return settings.engine.unwrap_or(EngineKind::Tiles);
    }
    // Without a kernel, tiles are so much slower that HashLife is the better guess.
    let suits_hashlife = !Stepper::can_run(rule)
        || !settings.tiles_can_hold(pattern, rule)
        || chooser::is_regular(pattern, branches());
    match suits_hashlife {
        true => EngineKind::HashLife,
        false => EngineKind::Tiles,
    }
}

impl Runner {
    /// Loads `pattern` into the engine that suits it.
    pub fn start(
        pattern: &Pattern,
        rule: &Rule,
        settings: Settings,
        is_odd: bool,
    ) -> Result<Self, Halt> {
        let branches = settings
            .can_switch(rule)
            .then(|| chooser::branches(pattern))
            .flatten();
        let layout = match first_engine_by(pattern, rule, settings, || branches) {
            EngineKind::HashLife => Layout::HashLife,
            EngineKind::Tiles if suits_dense(pattern, rule, settings) => Layout::Dense,
            EngineKind::Tiles => Layout::Sparse,
        };
        let monitor = match layout {
            _ if settings.can_switch(rule) => Monitor::Costs(Chooser::new(
                pattern,
                branches,
                approximate(&pattern.population()),
                Stepper::can_run(rule),
                layout == Layout::HashLife,
            )),
            Layout::HashLife => Monitor::Nothing,
            _ => Monitor::Samples {
                cycle: CycleFinder::default(),
                fuel_left: SAMPLE_SPACING * chooser::copy_fuel(pattern),
            },
        };
        Ok(Self {
            loaded: LoadedEngine::new(pattern, layout, rule, is_odd, settings)?,
            start: (layout == Layout::Sparse && settings.can_switch(rule)).then(|| pattern.clone()),
            monitor,
            last_trial: None,
            rule: rule.clone(),
            settings,
        })
    }

    /// Moves `pattern`, the current cells, to another layout. The old one is freed first, unless it is
    /// a small HashLife.
    pub fn reload(self, pattern: &Pattern, layout: Layout, is_odd: bool) -> Result<Self, Halt> {
        let mut last_trial = self.last_trial;
        match self.loaded {
            LoadedEngine::HashLife(it) if it.bytes() <= self.settings.last_trial_bytes() => {
                last_trial = Some(it);
            }
            other => drop(other),
        }
        let resumed = (last_trial.take_if(|_| layout == Layout::HashLife)).and_then(|mut it| {
            it.reload(pattern, LeafRule::new(&self.rule, is_odd)).ok()?;
            Some(it)
        });
        let loaded = match resumed {
            Some(hashlife) => LoadedEngine::HashLife(hashlife),
            None => LoadedEngine::new(pattern, layout, &self.rule, is_odd, self.settings)?,
        };
        Ok(Self {
            loaded,
            last_trial,
            ..self
        })
    }

    pub fn kind(&self) -> EngineKind {
        match self.loaded {
            LoadedEngine::HashLife(_) => EngineKind::HashLife,
            _ => EngineKind::Tiles,
        }
    }

    pub fn engine(&mut self) -> &mut dyn Engine {
        self.loaded.engine()
    }

    /// Advances as far as the next decision on whether the cells should move.
    pub fn advance(
        &mut self,
        remaining: &mut BigUint,
        fuel: &mut Fuel,
    ) -> Result<Option<Switch>, Halt> {
        match self.monitor {
            Monitor::Costs(_) => self.compare_costs(remaining, fuel),
            Monitor::Samples { .. } => self.sample(remaining, fuel),
            Monitor::Nothing => self.engine().advance(remaining, fuel).map(|()| None),
        }
    }

    /// Advances to the end of the chooser's interval.
    fn compare_costs(
        &mut self,
        remaining: &mut BigUint,
        fuel: &mut Fuel,
    ) -> Result<Option<Switch>, Halt> {
        let Monitor::Costs(chooser) = &mut self.monitor else {
            return Ok(None);
        };
        let (start, at_start) = (self.start.take(), remaining.clone());
        let mut budget = chooser.cost_left() / self.loaded.engine().cost_of_fuel();
        if let LoadedEngine::Sparse(tiles) = &self.loaded {
            budget = budget.max(tiles.warm_up_fuel() as f64);
        }
        let mut stage = match &self.loaded {
            LoadedEngine::HashLife(hashlife) if chooser.waits_for_jump() => {
                hashlife.current_jump(remaining).0
            }
            _ => remaining.clone(),
        };
        let slice = self.loaded.advance_within(&mut stage, fuel, budget);
        *remaining -= &slice.generations;
        let cost = slice.fuel * self.loaded.engine().cost_of_fuel();
        let generations = approximate(&slice.generations);
        chooser.record(Work { cost, generations }, remaining.is_zero());
        if slice.outcome.is_ok()
            && (chooser.cost_left() > 0.0 && !stage.is_zero() || remaining.is_zero())
        {
            return Ok(None);
        }
        let left = approximate(remaining);
        let switch = match (self.loaded.tile_cost(), &mut self.loaded) {
            (Some(cost), tiles) => {
                // HashLife takes less memory than tiles, so it may go on where they cannot.
                let switches = chooser.should_try_hashlife(cost, left) || slice.outcome.is_err();
                let pattern = match start {
                    _ if !switches => None,
                    // Going back saves a copy, and the distance is more often a round number.
                    Some(start) if slice.outcome.is_ok() => {
                        *remaining = at_start;
                        Some(start)
                    }
                    _ => {
                        *remaining -= tiles
                            .advance_fully(&*remaining % chooser.alignment(), fuel)
                            .generations;
                        Some(tiles.engine().snapshot())
                    }
                };
                pattern.map(|pattern| (pattern, Layout::HashLife))
            }
            (None, LoadedEngine::HashLife(hashlife)) => {
                slice.outcome?;
                let population = approximate(&hashlife.population());
                let measured = (chooser.wants_measurement())
                    .then(|| measure_tiles(&hashlife.snapshot(), &self.rule, self.settings, fuel));
                let (generations, cost) = hashlife.current_jump(remaining);
                let jump = Work {
                    cost,
                    generations: approximate(&generations),
                };
                let stays =
                    chooser.should_keep_hashlife(population, measured.flatten(), jump, left);
                let pattern = (!stays).then(|| hashlife.snapshot());
                let pattern =
                    pattern.filter(|pattern| self.settings.tiles_can_hold(pattern, &self.rule));
                pattern.map(|pattern| (pattern, Layout::Sparse))
            }
            // The dense engine runs only bounded grids, which HashLife cannot.
            (None, _) => slice.outcome.map(|()| None)?,
        };
        let was_on_hashlife = matches!(self.loaded, LoadedEngine::HashLife(_));
        chooser.begin_interval(was_on_hashlife != switch.is_some());
        Ok(switch)
    }

    /// Advances to the next sample, skipping whole periods once a cycle is proved.
    fn sample(&mut self, remaining: &mut BigUint, fuel: &mut Fuel) -> Result<Option<Switch>, Halt> {
        let Monitor::Samples { cycle, fuel_left } = &mut self.monitor else {
            return Ok(None);
        };
        let mut most = cycle.due_in().unwrap_or(u64::MAX);
        if let Some(Cycle { period, movement }) = cycle.proved() {
            let (periods, rest) = remaining.div_rem(&(*period).into());
            if *movement == Point::default() {
                *remaining = rest;
            } else if rest.is_zero() {
                // The cells are moved last, because they may end beyond the engine's reach.
                let periods = BigInt::from(periods);
                let offset = Point::new(&movement.x * &periods, &movement.y * &periods);
                let moved = self.loaded.engine().snapshot().translated(&offset);
                let moved = moved.map_err(|_| Halt::TooFar)?;
                remaining.set_zero();
                return Ok(Some((moved, Layout::Sparse)));
            } else {
                most = rest.to_u64().unwrap_or(most);
            }
        }
        let mut stage = BigUint::from(remaining.to_u64().map_or(most, |left| left.min(most)));
        let slice = self.loaded.advance_within(&mut stage, fuel, *fuel_left);
        *remaining -= &slice.generations;
        cycle.add_generations(slice.generations.to_u64().unwrap_or(most));
        *fuel_left -= slice.fuel;
        slice.outcome?;
        if *fuel_left > 0.0 && cycle.due_in() != Some(0) {
            return Ok(None);
        }

        let pattern = self.loaded.engine().snapshot();
        cycle.sample(&pattern, &self.rule);
        *fuel_left = cycle.next_interval(SAMPLE_SPACING * chooser::copy_fuel(&pattern));
        let layout = match (
            &self.loaded,
            suits_dense(&pattern, &self.rule, self.settings),
        ) {
            (LoadedEngine::Sparse(_), true) => Layout::Dense,
            (LoadedEngine::Dense(_), false) => Layout::Sparse,
            _ => return Ok(None),
        };
        Ok(Some((pattern, layout)))
    }
}

/// Finds what tiles would cost, by running a copy of the cells for a few steps. The copy gets a small
/// part of the memory, since HashLife stays loaded.
fn measure_tiles(
    pattern: &Pattern,
    rule: &Rule,
    mut settings: Settings,
    fuel: &mut Fuel,
) -> Option<TileCost> {
    settings.memory_limit_bytes /= 16;
    if !settings.tiles_can_hold(pattern, rule) {
        return None;
    }
    let mut tiles = LoadedEngine::new(pattern, Layout::Sparse, rule, false, settings).ok()?;
    let generations = match tiles {
        LoadedEngine::Sparse(_) => Tiles::WARM_UP_GENERATIONS,
        _ => Bytes::WARM_UP_GENERATIONS,
    };
    tiles.advance_fully(generations.into(), fuel).outcome.ok()?;
    tiles.tile_cost()
}

/// Whether the rule's grid should run on the dense engine. It must fit in memory with a copy of its
/// cells.
fn suits_dense(pattern: &Pattern, rule: &Rule, settings: Settings) -> bool {
    let cells = Dense::computed_cells(rule.grid());
    let occupied = u64::from(pattern.leaves()) * 256;
    Stepper::can_run(rule)
        && rule.grid().is_finite()
        && cells <= SMALL_GRID_CELLS.max(occupied * MAX_SPARSENESS)
        && cells / 8 * (4 + 3 * rule.planes() as u64) <= settings.memory_limit_bytes as u64
}

/// Capped, so that the chooser's products stay finite.
fn approximate(number: &BigUint) -> f64 {
    number.to_f64().map_or(1e100, |number| number.min(1e100))
}

/// What an engine did in one call.
struct Slice {
    generations: BigUint,
    fuel: f64,
    outcome: Result<(), Halt>,
}

impl LoadedEngine {
    fn new(
        pattern: &Pattern,
        layout: Layout,
        rule: &Rule,
        is_odd: bool,
        settings: Settings,
    ) -> Result<Self, Halt> {
        // Each thread of these has a cache, or races the others, and so their fuel depends on timing.
        let varies = layout == Layout::HashLife
            || !Stepper::can_run(rule) && rule.larger_than_life().is_none();
        let pool = ThreadPool::new(match varies && settings.is_fuel_repeatable {
            true => NonZero::new(1),
            false => settings.threads,
        });
        let budget = settings.tile_budget_bytes();
        let (grid, stepper) = (rule.grid(), || Stepper::new(rule, is_odd));
        Ok(match layout {
            Layout::Sparse if !pattern.is_near() => return Err(Halt::TooFar),
            Layout::Sparse if !Stepper::can_run(rule) => {
                Self::Bytes(Bytes::new(pattern, rule, is_odd, budget, pool)?.into())
            }
            Layout::Sparse => {
                Self::Sparse(Tiles::new(pattern, stepper(), grid, budget, pool)?.into())
            }
            Layout::Dense => Self::Dense(Dense::new(pattern, stepper(), grid, pool)?.into()),
            Layout::HashLife => {
                let rule = LeafRule::new(rule, is_odd);
                Self::HashLife(
                    HashLife::new(pattern, rule, settings.memory_limit_bytes, pool)?.into(),
                )
            }
        })
    }

    /// What a generation costs at the moment, if the cells are in tiles that could move to HashLife.
    fn tile_cost(&mut self) -> Option<TileCost> {
        let cost_of_fuel = self.engine().cost_of_fuel();
        match self {
            Self::Sparse(tiles) => {
                let count = tiles.count();
                Some(TileCost {
                    per_generation: tiles.fuel_per_generation() * cost_of_fuel,
                    tiles: count.tiles as f64,
                    awake: tiles.awake() as f64,
                    novelty: tiles.take_novelty(),
                    population: count.cells as f64,
                })
            }
            Self::Bytes(bytes) => Some(TileCost {
                per_generation: bytes.fuel_per_generation() * cost_of_fuel,
                tiles: bytes.capacity() as f64 / BYTE_CELLS_PER_TILE,
                awake: bytes.fuel_per_generation() / BYTE_FUEL_PER_TILE,
                novelty: 1.0,
                population: approximate(&bytes.population()),
            }),
            Self::Dense(_) | Self::HashLife(_) => None,
        }
    }

    fn engine(&mut self) -> &mut dyn Engine {
        match self {
            Self::Sparse(tiles) => tiles.as_mut(),
            Self::Dense(dense) => dense.as_mut(),
            Self::Bytes(bytes) => bytes.as_mut(),
            Self::HashLife(hashlife) => hashlife.as_mut(),
        }
    }

    /// Advances by all of `generations`, even if that overdraws the fuel.
    fn advance_fully(&mut self, mut generations: BigUint, fuel: &mut Fuel) -> Slice {
        let slice = self.advance_within(&mut generations, &mut Fuel(i64::MAX), f64::MAX);
        fuel.burn(slice.fuel as i64);
        slice
    }

    /// Advances, burning at most `budget` of the fuel.
    fn advance_within(&mut self, remaining: &mut BigUint, fuel: &mut Fuel, budget: f64) -> Slice {
        let (before, share) = (remaining.clone(), fuel.0.min(budget.max(1.0) as i64));
        let mut left = Fuel(share);
        let outcome = self.engine().advance(remaining, &mut left);
        let burnt = share.saturating_sub(left.0);
        fuel.burn(burnt);
        Slice {
            generations: before - &*remaining,
            fuel: burnt as f64,
            outcome,
        }
    }
}
