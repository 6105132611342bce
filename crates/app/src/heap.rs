//! Keeping the allocator's own waste small under a tight memory limit.
//!
//! Once glibc has freed a large array, it puts those of up to 32 MB on its heap. There an array that
//! grows is copied, and one that shrinks keeps its pages.

use lifeloom_files::memory;

/// Under a larger limit that waste does not matter, and reusing the heap is quicker.
const TIGHT_LIMIT_BYTES: usize = 1 << 30;

/// The limit that was `given`, or else the default. Under a tight one, every large array gets pages of
/// its own from now on.
pub fn set_up_limit(given: Option<usize>) -> usize {
    let bytes = given.unwrap_or_else(memory::default_limit_bytes);
    if bytes < TIGHT_LIMIT_BYTES {
        map_large_arrays();
    }
    bytes
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no library offers this as a safe function")]
fn map_large_arrays() {
    // SAFETY: this only changes where later allocations lie, under the allocator's own lock.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn map_large_arrays() {}
