//! A bit set of tiles. Iterating over it visits the tiles in memory order.

use super::store::TileId;
use crate::bits::set_bits;

/// The number of tiles in one word of a set.
pub(super) const WORD_TILES: usize = 64;

#[derive(Default)]
pub(super) struct TileSet {
    pub words: Vec<u64>,
}

impl TileSet {
    /// Makes the set able to hold the first `tiles` tiles, and no others.
    #[inline]
    pub fn resize(&mut self, tiles: usize) {
        self.words.resize(tiles.div_ceil(WORD_TILES), 0);
    }

    pub fn len(&self) -> usize {
        self.words
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// Adds `tile` if `condition` holds, without a branch.
    #[inline(always)]
    pub fn insert_if(&mut self, tile: TileId, condition: bool) {
        self.words[tile as usize / WORD_TILES] |= u64::from(condition) << (tile % 64);
    }

    /// Moves all of `other` into this set, which is of the same size.
    pub fn merge(&mut self, other: &mut Self) {
        for (word, other) in self.words.iter_mut().zip(&mut other.words) {
            *word |= std::mem::take(other);
        }
    }
}

/// Empties some words of a set, the first of which starts at the tile `first`, onto `list`.
pub(super) fn drain(words: &mut [u64], first: TileId, list: &mut Vec<TileId>) {
    for (start, word) in (first..).step_by(WORD_TILES).zip(words) {
        for place in set_bits(std::mem::take(word)) {
            list.push(start + place);
        }
    }
}
