//! The nodes of a pattern's tree, and the interner that stores equal ones once.

use std::array;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::leaf::Bitmap;
use super::{Leaf, Quadtree};

/// A square of cells. `None` is an empty square of any size; a node is never empty.
pub(crate) type Tree = Option<Arc<Node>>;

/// Nodes do not know their level: the code that walks a tree counts it down.
pub(crate) enum Node {
    Leaf(Leaf),
    Branch {
        /// North-west, north-east, south-west, south-east.
        children: [Tree; 4],
        /// The number of cells whose state is not 0. Saturates.
        population: u64,
        /// How many leaves the square would have if none were shared. Saturates.
        leaves: u32,
        highest_state: u8,
    },
}

static NO_CHILDREN: [Tree; 4] = [None, None, None, None];

impl Node {
    pub fn leaf(leaf: Option<Leaf>) -> Tree {
        leaf.map(|leaf| Arc::new(Self::Leaf(leaf)))
    }

    pub fn branch(children: [Tree; 4]) -> Tree {
        let (mut population, mut leaves, mut highest_state) = (0u64, 0u32, 0);
        for child in children.iter().flatten() {
            population = population.saturating_add(child.population());
            highest_state = highest_state.max(child.highest_state());
            leaves = leaves.saturating_add(child.leaves());
        }
        (leaves != 0).then(|| {
            Arc::new(Self::Branch {
                children,
                population,
                leaves,
                highest_state,
            })
        })
    }

    pub fn children(&self) -> &[Tree; 4] {
        match self {
            Self::Leaf(_) => &NO_CHILDREN,
            Self::Branch { children, .. } => children,
        }
    }

    pub fn as_leaf(&self) -> Option<&Leaf> {
        match self {
            Self::Leaf(leaf) => Some(leaf),
            Self::Branch { .. } => None,
        }
    }

    pub fn population(&self) -> u64 {
        match self {
            Self::Leaf(leaf) => leaf.population().into(),
            Self::Branch { population, .. } => *population,
        }
    }

    pub fn highest_state(&self) -> u8 {
        match self {
            Self::Leaf(leaf) => leaf.highest_state(),
            Self::Branch { highest_state, .. } => *highest_state,
        }
    }

    pub fn leaves(&self) -> u32 {
        match self {
            Self::Leaf(_) => 1,
            Self::Branch { leaves, .. } => *leaves,
        }
    }
}

/// References to nodes compare by address, which is what memo tables need.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

pub(super) fn children(tree: &Tree) -> &[Tree; 4] {
    tree.as_deref().map_or(&NO_CHILDREN, Node::children)
}

pub(super) fn leaf(tree: &Tree) -> Option<&Leaf> {
    tree.as_deref().and_then(Node::as_leaf)
}

/// The quarters of a square twice as wide, with the same centre.
pub(super) fn outer_quarters(quarters: &[Tree; 4]) -> [Tree; 4] {
    array::from_fn(|quarter| {
        let mut children = NO_CHILDREN.clone();
        children[3 - quarter] = quarters[quarter].clone();
        Node::branch(children)
    })
}

/// The quarters of a square half as wide, with the same centre, if it holds all the cells.
pub(super) fn inner_quarters(quarters: &[Tree; 4]) -> Option<[Tree; 4]> {
    let outside_is_empty = (0..4).all(|quarter| {
        (0..4).all(|child| child == 3 - quarter || children(&quarters[quarter])[child].is_none())
    });
    outside_is_empty
        .then(|| array::from_fn(|quarter| children(&quarters[quarter])[3 - quarter].clone()))
}

/// Makes nodes with hash-consing: asked for a node equal to an earlier one, it returns that one.
#[derive(Default)]
pub(crate) struct Interner {
    /// Apart from the branches, the few leaves of a sparse pattern stay in the processor's cache.
    leaves: NodeSet,
    branches: NodeSet,
    hasher: DefaultHashBuilder,
}

impl Interner {
    /// How many nodes have been made.
    pub fn count(&self) -> usize {
        self.leaves.nodes.len() + self.branches.nodes.len()
    }

    pub fn leaf(&mut self, leaf: Option<Leaf>) -> Tree {
        let leaf = leaf?;
        if let Leaf::TwoState(bitmap) = &leaf {
            return self.two_state_leaf(bitmap);
        }
        let hash = self.hasher.hash_one(&leaf) as u32;
        let found = self.leaves.find(hash, |node| node.as_leaf() == Some(&leaf));
        found.or_else(|| self.leaves.insert(hash, Node::leaf(Some(leaf))))
    }

    pub fn two_state_leaf(&mut self, bitmap: &Bitmap) -> Tree {
        if *bitmap == [0; 16] {
            return None;
        }
        let hash = self.hash_words(bytemuck::cast(*bitmap));
        let is_equal = |node: &Node| matches!(node, Node::Leaf(Leaf::TwoState(it)) if it == bitmap);
        let found = self.leaves.find(hash, is_equal);
        found.or_else(|| {
            self.leaves
                .insert(hash, Node::leaf(Some(Leaf::TwoState(*bitmap))))
        })
    }

    pub fn branch(&mut self, children: [Tree; 4]) -> Tree {
        children.iter().flatten().next()?;
        let address = |child: &Tree| {
            child
                .as_ref()
                .map_or(0, |node| Arc::as_ptr(node).addr() as u64)
        };
        let hash = self.hash_words(children.each_ref().map(address));
        let found = self
            .branches
            .find(hash, |node| *node.children() == children);
        found.or_else(|| self.branches.insert(hash, Node::branch(children)))
    }

    fn hash_words(&self, [a, b, c, d]: [u64; 4]) -> u32 {
        self.hasher.hash_one((a, b, c, d)) as u32
    }
}

/// A hash set of nodes.
#[derive(Default)]
struct NodeSet {
    nodes: Vec<Arc<Node>>,
    /// Each node's hash, and its place in `nodes`. With the hash here, the table grows without a
    /// cache miss for each node.
    table: HashTable<(u32, u32)>,
}

impl NodeSet {
    fn find(&self, hash: u32, is_equal: impl Fn(&Node) -> bool) -> Tree {
        let node = |index: u32| &self.nodes[index as usize];
        let matches = |&(other, index): &(u32, u32)| other == hash && is_equal(node(index));
        let &(_, index) = self.table.find(widened(hash), matches)?;
        Some(node(index).clone())
    }

    fn insert(&mut self, hash: u32, tree: Tree) -> Tree {
        let entry = (hash, self.nodes.len() as u32);
        self.nodes.push(tree.clone()?);
        (self.table).insert_unique(widened(hash), entry, |&(hash, _)| widened(hash));
        tree
    }
}

/// The table takes a slot from the low bits of a hash, and a tag from the high ones.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The [`Quadtree`] view of patterns' nodes.
#[derive(Default)]
pub(crate) struct Nodes<'a>(PhantomData<&'a Node>);

impl<'a> Quadtree for Nodes<'a> {
    type Id = &'a Node;

    fn children(&self, node: &'a Node) -> [Option<&'a Node>; 4] {
        node.children().each_ref().map(Option::as_deref)
    }

    fn leaf(&self, node: &'a Node) -> Option<Leaf> {
        node.as_leaf().cloned()
    }

    fn count(&self, node: &'a Node) -> u64 {
        node.population()
    }
}
