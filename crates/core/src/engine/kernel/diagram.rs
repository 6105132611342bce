//! The kernel for any table at all: a decision diagram, worked out when the rule is set.
//!
//! Each node of the diagram chooses between two earlier values by a third, for whole vectors at
//! once. The values to start from are the nine cells and the four bits of the count of neighbours.
//! So a rule's cost follows its complexity: a few nodes for a Wolfram rule, about twenty for one that
//! is nearly totalistic, and never more than 141.
//!
//! Storing a vector costs more than choosing between two. So the nodes are linked into *chains*,
//! along which each node's value stays in registers for the next. Only a chain's end is stored.

use fearless_simd::Simd;

use super::plan::{FIRST_CELL, FIRST_COUNT, FIRST_NODE, Node, Plan};
use super::ternary::{CHOICE, ternary};
use super::totalistic::count_neighbours;
use super::{Bits, Kernel, Row};
use crate::rule::Table;

/// The offset of a value in the scratch array, in vectors. A value is four consecutive vectors. All
/// dead and all live come first. Then six rows each of east, centre and west cells, so that the
/// cells above, beside and below are three overlapping values. Then the counts, and the ends of the
/// chains.
type Offset = u16;
const CELLS: Offset = 8;
const COUNTS: Offset = CELLS + 3 * 6;
const ENDS: Offset = COUNTS + 4 * 4;

/// One node of a chain: it either keeps the chain's value or replaces it.
#[derive(Clone, Copy)]
struct Link {
    condition: Offset,
    /// The value that replaces the chain's where the condition is set, or with `flip` where it is
    /// not.
    other: Offset,
    flip: u32,
}

#[derive(Clone)]
struct Chain {
    start: Offset,
    links: Vec<Link>,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct WidestVector([u32; 16]);

#[derive(Clone)]
pub(super) struct Diagram {
    /// The last one ends in the result.
    chains: Vec<Chain>,
    values: Vec<WidestVector>,
    /// The length of the vectors that the two constant values have been written for.
    lanes: usize,
}

impl Diagram {
    pub fn new(table: &Table) -> Self {
        let cost = |chains: &Vec<Chain>| chains.iter().map(|it| 2 + it.links.len()).sum::<usize>();
        let chains = Plan::candidates(table)
            .iter()
            .map(ChainBuilder::chains)
            .min_by_key(cost);
        let chains = chains.expect("a fixed order of the cells always gives a plan");
        Self {
            values: vec![WidestVector([0; 16]); usize::from(ENDS) + 4 * chains.len()],
            chains,
            lanes: 0,
        }
    }

    #[inline(always)]
    fn values<S: Simd, V: Bits<S>>(&mut self) -> (&[Chain], Values<'_>) {
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut self.values);
        // This lets the compiler drop the bounds check of each input.
        assert!(words.len() >= usize::from(ENDS) * V::LEN);
        if std::mem::replace(&mut self.lanes, V::LEN) != V::LEN {
            words[..4 * V::LEN].fill(0);
            words[4 * V::LEN..8 * V::LEN].fill(u32::MAX);
        }
        (&self.chains, Values(words))
    }
}

/// Turns a plan's nodes into chains.
struct ChainBuilder<'a> {
    plan: &'a Plan,
    chains: Vec<Chain>,
    /// Where each node's value is stored, once it is.
    offsets: Vec<Option<Offset>>,
}

impl ChainBuilder<'_> {
    fn chains(plan: &Plan) -> Vec<Chain> {
        let (chains, offsets) = (Vec::new(), vec![None; plan.nodes.len()]);
        let mut builder = ChainBuilder {
            plan,
            chains,
            offsets,
        };
        let result = builder.chain_to(plan.result);
        builder.chains.push(result);
        builder.chains
    }

    fn node(&self, value: u8) -> Option<Node> {
        Some(self.plan.nodes[usize::from(value.checked_sub(FIRST_NODE)?)])
    }

    /// The chain that ends in `value`. Those that it needs are added first.
    fn chain_to(&mut self, value: u8) -> Chain {
        let Some(node) = self.node(value) else {
            let (start, links) = (self.offset_of(value), Vec::new());
            return Chain { start, links };
        };
        let is_used_once = |value: u8| {
            let users = self
                .plan
                .nodes
                .iter()
                .filter(|it| it.dead == value || it.live == value);
            value >= FIRST_NODE && users.count() == 1
        };
        let (flip, own, other) = match is_used_once(node.live) {
            true => (u32::MAX, node.live, node.dead),
            false => (0, node.dead, node.live),
        };
        let mut chain = match is_used_once(own) {
            true => self.chain_to(own),
            false => Chain {
                start: self.offset_of(own),
                links: Vec::new(),
            },
        };
        let (condition, other) = (self.offset_of(node.condition), self.offset_of(other));
        chain.links.push(Link {
            condition,
            other,
            flip,
        });
        chain
    }

    fn offset_of(&mut self, value: u8) -> Offset {
        let past = |first: u8| Offset::from(value - first);
        match value {
            ..FIRST_CELL => 4 * past(0),
            // A mask's bits run from the south-east to the north-west.
            FIRST_CELL..FIRST_COUNT => {
                CELLS + 6 * (past(FIRST_CELL) % 3) + 2 - past(FIRST_CELL) / 3
            }
            FIRST_COUNT..FIRST_NODE => COUNTS + 4 * past(FIRST_COUNT),
            FIRST_NODE.. => {
                let node = usize::from(past(FIRST_NODE));
                let offset = self.offsets[node].unwrap_or_else(|| {
                    let chain = self.chain_to(value);
                    self.chains.push(chain);
                    ENDS + 4 * (self.chains.len() as Offset - 1)
                });
                *self.offsets[node].insert(offset)
            }
        }
    }
}

