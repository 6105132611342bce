//! Running whichever engine suits the cells, and moving them to another when that changes.
//!
//! On the plane the [`Chooser`] picks between tiles and HashLife. Where HashLife is ruled out, the
//! cells are sampled now and then instead: to look for a cycle, and to pick the dense or the
//! sparse layout.

use std::num::NonZero;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::chooser::{self, Chooser, TileCost, Turn};
use super::cycle::CycleFinder;
use crate::engine::{Crew, Dense, Engine, EngineKind, Fuel, Halt, HashLife, Stepper, Tiles};
use crate::pattern::Pattern;
use crate::rule::{Grid, Rule};

/// A grid of up to this many cells costs less whole than a few tiles at its edge do.
const SMALL_GRID_CELLS: u64 = 1 << 18;
/// A grid is run whole if at least one part in this many has cells in it.
const DENSE_SHARE: u64 = 32;
/// The work between two samples, as a multiple of a sample's cost.
const SAMPLE_SPACING: f64 = 64.0;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub engine: Option<EngineKind>,
    pub memory_limit_bytes: usize,
    pub threads: Option<NonZero<usize>>,
}

impl Settings {
    /// A copy of the cells takes a little more than the tiles do, and must fit beside them.
    fn tile_budget_bytes(self) -> usize {
        self.memory_limit_bytes / 20 * 9
    }

    fn tiles_can_hold(self, pattern: &Pattern, rule: &Rule) -> bool {
        pattern.is_near()
            && (pattern.leaves() as usize)
                < self.tile_budget_bytes() / Tiles::tile_bytes(rule.planes())
    }

    fn is_free(self, rule: &Rule) -> bool {
        self.engine.is_none() && rule.grid() == Grid::UNBOUNDED
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Sparse,
    Dense,
    Tree,
}

enum Loaded {
    Sparse(Box<Tiles>),
    Dense(Box<Dense>),
    Tree(Box<HashLife>),
}

enum Watch {
    Rivals(Chooser),
    Samples { cycle: CycleFinder, fuel_left: f64 },
    Nothing,
}

/// Where a universe's cells are. An engine is loaded only when it is needed, so a series of edits
/// costs no more than the edits.
pub(super) enum Cells {
    Resting(Pattern),
    Running(Box<Runner>),
}

/// A loaded engine, and what decides when to replace it by another.
pub(super) struct Runner {
    loaded: Loaded,
    watch: Watch,
    rule: Rule,
    settings: Settings,
}

/// The cells in their new state, and whether they can go on.
type Next = (Cells, Result<(), Halt>);

pub(super) fn first_engine(pattern: &Pattern, rule: &Rule, settings: Settings) -> EngineKind {
    let needs_tree = || !settings.tiles_can_hold(pattern, rule) || chooser::is_regular(pattern);
    match settings.engine {
        Some(engine) => engine,
        None if settings.is_free(rule) && needs_tree() => EngineKind::HashLife,
        None => EngineKind::Tiles,
    }
}

impl Runner {
    pub fn start(pattern: Pattern, rule: &Rule, settings: Settings, is_odd: bool) -> Next {
        let layout = match first_engine(&pattern, rule, settings) {
            EngineKind::HashLife => Layout::Tree,
            EngineKind::Tiles if is_well_filled(&pattern, rule, settings) => Layout::Dense,
            EngineKind::Tiles => Layout::Sparse,
        };
        let watch = match layout {
            _ if settings.is_free(rule) => Watch::Rivals(Chooser::new(
                &pattern,
                approximate(&pattern.population()),
                layout == Layout::Tree,
            )),
            Layout::Tree => Watch::Nothing,
            _ => Watch::Samples {
                cycle: CycleFinder::default(),
                fuel_left: SAMPLE_SPACING * chooser::copy_fuel(&pattern),
            },
        };
        Self::load(
            pattern,
            layout,
            Stepper::new(rule, is_odd),
            watch,
            rule.clone(),
            settings,
        )
    }

