//! Large arrays: growth within a memory limit, huge pages and prefetching.

use super::{OutOfMemory, ThreadPool};

const HUGE_PAGE_BYTES: usize = 2 << 20;

/// Makes room for one more group of `size` items in a vector that may hold `limit` such groups.
///
/// Capacities are `limit` halved some number of times. So the last copy is made at half the limit,
/// and the old and the new array together never have more than `limit` groups in use.
#[inline]
pub(super) fn reserve_towards<T>(
    items: &mut Vec<T>,
    size: usize,
    limit: usize,
) -> Result<(), OutOfMemory> {
    if items.len() + size <= items.capacity().min(limit.saturating_mul(size)) {
        return Ok(());
    }
    let groups = items.len() / size;
    if groups >= limit {
        return Err(OutOfMemory);
    }
    let capacities = (0..usize::BITS).map(|halvings| limit >> halvings);
    let large_enough = capacities.take_while(|&capacity| capacity > groups + groups / 2);
    reserve_exactly(
        items,
        large_enough.last().unwrap_or(limit).saturating_mul(size),
    )
}

/// Sets a vector's capacity, which must not be less than its length.
///
/// A large one is rounded up, so that with the allocator's header it fills whole huge pages. Linux
/// aligns only such a mapping, and one that moves out of alignment loses its huge pages.
#[cold]
pub(super) fn reserve_exactly<T>(
    items: &mut Vec<T>,
    mut capacity: usize,
) -> Result<(), OutOfMemory> {
    const HEADER_BYTES: usize = 256;
    let bytes = capacity
        .saturating_mul(size_of::<T>())
        .saturating_add(HEADER_BYTES);
    if bytes > HUGE_PAGE_BYTES && cfg!(target_os = "linux") {
        let pages = bytes
            .checked_next_multiple_of(HUGE_PAGE_BYTES)
            .ok_or(OutOfMemory)?;
        capacity = (pages - HEADER_BYTES) / size_of::<T>();
    }
    items.shrink_to(capacity);
    items
        .try_reserve_exact(capacity - items.len())
        .map_err(|_| OutOfMemory)?;
    ask_for_huge_pages(items);
    Ok(())
}

/// Lengthens a vector, within its capacity, by items that `new` makes. Threads share the work,
/// most of which is the system's when it supplies fresh pages.
#[allow(unsafe_code)]
pub(super) fn extend_to<T: Send>(
    items: &mut Vec<T>,
    len: usize,
    pool: &mut ThreadPool,
    new: impl Fn() -> T + Sync,
) {
    const BYTES_PER_FUEL: usize = 512;
    let added = len - items.len();
    let threads = pool.threads_for((added * size_of::<T>() / BYTES_PER_FUEL) as u64);
    let chunks = items.spare_capacity_mut()[..added].chunks_mut(HUGE_PAGE_BYTES / size_of::<T>());
    pool.for_each(&mut vec![(); threads], chunks, |(), chunk| {
        for item in chunk {
            item.write(new());
        }
    });
    // SAFETY: the slice above is within the capacity, and `for_each` has written all of its chunks.
    unsafe { items.set_len(len) };
}

/// Asks for huge pages for all of a vector's capacity. They are quicker to get, and with small pages
/// most reads of a hash table also miss the TLB.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(super) fn ask_for_huge_pages<T>(items: &Vec<T>) {
    const PAGE: usize = 4096;
    let (address, bytes) = (items.as_ptr().addr(), items.capacity() * size_of::<T>());
    if bytes >= HUGE_PAGE_BYTES {
        // Whole pages, so that the allocator's mapping is not split and can still be grown in place.
        let (start, length) = (
            address / PAGE * PAGE,
            (address % PAGE + bytes).next_multiple_of(PAGE),
        );
        // SAFETY: this advice changes no byte and no permission, so it is harmless on any range.
        unsafe {
            libc::madvise(
                std::ptr::without_provenance_mut(start),
                length,
                libc::MADV_HUGEPAGE,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn ask_for_huge_pages<T>(_items: &[T]) {}

/// Gives the heap's free pages back to the system. glibc keeps those of a dropped pattern, and does not
/// use them for large arrays.
#[allow(unsafe_code)]
pub(super) fn release_free_pages() {
    // SAFETY: it only touches memory that has been freed, under the allocator's own locks.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0)
    };
}

/// Starts to load `items[index]` into the cache.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: a prefetch never faults, whatever the address, and every x86-64 processor has it.
    let fetch = |byte: *const i8| unsafe { _mm_prefetch::<_MM_HINT_T0>(byte) };
    let first = items.as_ptr().wrapping_add(index).cast::<i8>();
    fetch(first);
    if size_of::<T>() > align_of::<T>() {
        // It may lie across two cache lines.
        fetch(first.wrapping_add(size_of::<T>() - 1));
    }
}

/// Stable Rust has no prefetch for other processors.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(super) fn prefetch<T>(_items: &[T], _index: usize) {}
