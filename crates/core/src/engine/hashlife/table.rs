//! The hash table of an [arena](super::arena), which is open-addressed and at most half full.
//!
//! A slot is 32 bits: an index in the low bits, and as many bits of the item's hash as fit above it.
//! So a probe that misses seldom touches an item. A slot of 0 is free.

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::arena::{EMPTY, Id, Item};
use crate::engine::ThreadPool;

/// An arena's arrays, as a value that a loop can keep in registers. Fields of the arena itself would
/// be read again after every atomic operation.
#[derive(Clone, Copy)]
pub(super) struct Table<'a, const N: usize> {
    pub items: &'a [[AtomicU64; N]],
    pub slots: &'a [AtomicU32],
    pub index_mask: u32,
}

impl<const N: usize> Table<'_, N> {
    /// The slot at which the search for an item starts.
    #[inline(always)]
    pub fn home(self, hash: u64) -> usize {
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The bits of a hash that its slot holds.
    #[inline(always)]
    pub fn tag(self, hash: u64) -> u32 {
        hash as u32 & !self.index_mask
    }

    /// The index in the home slot or the next, if its tag is right, and else that of the blank item.
    /// That is nearly always the answer for an item that is not new, and takes no branch that could
    /// be mispredicted.
    #[inline(always)]
    pub fn guess(self, hash: u64) -> Id {
        let (tag, at) = (self.tag(hash), self.home(hash));
        let Some([first, second]) = self.slots.get(at..at + 2) else {
            return EMPTY;
        };
        let index = (first.load(Acquire) ^ tag).min(second.load(Acquire) ^ tag);
        select_unpredictable(index <= self.index_mask, index, EMPTY)
    }

    /// Gives a slot to the item at `index`, which has none.
    #[inline(always)]
    pub fn enter(self, index: Id, hash: u64, is_shared: bool) {
        let (slot, mut at) = (self.tag(hash) | index, self.home(hash));
        while self.slots[at].load(Relaxed) != 0 || !fill_slot(&self.slots[at], slot, is_shared) {
            at = if at + 1 == self.slots.len() {
                0
            } else {
                at + 1
            };
        }
    }

    #[inline(always)]
    pub fn holds<T: Item<N>>(self, index: Id, item: &T) -> bool {
        let (stored, words) = (&self.items[index as usize], item.words());
        let mut difference = (stored[N - 1].load(Relaxed) ^ words[N - 1]) & T::LAST_WORD_KEY;
        for word in 0..N - 1 {
            difference |= stored[word].load(Relaxed) ^ words[word];
        }
        difference == 0
    }

    #[inline(always)]
    pub fn set(self, index: Id, words: [u64; N]) {
        for (stored, word) in self.items[index as usize].iter().zip(words) {
            stored.store(word, Relaxed);
        }
    }
}

/// Writes a slot that was seen to be free, unless another thread has done so since.
#[inline(always)]
pub(super) fn fill_slot(slot: &AtomicU32, value: u32, is_shared: bool) -> bool {
    if is_shared && ThreadPool::HAS_THREADS {
        return slot.compare_exchange(0, value, AcqRel, Relaxed).is_ok();
    }
    slot.store(value, Relaxed);
    true
}
