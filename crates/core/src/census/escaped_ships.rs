//! The spaceships that have left a soup, moved by arithmetic instead of being computed.
//!
//! Escaping gliders would take a third of the work. So a ship that is far from everything is taken out
//! of the dish, on a *lease*: the time that any cell of the dish, spreading at one cell a
//! generation, would need to come near it. When the lease ends it is worked out again, and if too
//! little is left the ship goes back into the dish. No two ships of the fleet can ever meet.
//!
//! The invariant: the dish and the fleet together are exactly what the dish alone would have been.

use super::cell::{Bounds, Cell, INFLUENCE};
use super::proof_schedule::INTERVAL;
use super::shape_cache::Orbits;
use crate::engine::{Fuel, OutOfMemory, SoupEngine, SoupTile};

/// Larger ships are too rare to matter.
const MAX_SHIP_CELLS: u32 = 13;
/// Keeps the work of an interval small, whatever a gun sends out.
const MAX_SHIPS: usize = 256;
const TILES_PER_FUEL: usize = 8;

#[derive(Default)]
pub(super) struct EscapedShips {
    ships: Vec<Ship>,
    population: usize,
    tiles: Vec<SoupTile>,
    candidate: Vec<Cell>,
    occupied: Vec<(i64, i64)>,
    tiles_compared: usize,
}

struct Ship {
    /// Where it was taken out.
    cells: Box<[Cell]>,
    travelled: Cell,
    /// How far it moves in an interval, after which it has the same shape.
    stride: Cell,
    /// Holds it in every generation, if it glides along with it.
    bounds: Bounds,
    /// In intervals.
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

    /// Moves on by one interval.
    pub fn advance(&mut self) {
        for ship in &mut self.ships {
            ship.travelled = ship.travelled + ship.stride;
            ship.bounds = ship.bounds.moved(ship.stride);
            ship.safe_intervals -= 1;
        }
    }

    /// Takes ships out of a dish that has just been counted, and puts back those that are not sure
    /// to be left alone for the next interval.
    ///
    /// Burns the fuel for new orbits, and returns the rest of its cost, which no cache affects.
    pub fn exchange(
        &mut self,
        engine: &mut SoupEngine,
        orbits: &mut Orbits,
        fuel: &mut Fuel,
    ) -> Result<usize, OutOfMemory> {
        engine.isolated_tiles(MAX_SHIP_CELLS, &mut self.tiles);
        while let Some(tile) = self.tiles.pop() {
            if let Some(ship) = self.escaping_ship(engine, tile, orbits, fuel) {
                engine.clear_tile(tile);
                self.population += ship.cells.len();
                self.ships.push(ship);
            }
        }
        while self.ships.iter().any(|ship| ship.safe_intervals == 0) {
            self.recheck_safety(engine)?;
        }
        Ok(std::mem::take(&mut self.tiles_compared) / TILES_PER_FUEL)
    }

    fn recheck_safety(&mut self, engine: &mut SoupEngine) -> Result<(), OutOfMemory> {
        engine.occupied_tiles(None, &mut self.occupied);
        for ship in self
            .ships
            .iter_mut()
            .filter(|ship| ship.safe_intervals == 0)
        {
            ship.safe_intervals = safe_intervals(&ship.bounds, ship.stride, &self.occupied);
            self.tiles_compared += self.occupied.len();
        }
        let before = self.population;
        for ship in self.ships.extract_if(.., |ship| ship.safe_intervals == 0) {
            self.population -= ship.cells.len();
            (ship.cells())
                .try_for_each(|cell| engine.add_cell(cell.x().into(), cell.y().into()))?;
        }
        if self.population < before {
            // The other leases did not reckon with these cells.
            engine.count();
            self.ships
                .iter_mut()
                .for_each(|ship| ship.safe_intervals = 0);
        }
        Ok(())
    }

    /// The cells of `tile`, if they are a ship that can be taken out.
    fn escaping_ship(
        &mut self,
        engine: &SoupEngine,
        tile: SoupTile,
        orbits: &mut Orbits,
        fuel: &mut Fuel,
    ) -> Option<Ship> {
        if self.ships.len() == MAX_SHIPS {
            return None;
        }
        let cells = &mut self.candidate;
        cells.clear();
        engine.for_each_cell_in(tile, |x, y| cells.push(Cell::new(x as i32, y as i32)));
        let id = orbits.find(cells, INTERVAL, fuel)?;
        let orbit = orbits.get(id);
        if orbit.shift == Cell::ORIGIN || !INTERVAL.is_multiple_of(orbit.period) {
            return None;
        }
        let periods = (INTERVAL / orbit.period) as i32;
        let stride = Cell::new(orbit.shift.x() * periods, orbit.shift.y() * periods);
        let bounds = orbit.bounds.moved(cells[0]);
        engine.occupied_tiles(Some(tile), &mut self.occupied);
        let safe_intervals = safe_intervals(&bounds, stride, &self.occupied);
        self.tiles_compared += self.occupied.len();
        let meets = |other: &Ship| {
            let velocity = stride - other.stride;
            bounds.ever_meets([velocity.x(), velocity.y()], &other.bounds)
        };
        (safe_intervals > 0 && !self.ships.iter().any(meets)).then(|| Ship {
            cells: cells[..].into(),
            travelled: Cell::ORIGIN,
            stride,
            bounds,
            safe_intervals,
        })
    }
}

impl Ship {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&cell| cell + self.travelled)
    }
}

/// The whole intervals for which nothing that grows from `tiles` can come near a gliding box.
fn safe_intervals(bounds: &Bounds, stride: Cell, tiles: &[(i64, i64)]) -> u32 {
    /// Times are fractions with this denominator, rounded down.
    const ONE: i32 = 1 << 24;
    let (light, clearance) = (INTERVAL as i32, i64::from(INFLUENCE + 1));
    // The time that it takes to close a gap by one cell, from behind and from ahead.
    let slowness = |speed: i32| [ONE / (light - speed).max(1), ONE / (light + speed).max(1)];
    let slowness = [slowness(stride.x()), slowness(stride.y())];
    let on_axis = |axis: usize, start: i64| {
        let behind = i64::from(bounds.least[axis]) - (start + SoupEngine::TILE_SIDE - 1);
        let ahead = start - i64::from(bounds.most[axis]);
        let from_behind = (behind - clearance) * i64::from(slowness[axis][0]);
        from_behind.max((ahead - clearance) * i64::from(slowness[axis][1]))
    };
    let arrivals = tiles.iter().map(|&(x, y)| on_axis(0, x).max(on_axis(1, y)));
    let soonest = arrivals.fold(i64::MAX, i64::min) / i64::from(ONE);
    soonest.clamp(0, u32::MAX.into()) as u32
}