/// The scratch array, which holds the inputs and the end of each chain.
struct Values<'a>(&'a mut [u32]);

impl Values<'_> {
    #[inline(always)]
    fn set<S: Simd, V: Bits<S>>(&mut self, offset: Offset, vector: V) {
        vector.store_slice(&mut self.0[usize::from(offset) * V::LEN..][..V::LEN]);
    }

    /// The first `N` vectors of a value.
    #[inline(always)]
    fn get<S: Simd, V: Bits<S>, const N: usize>(&self, simd: S, offset: Offset) -> [V; N] {
        let start = usize::from(offset) * V::LEN;
        let words = &self.0[start..start + N * V::LEN];
        let mut vectors = [V::splat(simd, 0); N];
        for index in 0..N {
            vectors[index] = V::from_slice(simd, &words[index * V::LEN..][..V::LEN]);
        }
        vectors
    }

    #[inline(always)]
    fn set_row<S: Simd, V: Bits<S>>(&mut self, index: Offset, row: &Row<V>) {
        self.set(CELLS + index, row.east);
        self.set(CELLS + 6 + index, row.centre);
        self.set(CELLS + 12 + index, row.west);
    }

    /// Unrolled by hand, because a loop over an array of vectors spills them to the stack.
    #[inline(always)]
    fn set_count<S: Simd, V: Bits<S>>(
        &mut self,
        index: Offset,
        [ones, twos, fours, eights]: [V; 4],
    ) {
        self.set(COUNTS + index, ones);
        self.set(COUNTS + 4 + index, twos);
        self.set(COUNTS + 8 + index, fours);
        self.set(COUNTS + 12 + index, eights);
    }

    #[inline(always)]
    fn evaluate<S: Simd, V: Bits<S>, const N: usize>(
        &mut self,
        simd: S,
        chains: &[Chain],
    ) -> [V; N] {
        let (mut own, mut end) = ([V::splat(simd, 0); N], ENDS);
        for chain in chains {
            own = self.get(simd, chain.start);
            for link in &chain.links {
                let condition: [V; N] = self.get(simd, link.condition);
                let other: [V; N] = self.get(simd, link.other);
                for index in 0..N {
                    own[index] = choose(condition[index] ^ link.flip, own[index], other[index]);
                }
            }
            let start = usize::from(end) * V::LEN;
            let words = &mut self.0[start..start + N * V::LEN];
            for index in 0..N {
                own[index].store_slice(&mut words[index * V::LEN..][..V::LEN]);
            }
            end += 4;
        }
        own
    }
}

#[inline(always)]
fn choose<S: Simd, V: Bits<S>>(condition: V, no: V, yes: V) -> V {
    ternary::<CHOICE, S, V>(condition, yes, no).unwrap_or(no ^ condition & (no ^ yes))
}

impl Kernel for &mut Diagram {
    #[inline(always)]
    fn next<S: Simd, V: Bits<S>>(&mut self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V {
        let (chains, mut values) = self.values::<S, V>();
        values.set_row(0, above);
        values.set_row(1, row);
        values.set_row(2, below);
        values.set_count(0, count_neighbours(above, row, below));
        let [result] = values.evaluate(row.centre.token(), chains);
        result
    }

    /// Reads each link once for all four vectors.
    #[inline(always)]
    fn next_four<S: Simd, V: Bits<S>>(&mut self, [a, b, c, d, e, f]: &[Row<V>; 6]) -> [V; 4] {
        let (chains, mut values) = self.values::<S, V>();
        values.set_row(0, a);
        values.set_row(1, b);
        values.set_row(2, c);
        values.set_row(3, d);
        values.set_row(4, e);
        values.set_row(5, f);
        values.set_count(0, count_neighbours(a, b, c));
        values.set_count(1, count_neighbours(b, c, d));
        values.set_count(2, count_neighbours(c, d, e));
        values.set_count(3, count_neighbours(d, e, f));
        values.evaluate(a.centre.token(), chains)
    }
}
