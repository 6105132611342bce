//! One generation of a dense grid: fill the halo, then sweep across the columns.

use fearless_simd::{Simd, SimdBase};

use super::halo::Halo;
use super::layout::{Layout, Words};
use crate::engine::kernel::{Kernel, KernelLoop};

/// Advances the live cells of a dense array in place, by `generations`.
pub(super) struct Sweep<'a> {
    pub layout: &'a Layout,
    pub halo: &'a Halo,
    pub words: &'a mut Words,
    /// All ones if the cells beyond a wall are live.
    pub outside: u32,
    pub generations: u64,
}

impl KernelLoop for Sweep<'_> {
    #[inline(always)]
    fn run<S: Simd, K: Kernel>(self, simd: S, kernel: &K) {
        let layout = self.layout;
        let slot = layout.slot_words();
        for _ in 0..self.generations {
            let first_slot = self.words.first_slot;
            self.words.first_slot = 1 - first_slot;
            let words = &mut self.words[first_slot * slot..][..(layout.columns + 2) * slot];
            self.halo.fill(simd, words, slot, self.outside);
            // A column is written over the neighbour that the sweep has already left behind.
            if first_slot == 1 {
                for column in 0..layout.columns {
                    let (west, rest) = words[column * slot..].split_at_mut(slot);
                    advance_column::<S, K, true>(
                        simd,
                        kernel,
                        west,
                        &rest[..slot],
                        &rest[slot..][..slot],
                    );
                }
            } else {
                for column in (0..layout.columns).rev() {
                    let (rest, east) = words[column * slot..][..3 * slot].split_at_mut(2 * slot);
                    advance_column::<S, K, false>(simd, kernel, east, &rest[slot..], &rest[..slot]);
                }
            }
        }
    }
}

/// Writes the next generation of `centre` over its neighbour `behind`.
#[inline(always)]
fn advance_column<S: Simd, K: Kernel, const EASTWARDS: bool>(
    simd: S,
    kernel: &K,
    behind: &mut [u32],
    centre: &[u32],
    ahead: &[u32],
) {
    let lanes = S::u32s::LEN;
    let mut inputs = (behind.chunks_exact_mut(lanes))
        .zip(centre.chunks_exact(lanes))
        .zip(ahead.chunks_exact(lanes));
    let (Some(((a, b), c)), Some(((mut target, e), f))) = (inputs.next(), inputs.next()) else {
        return;
    };
    let mut above = load_row::<S, K, EASTWARDS>(simd, a, b, c);
    let mut row = load_row::<S, K, EASTWARDS>(simd, target, e, f);
    for ((behind, centre), ahead) in inputs {
        let below = load_row::<S, K, EASTWARDS>(simd, behind, centre, ahead);
        kernel.next(&above, &row, &below).store_slice(target);
        (above, row, target) = (row, below, behind);
    }
}

#[inline(always)]
fn load_row<S: Simd, K: Kernel, const EASTWARDS: bool>(
    simd: S,
    behind: &[u32],
    centre: &[u32],
    ahead: &[u32],
) -> K::Row<S::u32s> {
    let (west, east) = if EASTWARDS {
        (behind, ahead)
    } else {
        (ahead, behind)
    };
    K::row(
        S::u32s::from_slice(simd, west),
        S::u32s::from_slice(simd, centre),
        S::u32s::from_slice(simd, east),
    )
}
