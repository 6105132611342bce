//! An interner: an array in which equal items share one index, found through a hash
//! [table](super::table). Item 0 is the blank one, all zeros, which is not in the table.
//!
//! Several threads can add items at once, without locks. Each takes a range of unused indices for
//! itself, writes an item there, and publishes it by a compare-and-swap on the slot. Unused items
//! are blank. The arrays change their size only while no thread is adding.

use std::array;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::table::{Table, fill_slot};
use crate::engine::memory::{extend_to, prefetch, reserve_exactly};
use crate::engine::{OutOfMemory, ThreadPool};

/// An index into the arena of nodes or that of leaves: the square's level says which.
pub(super) type Id = u32;
/// The blank item of either arena, which is the empty square at every level.
pub(super) const EMPTY: Id = 0;

/// Items are written as blanks before they are used: at least this many at a time, or an eighth
/// more.
const MIN_BLANKS: usize = 1024;
/// When the table is rebuilt, a thread enters this many items at a time.
const ITEMS_PER_TASK: usize = 1 << 14;
const ITEMS_PER_FUEL: usize = 4;

/// What an arena can hold: `N` words.
pub(super) trait Item<const N: usize>: Copy {
    /// The bits of the last word that tell items apart. The others may change.
    const LAST_WORD_KEY: u64;

    fn from_words(words: [u64; N]) -> Self;

    fn words(&self) -> [u64; N];

    fn hash(&self) -> u64;

    /// Whether item 0 stands for it.
    fn is_blank(&self) -> bool;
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

/// The unused indices that one thread has taken from an arena.
pub(super) struct OwnIds {
    range: Range<Id>,
    /// Whether other threads are adding items too.
    is_shared: bool,
}

impl OwnIds {
    pub fn new(is_shared: bool) -> Self {
        let range = EMPTY..EMPTY;
        Self { range, is_shared }
    }

    /// How many indices are taken at a time. Threads take more, so that they seldom meet.
    #[inline(always)]
    pub fn batch(is_shared: bool) -> usize {
        if is_shared { 256 } else { 32 }
    }
}

/// The search for one of several items.
#[derive(Clone, Copy, Default)]
pub(super) struct Search {
    hash: u64,
    number: u32,
    guess: Id,
}

/// It has a cache line to itself, because it changes while the fields beside it are being read.
#[repr(align(128))]
struct Counter(AtomicU32);

pub(super) struct Arena<T, const N: usize> {
    items: Vec<[AtomicU64; N]>,
    slots: Vec<AtomicU32>,
    index_mask: u32,
    /// The indices from this one on have not been taken.
    taken: Counter,
    item: PhantomData<fn() -> T>,
}

impl<T: Item<N>, const N: usize> Arena<T, N> {
    /// The memory that each item of capacity takes.
    pub const ITEM_BYTES: usize = N * size_of::<u64>() + 2 * size_of::<u32>();

    pub fn new() -> Self {
        Self {
            items: vec![Self::blank()],
            slots: vec![0.into(), 0.into()],
            index_mask: 1,
            taken: Counter(1.into()),
            item: PhantomData,
        }
    }

    fn blank() -> [AtomicU64; N] {
        [const { AtomicU64::new(0) }; N]
    }

    /// The number of items, with the few blanks that threads have left among them.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.taken.0.load(Relaxed) as usize
    }

