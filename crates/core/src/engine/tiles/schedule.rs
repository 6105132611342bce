//! The tiles that the next step must compute.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::block::Change;
use super::set::{TileSet, WORD_TILES};
use super::store::{Links, NO_TILE, TileId};
use crate::bits::set_bits;

/// The number of [`Flags`].
const FLAGS: usize = 4096;

#[derive(Default)]
pub(super) struct Schedule {
    pub awake: TileSet,
    /// The tiles to compute that do not exist yet, each as an existing tile and a link from it.
    pub missing: Vec<(TileId, usize)>,
}

impl Schedule {
    /// Wakes the tiles that see a change to an even or an `odd` tile.
    pub fn wake(&mut self, tile: TileId, change: Change, odd: bool, links: &[Links]) {
        add_woken(
            &mut self.awake.words,
            tile,
            links[tile as usize],
            change.wakes(odd),
        );
        self.note_missing(&[tile], &[change], odd, links);
    }

    /// If the `changes` to some `tiles` have woken [`NO_TILE`], finds out which tiles it stood for.
    #[inline(always)]
    pub fn note_missing(
        &mut self,
        tiles: &[TileId],
        changes: &[Change],
        odd: bool,
        links: &[Links],
    ) {
        if self.awake.remove(NO_TILE) {
            self.find_missing(tiles, changes, odd, links);
        }
    }

    #[inline(never)]
    fn find_missing(&mut self, tiles: &[TileId], changes: &[Change], odd: bool, links: &[Links]) {
        for (&tile, change) in tiles.iter().zip(changes) {
            let (wakes, links) = (change.wakes(odd), links[tile as usize]);
            let bit = |link: usize| u8::from(wakes[link + 1] & (links[link] == NO_TILE)) << link;
            for link in set_bits(bit(0) | bit(1) | bit(2)) {
                self.missing.push((tile, link as usize));
            }
        }
    }

    pub fn merge(&mut self, other: &mut Self) {
        self.awake.merge(&mut other.awake);
        self.missing.append(&mut other.missing);
    }
}

/// Adds to the `words` of a set those of a tile and its links that a change `wakes`. That is
/// unpredictable, so nothing here branches on it.
#[inline(always)]
pub(super) fn add_woken(words: &mut [u64], tile: TileId, [a, b, c]: Links, wakes: [bool; 4]) {
    for (target, is_woken) in [tile, a, b, c].into_iter().zip(wakes) {
        words[target as usize / WORD_TILES] |= u64::from(is_woken) << (target % 64);
    }
}

/// A byte for each of a few thousand tiles, which a step sets instead of their bits. A byte is simply
/// stored, where each change to a word must wait for the last one.
#[repr(align(64))]
pub(super) struct Flags([u8; FLAGS]);

impl Default for Flags {
    fn default() -> Self {
        Self([0; FLAGS])
    }
}

impl Flags {
    /// The flags, all clear, unless a set of so many words has too many tiles for them.
    #[inline(always)]
    pub fn for_set(&mut self, words: usize) -> Option<&mut Self> {
        (words < FLAGS / WORD_TILES).then_some(self)
    }

    /// The same as [`add_woken`]. The last flag stands for every tile that is not woken.
    #[inline(always)]
    pub fn set(&mut self, tile: TileId, [a, b, c]: Links, wakes: [bool; 4]) {
        for (target, is_woken) in [tile, a, b, c].into_iter().zip(wakes) {
            self.0[select_unpredictable(is_woken, target, TileId::MAX) as usize % FLAGS] = 1;
        }
    }

    /// Clears the flags, and adds their tiles to the `words` of a set.
    #[inline(always)]
    pub fn move_to<S: Simd>(&mut self, simd: S, words: &mut [u64]) {
        for (word, flags) in words.iter_mut().zip(self.0.as_chunks_mut::<WORD_TILES>().0) {
            *word |= u8x64::load_array_ref(simd, flags).simd_ne(0).to_bitmask();
            flags.fill(0);
        }
    }
}
