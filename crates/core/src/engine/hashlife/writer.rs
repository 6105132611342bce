//! Adding squares to the store, as one of the threads that may be doing so.

use std::array;

use super::arena::{EMPTY, Id, OwnIds, Search};
use super::leaf::Cells;
use super::node::Node;
use super::store::{Square, Store};
use crate::pattern::{LEAF_LEVEL, MAX_PLANES};

/// The most nodes that a thread works on at once.
pub(super) const BATCH: usize = 64;
/// Each of those looks up this many squares at once.
pub(super) const MAX_JOINS: usize = 5 * BATCH;

/// Whoever uses one has [made room](Store::make_room) for what it adds.
pub(super) struct Writer<'a> {
    pub store: &'a Store,
    nodes: OwnIds,
    leaves: OwnIds,
}

impl Store {
    /// The only writer.
    pub fn writer(&mut self) -> Writer<'_> {
        Writer::new(self, 1)
    }
}

impl<'a> Writer<'a> {
    /// One of so many writers.
    pub fn new(store: &'a Store, writers: usize) -> Self {
        Self {
            store,
            nodes: OwnIds::new(writers > 1),
            leaves: OwnIds::new(writers > 1),
        }
    }

    #[inline(always)]
    pub fn join(&mut self, children: [Id; 4], level: u32) -> Id {
        (self.store.nodes).intern(&Node::new(children, level), &mut self.nodes)
    }

    /// Finds or makes a node for each of `squares`. `searches` is a buffer.
    #[inline(always)]
    pub fn join_all(
        &mut self,
        squares: &[[Id; 4]],
        level: u32,
        searches: &mut [Search],
        ids: &mut [Id],
    ) {
        let node = |number: usize| Node::new(squares[number], level);
        (self.store.nodes).intern_all(node, &mut ids[..squares.len()], searches, &mut self.nodes);
    }

    /// The same for leaves.
    pub fn add_leaves(&mut self, leaves: &[Cells], searches: &mut [Search], ids: &mut [Id]) {
        let leaf = |number: usize| leaves[number];
        (self.store.leaves).intern_all(leaf, &mut ids[..leaves.len()], searches, &mut self.leaves);
    }

    #[inline(always)]
    pub fn leaf(&mut self, cells: &Cells) -> Id {
        self.store.leaves.intern(cells, &mut self.leaves)
    }

    /// The 16×16 square that has these planes.
    pub fn join_planes(&mut self, [a, b, c, d, e, f, g, h]: [Id; MAX_PLANES]) -> Id {
        match self.store.planes {
            1 => a,
            2..=4 => self.join([a, b, c, d], LEAF_LEVEL),
            _ => {
                let [low, high] =
                    [[a, b, c, d], [e, f, g, h]].map(|it| self.join(it, LEAF_LEVEL - 1));
                self.join([low, high, EMPTY, EMPTY], LEAF_LEVEL)
            }
        }
    }

    /// The square twice as wide, with the same centre.
    pub fn padded(&mut self, square: Square) -> Square {
        let [nw, ne, sw, se] = self.store.children(square.id);
        let e = EMPTY;
        let quarters = [[e, e, e, nw], [e, e, ne, e], [e, sw, e, e], [se, e, e, e]];
        let quarters = quarters.map(|quarter| self.join(quarter, square.level));
        let level = square.level + 1;
        let id = self.join(quarters, level);
        Square { id, level }
    }

    /// The smallest node with the same centre and the same cells.
    pub fn trimmed(&mut self, mut square: Square) -> Square {
        while square.level > LEAF_LEVEL + 1 {
            let mut quarters = self
                .store
                .children(square.id)
                .map(|child| self.store.children(child));
            let inner = array::from_fn(|i| std::mem::take(&mut quarters[i][3 - i]));
            if quarters != [[EMPTY; 4]; 4] {
                break;
            }
            square.level -= 1;
            square.id = self.join(inner, square.level);
        }
        square
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.store.nodes.return_ids(&self.nodes);
        self.store.leaves.return_ids(&self.leaves);
    }
}
