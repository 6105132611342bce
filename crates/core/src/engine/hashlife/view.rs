//! Measuring and drawing the tree in place, without exporting it.

use std::cell::RefCell;

use hashbrown::HashMap;

use super::arena::{EMPTY, Id};
use super::store::{Square, Store};
use crate::pattern::{LEAF_LEVEL, Leaf, Quadtree};

/// Nodes' populations, kept between frames so that only new nodes are counted.
pub(super) type PopulationCache = RefCell<HashMap<Id, u64>>;

pub(super) struct View<'a> {
    pub store: &'a Store,
    pub populations: &'a PopulationCache,
}

impl Quadtree for View<'_> {
    type Id = Square;

    fn children(&self, square: Square) -> [Option<Square>; 4] {
        let level = square.level - 1;
        (self.store.children(square.id)).map(|id| (id != EMPTY).then_some(Square { id, level }))
    }

    fn leaf(&self, square: Square) -> Option<Leaf> {
        (square.level == LEAF_LEVEL).then(|| self.store.cells(square.id))?
    }

    fn count(&self, square: Square) -> u64 {
        let sum = || {
            let children = self.children(square).into_iter().flatten();
            children
                .map(|child| self.count(child))
                .fold(0, u64::saturating_add)
        };
        match square.level - LEAF_LEVEL {
            0 => self.store.population(square.id).into(),
            1 => sum(),
            _ => {
                let cached = self.populations.borrow().get(&square.id).copied();
                cached.unwrap_or_else(|| {
                    let count = sum();
                    self.populations.borrow_mut().insert(square.id, count);
                    count
                })
            }
        }
    }
}
