//! Runs one soup until it is proved to have settled, or is given up.
//!
//! The limits count only what the soup itself does. So its outcome is the same on every machine,
//! after any other soups, and however the fuel is sliced.

use super::clustering::prove_settled;
use super::escaped_ships::EscapedShips;
use super::pieces::pieces;
use super::proof_schedule::{Effort, INTERVAL, ProofSchedule};
use super::shape_cache::ShapeCache;
use super::small_pieces::{Pieces, SmallPieces};
use crate::analysis::Object;
use crate::analysis::ash::PeriodicCluster;
use crate::engine::{Fuel, OutOfMemory, SoupEngine};
use crate::rule::Rule;

/// A soup is given up after this long, which is far beyond the life of any 16×16 soup that is known
/// to settle in Conway's Life.
const MAX_GENERATIONS: u32 = 120_000;
/// The work after which a soup is given up.
const MAX_FUEL: i64 = 1 << 22;
/// A soup that needs more tiles is given up. So many take about 6 MB.
const MAX_TILES: usize = 1 << 14;
/// Most soups stay less than so many tiles from the origin.
const USUAL_REACH: i64 = 4;
/// No proof is tried for more cells than this.
const MAX_POPULATION: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Settled,
    GivenUp,
}

/// Runs one soup after another, and keeps its memory and its cache between them.
pub(super) struct SoupRunner {
    engine: SoupEngine,
    ships: EscapedShips,
    schedule: ProofSchedule,
    shapes: ShapeCache,
    small_pieces: SmallPieces,
    /// What the last soup that settled consists of.
    ash: Vec<PeriodicCluster>,
    /// What is left of [`MAX_FUEL`]. The cost of a proof depends on the cache, so it is not counted
    /// here.
    budget: Fuel,
}

impl SoupRunner {
    pub fn new(rule: &Rule) -> Self {
        Self {
            engine: SoupEngine::new(rule, MAX_TILES, USUAL_REACH),
            ships: EscapedShips::default(),
            schedule: ProofSchedule::default(),
            shapes: ShapeCache::new(rule),
            small_pieces: SmallPieces::new(),
            ash: Vec::new(),
            budget: Fuel(MAX_FUEL),
        }
    }

    /// Forgets the last soup, and returns the empty engine for the next one's cells.
    pub fn restart(&mut self) -> &mut SoupEngine {
        self.ships.clear();
        self.schedule.restart();
        self.budget = Fuel(MAX_FUEL);
        self.engine.clear();
        &mut self.engine
    }

    /// Runs the soup until its outcome is known, or the fuel runs out.
    pub fn run(&mut self, fuel: &mut Fuel) -> Option<Outcome> {
        while fuel.remains() {
            if let Some(outcome) = self.run_interval(fuel).unwrap_or(Some(Outcome::GivenUp)) {
                return Some(outcome);
            }
        }
        None
    }

    /// The apgcode of every object of a soup that has settled.
    pub fn apgcodes(&self) -> impl Iterator<Item = &str> {
        let objects = self.ash.iter().flat_map(|it| self.shapes.objects(it));
        objects.map(Object::apgcode)
    }

    /// The soup's population after each [`INTERVAL`] so far.
    pub fn populations(&self) -> &[usize] {
        self.schedule.populations()
    }

    /// The clusters of a soup that has settled, and the generation that is their first phase.
    pub fn ash(&self) -> (&[PeriodicCluster], u32) {
        (&self.ash, self.schedule.generation())
    }

    /// Advances by one interval, and tries a proof if one is due.
    fn run_interval(&mut self, fuel: &mut Fuel) -> Result<Option<Outcome>, OutOfMemory> {
        let before = self.budget.0;
        let advanced = self.engine.advance(INTERVAL, &mut self.budget);
        fuel.burn(before - self.budget.0);
        advanced?;
        self.ships.advance();

        let population = self.engine.count() + self.ships.population();
        let hint = self.schedule.record(population, self.engine.is_asleep());
        let is_last = self.schedule.generation() >= MAX_GENERATIONS || !self.budget.remains();
        if let Some(effort) = is_last.then_some(Effort::Thorough).or(hint)
            && population <= MAX_POPULATION
        {
            fuel.burn(population);
            if let Some(ash) = self.prove(effort, fuel) {
                self.ash = ash;
                return Ok(Some(Outcome::Settled));
            }
        }
        if is_last {
            return Ok(Some(Outcome::GivenUp));
        }
        let cost = (self.ships).take_out_and_put_back(&mut self.engine, &mut self.shapes, fuel)?;
        self.budget.burn(cost);
        fuel.burn(cost);
        Ok(None)
    }

    /// The clusters that the soup has settled into, if that can be proved.
    fn prove(&mut self, effort: Effort, fuel: &mut Fuel) -> Option<Vec<PeriodicCluster>> {
        let small = match effort {
            Effort::Quick => self.small_pieces.of(&self.engine, &mut self.shapes, fuel),
            Effort::Thorough => Pieces::Unsuitable,
        };
        let (periodic, pending) = match small {
            Pieces::Periodic(mut clusters) => {
                clusters.extend(self.ships.clusters());
                (clusters, Vec::new())
            }
            Pieces::NotPeriodic => return None,
            Pieces::Unsuitable => (Vec::new(), pieces(&self.engine, self.ships.cells())),
        };
        prove_settled(periodic, pending, effort, &mut self.shapes, fuel)
    }
}
