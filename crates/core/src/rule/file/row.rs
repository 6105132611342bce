//! The rows of a rule table, and what it means for one to match.

use std::array;

/// A row has the cell, at most eight neighbours, and the new state.
pub(super) const MAX_ENTRIES: usize = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct StateSet([u64; 4]);

impl StateSet {
    pub fn of(state: u8) -> Self {
        let mut words = [0; 4];
        words[usize::from(state / 64)] = 1 << (state % 64);
        Self(words)
    }

    pub fn union(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn contains(self, state: u8) -> bool {
        self.0[usize::from(state / 64)] >> (state % 64) & 1 == 1
    }

    pub fn states(self) -> impl Iterator<Item = usize> {
        let words = self.0.into_iter().enumerate();
        words
            .flat_map(|(at, word)| crate::bits::set_bits(word).map(move |it| 64 * at + it as usize))
    }
}

/// A list of states without repeats, which is never empty once it is defined.
#[derive(Default)]
pub(super) struct Variable {
    pub list: Vec<u8>,
    pub set: StateSet,
}

impl Variable {
    pub fn of(state: u8) -> Self {
        let (list, set) = (vec![state], StateSet::of(state));
        Self { list, set }
    }

    pub fn append(&mut self, other: &Self) {
        let (before, after) = (self.set, self.set.union(other.set));
        if after != before {
            let new = other.list.iter().filter(|&&state| !before.contains(state));
            self.list.extend(new);
            self.set = after;
        }
    }
}

/// An index into a table's variables. The first of those are the single states, so that a row's
/// entries are all of one kind.
pub(super) type VariableId = u32;

pub(super) struct Row {
    /// Its number in the file.
    pub line: usize,
    /// The cell, its neighbours, and the new state.
    pub entries: Vec<VariableId>,
    /// The variables that must have one value throughout the row, sorted by name.
    pub bound: Vec<VariableId>,
}

/// A row with a value for each of its bound variables.
pub(super) struct Choice {
    /// The states that match, for the cell and then for each neighbour.
    pub inputs: [StateSet; MAX_ENTRIES - 1],
    pub output: u8,
}

impl Row {
    /// The number of ways to give values to the bound variables. Saturates.
    pub fn choices(&self, variables: &[Variable]) -> u64 {
        let sizes = self.bound.iter().map(|&id| &variables[id as usize].list);
        sizes.fold(1, |ways, list| ways.saturating_mul(list.len() as u64))
    }

    /// One of those ways. They are numbered in the order in which they are tried: the first
    /// variable changes fastest.
    pub fn choice(&self, mut number: u64, variables: &[Variable]) -> Choice {
        let mut sets = [StateSet::default(); MAX_ENTRIES];
        for (set, &id) in sets.iter_mut().zip(&self.entries) {
            *set = variables[id as usize].set;
        }
        for &id in &self.bound {
            let list = &variables[id as usize].list;
            let value = StateSet::of(list[(number % list.len() as u64) as usize]);
            number /= list.len() as u64;
            for (set, &entry) in sets.iter_mut().zip(&self.entries) {
                *set = if entry == id { value } else { *set };
            }
        }
        let output = sets[self.entries.len() - 1].states().next();
        Choice {
            inputs: array::from_fn(|at| sets[at]),
            output: output.unwrap_or(0) as u8,
        }
    }
}

/// The orders in which a row's neighbours may be matched with a cell's.
pub(super) enum Symmetry {
    /// Each gives, for each of the cell's neighbours, the row's neighbour that must match it.
    Orders(Vec<Vec<usize>>),
    AnyOrder,
}

impl Symmetry {
    /// A ring of `neighbours` under so many turns, and if `is_mirrored` read backwards too.
    pub fn of_ring(neighbours: usize, turns: usize, is_mirrored: bool) -> Self {
        // A step of one less than the ring is a step backwards.
        let steps = [1, neighbours - 1].into_iter();
        let orders = steps.take(1 + usize::from(is_mirrored)).flat_map(|step| {
            (0..neighbours)
                .step_by(neighbours / turns)
                .map(move |turn| {
                    Vec::from_iter((0..neighbours).map(|place| (turn + step * place) % neighbours))
                })
        });
        Self::Orders(orders.collect())
    }

    /// Whether the states of a cell's `neighbours` lie in a row's `sets`, in one of the orders.
    pub fn matches(&self, sets: &[StateSet], neighbours: &[u8]) -> bool {
        match self {
            Self::Orders(orders) => orders.iter().any(|order| {
                (order.iter().zip(neighbours)).all(|(&at, &state)| sets[at].contains(state))
            }),
            Self::AnyOrder => {
                // Hall's theorem: each neighbour can have a set of its own, if any k of them lie
                // in k sets or more between them.
                let mut holders = vec![0u32];
                neighbours.iter().all(|&state| {
                    let own =
                        (sets.iter()).fold(0, |own, it| own << 1 | u32::from(it.contains(state)));
                    let known = holders.len();
                    holders.extend_from_within(..);
                    (known..2 * known).all(|group| {
                        holders[group] |= own;
                        holders[group].count_ones() >= group.count_ones()
                    })
                })
            }
        }
    }
}
