//! An interner: an array in which equal items share one index, found through an open-addressed hash
//! table.
//!
//! A slot of the table is 32 bits: an index in the low bits, and as many bits of the item's hash as
//! fit above it. So a probe that misses seldom touches the array. The table is at most half full.
//! Item 0 is the blank one; it is not in the table, and a slot of 0 is free.

use crate::engine::OutOfMemory;
use crate::engine::memory::{prefetch, reserve_exactly};

/// An index into the arena of nodes or that of leaves: the square's level says which.
pub(super) type Id = u32;
/// The blank item of either arena, which is the empty square at every level.
pub(super) const EMPTY: Id = 0;

/// What an arena can hold.
pub(super) trait Item: Copy {
    const BLANK: Self;

    fn hash(&self) -> u64;

    /// Whether two items are equal, ignoring any cached result.
    fn same(&self, other: &Self) -> bool;
}

/// Folds a 128-bit product, so that every bit of both words reaches every bit of the hash.
#[inline(always)]
pub(super) fn mix(a: u64, b: u64) -> u64 {
    let (a, b) = (a ^ 0x9e37_79b9_7f4a_7c15, b ^ 0xd6e8_feb8_6659_fd93);
    if cfg!(target_pointer_width = "64") {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    } else {
        // On a 32-bit target, a 128-bit product is a slow library call.
        let first = a.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (first ^ first >> 32)
            .wrapping_add(b ^ b >> 32)
            .wrapping_mul(0x94d0_49bb_1331_11eb)
    }
}

pub(super) struct Arena<T> {
    items: Vec<T>,
    slots: Vec<u32>,
    index_mask: u32,
}

impl<T: Item> Arena<T> {
    /// The memory that each item of capacity takes.
    pub const ITEM_BYTES: usize = size_of::<T>() + 2 * size_of::<u32>();

    pub fn new() -> Self {
        Self {
            items: vec![T::BLANK],
            slots: vec![0; 2],
            index_mask: 1,
        }
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        self.capacity() - self.len()
    }

    #[inline(always)]
    pub fn get(&self, index: u32) -> &T {
        &self.items[index as usize]
    }

    /// The item, whose hash must not be changed.
    #[inline(always)]
    pub fn get_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// Prefetches the slot that [`Self::intern`] will probe first.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.slots, self.home(hash));
    }

    /// Prefetches the item in that slot. There is no branch, so several of these overlap.
    #[inline(always)]
    pub fn prefetch_candidate(&self, hash: u64) {
        let index = self.slots[self.home(hash)] ^ hash as u32 & !self.index_mask;
        self.prefetch_item(std::hint::select_unpredictable(
            index <= self.index_mask,
            index,
            0,
        ));
    }

    #[inline(always)]
    pub fn prefetch_item(&self, index: u32) {
        prefetch(&self.items, index as usize);
    }

    /// The index of `item`, which is added if it is new. The caller has made room for it.
    #[inline(always)]
    pub fn intern(&mut self, item: &T, hash: u64) -> u32 {
        let tag = hash as u32 & !self.index_mask;
        let mut at = self.home(hash);
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                let index = self.items.len() as u32;
                self.items.push(*item);
                self.slots[at] = tag | index;
                return index;
            }
            if slot ^ tag <= self.index_mask && self.get(slot ^ tag).same(item) {
                return slot ^ tag;
            }
            at = if at + 1 == self.slots.len() {
                0
            } else {
                at + 1
            };
        }
    }

    /// Changes the capacity, which must stay above the length. Only growth can fail, and then
    /// nothing changes.
    pub fn resize(&mut self, capacity: usize) -> Result<(), OutOfMemory> {
        reserve_exactly(&mut self.items, capacity)?;
        // The table grows in place, because touching fresh pages costs more than clearing old ones.
        self.slots.truncate(2 * capacity);
        reserve_exactly(&mut self.slots, 2 * capacity)?;
        self.index_mask = (capacity.next_power_of_two() - 1) as u32;
        self.fill_table(2 * capacity);
        Ok(())
    }

    /// Keeps the items for which `keep`, given the index, returns true. It may change them.
    pub fn retain(&mut self, mut keep: impl FnMut(u32, &mut T) -> bool) {
        let mut indices = 0..;
        self.items
            .retain_mut(|item| keep(indices.next().unwrap_or(0), item));
        self.fill_table(self.slots.len());
    }

    fn fill_table(&mut self, slots: usize) {
        const AHEAD: usize = 16;
        self.slots.clear();
        self.slots.resize(slots, 0);
        let mut hashes = [0; AHEAD];
        for next in 1..self.len() + AHEAD {
            if next > AHEAD {
                let hash = hashes[next % AHEAD];
                let mut at = self.home(hash);
                while self.slots[at] != 0 {
                    at = if at + 1 == slots { 0 } else { at + 1 };
                }
                self.slots[at] = hash as u32 & !self.index_mask | (next - AHEAD) as u32;
            }
            if let Some(item) = self.items.get(next) {
                hashes[next % AHEAD] = item.hash();
                self.prefetch(hashes[next % AHEAD]);
            }
        }
    }
}
