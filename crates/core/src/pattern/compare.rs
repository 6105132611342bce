//! Equality and hashing by cells, however two trees happen to share their nodes.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use hashbrown::{HashMap, HashSet};

use super::{Node, Pattern};

/// Patterns are equal if they have the same states at the same positions.
impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level && same_cells(self.root(), other.root(), &mut HashSet::new())
    }
}

impl Eq for Pattern {}

impl Hash for Pattern {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}

impl Pattern {
    /// A hash of the cells and their positions.
    pub(crate) fn fingerprint(&self) -> u64 {
        fingerprint(self.root(), &mut HashMap::new()) ^ u64::from(self.level)
    }

    /// The number of branches in the tree, with shared ones counted once, unless it is over `most`.
    pub(crate) fn distinct_branches(&self, most: usize) -> Option<usize> {
        let (mut seen, mut pending) = (HashSet::new(), Vec::from_iter(self.root()));
        while let Some(node) = pending.pop().filter(|_| seen.len() <= most) {
            if node.as_leaf().is_none() && seen.insert(node) {
                pending.extend(node.children().iter().filter_map(|child| child.as_deref()));
            }
        }
        (seen.len() <= most).then_some(seen.len())
    }
}

fn fingerprint<'a>(node: Option<&'a Node>, memo: &mut HashMap<&'a Node, u64>) -> u64 {
    let Some(node) = node else { return 0 };
    if let Some(leaf) = node.as_leaf() {
        return FixedState::default().hash_one(leaf);
    }
    if let Some(&known) = memo.get(node) {
        return known;
    }
    let children = (node.children().each_ref()).map(|child| fingerprint(child.as_deref(), memo));
    let hash = FixedState::default().hash_one(children);
    memo.insert(node, hash);
    hash
}

fn same_cells<'a>(
    a: Option<&'a Node>,
    b: Option<&'a Node>,
    visited: &mut HashSet<(&'a Node, &'a Node)>,
) -> bool {
    let (Some(a), Some(b)) = (a, b) else {
        return a == b;
    };
    if let Some(leaf) = a.as_leaf() {
        return b.as_leaf() == Some(leaf);
    }
    // A pair that differed would have ended the comparison, so a visited pair is an equal one.
    a == b
        || !visited.insert((a, b))
        || a.population() == b.population()
            && (a.children().iter().zip(b.children()))
                .all(|(a, b)| same_cells(a.as_deref(), b.as_deref(), visited))
}
