//! Proving that a soup has settled.
//!
//! The cells are sorted into clusters, and two things are shown:
//!
//! 1. Each cluster, alone on the plane, repeats itself for ever, in place or on the move.
//! 2. No two of them, going on like that, ever come close enough to share a neighbour.
//!
//! By induction on the generations, the whole then does just what its clusters do. The proof may
//! fail for a soup that has settled, as when a glider has still to pass a block. The soup then runs
//! on, and is tried again. It never succeeds for one that has not.
//!
//! Clusters start as the smallest pieces that could stand alone. Those that keep together and come
//! close are joined, and looked at again as one.

use std::ops::Range;

use super::cell::{Bounds, Cell, INFLUENCE};
use super::pieces::Cutter;
use super::proof_schedule::Effort;
use super::shape_cache::{Orbit, OrbitId, Orbits};
use crate::engine::{Fuel, SoupEngine};
use crate::rule::Rule;

/// A piece that does not repeat may be part of an object with gaps in it, as the halves of a
/// pentadecathlon are. A thorough proof joins it to all within each of these distances in turn.
const GAPS: [i32; 4] = [4, 8, 16, 40];

pub(super) struct Ash {
    pub orbits: Orbits,
    cutter: Cutter,
    in_reading_order: Vec<Cell>,
    /// The cells of each cluster lie together, in reading order. Joined ones are added at the end.
    cells: Vec<Cell>,
    /// Clusters that have not been looked at.
    pending: Vec<Range<usize>>,
    /// Clusters that repeat, and never meet each other.
    proved: Vec<Cluster>,
}

struct Cluster {
    cells: Range<usize>,
    first_cell: Cell,
    orbit: OrbitId,
    bounds: Bounds,
    moves: bool,
}

enum Prospect {
    Apart,
    /// They have the same velocity, and come close.
    Together,
    MayCollide,
}

impl Ash {
    pub fn new(rule: &Rule) -> Self {
        Self {
            orbits: Orbits::new(rule),
            cutter: Cutter::default(),
            in_reading_order: Vec::new(),
            cells: Vec::new(),
            pending: Vec::new(),
            proved: Vec::new(),
        }
    }

    /// Whether the cells of `engine` and those `outside` it are proved to have settled. The generation
    /// must be even.
    pub fn prove(
        &mut self,
        engine: &SoupEngine,
        outside: impl Iterator<Item = Cell>,
        effort: Effort,
        fuel: &mut Fuel,
    ) -> bool {
        self.proved.clear();
        self.in_reading_order.clear();
        self.in_reading_order.extend(outside);
        Cell::add_all(engine, &mut self.in_reading_order);
        (self.cutter).cut(&self.in_reading_order, &mut self.cells, &mut self.pending);
        fuel.burn(self.cells.len());
        while let Some(cells) = self.pending.pop() {
            let cluster = self.repeating(cells, effort, fuel);
            if !cluster.is_some_and(|cluster| self.admit(cluster)) {
                return false;
            }
        }
        true
    }

    /// After a proof, the apgcode of every object.
    pub fn apgcodes(&self) -> impl Iterator<Item = &str> {
        let orbits = self
            .proved
            .iter()
            .map(|cluster| self.orbits.get(cluster.orbit));
        orbits.flat_map(|orbit| &orbit.apgcodes).map(String::as_str)
    }

    /// A cluster that includes `cells`, and repeats.
    fn repeating(
        &mut self,
        mut cells: Range<usize>,
        effort: Effort,
        fuel: &mut Fuel,
    ) -> Option<Cluster> {
        let mut gaps = match effort {
            Effort::Quick => [].iter(),
            Effort::Thorough => GAPS.iter(),
        };
        loop {
            let own = &self.cells[cells.clone()];
            if let Some(id) = self.orbits.find(own, effort.max_period(), fuel) {
                let orbit = self.orbits.get(id);
                return Some(Cluster {
                    cells,
                    first_cell: own[0],
                    orbit: id,
                    bounds: orbit.bounds.moved(own[0]),
                    moves: orbit.shift != Cell::ORIGIN,
                });
            }
            let bounds = Bounds::around(own.iter().copied());
            let mut near = Vec::new();
            while near.is_empty() {
                near = self.take_within(*gaps.next()?, &bounds);
            }
            cells = self.join(near.into_iter().chain([cells]));
        }
    }

    /// Takes the clusters near `bounds` off both lists.
    fn take_within(&mut self, distance: i32, bounds: &Bounds) -> Vec<Range<usize>> {
        let is_near = |cells: &Range<usize>| {
            Bounds::around(self.cells[cells.clone()].iter().copied()).is_within(distance, bounds)
        };
        let proved = self
            .proved
            .extract_if(.., |cluster| is_near(&cluster.cells));
        let pending = self.pending.extract_if(.., |cells| is_near(cells));
        pending.chain(proved.map(|cluster| cluster.cells)).collect()
    }

    /// Adds `cluster` to the proved ones, or joins it to some of them. Fails if it may hit one.
    fn admit(&mut self, cluster: Cluster) -> bool {
        let mut companions = Vec::new();
        for index in (0..self.proved.len()).rev() {
            match cluster.prospect(&self.proved[index], &self.orbits) {
                Prospect::Apart => {}
                Prospect::Together => companions.push(self.proved.swap_remove(index).cells),
                Prospect::MayCollide => return false,
            }
        }
        if companions.is_empty() {
            self.proved.push(cluster);
        } else {
            let joined = self.join(companions.into_iter().chain([cluster.cells]));
            self.pending.push(joined);
        }
        true
    }

    fn join(&mut self, clusters: impl Iterator<Item = Range<usize>>) -> Range<usize> {
        let start = self.cells.len();
        for cells in clusters {
            self.cells.extend_from_within(cells);
        }
        self.cells[start..].sort_unstable();
        start..self.cells.len()
    }
}

impl Cluster {
    fn prospect(&self, other: &Self, orbits: &Orbits) -> Prospect {
        let is_close = self.bounds.is_within(INFLUENCE, &other.bounds);
        if !(is_close || self.moves || other.moves) {
            return Prospect::Apart;
        }
        let (ours, theirs) = (orbits.get(self.orbit), orbits.get(other.orbit));
        match relative_velocity(ours, theirs) {
            [0, 0] if is_close && (self.moves || self.touches(other, orbits)) => Prospect::Together,
            [0, 0] => Prospect::Apart,
            velocity if self.bounds.ever_meets(velocity, &other.bounds) => Prospect::MayCollide,
            _ => Prospect::Apart,
        }
    }

    /// Whether the envelopes of two clusters that stay in place have a neighbour in common.
    fn touches(&self, other: &Self, orbits: &Orbits) -> bool {
        let offset = self.first_cell - other.first_cell;
        let (ours, theirs) = (orbits.get(self.orbit), orbits.get(other.orbit));
        let is_near = |cell: Cell| {
            Bounds::around([cell]).is_within(INFLUENCE, &theirs.bounds)
                && (theirs.envelope.iter()).any(|&their| their.is_within(INFLUENCE, cell))
        };
        ours.envelope.iter().any(|&cell| is_near(cell + offset))
    }
}

/// How far `ours` moves as seen from `theirs`, in the product of their periods.
fn relative_velocity(ours: &Orbit, theirs: &Orbit) -> [i32; 2] {
    let along = |axis: fn(Cell) -> i32| {
        axis(ours.shift) * theirs.period as i32 - axis(theirs.shift) * ours.period as i32
    };
    [along(Cell::x), along(Cell::y)]
}