    fn load(
        pattern: Pattern,
        layout: Layout,
        stepper: Stepper,
        watch: Watch,
        rule: Rule,
        settings: Settings,
    ) -> Next {
        match Loaded::new(&pattern, layout, stepper, rule.grid(), settings) {
            Ok(loaded) => Box::new(Self {
                loaded,
                watch,
                rule,
                settings,
            })
            .go_on(Ok(())),
            Err(halt) => (Cells::Resting(pattern), Err(halt)),
        }
    }

    fn go_on(self: Box<Self>, outcome: Result<(), Halt>) -> Next {
        (Cells::Running(self), outcome)
    }

    /// Moves `pattern`, the current cells, to another layout. The old one is freed first.
    fn reload(mut self, pattern: Pattern, layout: Layout) -> Next {
        let stepper = self.engine().stepper().clone();
        drop(self.loaded);
        Self::load(
            pattern,
            layout,
            stepper,
            self.watch,
            self.rule,
            self.settings,
        )
    }

    pub fn kind(&self) -> EngineKind {
        match self.loaded {
            Loaded::Sparse(_) | Loaded::Dense(_) => EngineKind::Tiles,
            Loaded::Tree(_) => EngineKind::HashLife,
        }
    }

    pub fn engine(&mut self) -> &mut dyn Engine {
        self.loaded.engine()
    }

    /// Advances as far as the next decision, and takes it.
    pub fn advance(mut self: Box<Self>, remaining: &mut BigUint, fuel: &mut Fuel) -> Next {
        let decided = match self.watch {
            Watch::Rivals(_) => self.race(remaining, fuel),
            Watch::Samples { .. } => self.sample(remaining, fuel),
            Watch::Nothing => self.engine().advance(remaining, fuel).map(|()| None),
        };
        match decided {
            Ok(Some((pattern, layout))) => self.reload(pattern, layout),
            Ok(None) => self.go_on(Ok(())),
            Err(halt) => self.go_on(Err(halt)),
        }
    }

    fn race(
        &mut self,
        remaining: &mut BigUint,
        fuel: &mut Fuel,
    ) -> Result<Option<(Pattern, Layout)>, Halt> {
        let Watch::Rivals(chooser) = &mut self.watch else {
            return Ok(None);
        };
        let lap = self.loaded.lap(remaining, fuel, chooser.fuel_left());
        let (fuel, generations) = (lap.fuel, approximate(&lap.generations));
        chooser.note(Turn { fuel, generations }, remaining.is_zero());
        if lap.outcome.is_ok() && (chooser.fuel_left() > 0.0 || remaining.is_zero()) {
            return Ok(None);
        }
        let remaining = approximate(remaining);
        let switch = match &mut self.loaded {
            Loaded::Sparse(tiles) => {
                let count = tiles.count();
                let cost = TileCost {
                    fuel_per_generation: tiles.fuel_per_generation(),
                    tiles: count.tiles as f64,
                    population: count.cells as f64,
                };
                // A tree takes less memory than tiles, so it may go on where they cannot.
                let leaves = chooser.tiles_ran(cost, remaining) || lap.outcome.is_err();
                leaves.then(|| (tiles.snapshot(), Layout::Tree))
            }
            tree => {
                lap.outcome?;
                let population = approximate(&tree.engine().population());
                let pattern =
                    (!chooser.tree_ran(population, remaining)).then(|| tree.engine().snapshot());
                let pattern =
                    pattern.filter(|pattern| self.settings.tiles_can_hold(pattern, &self.rule));
                pattern.map(|pattern| (pattern, Layout::Sparse))
            }
        };
        let was_on_tree = matches!(self.loaded, Loaded::Tree(_));
        chooser.begin_turn(was_on_tree != switch.is_some());
        Ok(switch)
    }

