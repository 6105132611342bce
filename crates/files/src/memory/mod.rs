//! How much memory a run may take.

mod cgroup;

use std::path::Path;

use bytesize::ByteSize;
use sysinfo::System;

/// Half of what the machine has, or of what its control group or `ulimit -v` allows, if that is
/// less.
pub fn default_limit_bytes() -> usize {
    let mut system = System::new();
    system.refresh_memory();
    let physical = Some(system.total_memory()).filter(|&bytes| bytes > 0);
    // Other systems than Linux have no such files.
    let control_group = cgroup::limit_bytes(Path::new("/proc/self"));
    let least = [physical, control_group, address_space()]
        .into_iter()
        .flatten()
        .min();
    usize::try_from(least.unwrap_or(2 << 30) / 2).unwrap_or(1 << 30)
}

#[cfg(unix)]
fn address_space() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(unix))]
fn address_space() -> Option<u64> {
    None
}

/// Reads a size such as `512M` or `2G`. A bare K, M, G or T is a power of 1024.
pub fn parse_limit(text: &str) -> Result<usize, &'static str> {
    let is_bare = text.to_ascii_uppercase().ends_with(['K', 'M', 'G', 'T']);
    let size: Result<ByteSize, _> = format!("{text}{}", if is_bare { "iB" } else { "" }).parse();
    let bytes = size
        .ok()
        .map(|size| size.as_u64())
        .filter(|&bytes| bytes >= 1 << 20);
    let bytes = bytes.ok_or("expected a size of at least 1M, such as 512M or 2G")?;
    Ok(usize::try_from(bytes).unwrap_or(usize::MAX))
}
