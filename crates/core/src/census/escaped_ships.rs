//! The spaceships that have left a soup, which are moved by arithmetic instead of being computed.
//!
//! Escaping gliders would take a third of the work. So a ship that is far from everything is taken
//! out of the engine for as long as it is *safe*: the time that any cell in the engine, spreading at
//! one cell a generation, would need to come near it. When that time is up it is worked out again,
//! and if too little is left the ship goes back into the engine. A ship is taken out only if it never
//! meets another that has been. Times are counted in intervals of [`INTERVAL`] generations.
//!
//! The invariant: the engine's cells and these ships together are exactly what the engine alone
//! would have held.

use super::proof_schedule::INTERVAL;
use super::shape_cache::ShapeCache;
use crate::analysis::ash::{INTERACTION_DISTANCE, MovingBox, PeriodicCluster};
use crate::analysis::cell_list::{Bounds, Cell};
use crate::engine::{Fuel, OutOfMemory, SoupEngine, SoupTile};

/// Larger ships are too rare to matter.
const MAX_SHIP_CELLS: u32 = 13;
/// Keeps the work of an interval small, whatever a gun sends out.
const MAX_SHIPS: usize = 256;
/// How many tiles a ship is compared with for one unit of fuel.
const TILES_PER_FUEL: usize = 8;

#[derive(Default)]
pub(super) struct EscapedShips {
    ships: Vec<Ship>,
    population: usize,
    /// How many times a ship was compared with a tile since the cost was last reported.
    tiles_compared: usize,
    // Buffers that are kept to save allocations.
    isolated_tiles: Vec<SoupTile>,
    candidate: Vec<Cell>,
}

struct Ship {
    /// The ship as it was taken out, `age` generations ago.
    cluster: PeriodicCluster,
    age: i64,
    /// Holds it from the present generation on. Its period is one interval.
    moving_box: MovingBox,
    safe_intervals: u32,
}

impl EscapedShips {
    pub fn clear(&mut self) {
        self.ships.clear();
        (self.population, self.tiles_compared) = (0, 0);
    }

    pub fn population(&self) -> usize {
        self.population
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.ships.iter().flat_map(Ship::cells)
    }

    /// The ships as they are now. An interval is a whole number of their periods.
    pub fn clusters(&self) -> impl Iterator<Item = PeriodicCluster> {
        self.ships.iter().filter_map(|ship| {
            let first = ship.cells().next()?;
            Some(PeriodicCluster::new(&ship.cluster.shape, first.position()))
        })
    }

    /// Moves on by one interval.
    pub fn advance(&mut self) {
        for ship in &mut self.ships {
            ship.age += i64::from(INTERVAL);
            ship.moving_box = ship.moving_box.moved(ship.moving_box.displacement);
            ship.safe_intervals -= 1;
        }
    }

    /// Takes ships out of the engine, and puts back those that are not safe for the next interval.
    /// Call it after [`SoupEngine::count`].
    ///
    /// Burns the fuel for shapes that are not cached. Returns the fuel for comparing tiles, which
    /// does not depend on the cache, and so may count towards giving the soup up.
    pub fn take_out_and_put_back(
        &mut self,
        engine: &mut SoupEngine,
        shapes: &mut ShapeCache,
        fuel: &mut Fuel,
    ) -> Result<usize, OutOfMemory> {
        engine.isolated_tiles(MAX_SHIP_CELLS, &mut self.isolated_tiles);
        while let Some(tile) = self.isolated_tiles.pop() {
            if let Some(ship) = self.escaping_ship(engine, tile, shapes, fuel) {
                engine.clear_tile(tile);
                self.population += ship.cluster.population();
                self.ships.push(ship);
            }
        }
        while self.ships.iter().any(Ship::needs_recheck) {
            self.recheck_safety(engine)?;
        }
        Ok(std::mem::take(&mut self.tiles_compared) / TILES_PER_FUEL)
    }

