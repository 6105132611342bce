//! Estimating how much of the work on tiles is *novel*: on cells that have not been seen before.
//! HashLife does that part more slowly, and the rest hardly at all.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::set::{TileSet, WORD_TILES};
use super::store::{Store, TileId};
use crate::bits::set_bits;

/// One step in this many is sampled. That is 24 generations, a multiple of the commonest periods.
const STEPS_PER_SAMPLE: u32 = 6;
/// The tiles that are sampled in a word of the awake set. They are the same every time.
const SAMPLED_TILES: u64 = 0x0101_0101_0101_0101;
const MAX_SAMPLED_WORDS: usize = 32;
const REMEMBERED: usize = 4096;
/// So few cells form few shapes, which HashLife soon knows.
const MAX_SIMPLE_CELLS: u32 = 12;

#[derive(Default)]
pub(super) struct Novelty {
    /// Half of the hash of recently seen tiles, at the place that the other half gives.
    seen: Vec<u32>,
    steps_to_skip: u32,
    sampled: f64,
    novel: f64,
}

impl Novelty {
    /// Looks at some of the `awake` tiles, if that is due after this step.
    #[inline]
    pub fn after_step(&mut self, store: &Store, phase: usize, awake: &TileSet) {
        if self.steps_to_skip == 0 {
            self.sample(store, phase, awake);
            self.steps_to_skip = STEPS_PER_SAMPLE;
        }
        self.steps_to_skip -= 1;
    }

    fn sample(&mut self, store: &Store, phase: usize, awake: &TileSet) {
        self.seen.resize(REMEMBERED, 0);
        let stride = awake
            .words
            .len()
            .div_ceil(MAX_SAMPLED_WORDS)
            .next_power_of_two();
        for (index, word) in awake.words.iter().enumerate().step_by(stride) {
            for place in set_bits(word & SAMPLED_TILES) {
                let tile = (index * WORD_TILES) as TileId + place;
                let cells: &[u8] = bytemuck::cast_slice(store.planes(phase, tile));
                let hash = FixedState::default().hash_one(cells);
                let check = (hash >> 32) as u32;
                let was = std::mem::replace(&mut self.seen[hash as usize % REMEMBERED], check);
                let is_novel = was != check && store.population(phase, tile) > MAX_SIMPLE_CELLS;
                self.sampled += 1.0;
                self.novel += f64::from(is_novel);
            }
        }
    }

    /// The novel fraction, from 0 to 1. The samples so far count for less in the next answer.
    pub fn take(&mut self) -> f64 {
        let fraction = (self.novel + 1.0) / (self.sampled + 1.0);
        self.sampled /= 2.0;
        self.novel /= 2.0;
        fraction
    }
}
