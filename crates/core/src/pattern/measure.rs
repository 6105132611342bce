//! Population and bounding box of any quadtree, at a cost that is proportional to its distinct
//! nodes.

use std::hash::Hash;

use hashbrown::{HashMap, HashSet};
use num_bigint::{BigInt, BigUint};

use super::{LATTICE_Y, LEAF_LEVEL, Leaf, Point, Rect};

/// Read access to a tree on the lattice: a pattern's, or the one in HashLife's arena.
pub(crate) trait Quadtree: Sized {
    /// Names a node that has at least one cell.
    type Id: Copy + Eq + Hash;

    fn children(&self, node: Self::Id) -> [Option<Self::Id>; 4];

    /// The node's cells, if it is a leaf.
    fn leaf(&self, node: Self::Id) -> Option<Leaf>;

    /// The node's population, or `u64::MAX` if it is that or more.
    fn count(&self, node: Self::Id) -> u64;

    fn population(&self, root: Option<Self::Id>) -> BigUint {
        root.map_or(BigUint::ZERO, |root| {
            self.exact_count(root, &mut HashMap::new())
        })
    }

    fn exact_count(&self, node: Self::Id, memo: &mut HashMap<Self::Id, BigUint>) -> BigUint {
        let count = self.count(node);
        if count < u64::MAX {
            return count.into();
        }
        if let Some(known) = memo.get(&node) {
            return known.clone();
        }
        let children = self.children(node).into_iter().flatten();
        let sum: BigUint = children.map(|child| self.exact_count(child, memo)).sum();
        memo.insert(node, sum.clone());
        sum
    }

    fn bounds(&self, root: Self::Id, level: u32) -> Rect {
        let [left, right, top, bottom] = SIDES.map(|side| margin(self, root, level, &side));
        let side = BigUint::from(1u8) << level;
        let half = BigInt::from(&side >> 1);
        let (width, height) = (&side - &left - right, &side - &top - bottom);
        let corner = Point::new(
            BigInt::from(left) - &half,
            BigInt::from(top) - half + LATTICE_Y,
        );
        Rect::new(corner, width, height)
    }
}

/// One side of a square: the quarters that touch it, and a leaf's empty margin along it.
struct Side {
    quarters: [usize; 2],
    leaf_margin: fn([u16; 16]) -> u32,
}

const SIDES: [Side; 4] = [
    Side {
        quarters: [0, 2],
        leaf_margin: |rows| rows.iter().fold(0, |all, row| all | row).trailing_zeros(),
    },
    Side {
        quarters: [1, 3],
        leaf_margin: |rows| rows.iter().fold(0, |all, row| all | row).leading_zeros(),
    },
    Side {
        quarters: [0, 1],
        leaf_margin: |rows| rows.iter().take_while(|&&row| row == 0).count() as u32,
    },
    Side {
        quarters: [2, 3],
        leaf_margin: |rows| rows.iter().rev().take_while(|&&row| row == 0).count() as u32,
    },
];

/// The number of empty lines of cells along one side, found by following only the nodes that are
/// nearest to that side.
fn margin<T: Quadtree>(tree: &T, root: T::Id, level: u32, side: &Side) -> BigUint {
    let mut margin = BigUint::ZERO;
    let mut frontier = HashSet::from([root]);
    for child_level in (LEAF_LEVEL..level).rev() {
        let children_in = |quarters: [usize; 2]| -> HashSet<T::Id> {
            let pairs = frontier.iter().map(|&node| {
                let children = tree.children(node);
                quarters.map(|quarter| children[quarter])
            });
            pairs.flatten().flatten().collect()
        };
        let mut next = children_in(side.quarters);
        if next.is_empty() {
            margin.set_bit(child_level.into(), true);
            next = children_in(side.quarters.map(|quarter| 3 - quarter));
        }
        frontier = next;
    }
    let leaves = frontier.into_iter().filter_map(|node| tree.leaf(node));
    let least = leaves.map(|leaf| (side.leaf_margin)(leaf.occupied())).min();
    margin + least.unwrap_or(0)
}