    /// Gives each ship whose safe time is up a new one, or else puts it back into the engine.
    fn recheck_safety(&mut self, engine: &mut SoupEngine) -> Result<(), OutOfMemory> {
        for ship in self.ships.iter_mut().filter(|ship| ship.needs_recheck()) {
            let (intervals, tiles) = safe_intervals(&ship.moving_box, engine, None);
            ship.safe_intervals = intervals;
            self.tiles_compared += tiles;
        }
        let before = self.population;
        for ship in self.ships.extract_if(.., |ship| ship.needs_recheck()) {
            self.population -= ship.cluster.population();
            (ship.cells()).try_for_each(|cell| engine.add_cell(cell.x, cell.y, cell.state))?;
        }
        if self.population < before {
            // The other ships' safe times did not allow for these cells. Counting refreshes the
            // engine's list of occupied tiles, from which they are worked out again.
            engine.count();
            for ship in &mut self.ships {
                ship.safe_intervals = 0;
            }
        }
        Ok(())
    }

    /// The cells of `tile`, if they are a ship that can be taken out.
    fn escaping_ship(
        &mut self,
        engine: &SoupEngine,
        tile: SoupTile,
        shapes: &mut ShapeCache,
        fuel: &mut Fuel,
    ) -> Option<Ship> {
        if self.ships.len() == MAX_SHIPS {
            return None;
        }
        self.candidate.clear();
        engine.for_each_cell_in(tile, |x, y, state| {
            self.candidate.push(Cell { x, y, state })
        });
        let cluster = shapes.periodic(&self.candidate, INTERVAL as usize, fuel)?;
        let moving_box = box_with_interval_period(&cluster)?;
        let (safe_intervals, tiles) = safe_intervals(&moving_box, engine, Some(tile));
        self.tiles_compared += tiles;
        let meets =
            |other: &Ship| (moving_box.times_near(&other.moving_box, 0..=i64::MAX)).is_some();
        (safe_intervals > 0 && !self.ships.iter().any(meets)).then_some(Ship {
            cluster,
            age: 0,
            moving_box,
            safe_intervals,
        })
    }
}

impl Ship {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cluster.cells_after(self.age)
    }

    /// Whether its safe time is up.
    fn needs_recheck(&self) -> bool {
        self.safe_intervals == 0
    }
}

/// A box for a cluster that moves, and has its shape again after each interval.
///
/// It holds the envelope at both ends of a period, and so is wider than the cluster's own box. A
/// narrower one would change the fuel that a soup takes, and with it which soups are given up.
fn box_with_interval_period(cluster: &PeriodicCluster) -> Option<MovingBox> {
    let (interval, period) = (i64::from(INTERVAL), cluster.moving_box.period);
    if !cluster.moving_box.is_moving() || interval % period != 0 {
        return None;
    }
    let (periods, (dx, dy)) = (interval / period, cluster.moving_box.displacement);
    let envelope = cluster.shape.envelope().iter();
    let bounds = Bounds::around(envelope.flat_map(|&(x, y)| [(x, y), (x - dx, y - dy)]));
    Some(MovingBox {
        bounds: bounds.moved(cluster.origin),
        displacement: (periods * dx, periods * dy),
        period: interval,
    })
}

/// The whole intervals for which nothing that grows from the engine's tiles can come near a ship, and
/// the number of those tiles. The ship's `own` is left out.
fn safe_intervals(ship: &MovingBox, engine: &SoupEngine, own: Option<SoupTile>) -> (u32, usize) {
    /// Times are counted in these fractions of an interval, rounded down.
    const TICKS_PER_INTERVAL: i32 = 1 << 24;
    let (light_speed, clearance) = (INTERVAL as i32, INTERACTION_DISTANCE + 1);
    // The time that it takes to close a gap by one cell, from lower coordinates and from higher.
    let time_per_cell = <[i64; 2]>::from(ship.displacement).map(|speed| {
        [-speed, speed]
            .map(|speed| i64::from(TICKS_PER_INTERVAL / (light_speed + speed as i32).max(1)))
    });
    let on_axis = |axis: usize, start: i64| {
        let gap_below = ship.bounds.min[axis] - (start + SoupEngine::TILE_SIDE - 1);
        let gap_above = start - ship.bounds.max[axis];
        let from_below = (gap_below - clearance) * time_per_cell[axis][0];
        from_below.max((gap_above - clearance) * time_per_cell[axis][1])
    };
    let (soonest, tiles) = engine.least_of_corners(own, |x, y| on_axis(0, x).max(on_axis(1, y)));
    let intervals = soonest / i64::from(TICKS_PER_INTERVAL);
    (intervals.clamp(0, u32::MAX.into()) as u32, tiles)
}