    pub fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    /// How many more indices can be taken without a call to [`Self::add_blanks`].
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.items.len() - self.len()
    }

    /// Makes the room more than `needed`, for which there is the capacity.
    pub fn add_blanks(&mut self, needed: usize, pool: &mut ThreadPool) {
        if self.room() <= needed {
            let len = self.len() + needed + MIN_BLANKS.max(self.len() / 8);
            let len = len.min(self.capacity());
            extend_to(&mut self.items, len, pool, Self::blank);
        }
    }

    #[inline(always)]
    pub fn get(&self, index: Id) -> T {
        let words = self.words(index);
        T::from_words(array::from_fn(|word| words[word].load(Relaxed)))
    }

    /// The words of an item. Those bits that tell it apart must not be changed.
    #[inline(always)]
    pub fn words(&self, index: Id) -> &[AtomicU64; N] {
        &self.items[index as usize]
    }

    #[inline(always)]
    pub fn prefetch_item(&self, index: Id) {
        prefetch(&self.items, index as usize);
    }

    #[inline(always)]
    fn table(&self) -> Table<'_, N> {
        Table {
            items: &self.items,
            slots: &self.slots,
            index_mask: self.index_mask,
        }
    }

    /// The index of `item`, which is added if it is new. The caller has made room for it.
    #[inline(always)]
    pub fn intern(&self, item: &T, own: &mut OwnIds) -> Id {
        if item.is_blank() {
            return EMPTY;
        }
        self.find_or_add(self.table(), item, item.hash(), own)
    }

    /// Sets each of `ids` to the index of the `item` with its number. All their slots are fetched,
    /// and then all the items in those, so that the cache misses overlap. `searches` is a buffer.
    #[inline(always)]
    pub fn intern_all(
        &self,
        item: impl Fn(usize) -> T,
        ids: &mut [Id],
        searches: &mut [Search],
        own: &mut OwnIds,
    ) {
        let (table, searches, mut count) = (self.table(), &mut searches[..ids.len()], 0);
        for (number, id) in ids.iter_mut().enumerate() {
            let item = item(number);
            let hash = item.hash();
            *id = EMPTY;
            // Half of a sparse pattern's squares are blank. The next search overwrites theirs.
            searches[count] = Search {
                hash,
                number: number as u32,
                guess: EMPTY,
            };
            count += usize::from(!item.is_blank());
            prefetch(table.slots, table.home(hash));
        }
        let searches = &mut searches[..count];
        for Search { hash, guess, .. } in &mut *searches {
            *guess = table.guess(*hash);
            prefetch(table.items, *guess as usize);
        }
        for &Search {
            hash,
            number,
            guess,
        } in &*searches
        {
            let item = &item(number as usize);
            ids[number as usize] = match table.holds(guess, item) {
                true => guess,
                false => self.find_or_add(table, item, hash, own),
            };
        }
    }

    #[inline(always)]
    fn find_or_add(&self, table: Table<'_, N>, item: &T, hash: u64, own: &mut OwnIds) -> Id {
        let (tag, mut at) = (table.tag(hash), table.home(hash));
        loop {
            let Some(cell) = table.slots.get(at) else {
                at = 0;
                continue;
            };
            let slot = cell.load(Acquire);
            if slot == 0 {
                if own.range.is_empty() {
                    self.take_ids(own);
                }
                let index = own.range.start;
                table.set(index, item.words());
                if fill_slot(cell, tag | index, own.is_shared) {
                    own.range.start += 1;
                    return index;
                }
                // Another thread was first, perhaps with the same item.
                table.set(index, [0; N]);
            } else if slot ^ tag <= table.index_mask && table.holds(slot ^ tag, item) {
                return slot ^ tag;
            } else {
                at += 1;
            }
        }
    }

    #[cold]
    fn take_ids(&self, own: &mut OwnIds) {
        let count = OwnIds::batch(own.is_shared) as Id;
        let first = self.taken.0.fetch_add(count, Relaxed);
        own.range = first..first + count;
    }

    /// Takes back the indices that a thread has not used, if none were taken after them.
    pub fn return_ids(&self, OwnIds { range, .. }: &OwnIds) {
        if !range.is_empty() {
            let _ = (self.taken.0).compare_exchange(range.end, range.start, Relaxed, Relaxed);
        }
    }

    /// Changes the capacity, which must stay above the length. Only growth can fail, and then
    /// nothing changes.
    pub fn resize(&mut self, capacity: usize, pool: &mut ThreadPool) -> Result<(), OutOfMemory> {
        self.items.truncate(capacity);
        reserve_exactly(&mut self.items, capacity)?;
        // The table grows in place, because touching fresh pages costs more than clearing old ones.
        self.slots.truncate(2 * capacity);
        reserve_exactly(&mut self.slots, 2 * capacity)?;
        self.index_mask = (capacity.next_power_of_two() - 1) as u32;
        self.fill_table(2 * capacity, pool);
        Ok(())
    }

    /// Replaces each item by what `change` makes of it and its index, and drops those of which it
    /// makes nothing.
    pub fn retain(&mut self, pool: &mut ThreadPool, change: impl Fn(Id, T) -> Option<T>) {
        let mut kept = 0;
        for index in 0..self.len() as Id {
            if let Some(item) = change(index, self.get(index)) {
                self.table().set(kept, item.words());
                kept += 1;
            }
        }
        self.items.truncate(kept as usize);
        self.taken = Counter(kept.into());
        self.fill_table(self.slots.len(), pool);
    }

    fn fill_table(&mut self, slots: usize, pool: &mut ThreadPool) {
        self.slots.clear();
        extend_to(&mut self.slots, slots, pool, AtomicU32::default);
        let len = self.len();
        let threads = pool.threads_for((len / ITEMS_PER_FUEL) as u64);
        let firsts = (0..len).step_by(ITEMS_PER_TASK);
        pool.for_each(&mut vec![(); threads], firsts, |(), first| {
            self.enter(first..len.min(first + ITEMS_PER_TASK), threads > 1);
        });
    }

    /// Enters items into the table, each some time after its slot was prefetched.
    fn enter(&self, indices: Range<usize>, is_shared: bool) {
        const AHEAD: usize = 16;
        let (table, mut hashes) = (self.table(), [None; AHEAD]);
        for next in indices.start..indices.end + AHEAD {
            if let Some(hash) = hashes[next % AHEAD].take() {
                table.enter((next - AHEAD) as Id, hash, is_shared);
            }
            let item = (next < indices.end).then(|| self.get(next as Id));
            if let Some(item) = item.filter(|item| !item.is_blank()) {
                hashes[next % AHEAD] = Some(item.hash());
                prefetch(table.slots, table.home(item.hash()));
            }
        }
    }
}
