//! The tree of many long runs, at a cost that depends on their number and not on their length.
//!
//! Runs that cross a square from side to side make *stripes*: a node whose east half is its west
//! half, so that only one is built. Each square hands its stripes down to its quarters, together
//! with the runs that end inside it. A run ends in at most two squares of each level.

use std::array;

use super::node::{self, Interner, Tree};
use super::{LEAF_LEVEL, Leaf, Run};

/// The part of a run that lies in a square. Columns count from the square's corner, and the row
/// from the root's.
#[derive(Clone, Copy)]
struct Span {
    first: u64,
    last: u64,
    y: u64,
    state: u8,
}

/// The root of `level` that holds `runs`, which are on the lattice. It is incomplete if `interner`
/// ends up with more than `max_nodes`.
pub(super) fn tree(runs: Vec<Run>, level: u32, interner: &mut Interner, max_nodes: usize) -> Tree {
    let from_corner = |at: i64| (1u64 << (level - 1)).wrapping_add_signed(at);
    let mut spans = Vec::from_iter(runs.into_iter().map(|run| Span {
        first: from_corner(run.x),
        last: from_corner(run.x) + (run.length - 1),
        y: from_corner(run.y),
        state: run.state,
    }));
    spans.sort_by_key(|span| span.y);
    RunTreeBuilder {
        interner,
        max_nodes,
    }
    .square(&None, spans, level)
}

struct RunTreeBuilder<'a> {
    interner: &'a mut Interner,
    max_nodes: usize,
}

impl RunTreeBuilder<'_> {
    /// The square `stripes` with `spans`, which are in the order of their rows, added.
    fn square(&mut self, stripes: &Tree, spans: Vec<Span>, level: u32) -> Tree {
        if spans.is_empty() || self.interner.count() > self.max_nodes {
            return stripes.clone();
        }
        if level == LEAF_LEVEL {
            return self.leaf(stripes, &spans);
        }
        let half = 1 << (level - 1);
        let mut crossing = Vec::new();
        let mut parts: [Vec<Span>; 4] = Default::default();
        for span in spans {
            if span.first == 0 && span.last == half - 1 + half {
                crossing.push(span);
                continue;
            }
            let west = 2 * usize::from(span.y & half != 0);
            if span.first < half {
                let last = span.last.min(half - 1);
                parts[west].push(Span { last, ..span });
            }
            if span.last >= half {
                let (first, last) = (span.first.saturating_sub(half), span.last - half);
                parts[west + 1].push(Span {
                    first,
                    last,
                    ..span
                });
            }
        }
        let stripes = self.stripes(stripes, &crossing, level);
        let children = array::from_fn(|quarter| {
            let part = std::mem::take(&mut parts[quarter]);
            self.square(&node::children(&stripes)[quarter], part, level - 1)
        });
        self.interner.branch(children)
    }

    /// The square `stripes` with `spans` added, when they all cross it from side to side.
    fn stripes(&mut self, stripes: &Tree, spans: &[Span], level: u32) -> Tree {
        if spans.is_empty() || self.interner.count() > self.max_nodes {
            return stripes.clone();
        }
        if level == LEAF_LEVEL {
            return self.leaf(stripes, spans);
        }
        let middle = spans.partition_point(|span| span.y >> (level - 1) & 1 == 0);
        let [north, _, south, _] = node::children(stripes);
        let north = self.stripes(north, &spans[..middle], level - 1);
        let south = self.stripes(south, &spans[middle..], level - 1);
        self.interner
            .branch([north.clone(), north, south.clone(), south])
    }

    fn leaf(&mut self, below: &Tree, spans: &[Span]) -> Tree {
        let below = node::leaf(below);
        let states = spans.iter().fold(1, |all, span| all | span.state);
        let planes = below.map_or(0, |leaf| leaf.planes().len());
        let planes = planes.max(states.ilog2() as usize + 1);
        self.interner.leaf(Leaf::from_planes(planes, |plane| {
            let mut rows = below.map_or([0; 16], |leaf| leaf.plane(plane));
            for span in spans.iter().filter(|span| span.state >> plane & 1 == 1) {
                let cells = u16::MAX << span.first & u16::MAX >> (15 - span.last.min(15));
                rows[(span.y % 16) as usize] |= cells;
            }
            rows
        }))
    }
}
