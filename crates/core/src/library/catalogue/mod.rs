//! The entries, in one file for each kind. `docs/library.md` credits the sources of their facts.

mod growth;
mod guns;
mod methuselahs;
mod oscillators;
mod other_rules;
mod spaceships;
mod still_lifes;

use std::sync::LazyLock;

use super::Entry;

/// Every entry, in display order: kind by kind.
pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        [
            still_lifes::ENTRIES,
            oscillators::ENTRIES,
            spaceships::ENTRIES,
            guns::ENTRIES,
            methuselahs::ENTRIES,
            growth::ENTRIES,
            other_rules::ENTRIES,
        ]
        .concat()
    });
    &ENTRIES
}
