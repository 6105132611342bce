//! The storage of HashLife's nodes and leaves, within a memory budget.
//!
//! The arena of leaves holds single bit planes. With two states, such a plane is a 16×16 square.
//! With more, that square is a node of level 4 whose children are its planes; with more than four
//! planes, they hang from two nodes of level 3. The recursion and the collector treat these like
//! any other nodes. Under a rule that no kernel can run, the arena holds
//! [leaves of bytes](super::byte_leaf) instead.

use std::array;

use super::arena::{Arena, EMPTY, Id, Item, mix};
use super::byte_leaf::BYTE_LEAF_LEVEL;
use super::leaf::Cells;
use crate::engine::OutOfMemory;
use crate::pattern::{LEAF_LEVEL, Leaf, MAX_PLANES};

/// The tag of a node that has no cached result.
pub(super) const NO_RESULT: u16 = u16::MAX;

/// Between two checks for room, each level of the recursion makes at most this many items.
const ITEMS_PER_LEVEL: usize = 16;
/// Between two checks for room, the base case makes at most this many leaves, and as many nodes to
/// hold them: one for each plane of its thirteen squares.
const ITEMS_AT_THE_BOTTOM: usize = 13 * MAX_PLANES;
const FIRST_CAPACITY: usize = 1 << 12;
const MAX_CAPACITY: usize = 1 << 30;

/// A node or a leaf, with its level: it is 2^`level` cells wide.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Square {
    pub id: Id,
    pub level: u32,
}

/// A node's children are older than it, so their ids are lower. Its result can be of any age.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub children: [Id; 4],
    pub result: Id,
    pub level: u16,
    /// Which jump the result is for, or [`NO_RESULT`].
    pub tag: u16,
}

impl Node {
    #[inline(always)]
    pub fn new(children: [Id; 4], level: u32) -> Self {
        let level = level as u16;
        Self {
            children,
            level,
            ..Self::BLANK
        }
    }
}

impl Item for Node {
    const BLANK: Self = Self {
        children: [EMPTY; 4],
        result: EMPTY,
        level: 0,
        tag: NO_RESULT,
    };

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [nw, ne, sw, se] = self.children.map(u64::from);
        mix(nw | ne << 32, sw | se << 32)
    }

    /// The level is compared too, because a leaf and a node can have the same id.
    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        self.children == other.children && self.level == other.level
    }
}

pub(super) struct Store {
    pub nodes: Arena<Node>,
    pub leaves: Arena<Cells>,
    planes: usize,
    pub has_byte_leaves: bool,
    pub budget_bytes: usize,
}

impl Store {
    pub fn new(planes: usize, has_byte_leaves: bool, budget_bytes: usize) -> Self {
        Self {
            nodes: Arena::new(),
            leaves: Arena::new(),
            planes,
            has_byte_leaves,
            budget_bytes,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len() + self.leaves.len()
    }

    pub fn bytes(&self) -> usize {
        bytes_for(self.nodes.capacity(), self.leaves.capacity())
    }

    /// Reserves room for all the items that a recursion `levels` deep can make before it next calls
    /// this.
    #[inline(always)]
    pub fn make_room(&mut self, levels: usize) -> Result<(), OutOfMemory> {
        let needed = ITEMS_PER_LEVEL * levels + ITEMS_AT_THE_BOTTOM;
        if self.nodes.room() > needed && self.leaves.room() > ITEMS_AT_THE_BOTTOM {
            return Ok(());
        }
        self.grow(needed)
    }

    /// Doubles the arena that is full. Near the budget, divides it between the two in proportion to
    /// their use.
    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), OutOfMemory> {
        let least = [
            self.nodes.len() + needed + 1,
            self.leaves.len() + ITEMS_AT_THE_BOTTOM + 1,
        ];
        let now = [self.nodes.capacity(), self.leaves.capacity()];
        let doubled = |i: usize| (2 * least[i]).clamp(FIRST_CAPACITY, MAX_CAPACITY);
        let mut next = array::from_fn(|i| {
            if now[i] < least[i] {
                doubled(i)
            } else {
                now[i]
            }
        });
        if bytes_for(next[0], next[1]) > self.budget_bytes {
            let scale = self.budget_bytes as f64 / bytes_for(least[0], least[1]) as f64;
            // Rebuilding the tables for a little more room would cost more than collecting.
            if scale < 1.125 {
                return Err(OutOfMemory);
            }
            next = least.map(|least| ((least as f64 * scale) as usize).min(MAX_CAPACITY));
        }
        if next[0] < least[0] || next[1] < least[1] {
            return Err(OutOfMemory);
        }
        self.resize(next).inspect_err(|_| {
            // The system has less to give than the budget allows.
            self.budget_bytes = self.bytes();
        })
    }

