//! A cache of the periodic shapes that soups leave.
//!
//! Nearly all ash is the same few dozen shapes, so [`Cycle::find`] is seldom needed. Most others are
//! constellations of those, and get their objects from their parts. A run on the tile engine rules
//! out the shapes that do not repeat at all.
//!
//! An answer never depends on what is in the cache, or tallies would depend on the order of soups.

use std::sync::Arc;

use hashbrown::HashMap;

use crate::analysis::Object;
use crate::analysis::ash::{PeriodicCluster, PeriodicShape};
use crate::analysis::cell_list::{Cell, Cycle, ListRule, shape_of};
use crate::engine::{Fuel, SoupEngine};
use crate::meter::{self, Meter};
use crate::rule::Rule;

/// The most cells that a cluster may have in any of its phases.
const MAX_CELLS: usize = 4096;
const MAX_TILES: usize = 4096;
/// Most shapes that are not in the cache are constellations that repeat within this period.
const COMMON_PERIOD: usize = 4;
/// When the cache has grown to about this size, the shapes that are not in use are evicted.
const CACHE_BYTES: usize = 16 << 20;
/// About the size of an entry: a fixed part, and a part for each cell of each phase.
const ENTRY_BYTES: usize = 512;
const CELL_BYTES: usize = 96;

pub(super) struct ShapeCache {
    list_rule: Arc<ListRule>,
    /// The keys are [shapes](shape_of) at an even generation.
    shapes: HashMap<Vec<Cell>, Entry>,
    bytes: usize,
    /// The shape that is being looked up.
    key: Vec<Cell>,
    /// Runs a shape that is not in the cache.
    engine: SoupEngine,
}

struct Entry {
    shape: Arc<PeriodicShape>,
    /// Whether it has been looked up since it was added, or since the last eviction.
    is_in_use: bool,
}

impl Entry {
    fn bytes(&self) -> usize {
        ENTRY_BYTES + CELL_BYTES * self.shape.cycle.total_cells()
    }
}

impl ShapeCache {
    pub fn new(rule: &Rule) -> Self {
        Self {
            list_rule: ListRule::new(rule).into(),
            shapes: HashMap::new(),
            bytes: 0,
            key: Vec::new(),
            engine: SoupEngine::new(rule, MAX_TILES, 1),
        }
    }

    /// Some cells of an even generation, in reading order, as a periodic cluster. `None` unless
    /// alone they have their shape again within `max_period` generations.
    pub fn periodic(
        &mut self,
        cells: &[Cell],
        max_period: usize,
        fuel: &mut Fuel,
    ) -> Option<PeriodicCluster> {
        let origin = cells.first()?.position();
        self.key.clear();
        self.key.extend(shape_of(cells));
        match self.shapes.get_mut(&self.key) {
            Some(entry) if entry.shape.cycle.period() > max_period => None,
            Some(entry) => {
                entry.is_in_use = true;
                Some(PeriodicCluster::new(&entry.shape, origin))
            }
            None => Some(PeriodicCluster::new(
                &self.insert(max_period, fuel)?,
                origin,
            )),
        }
    }

    /// The objects of a cluster that this cache has returned.
    pub fn objects<'a>(&self, cluster: &'a PeriodicCluster) -> &'a [Object] {
        meter::finish(async |meter| cluster.shape.objects(&self.list_rule, meter).await)
    }

    /// Adds `key` to the cache, if it is periodic.
    #[cold]
    fn insert(&mut self, max_period: usize, fuel: &mut Fuel) -> Option<Arc<PeriodicShape>> {
        if self.key.len() > MAX_CELLS {
            return None;
        }
        // Looking up its parts or phases replaces `self.key`.
        let (key, list_rule) = (self.key.clone(), self.list_rule.clone());
        let find = |max_period: usize, fuel: &mut Fuel| {
            metered(fuel, async |meter| {
                Cycle::find(key.clone(), false, max_period, &list_rule, meter).await
            })
        };
        let cycle = match find(max_period.min(COMMON_PERIOD), fuel) {
            None if self.may_repeat(max_period, fuel) => find(max_period, fuel),
            found => found,
        };
        let is_small = |cycle: &Cycle| cycle.phases.iter().all(|cells| cells.len() <= MAX_CELLS);
        let shape = PeriodicShape::new(cycle.filter(is_small)?);
        // The shape remembers its objects. They are found here, where the fuel is counted.
        let mut look_up_fuel = Fuel(0);
        metered(fuel, async |meter| {
            let period = shape.cycle.period();
            let look_up = |cells: &[Cell]| self.periodic(cells, period, &mut look_up_fuel);
            (shape.find_objects_with(look_up, &list_rule, meter)).await;
        });
        fuel.burn(-look_up_fuel.0);
        if self.bytes > CACHE_BYTES {
            (self.shapes).retain(|_, entry| std::mem::take(&mut entry.is_in_use));
            self.bytes = self.shapes.values().map(Entry::bytes).sum();
        }
        let entry = Entry {
            shape: shape.clone(),
            is_in_use: false,
        };
        self.bytes += entry.bytes();
        self.shapes.insert(key, entry);
        Some(shape)
    }

    /// Whether the population and the variance of `key` come back within `max_period` generations,
    /// as those of a periodic shape must.
    fn may_repeat(&mut self, max_period: usize, fuel: &mut Fuel) -> bool {
        let (engine, cells) = (&mut self.engine, &self.key);
        engine.clear();
        let add = |cell: &Cell| engine.add_cell(cell.x, cell.y, cell.state);
        if cells.iter().try_for_each(add).is_err() {
            return false;
        }
        let first_variance = variance(engine);
        for _ in 0..max_period {
            let population = engine.advance(1, fuel).map_or(0, |()| engine.count());
            if !(1..=MAX_CELLS).contains(&population) {
                return false;
            }
            if population == cells.len() {
                fuel.burn(population);
                if variance(engine) == first_variance {
                    return true;
                }
            }
        }
        false
    }
}

/// Runs `work` to its end, and burns the fuel that it took.
fn metered<T>(fuel: &mut Fuel, work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let (result, cost) = meter::finish(async |meter| (work(meter).await, meter.burnt()));
    fuel.burn(cost);
    result
}

/// The variance of the cells' positions, times the square of their number. It is the same wherever
/// a shape lies, and seldom the same for two shapes.
fn variance(engine: &SoupEngine) -> i128 {
    let (mut count, mut sum_x, mut sum_y, mut squares) = (0i64, 0, 0, 0);
    engine.for_each_cell(|x, y, _| {
        (count, sum_x, sum_y) = (count + 1, sum_x + x, sum_y + y);
        squares += x * x + y * y;
    });
    let [count, sum_x, sum_y, squares] = [count, sum_x, sum_y, squares].map(i128::from);
    count * squares - sum_x * sum_x - sum_y * sum_y
}
