//! The memory limit that applies unless the caller gives one.

use std::sync::OnceLock;

use lifeloom_files::memory;
use pyo3::prelude::*;

/// Asking the system takes longer than a small advance, so it is asked once.
#[pyfunction]
pub fn default_memory_limit() -> usize {
    static BYTES: OnceLock<usize> = OnceLock::new();
    *BYTES.get_or_init(memory::default_limit_bytes)
}
