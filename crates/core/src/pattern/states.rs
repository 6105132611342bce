//! Changing the states of cells, for a pattern that is put under another rule.

use std::array;

use hashbrown::HashMap;

use super::node::{Interner, Node, Tree};
use super::{Leaf, MAX_PLANES, Pattern};
use crate::rule::Rule;

impl Pattern {
    /// The cells that `rule` can have: those in its grid, and in one of its states.
    #[doc(hidden)]
    #[must_use]
    pub fn fitted_to(&self, rule: &Rule) -> Self {
        let last = (rule.states() - 1) as u8;
        self.within(rule.grid()).map_states(last, |_| 0)
    }

    /// What a change of rule leaves of the cells: those that the rule `to` can have. If its states
    /// mean something else than those of `from`, only the live cells are kept, in state 1.
    #[doc(hidden)]
    #[must_use]
    pub fn converted(&self, from: &Rule, to: &Rule) -> Self {
        match from.family() == to.family() {
            true => self.fitted_to(to),
            false => self.live_cells(from).fitted_to(to),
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