    fn sample(
        &mut self,
        remaining: &mut BigUint,
        fuel: &mut Fuel,
    ) -> Result<Option<(Pattern, Layout)>, Halt> {
        let Watch::Samples { cycle, fuel_left } = &mut self.watch else {
            return Ok(None);
        };
        if let Some(period) = cycle.period() {
            *remaining %= period;
        }
        let most = cycle.due_in().unwrap_or(u64::MAX);
        let mut stage = BigUint::from(remaining.to_u64().map_or(most, |left| left.min(most)));
        let lap = self.loaded.lap(&mut stage, fuel, *fuel_left);
        *remaining -= &lap.generations;
        cycle.pass(lap.generations.to_u64().unwrap_or(most));
        *fuel_left -= lap.fuel;
        lap.outcome?;
        if *fuel_left > 0.0 && cycle.due_in() != Some(0) {
            return Ok(None);
        }

        let pattern = self.loaded.engine().snapshot();
        cycle.sample(&pattern);
        *fuel_left = cycle.next_interval(SAMPLE_SPACING * chooser::copy_fuel(&pattern));
        let layout = match (
            &self.loaded,
            is_well_filled(&pattern, &self.rule, self.settings),
        ) {
            (Loaded::Sparse(_), true) => Layout::Dense,
            (Loaded::Dense(_), false) => Layout::Sparse,
            _ => return Ok(None),
        };
        Ok(Some((pattern, layout)))
    }
}

/// Whether the rule's grid is better run whole. It must fit in memory with a copy of its cells.
fn is_well_filled(pattern: &Pattern, rule: &Rule, settings: Settings) -> bool {
    let cells = Dense::computed_cells(rule.grid());
    let occupied = u64::from(pattern.leaves()) * 256;
    rule.grid().is_finite()
        && cells <= SMALL_GRID_CELLS.max(occupied * DENSE_SHARE)
        && cells / 8 * (4 + 3 * rule.planes() as u64) <= settings.memory_limit_bytes as u64
}

/// Capped, so that the chooser's products stay finite.
fn approximate(number: &BigUint) -> f64 {
    number.to_f64().map_or(1e100, |number| number.min(1e100))
}

/// What an engine did between two decisions.
struct Lap {
    generations: BigUint,
    fuel: f64,
    outcome: Result<(), Halt>,
}

impl Loaded {
    fn new(
        pattern: &Pattern,
        layout: Layout,
        stepper: Stepper,
        grid: Grid,
        settings: Settings,
    ) -> Result<Self, Halt> {
        let crew = Crew::new(settings.threads);
        Ok(match layout {
            Layout::Sparse if !pattern.is_near() => return Err(Halt::TooFar),
            Layout::Sparse => Self::Sparse(
                Tiles::new(pattern, stepper, grid, settings.tile_budget_bytes(), crew)?.into(),
            ),
            Layout::Dense => Self::Dense(Dense::new(pattern, stepper, grid, crew)?.into()),
            Layout::Tree => {
                Self::Tree(HashLife::new(pattern, stepper, settings.memory_limit_bytes)?.into())
            }
        })
    }

    fn engine(&mut self) -> &mut dyn Engine {
        match self {
            Self::Sparse(tiles) => tiles.as_mut(),
            Self::Dense(dense) => dense.as_mut(),
            Self::Tree(hashlife) => hashlife.as_mut(),
        }
    }

    /// Advances on no more than `allowance` of the fuel.
    fn lap(&mut self, remaining: &mut BigUint, fuel: &mut Fuel, allowance: f64) -> Lap {
        let (before, share) = (remaining.clone(), fuel.0.min(allowance.max(1.0) as i64));
        let mut left = Fuel(share);
        let outcome = self.engine().advance(remaining, &mut left);
        let burnt = share.saturating_sub(left.0);
        fuel.burn(burnt);
        Lap {
            generations: before - &*remaining,
            fuel: burnt as f64,
            outcome,
        }
    }
}
