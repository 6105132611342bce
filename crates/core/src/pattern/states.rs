//! Counting the states of cells, and changing them for a pattern that is put under another rule.

use std::array;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::node::{Interner, Node, Tree};
use super::{LEAF_LEVEL, Leaf, MAX_PLANES, Pattern};
use crate::bits::set_bits;
use crate::rule::{Family, Rule};

impl Pattern {
    /// Each state but 0 that occurs, from the lowest on, with its number of cells.
    ///
    /// ```
    /// let wire = lifeloom_core::Pattern::from_states(&[2, 1, 3, 3], 4);
    /// assert_eq!(wire.state_populations(), [(1, 1u8.into()), (2, 1u8.into()), (3, 2u8.into())]);
    /// ```
    pub fn state_populations(&self) -> Vec<(u8, BigUint)> {
        // The nodes of one level at a time, each with how often it occurs.
        let mut nodes = HashMap::new();
        nodes.extend(self.root().map(|root| (root, BigUint::from(1u8))));
        for _ in LEAF_LEVEL..self.level {
            for (node, times) in std::mem::take(&mut nodes) {
                for child in node.children().iter().flatten() {
                    *nodes.entry(&**child).or_default() += &times;
                }
            }
        }
        let mut totals = vec![BigUint::ZERO; usize::from(self.highest_state()) + 1];
        for (leaf, times) in nodes.iter().filter_map(|it| Some((it.0.as_leaf()?, it.1))) {
            let mut counts = vec![0u32; totals.len()];
            for (y, row) in leaf.occupied().into_iter().enumerate() {
                set_bits(row).for_each(|x| counts[usize::from(leaf.state(x as usize, y))] += 1);
            }
            for (total, count) in totals.iter_mut().zip(counts).filter(|it| it.1 > 0) {
                *total += times * count;
            }
        }
        let states = (0..=u8::MAX).zip(totals);
        states.filter(|it| it.1 != BigUint::ZERO).collect()
    }

    /// The cells that `rule` can have: those in its grid, and in one of its states.
    #[doc(hidden)]
    #[must_use]
    pub fn fitted_to(&self, rule: &Rule) -> Self {
        let last = (rule.states() - 1) as u8;
        self.within(rule.grid()).map_states(last, |_| 0)
    }

    /// What a change of rule leaves of the cells: those that the rule `to` can have. If its states
    /// mean something else than those of `from`, only the live cells are kept, in state 1. History
    /// and Super keep the marks that they share.
    #[doc(hidden)]
    #[must_use]
    pub fn converted(&self, from: &Rule, to: &Rule) -> Self {
        let cells = match (from.family(), to.family()) {
            (Family::Super, Family::History) => self.map_states(6, |state| match state {
                7 | 8 => state - 4,
                10 | 12 => 2,
                _ => state % 2,
            }),
            (Family::History, Family::Super) => self.clone(),
            (from, to) if from == to => self.clone(),
            _ => self.live_cells(from),
        };
        cells.fitted_to(to)
    }

    /// Whether the live cells do just what they would under `rule` without its History, Super or
    /// Investigator: there is no wall, and no other state that acts on them.
    #[doc(hidden)]
    pub fn follows_base_of(&self, rule: &Rule) -> bool {
        const WALL: u8 = 6;
        match rule.family() {
            Family::History | Family::Super => {
                let walls = self.map_states(0, |state| (state == WALL).into());
                walls.is_empty()
            }
            Family::Investigator => self.highest_state() <= 1,
            _ => true,
        }
    }

    /// The cells that are live under `rule`, in state 1.
    pub(crate) fn live_cells(&self, rule: &Rule) -> Self {
        self.map_states(1, |state| rule.is_live(state).into())
    }

    /// A copy in which each state above `last_kept` is replaced by what `change` gives for it.
    fn map_states(&self, last_kept: u8, change: impl Fn(u8) -> u8) -> Self {
        let mut mapper = StateMapper {
            states: array::from_fn(|state| match state as u8 {
                state if state <= last_kept => state,
                state => change(state),
            }),
            last_kept,
            memo: HashMap::new(),
            interner: Interner::default(),
        };
        Self::from_root(&mapper.map(&self.root), self.level)
    }
}

struct StateMapper<'a> {
    states: [u8; 256],
    last_kept: u8,
    memo: HashMap<&'a Node, Tree>,
    interner: Interner,
}

impl<'a> StateMapper<'a> {
    fn map(&mut self, tree: &'a Tree) -> Tree {
        let node = tree.as_deref()?;
        if node.highest_state() <= self.last_kept {
            return tree.clone();
        }
        if let Some(known) = self.memo.get(node) {
            return known.clone();
        }
        let mapped = match node.as_leaf() {
            Some(leaf) => self.interner.leaf(map_leaf(leaf, &self.states)),
            None => {
                let children = node.children().each_ref().map(|child| self.map(child));
                self.interner.branch(children)
            }
        };
        self.memo.insert(node, mapped.clone());
        mapped
    }
}

fn map_leaf(leaf: &Leaf, states: &[u8; 256]) -> Option<Leaf> {
    let mut planes = [[0; 16]; MAX_PLANES];
    for (x, y) in (0..256).map(|cell| (cell % 16, cell / 16)) {
        let state = states[usize::from(leaf.state(x, y))];
        for (bit, plane) in planes.iter_mut().enumerate() {
            plane[y] |= u16::from(state >> bit & 1) << x;
        }
    }
    Leaf::from_planes(MAX_PLANES, |plane| planes[plane])
}