    /// Sets the capacities of the nodes and the leaves, shrinking before it grows.
    pub fn resize(&mut self, [nodes, leaves]: [usize; 2]) -> Result<(), OutOfMemory> {
        if leaves < self.leaves.capacity() {
            self.leaves.resize(leaves)?;
        }
        if nodes != self.nodes.capacity() {
            self.nodes.resize(nodes)?;
        }
        if leaves != self.leaves.capacity() {
            self.leaves.resize(leaves)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        self.nodes.get(node).children
    }

    #[inline(always)]
    pub fn join(&mut self, children: [Id; 4], level: u32) -> Id {
        let [id] = self.join_all([children], level);
        id
    }

    /// Finds or makes several nodes. Their slots are fetched together, so the cache misses overlap.
    #[inline(always)]
    pub fn join_all<const N: usize>(&mut self, squares: [[Id; 4]; N], level: u32) -> [Id; N] {
        let mut hashes = [0; N];
        for i in 0..N {
            hashes[i] = Node::new(squares[i], level).hash();
            self.nodes.prefetch(hashes[i]);
        }
        if N > 1 {
            hashes
                .iter()
                .for_each(|&hash| self.nodes.prefetch_candidate(hash));
        }
        let mut ids = [EMPTY; N];
        for i in 0..N {
            if squares[i] != [EMPTY; 4] {
                ids[i] = self.nodes.intern(&Node::new(squares[i], level), hashes[i]);
            }
        }
        ids
    }

    #[inline(always)]
    pub fn leaf(&mut self, cells: &Cells, hash: u64) -> Id {
        if *cells == Cells::BLANK {
            return EMPTY;
        }
        self.leaves.intern(cells, hash)
    }

    /// The level of the smallest squares that have a result.
    pub fn base_level(&self) -> u32 {
        match self.has_byte_leaves {
            true => BYTE_LEAF_LEVEL + 1,
            false => LEAF_LEVEL + 1,
        }
    }

    /// The level of the nodes whose children are in the arena of leaves.
    pub fn bottom_level(&self) -> u16 {
        let above_planes = match self.planes {
            _ if self.has_byte_leaves => 0,
            1 => 0,
            2..=4 => 1,
            _ => 2,
        };
        self.base_level() as u16 - above_planes
    }

    /// The 16×16 square that has these planes.
    pub fn join_planes(&mut self, [a, b, c, d, e, f, g, h]: [Id; MAX_PLANES]) -> Id {
        match self.planes {
            1 => a,
            2..=4 => self.join([a, b, c, d], LEAF_LEVEL),
            _ => {
                let [low, high] = self.join_all([[a, b, c, d], [e, f, g, h]], LEAF_LEVEL - 1);
                self.join([low, high, EMPTY, EMPTY], LEAF_LEVEL)
            }
        }
    }

    /// One plane of a 16×16 square.
    #[inline]
    pub fn plane(&self, square: Id, plane: usize) -> Id {
        match self.planes {
            1 => square,
            2..=4 => self.children(square)[plane],
            _ => self.children(self.children(square)[plane / 4])[plane % 4],
        }
    }

    /// The cells of a 16×16 square.
    pub fn cells(&self, square: Id) -> Option<Leaf> {
        if self.has_byte_leaves {
            return self.export_bytes(square, self.planes);
        }
        Leaf::from_planes(self.planes, |plane| {
            self.leaves.get(self.plane(square, plane)).rows()
        })
    }

    /// The number of cells in a 16×16 square whose state is not 0.
    pub fn population(&self, square: Id) -> u32 {
        if self.has_byte_leaves {
            return self.count_bytes(square);
        }
        Cells::population((0..self.planes).map(|plane| self.leaves.get(self.plane(square, plane))))
    }

    /// The square twice as wide, with the same centre.
    pub fn padded(&mut self, square: Square) -> Square {
        let [nw, ne, sw, se] = self.children(square.id);
        let e = EMPTY;
        let quarters = [[e, e, e, nw], [e, e, ne, e], [e, sw, e, e], [se, e, e, e]];
        let quarters = self.join_all(quarters, square.level);
        let level = square.level + 1;
        let id = self.join(quarters, level);
        Square { id, level }
    }

    /// The smallest node with the same centre and the same cells.
    pub fn trimmed(&mut self, mut square: Square) -> Square {
        while square.level > LEAF_LEVEL + 1 {
            let mut quarters = self.children(square.id).map(|child| self.children(child));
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

/// The memory that so many nodes and leaves take.
pub(super) fn bytes_for(nodes: usize, leaves: usize) -> usize {
    let nodes = nodes.saturating_mul(Arena::<Node>::ITEM_BYTES);
    nodes.saturating_add(leaves.saturating_mul(Arena::<Cells>::ITEM_BYTES))
}
