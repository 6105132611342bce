//! Mark-and-compact garbage collection of nodes and leaves.
//!
//! The root and the work of an interrupted jump always survive, so a collection never undoes
//! progress. The results of surviving nodes survive too, unless that would free too little.

use super::arena::{EMPTY, Id};
use super::import_export::EXPORT_BYTES;
use super::node::NO_RESULT;
use super::store::{NODES_PER_LEVEL, Room, Square, Store, bytes_for};
use crate::engine::OutOfMemory;

/// The marked ids of one arena. A member's rank in the set is its id after compaction.
struct MarkSet {
    bits: Vec<u64>,
    /// The members before each word of `bits`. Filled in by [`Self::compute_ranks`].
    ranks: Vec<u32>,
    len: usize,
}

impl MarkSet {
    fn new(ids: usize) -> Self {
        let mut bits = vec![0; ids.div_ceil(64)];
        bits[0] = 1 << EMPTY;
        let (ranks, len) = (Vec::new(), 1);
        Self { bits, ranks, len }
    }

    fn contains(&self, id: Id) -> bool {
        self.bits[id as usize / 64] >> (id % 64) & 1 == 1
    }

    /// Adds `id`, and returns whether it was absent.
    fn insert(&mut self, id: Id) -> bool {
        let is_new = !self.contains(id);
        self.bits[id as usize / 64] |= 1 << (id % 64);
        self.len += usize::from(is_new);
        is_new
    }

    fn compute_ranks(&mut self) {
        let running =
            |sum: &mut u32, word: &u64| Some(std::mem::replace(sum, *sum + word.count_ones()));
        self.ranks = self.bits.iter().scan(0, running).collect();
    }

    fn rank(&self, id: Id) -> Id {
        let below = self.bits[id as usize / 64] & ((1 << (id % 64)) - 1);
        self.ranks[id as usize / 64] + below.count_ones()
    }
}

struct Marks {
    nodes: MarkSet,
    leaves: MarkSet,
}

impl Marks {
    fn new(store: &Store) -> Self {
        Self {
            nodes: MarkSet::new(store.nodes.len()),
            leaves: MarkSet::new(store.leaves.len()),
        }
    }

    fn bytes(&self) -> usize {
        bytes_for(self.nodes.len, self.leaves.len)
    }

    fn export_bytes(&self) -> usize {
        (self.nodes.len + self.leaves.len).saturating_mul(EXPORT_BYTES)
    }

    /// Marks a node and all below it, and with `results`, every result on the way.
    fn mark(&mut self, store: &Store, id: Id, results: bool) {
        if !self.nodes.insert(id) {
            return;
        }
        for child in store.children(id) {
            self.mark_below(store, id, child, results);
        }
        if results {
            self.mark_result(store, id, true);
        }
    }

    fn mark_result(&mut self, store: &Store, id: Id, results: bool) {
        self.mark_below(store, id, store.nodes.state(id).result, results);
    }

    /// Marks a square that is one level below `parent`.
    fn mark_below(&mut self, store: &Store, parent: Id, id: Id, results: bool) {
        if store.nodes.state(parent).level == store.bottom_level() {
            self.leaves.insert(id);
        } else {
            self.mark(store, id, results);
        }
    }

    fn of_root(store: &Store, root: Square) -> Self {
        let mut marks = Self::new(store);
        marks.mark(store, root.id, false);
        marks
    }
}

impl Store {
    /// Collects garbage, renumbering `root` and `pins`, and returns whether enough memory is free
    /// for their jump to go on. Fails if the root has grown too large to be exported within the
    /// budget.
    pub fn collect(&mut self, root: &mut Square, pins: &mut [Id]) -> Result<bool, OutOfMemory> {
        let mut needed = Marks::of_root(self, *root);
        if needed.bytes() + needed.export_bytes() > self.budget_bytes {
            return Err(OutOfMemory);
        }
        let mut with_results = Marks::new(self);
        for &id in pins.iter().chain([&root.id]) {
            needed.mark(self, id, false);
            needed.mark_result(self, id, false);
            with_results.mark(self, id, true);
        }
        let marks = if with_results.bytes() <= self.budget_bytes / 2 {
            with_results
        } else {
            needed
        };
        let has_room = marks.bytes() <= self.budget_bytes / 4 * 3;
        self.compact(marks, root, pins);
        Ok(has_room
            && self
                .make_room(
                    Room::new(1, self.planes)
                        .with_nodes(NODES_PER_LEVEL * (root.level as usize + 3)),
                )
                .is_ok())
    }

    /// Whether a copy of `root` fits in the budget beside all that is stored.
    pub fn has_room_to_export(&self, root: Square) -> bool {
        let free = self.budget_bytes.saturating_sub(self.bytes()) + self.budget_bytes / 8;
        self.len().saturating_mul(EXPORT_BYTES) <= free
            || Marks::of_root(self, root).export_bytes() <= free
    }

    /// Drops all but the cells of `root`, and gives the memory back.
    pub fn shrink_to(&mut self, root: &mut Square) {
        self.compact(Marks::of_root(self, *root), root, &mut []);
        // If even smaller tables cannot be had, the larger ones still serve.
        let _ = self.resize([self.nodes.len() + 1, self.leaves.len() + 1]);
    }

    fn compact(&mut self, mut marks: Marks, root: &mut Square, pins: &mut [Id]) {
        marks.nodes.compute_ranks();
        marks.leaves.compute_ranks();
        let bottom_level = self.bottom_level();
        let pool = &mut self.pool;
        self.leaves
            .retain(pool, |id, cells| marks.leaves.contains(id).then_some(cells));
        self.nodes.retain(pool, |id, mut node| {
            if !marks.nodes.contains(id) {
                return None;
            }
            let state = &mut node.state;
            let below = if state.level == bottom_level {
                &marks.leaves
            } else {
                &marks.nodes
            };
            if !below.contains(state.result) {
                (state.result, state.tag) = (EMPTY, NO_RESULT);
            }
            state.result = below.rank(state.result);
            node.children = node.children.map(|child| below.rank(child));
            Some(node)
        });
        for id in pins.iter_mut().chain([&mut root.id]) {
            *id = marks.nodes.rank(*id);
        }
    }
}
