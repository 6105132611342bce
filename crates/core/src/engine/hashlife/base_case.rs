//! The bottom of the recursion: advancing squares of four leaves by the rule itself.

use std::array;

use super::arena::{EMPTY, Id, Search};
use super::byte_leaf;
use super::leaf::{AdvanceLeaves, Cells};
use super::writer::{BATCH, Writer};
use super::{BASE_JUMP_LOG2, LeafRule};
use crate::engine::squares::BlockCache;
use crate::pattern::MAX_PLANES;

/// The fuel for one square.
const SQUARE_FUEL: i64 = 3;
/// What a square of bytes costs beyond its fuel.
const BYTE_SQUARE_COST: f64 = 2.0;

/// One thread's buffers for the base case.
pub(super) struct BaseCase<'a> {
    rule: &'a LeafRule,
    blocks: &'a mut BlockCache,
    middles: [Cells; BATCH],
    searches: [Search; BATCH],
    /// How many squares it has advanced by at least one generation.
    advanced: u64,
}

impl<'a> BaseCase<'a> {
    pub fn new(rule: &'a LeafRule, blocks: &'a mut BlockCache) -> Self {
        let middles = [Cells::BLANK; BATCH];
        Self {
            rule,
            blocks,
            middles,
            searches: [Search::default(); BATCH],
            advanced: 0,
        }
    }

    /// What the rule itself has cost so far, beyond the fuel.
    pub fn extra_cost(&self) -> f64 {
        self.advanced as f64
            * match self.rule {
                LeafRule::Bits(stepper) => f64::from(1 << BASE_JUMP_LOG2) * stepper.window_cost(),
                LeafRule::Bytes(_) => BYTE_SQUARE_COST,
            }
    }

    /// Sets `ids` to the middles of `squares`, `generations` later. Returns the fuel that this took.
    pub fn advance(
        &mut self,
        writer: &mut Writer<'_>,
        squares: &[[Id; 4]],
        generations: u32,
        ids: &mut [Id],
    ) -> i64 {
        let store = writer.store;
        let count = if store.has_byte_leaves {
            1
        } else {
            store.planes
        };
        // The widest vectors hold two squares.
        let most = BATCH / count / 2 * 2;
        let mut fuel = 0;
        self.advanced += squares.len() as u64 * u64::from(generations > 0);
        for (squares, ids) in squares.chunks(most).zip(ids.chunks_mut(most)) {
            if count == 1 {
                fuel += self.run_rule(writer, squares, generations, ids);
                continue;
            }
            let (mut planes, mut middles) = ([[EMPTY; 4]; BATCH], [EMPTY; BATCH]);
            for (square, planes) in squares.iter().zip(planes.chunks_mut(count)) {
                for (index, plane) in planes.iter_mut().enumerate() {
                    *plane = square.map(|leaf| store.plane(leaf, index));
                }
            }
            fuel += self.run_rule(
                writer,
                &planes[..squares.len() * count],
                generations,
                &mut middles,
            );
            for (id, planes) in ids.iter_mut().zip(middles.chunks(count)) {
                let planes: [Id; MAX_PLANES] = array::from_fn(|i| *planes.get(i).unwrap_or(&EMPTY));
                *id = writer.join_planes(planes);
            }
        }
        fuel
    }

    /// The same for at most a batch of squares of single planes, or of bytes.
    fn run_rule(
        &mut self,
        writer: &mut Writer<'_>,
        squares: &[[Id; 4]],
        generations: u32,
        ids: &mut [Id],
    ) -> i64 {
        let (leaves, middles) = (&writer.store.leaves, &mut self.middles[..squares.len()]);
        for &leaf in squares.as_flattened() {
            leaves.prefetch_item(leaf);
        }
        let mut fuel = SQUARE_FUEL * squares.len() as i64;
        match self.rule {
            LeafRule::Bits(stepper) => stepper.run(AdvanceLeaves {
                leaves,
                squares,
                middles,
                states: stepper.states,
                generations,
            }),
            LeafRule::Bytes(rule) => {
                fuel +=
                    byte_leaf::advance(rule, self.blocks, leaves, squares, generations, middles);
            }
        }
        writer.add_leaves(middles, &mut self.searches, ids);
        fuel
    }
}
