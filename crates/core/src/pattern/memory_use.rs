//! Measuring the memory that a pattern takes, for callers that keep many.

use std::sync::Arc;

use hashbrown::HashSet;

use super::node::{self, Node, Tree};
use super::{Leaf, Pattern};

/// A node, its two reference counts, and the allocator's word.
const NODE_BYTES: usize = size_of::<Node>() + 3 * size_of::<usize>();

impl Pattern {
    /// About how many bytes it takes to keep this pattern as well as `other`, of which it may be an
    /// edited copy. The time that this takes is proportional to the answer.
    #[doc(hidden)]
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        let level = self.level.max(other.level);
        let (own, other) = (self.root_at(level), other.root_at(level));
        bytes_apart(&own, &other, &mut HashSet::new())
    }
}

fn bytes_apart<'a>(own: &'a Tree, other: &Tree, counted: &mut HashSet<&'a Node>) -> usize {
    let Some(node) = own.as_ref().filter(|_| own != other) else {
        return 0;
    };
    // A node that is not shared is visited only once.
    if Arc::strong_count(node) > 1 && !counted.insert(node) {
        return 0;
    }
    NODE_BYTES
        + match node.as_leaf() {
            Some(Leaf::TwoState(_)) => 0,
            Some(Leaf::ManyState(planes)) => size_of_val(&**planes),
            None => (node.children().iter().zip(node::children(other)))
                .map(|(own, other)| bytes_apart(own, other, counted))
                .sum(),
        }
}
