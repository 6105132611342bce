//! The storage of HashLife's nodes and leaves, within a memory budget.
//!
//! The arena of leaves holds single bit planes. With two states, such a plane is a 16×16 square.
//! With more, that square is a node of level 4 whose children are its planes; with more than four
//! planes, they hang from two nodes of level 3. The recursion and the collector treat these like
//! any other nodes. Under a rule that no kernel can run, the arena holds
//! [leaves of bytes](super::byte_leaf) instead.

use std::array;

use super::arena::{Id, OwnIds};
use super::byte_leaf::BYTE_LEAF_LEVEL;
use super::leaf::{Cells, Leaves};
use super::node::Nodes;
use super::writer::{BATCH, MAX_JOINS};
use crate::engine::memory::release_free_pages;
use crate::engine::{OutOfMemory, ThreadPool};
use crate::pattern::{LEAF_LEVEL, Leaf};

/// Padding a root by one level makes five nodes, and trimming it one.
pub(super) const NODES_PER_LEVEL: usize = 6;
const FIRST_CAPACITY: usize = 1 << 12;
/// Below this, an arena grows fourfold. Its table is rebuilt less often, for a few megabytes.
const SMALL_CAPACITY: usize = 1 << 19;
/// About what the four arrays gain when they are rounded up to whole huge pages.
const ROUNDING_BYTES: usize = 4 << 20;
const MAX_CAPACITY: usize = 1 << 30;

/// A node or a leaf, with its level: it is 2^`level` cells wide.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Square {
    pub id: Id,
    pub level: u32,
}

/// The most nodes and leaves that can be added between two checks for room.
#[derive(Clone, Copy)]
pub(super) struct Room([usize; 2]);

impl Room {
    /// For so many threads. Each adds the squares of one stage of a batch, and for those of a base
    /// case their planes too.
    pub fn new(threads: usize, planes: usize) -> Self {
        let ids = OwnIds::batch(threads > 1);
        let nodes = if planes > 4 { 3 * 4 * BATCH } else { MAX_JOINS };
        Self([nodes, 4 * BATCH * planes].map(|items| threads * (items + ids)))
    }

    pub fn with_nodes(self, more: usize) -> Self {
        Self([self.0[0] + more, self.0[1]])
    }
}

pub(super) struct Store {
    pub nodes: Nodes,
    pub leaves: Leaves,
    pub planes: usize,
    pub has_byte_leaves: bool,
    pub budget_bytes: usize,
    pub pool: ThreadPool,
}

impl Store {
    pub fn new(
        planes: usize,
        has_byte_leaves: bool,
        budget_bytes: usize,
        pool: ThreadPool,
    ) -> Self {
        Self {
            nodes: Nodes::new(),
            leaves: Leaves::new(),
            planes,
            has_byte_leaves,
            budget_bytes: budget_bytes - ROUNDING_BYTES.min(budget_bytes / 8),
            pool,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len() + self.leaves.len()
    }

    pub fn bytes(&self) -> usize {
        bytes_for(self.nodes.capacity(), self.leaves.capacity())
    }

    #[inline(always)]
    pub fn has_room(&self, Room([nodes, leaves]): Room) -> bool {
        self.nodes.room() > nodes && self.leaves.room() > leaves
    }

    pub fn make_room(&mut self, Room([nodes, leaves]): Room) -> Result<(), OutOfMemory> {
        let least = [self.nodes.len() + nodes + 1, self.leaves.len() + leaves + 1];
        if self.nodes.capacity() < least[0] || self.leaves.capacity() < least[1] {
            self.grow(least)?;
        }
        self.nodes.add_blanks(nodes, &mut self.pool);
        self.leaves.add_blanks(leaves, &mut self.pool);
        Ok(())
    }

    /// Enlarges the arena that is full. Near the budget, divides it between the two in proportion to
    /// their use.
    #[cold]
    fn grow(&mut self, least: [usize; 2]) -> Result<(), OutOfMemory> {
        let now = [self.nodes.capacity(), self.leaves.capacity()];
        let enlarged = |i: usize| {
            let factor = if least[i] < SMALL_CAPACITY { 4 } else { 2 };
            (factor * least[i]).clamp(FIRST_CAPACITY, MAX_CAPACITY)
        };
        let mut next = array::from_fn(|i| {
            if now[i] < least[i] {
                enlarged(i)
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
        if bytes_for(next[0], next[1]) > self.budget_bytes / 2 {
            release_free_pages();
        }
        self.resize(next).inspect_err(|_| {
            // The system has less to give than the budget allows.
            self.budget_bytes = self.bytes();
        })
    }

    /// Sets the capacities of the nodes and the leaves, shrinking before it grows.
    pub fn resize(&mut self, [nodes, leaves]: [usize; 2]) -> Result<(), OutOfMemory> {
        if leaves < self.leaves.capacity() {
            self.leaves.resize(leaves, &mut self.pool)?;
        }
        if nodes != self.nodes.capacity() {
            self.nodes.resize(nodes, &mut self.pool)?;
        }
        if leaves != self.leaves.capacity() {
            self.leaves.resize(leaves, &mut self.pool)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        self.nodes.children(node)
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
}

/// The memory that so many nodes and leaves take.
pub(super) fn bytes_for(nodes: usize, leaves: usize) -> usize {
    let nodes = nodes.saturating_mul(Nodes::ITEM_BYTES);
    nodes.saturating_add(leaves.saturating_mul(Leaves::ITEM_BYTES))
}
