//! Finding the groups of cells that keep to themselves.
//!
//! The cells are run as a list, and each remembers one of the first cells as its ancestor. Whenever
//! two cells are in sight of one position, their ancestors are joined. After n generations the sets
//! of ancestors are *clusters* that have not met so far, so each has done exactly what it would have
//! done alone. A cluster that has its own shape again within that time is a [`Part`].
//!
//! A spark can be out of sight of the object that made it, and so start as a cluster of its own that
//! dies. It is given back to the cluster whose descendants, run backwards, include it.

use std::sync::Arc;

use hashbrown::HashMap;

use super::cell_list::cell::{self as cells, Cell, MAX_POPULATION, Offset};
use super::cell_list::cycle::{self, Cycle};
use super::context::Subject;
use super::objects::object::{self as objects, Object};
use super::union_find::{Sets, grouped};

/// A periodic cluster. Those of one shape share their cycle.
pub(super) struct Part {
    pub cycle: Arc<Cycle>,
    /// Where the cycle's origin lies.
    pub at: Offset,
    /// The same for parts that share their cycle, and only for those.
    shape: usize,
}

impl Part {
    /// Its cells, were it alone, some generations later or earlier.
    pub fn cells_after(&self, generations: i64) -> impl Iterator<Item = Cell> {
        let (period, (dx, dy)) = (self.cycle.period() as i64, self.cycle.displacement);
        let (laps, phase) = (
            generations.div_euclid(period),
            generations.rem_euclid(period),
        );
        let at = (self.at.0 + laps * dx, self.at.1 + laps * dy);
        cells::moved(&self.cycle.phases[phase as usize], at)
    }
}

/// What is known of a shape that is alone.
enum Fate {
    Repeats(Arc<Cycle>, usize),
    IsNotBackAfter(usize),
}

pub(super) struct Clusters<'a> {
    subject: &'a Subject<'a>,
    first: &'a [Cell],
    starts_odd: bool,
    /// The cells after `generations`, and for each the index of an ancestor in `first`.
    latest: Vec<Cell>,
    ancestors: Vec<u32>,
    generations: usize,
    sets: Sets,
    fates: HashMap<Vec<Cell>, Fate>,
    /// How many cells the cycles in `fates` hold.
    stored: usize,
}

impl<'a> Clusters<'a> {
    /// Starts from `cells`, which are the subject's at `age`.
    pub fn new(cells: &'a [Cell], age: u64, subject: &'a Subject<'a>) -> Self {
        Self {
            subject,
            first: cells,
            starts_odd: subject.is_odd(age),
            latest: cells.to_vec(),
            ancestors: (0..cells.len() as u32).collect(),
            generations: 0,
            sets: Sets::new(cells.len()),
            fates: HashMap::new(),
            stored: 0,
        }
    }

    /// The first cells, in the clusters that have not met within `generations`. `None` if the
    /// cells become too many on the way.
    pub async fn after(&mut self, generations: usize) -> Option<Vec<Vec<Cell>>> {
        while self.generations < generations {
            self.step();
            self.subject.meter.burn(2 * self.latest.len() + 1).await;
            if self.latest.len() > 2 * MAX_POPULATION {
                return None;
            }
        }
        if generations.is_multiple_of(self.subject.dynamics.beat()) {
            self.return_sparks().await;
        }
        let (numbers, count) = self.sets.numbered();
        let clusters = grouped(self.first.iter().copied(), &numbers, count);
        self.subject.meter.burn(self.first.len()).await;
        Some(clusters)
    }

    async fn return_sparks(&mut self) {
        let (numbers, count) = self.sets.numbered();
        let owners = Vec::from_iter(self.ancestors.iter().map(|&at| numbers[at as usize]));
        let heirs = grouped(0..self.latest.len(), &owners, count);
        self.subject.meter.burn(self.first.len()).await;
        if !heirs.iter().any(Vec::is_empty) {
            return;
        }
        for indices in &heirs {
            let cells = Vec::from_iter(indices.iter().map(|&index| self.latest[index]));
            let Some(part) = self.part(&cells, self.generations).await else {
                continue;
            };
            for cell in part.cells_after(-(self.generations as i64)) {
                if let Ok(index) = self.first.binary_search(&cell)
                    && heirs[numbers[index] as usize].is_empty()
                {
                    self.sets.join(index, self.ancestors[indices[0]] as usize);
                }
            }
            self.subject.meter.burn(cells.len()).await;
        }
    }

    fn step(&mut self) {
        let dynamics = &self.subject.dynamics;
        let (sight, is_odd) = (
            dynamics.sight(),
            self.starts_odd != (self.generations % 2 == 1),
        );
        let mut ancestors = Vec::with_capacity(self.latest.len());
        self.latest = dynamics.step_and_visit(&self.latest, is_odd, |site, adds_cell| {
            let mut found = None;
            site.for_each_cell(sight, |index, _| {
                let ancestor = self.ancestors[index];
                let first = *found.get_or_insert(ancestor);
                if first != ancestor {
                    self.sets.join(first as usize, ancestor as usize);
                }
            });
            if let Some(ancestor) = found.filter(|_| adds_cell) {
                ancestors.push(self.sets.find(ancestor as usize) as u32);
            }
        });
        self.ancestors = ancestors;
        self.generations += 1;
    }

    /// The cluster as a part, if alone it has its shape again within `max_period`.
    pub async fn part(&mut self, cluster: &[Cell], max_period: usize) -> Option<Part> {
        let Subject {
            dynamics, meter, ..
        } = self.subject;
        let at = cluster.first()?.position();
        let shape = Vec::from_iter(cells::moved(cluster, (-at.0, -at.1)));
        meter.burn(shape.len()).await;
        let is_known = self.fates.get(&shape).is_some_and(|fate| match fate {
            Fate::Repeats(..) => true,
            Fate::IsNotBackAfter(tried) => *tried >= max_period,
        });
        if !is_known && self.stored <= cycle::MAX_CELLS {
            let found =
                Cycle::find(shape.clone(), self.starts_odd, max_period, dynamics, meter).await;
            let fate = found.map_or(Fate::IsNotBackAfter(max_period), |cycle| {
                let number = self.stored;
                self.stored += cycle.phases.iter().map(Vec::len).sum::<usize>();
                Fate::Repeats(cycle.into(), number)
            });
            self.fates.insert(shape.clone(), fate);
        }
        match self.fates.get(&shape)? {
            Fate::Repeats(cycle, shape) if cycle.period() <= max_period => Some(Part {
                cycle: cycle.clone(),
                at,
                shape: *shape,
            }),
            _ => None,
        }
    }
}

/// The objects of all the parts, where they lie.
pub(super) async fn objects_of(parts: &[Part], subject: &Subject<'_>) -> Vec<Object> {
    let (mut known, mut objects) = (HashMap::new(), Vec::new());
    for part in parts {
        if !known.contains_key(&part.shape) {
            let found = objects::of_cycle(&part.cycle, &subject.dynamics, subject.meter).await;
            known.insert(part.shape, found);
        }
        let found: &Vec<Object> = &known[&part.shape];
        objects.extend(found.iter().map(|object| object.moved(part.at)));
        subject.meter.burn(4 * found.len()).await;
    }
    objects
}
