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

use super::cell_list::{self, Cell, Cycle, MAX_CYCLE_CELLS, MAX_POPULATION, Offset};
use super::context::Context;
use super::objects::{self, Object};
use super::union_find::{UnionFind, grouped};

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
        let (periods, phase) = (
            generations.div_euclid(period),
            generations.rem_euclid(period),
        );
        let at = (self.at.0 + periods * dx, self.at.1 + periods * dy);
        cell_list::moved(&self.cycle.phases[phase as usize], at)
    }
}

/// What is known of a shape that is alone.
enum Outcome {
    Repeats(Arc<Cycle>, usize),
    NoPeriodUpTo(usize),
}

pub(super) struct Clusters<'a> {
    context: &'a Context<'a>,
    initial: &'a [Cell],
    starts_odd: bool,
    /// The cells after `generations`, and for each the index of an ancestor in `initial`.
    latest: Vec<Cell>,
    ancestors: Vec<u32>,
    generations: usize,
    sets: UnionFind,
    outcomes: HashMap<Vec<Cell>, Outcome>,
    /// How many cells the cycles in `outcomes` hold.
    stored_cells: usize,
}

impl<'a> Clusters<'a> {
    /// Starts from `cells`, which are the subject's at `age`.
    pub fn new(cells: &'a [Cell], age: u64, context: &'a Context<'a>) -> Self {
        Self {
            context,
            initial: cells,
            starts_odd: context.is_odd(age),
            latest: cells.to_vec(),
            ancestors: (0..cells.len() as u32).collect(),
            generations: 0,
            sets: UnionFind::new(cells.len()),
            outcomes: HashMap::new(),
            stored_cells: 0,
        }
    }

    /// The first cells, in the clusters that have not met within `generations`. `None` if the
    /// cells become too many on the way.
    pub async fn after(&mut self, generations: usize) -> Option<Vec<Vec<Cell>>> {
        while self.generations < generations {
            self.step();
            self.context.meter.burn(2 * self.latest.len() + 1).await;
            if self.latest.len() > 2 * MAX_POPULATION {
                return None;
            }
        }
        if generations.is_multiple_of(self.context.list_rule.period_unit()) {
            self.join_sparks().await;
        }
        let (numbers, count) = self.sets.numbered();
        let clusters = grouped(self.initial.iter().copied(), &numbers, count);
        self.context.meter.burn(self.initial.len()).await;
        Some(clusters)
    }

    async fn join_sparks(&mut self) {
        let (numbers, count) = self.sets.numbered();
        let owners = Vec::from_iter(self.ancestors.iter().map(|&at| numbers[at as usize]));
        let descendants = grouped(0..self.latest.len(), &owners, count);
        self.context.meter.burn(self.initial.len()).await;
        if !descendants.iter().any(Vec::is_empty) {
            return;
        }
        for indices in &descendants {
            let cells = Vec::from_iter(indices.iter().map(|&index| self.latest[index]));
            let Some(part) = self.part(&cells, self.generations).await else {
                continue;
            };
            for cell in part.cells_after(-(self.generations as i64)) {
                if let Ok(index) = self.initial.binary_search(&cell)
                    && descendants[numbers[index] as usize].is_empty()
                {
                    self.sets.join(index, self.ancestors[indices[0]] as usize);
                }
            }
            self.context.meter.burn(cells.len()).await;
        }
    }

    fn step(&mut self) {
        let list_rule = &self.context.list_rule;
        let (input_mask, is_odd) = (
            list_rule.input_mask(),
            self.starts_odd != (self.generations % 2 == 1),
        );
        let mut ancestors = Vec::with_capacity(self.latest.len());
        self.latest = list_rule.step_and_visit(&self.latest, is_odd, |site, adds_cell| {
            let mut found = None;
            site.for_each_cell(input_mask, |index, _| {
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
        let Context {
            list_rule, meter, ..
        } = self.context;
        let at = cluster.first()?.position();
        let shape = Vec::from_iter(cell_list::moved(cluster, (-at.0, -at.1)));
        meter.burn(shape.len()).await;
        let is_known = self
            .outcomes
            .get(&shape)
            .is_some_and(|outcome| match outcome {
                Outcome::Repeats(..) => true,
                Outcome::NoPeriodUpTo(tried) => *tried >= max_period,
            });
        if !is_known && self.stored_cells <= MAX_CYCLE_CELLS {
            let found =
                Cycle::find(shape.clone(), self.starts_odd, max_period, list_rule, meter).await;
            let outcome = found.map_or(Outcome::NoPeriodUpTo(max_period), |cycle| {
                let number = self.stored_cells;
                self.stored_cells += cycle.phases.iter().map(Vec::len).sum::<usize>();
                Outcome::Repeats(cycle.into(), number)
            });
            self.outcomes.insert(shape.clone(), outcome);
        }
        match self.outcomes.get(&shape)? {
            Outcome::Repeats(cycle, shape) if cycle.period() <= max_period => Some(Part {
                cycle: cycle.clone(),
                at,
                shape: *shape,
            }),
            _ => None,
        }
    }
}

/// The objects of all the parts, where they lie.
pub(super) async fn objects_of(parts: &[Part], context: &Context<'_>) -> Vec<Object> {
    let (mut known, mut objects) = (HashMap::new(), Vec::new());
    for part in parts {
        if !known.contains_key(&part.shape) {
            let found = objects::of_cycle(&part.cycle, &context.list_rule, context.meter).await;
            known.insert(part.shape, found);
        }
        let found: &Vec<Object> = &known[&part.shape];
        objects.extend(found.iter().map(|object| object.moved(part.at)));
        context.meter.burn(4 * found.len()).await;
    }
    objects
}
