//! Lifeloom beside bgolly and lifelib, and beside the machine's limit.
//!
//! `cargo bench --bench suite` runs it all. Words after `--` choose the workloads whose names contain
//! them, or the parts `limit`, `threads`, `scale` and `start-up`. The method is in
//! `docs/performance.md`.

mod chart;
mod lifelib;
mod limit;
mod measure;
mod peers;
mod scaling;
mod workloads;

use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use workloads::WORKLOADS;

type Part = fn(&Path) -> Result<()>;

const PARTS: [(&str, Part); 4] = [
    ("limit", scaling::against_the_limit),
    ("threads", scaling::threads),
    ("scale", scaling::scale),
    ("start-up", scaling::start_up),
];

fn main() -> Result<()> {
    let words = Vec::from_iter(
        std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-')),
    );
    let is_chosen = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    let folder = TempDir::new()?;
    let workloads = Vec::from_iter(WORKLOADS.iter().filter(|row| is_chosen(row.0.name)));
    if !workloads.is_empty() {
        peers::compare(&workloads, folder.path())?;
    }
    for (_, part) in PARTS.iter().filter(|part| is_chosen(part.0)) {
        println!();
        part(folder.path())?;
    }
    Ok(())
}
