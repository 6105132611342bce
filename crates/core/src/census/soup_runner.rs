//! Running one pattern until it is proved to have settled, or is given up.
//!
//! The limits count only what the pattern itself does. So its fate is the same on every machine,
//! after any other patterns, and however the fuel is sliced.

use super::clustering::Ash;
use super::escaped_ships::Fleet;
use super::proof_schedule::{Effort, INTERVAL, Watch};
use crate::engine::{Dish, Fuel, OutOfMemory};
use crate::rule::Rule;

/// Far beyond the life of any 16×16 soup that is known to settle in Conway's Life.
const MAX_GENERATIONS: u32 = 120_000;
const MAX_FUEL: i64 = 1 << 22;
/// About 6 MB.
const MAX_TILES: usize = 1 << 14;
/// No proof is tried for more cells than this.
const MAX_POPULATION: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Settled,
    GivenUp,
}

pub(super) struct Culture {
    dish: Dish,
    fleet: Fleet,
    watch: Watch,
    ash: Ash,
    /// What is left for the pattern's own generations. The cost of a proof depends on the cache, so
    /// it is not counted here.
    allowance: Fuel,
}

impl Culture {
    pub fn new(rule: &Rule) -> Self {
        Self {
            dish: Dish::new(rule, MAX_TILES),
            fleet: Fleet::default(),
            watch: Watch::default(),
            ash: Ash::new(rule),
            allowance: Fuel(MAX_FUEL),
        }
    }

    /// Returns the empty dish, for the next pattern's cells.
    pub fn restart(&mut self) -> &mut Dish {
        self.fleet.clear();
        self.watch.restart();
        self.allowance = Fuel(MAX_FUEL);
        self.dish.clear();
        &mut self.dish
    }

    /// Runs on until the fate is known, or the fuel runs out.
    pub fn grow(&mut self, fuel: &mut Fuel) -> Option<Fate> {
        while fuel.remains() {
            if let Some(fate) = self.pass_interval(fuel).unwrap_or(Some(Fate::GivenUp)) {
                return Some(fate);
            }
        }
        None
    }

    /// The apgcode of every object of a pattern that has settled.
    pub fn apgcodes(&self) -> impl Iterator<Item = &str> {
        self.ash.apgcodes()
    }

    fn pass_interval(&mut self, fuel: &mut Fuel) -> Result<Option<Fate>, OutOfMemory> {
        let before = self.allowance.0;
        let outcome = self.dish.advance(INTERVAL, &mut self.allowance);
        fuel.burn(before - self.allowance.0);
        outcome?;
        self.fleet.advance();
        self.ash.orbits.make_room();

        let population = self.dish.count() + self.fleet.population();
        let hint = self.watch.look(population, self.dish.is_asleep());
        let is_last = self.watch.generation() >= MAX_GENERATIONS || !self.allowance.remains();
        if let Some(effort) = is_last.then_some(Effort::Thorough).or(hint)
            && population <= MAX_POPULATION
            && (self.ash).prove(&self.dish, self.fleet.cells(), effort, fuel)
        {
            return Ok(Some(Fate::Settled));
        }
        if is_last {
            return Ok(Some(Fate::GivenUp));
        }
        let cost = (self.fleet).exchange(&mut self.dish, &mut self.ash.orbits, fuel)?;
        self.allowance.burn(cost);
        fuel.burn(cost);
        Ok(None)
    }
}
