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

    pub fn insert(&mut self, tile: TileId) {
        self.words[tile as usize / WORD_TILES] |= 1 << (tile % 64);
    }

    /// Removes `tile`, and says whether it was there.
    #[inline(always)]
    pub fn remove(&mut self, tile: TileId) -> bool {
        let (word, bit) = (
            &mut self.words[tile as usize / WORD_TILES],
            1 << (tile % 64),
        );
        *word & bit != 0 && {
            *word ^= bit;
            true
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = TileId> {
        let words = (0..).step_by(WORD_TILES).zip(&self.words);
        words.flat_map(|(first, &word)| set_bits(word).map(move |place| first + place))
    }

    /// Adds all of `other`, and grows to its size if need be.
    #[inline]
    pub fn add_all(&mut self, other: &Self) {
        if self.words.len() < other.words.len() {
            self.words.resize(other.words.len(), 0);
        }
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word |= other;
        }
    }

    /// Moves all of `other` into this set, which is of the same size.
    pub fn merge(&mut self, other: &mut Self) {
        for (word, other) in self.words.iter_mut().zip(&mut other.words) {
            *word |= std::mem::take(other);
        }
    }
}

/// A buffer for the tiles of a set.
#[derive(Default)]
pub(super) struct TileList(Vec<TileId>);

impl TileList {
    /// Empties some words of a set, the first of which starts at the tile `first`. Returns the number
    /// of their tiles, and the tiles, with the last one twice if that number is odd.
    #[inline(always)]
    pub fn drain_from(&mut self, words: &mut [u64], first: TileId) -> (usize, &[TileId]) {
        /// So many are written at once, needed or not, which saves most mispredicted branches.
        const GROUP: usize = 8;
        let (list, mut len) = (&mut self.0, 0);
        for (index, word) in words.iter_mut().enumerate().filter(|(_, word)| **word != 0) {
            if list.len() <= len + WORD_TILES {
                list.resize(2 * (len + WORD_TILES), 0);
            }
            let (start, mut bits) = (first + (index * WORD_TILES) as TileId, std::mem::take(word));
            let end = len + bits.count_ones() as usize;
            while len < end {
                for tile in &mut list[len..len + GROUP] {
                    *tile = start + bits.trailing_zeros();
                    bits &= bits.wrapping_sub(1);
                }
                len += GROUP;
            }
            len = end;
            list[len] = list[len - 1];
        }
        (len, &list[..len.next_multiple_of(2)])
    }
}
