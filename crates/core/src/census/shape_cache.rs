//! What a cluster of cells does when it is alone, and a cache of the answers.
//!
//! A new cluster runs in a dish of its own until the same cells come back, in place or moved. That
//! proves its period. Nearly all ash is the same few dozen shapes, so this is seldom needed.
//!
//! An answer never depends on what is in the cache, or tallies would depend on the order of soups.

use hashbrown::{HashMap, HashSet};

use super::cell::{Bounds, Cell};
use crate::analysis::objects::identify;
use crate::engine::{Fuel, SoupEngine};
use crate::rule::Rule;

/// The largest cluster that is followed, in any of its phases.
const MAX_CELLS: usize = 4096;
const MAX_TILES: usize = 4096;
/// The cache is emptied when it has grown to about this size.
const CACHE_BYTES: usize = 4 << 20;
/// An entry's size without its cells and its apgcodes.
const ENTRY_BYTES: usize = 256;
/// What `identify` takes for one cell in one generation.
const IDENTIFY_FUEL: usize = 50;

/// The whole future of a cluster. Places are offsets from the first cell that it has now.
pub(super) struct Orbit {
    pub period: u32,
    /// How far it moves in a period.
    pub shift: Cell,
    /// Every cell that is ever live in the first period.
    pub envelope: Box<[Cell]>,
    /// A box that holds the cluster for ever, if it glides along at `shift / period`.
    pub bounds: Bounds,
    pub apgcodes: Box<[String]>,
}

pub(super) type OrbitId = usize;

pub(super) struct Orbits {
    rule: Rule,
    engine: SoupEngine,
    /// By shape: cells in reading order, as offsets from the first.
    ids: HashMap<Box<[Cell]>, OrbitId>,
    orbits: Vec<Orbit>,
    bytes: usize,
    shape: Vec<Cell>,
    phase: Vec<Cell>,
}

impl Orbits {
    pub fn new(rule: &Rule) -> Self {
        Self {
            rule: rule.clone(),
            engine: SoupEngine::new(rule, MAX_TILES),
            ids: HashMap::new(),
            orbits: Vec::new(),
            bytes: 0,
            shape: Vec::new(),
            phase: Vec::new(),
        }
    }

    pub fn get(&self, id: OrbitId) -> &Orbit {
        &self.orbits[id]
    }

    /// Empties the cache if it is full. No id is valid afterwards.
    pub fn make_room(&mut self) {
        if self.bytes > CACHE_BYTES {
            self.ids.clear();
            self.orbits.clear();
            self.bytes = 0;
        }
    }

    /// The orbit of some cells in reading order, if they repeat within `max_period` generations.
    pub fn find(&mut self, cells: &[Cell], max_period: u32, fuel: &mut Fuel) -> Option<OrbitId> {
        self.shape.clear();
        self.shape.extend(cells.iter().map(|&cell| cell - cells[0]));
        if let Some(&id) = self.ids.get(&self.shape[..]) {
            return (self.orbits[id].period <= max_period).then_some(id);
        }
        let orbit = self.follow(max_period, fuel)?;
        self.bytes += ENTRY_BYTES + size_of_val(cells) + size_of_val(&*orbit.envelope);
        self.bytes += (orbit.apgcodes.iter())
            .map(|apgcode| apgcode.len() + 48)
            .sum::<usize>();
        self.ids.insert(self.shape[..].into(), self.orbits.len());
        self.orbits.push(orbit);
        Some(self.orbits.len() - 1)
    }

    #[cold]
    fn follow(&mut self, max_period: u32, fuel: &mut Fuel) -> Option<Orbit> {
        let (period, shift) = self.first_return(max_period, fuel)?;
        let mut envelope: HashSet<Cell> = self.shape.iter().copied().collect();
        self.start()?;
        for _ in 1..period {
            self.engine.advance(1, fuel).ok()?;
            self.phase.clear();
            Cell::add_all(&self.engine, &mut self.phase);
            envelope.extend(&self.phase);
        }
        // Part of the way through a period, the box has glided part of the shift.
        let bounds = Bounds::around(envelope.iter().flat_map(|&cell| [cell, cell - shift]));

        let cells = self
            .shape
            .iter()
            .map(|cell| (cell.x().into(), cell.y().into()));
        fuel.burn(IDENTIFY_FUEL * self.shape.len() * period as usize);
        let objects = identify(&Vec::from_iter(cells), &self.rule, period)?;
        Some(Orbit {
            period,
            shift,
            envelope: envelope.into_iter().collect(),
            bounds,
            apgcodes: objects
                .iter()
                .map(|object| object.apgcode().to_owned())
                .collect(),
        })
    }

    /// The first generation at which the shape is back, and where.
    fn first_return(&mut self, max_period: u32, fuel: &mut Fuel) -> Option<(u32, Cell)> {
        self.start()?;
        for generation in 1..=max_period {
            self.engine.advance(1, fuel).ok()?;
            let population = self.engine.count();
            if !(1..=MAX_CELLS).contains(&population) {
                return None;
            }
            // In a rule that strobes, the same cells have another future at an odd generation.
            if population == self.shape.len() && (generation % 2 == 0 || !self.rule.strobes()) {
                self.phase.clear();
                Cell::add_all(&self.engine, &mut self.phase);
                fuel.burn(population);
                let shift = self.phase[0];
                if self
                    .phase
                    .iter()
                    .map(|&cell| cell - shift)
                    .eq(self.shape.iter().copied())
                {
                    return Some((generation, shift));
                }
            }
        }
        None
    }

    fn start(&mut self) -> Option<()> {
        if self.shape.len() > MAX_CELLS {
            return None;
        }
        self.engine.clear();
        (self.shape.iter())
            .try_for_each(|cell| self.engine.add_cell(cell.x().into(), cell.y().into()).ok())
    }
}
