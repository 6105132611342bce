//! The tree of finished blocks of 32×32 cells.
//!
//! The list of blocks is partitioned into the root's quarters, each part into its own quarters, and
//! so on down, as in a radix sort. The nodes are made on the way back up, over a tree that already
//! has other cells.

use std::array;
use std::mem::take;
use std::sync::Arc;

use super::Leaf;
use super::node::{self, Interner, Node, Tree};

/// A node of 32×32 cells, and where it lies on the lattice, in blocks.
pub(super) struct PlacedBlock {
    pub x: i64,
    pub y: i64,
    pub tree: Tree,
}

/// The root `below`, of 2^`depth` blocks a side, with `blocks` added. `None` if that takes more than
/// `max_nodes`, counting those that `interner` has made.
pub(super) fn tree(
    mut blocks: Vec<PlacedBlock>,
    depth: u32,
    below: &Tree,
    mut interner: Interner,
    max_nodes: usize,
) -> Option<Tree> {
    // With nothing below, no further block is made. Without the interner's references, a block's
    // reference count then tells whether it occurs only once.
    let mut nodes_left = max_nodes;
    if below.is_none() {
        nodes_left = max_nodes.checked_sub(take(&mut interner).count())?;
    }
    // From here on, places count from the root's top-left corner.
    let half = 1 << (depth - 1);
    for block in &mut blocks {
        (block.x, block.y) = (block.x + half, block.y + half);
    }
    let mut builder = BlockTreeBuilder {
        interner,
        unique_nodes: 0,
        max_nodes: nodes_left,
    };
    let root = builder.square(&mut blocks, depth, below);
    (!builder.has_too_many_nodes()).then_some(root)
}

struct BlockTreeBuilder {
    interner: Interner,
    /// How many nodes were made without the interner.
    unique_nodes: usize,
    max_nodes: usize,
}

impl BlockTreeBuilder {
    fn has_too_many_nodes(&self) -> bool {
        self.interner.count() + self.unique_nodes > self.max_nodes
    }

    fn square(&mut self, blocks: &mut [PlacedBlock], depth: u32, below: &Tree) -> Tree {
        if blocks.is_empty() || self.has_too_many_nodes() {
            return below.clone();
        }
        let below = node::children(below);
        let children = if depth == 1 {
            let mut children = below.clone();
            for block in blocks {
                let child = &mut children[(block.y & 1) as usize * 2 + (block.x & 1) as usize];
                *child = self.union(child.take(), block.tree.take());
            }
            children
        } else {
            let is_low = |at: i64| at >> (depth - 1) & 1 == 0;
            let halves = partition(blocks, |block| is_low(block.y));
            let [[nw, ne], [sw, se]] = halves.map(|half| partition(half, |it| is_low(it.x)));
            let parts = [nw, ne, sw, se];
            array::from_fn(|quarter| self.square(parts[quarter], depth - 1, &below[quarter]))
        };
        // A node that has a unique child is unique too, and needs no look-up.
        if (children.iter().flatten()).any(|child| Arc::strong_count(child) == 1) {
            self.unique_nodes += 1;
            return Node::branch(children);
        }
        self.interner.branch(children)
    }

    /// The block that has the cells of both.
    fn union(&mut self, first: Tree, second: Tree) -> Tree {
        if first.is_none() {
            return second;
        }
        let children = array::from_fn(|quarter| {
            let leaves = [&first, &second].map(|tree| node::leaf(&node::children(tree)[quarter]));
            let planes = leaves
                .iter()
                .flatten()
                .map(|leaf| leaf.planes().len())
                .max()?;
            self.interner.leaf(Leaf::from_planes(planes, |plane| {
                let [a, b] = leaves.map(|leaf| leaf.map_or([0; 16], |leaf| leaf.plane(plane)));
                array::from_fn(|y| a[y] | b[y])
            }))
        });
        self.interner.branch(children)
    }
}

/// Moves the blocks that satisfy `is_first` to the front, and returns them and the others. It has
/// no branch to mispredict.
fn partition(
    blocks: &mut [PlacedBlock],
    is_first: impl Fn(&PlacedBlock) -> bool,
) -> [&mut [PlacedBlock]; 2] {
    let mut count = 0;
    for index in 0..blocks.len() {
        let step = usize::from(is_first(&blocks[index]));
        blocks.swap(count, index);
        count += step;
    }
    blocks.split_at_mut(count).into()
}
