//! Sorting in little code, for lists whose speed does not matter.
//!
//! The standard library compiles its sort again for each type and key, and each copy adds over a
//! kilobyte to what the page must download. These functions share one copy.

use std::cmp::Ordering;
use std::collections::BTreeSet;

/// A stable sort, which computes each key once.
pub fn by_key<T, K: Ord>(items: &mut Vec<T>, key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    let order = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
}

/// The standard library's sort natively, where its speed matters to the census, and the shared one
/// in WebAssembly.
pub(crate) fn ascending<T: Ord + Copy>(items: &mut Vec<T>) {
    match cfg!(target_family = "wasm") {
        true => by_key(items, |&item| item),
        false => items.sort_unstable(),
    }
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// The same as `BTreeSet::from_iter`, which has a sort inside it.
pub(crate) fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}
