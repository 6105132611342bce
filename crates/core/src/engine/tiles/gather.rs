//! Putting a tile's window together from its own block and those of three neighbours.

use fearless_simd::Simd;

use super::block::Block;
use super::store::{Links, TileId};
use crate::engine::kernel::{Lanes, Window};

/// The phase that a step reads.
pub(super) struct Source<'a> {
    pub blocks: &'a [Block],
    pub links: &'a [Links],
    pub planes: usize,
    pub to_odd: bool,
}

impl Source<'_> {
    /// One plane of the windows of one or two tiles.
    #[inline(always)]
    pub fn windows<S: Simd, V: Lanes<S>>(
        &self,
        simd: S,
        tiles: &[TileId],
        plane: usize,
    ) -> Window<V> {
        let first = self.window(simd, tiles[0], plane);
        if V::SQUARES == 1 {
            return Window(first);
        }
        let second: [V; 4] = self.window(simd, tiles[tiles.len() - 1], plane);
        Window([
            V::join(first[0].part(0), second[0].part(0)),
            V::join(first[0].part(1), second[0].part(1)),
            V::join(first[1].part(0), second[1].part(0)),
            V::join(first[1].part(1), second[1].part(1)),
        ])
    }

    /// One tile's window, laid out like a block. With sixteen lanes, only the first two vectors are used.
    #[inline(always)]
    fn window<S: Simd, V: Lanes<S>>(&self, simd: S, tile: TileId, plane: usize) -> [V; 4] {
        let [beside, vertical, diagonal] = self.links[tile as usize];
        let blocks = [
            &self.blocks[tile as usize * self.planes + plane],
            &self.blocks[beside as usize * self.planes + plane],
            &self.blocks[vertical as usize * self.planes + plane],
            &self.blocks[diagonal as usize * self.planes + plane],
        ];
        [
            gather_vector(simd, blocks, 0, self.to_odd),
            gather_vector(simd, blocks, 1, self.to_odd),
            gather_vector(simd, blocks, 2 / V::SQUARES, self.to_odd),
            gather_vector(simd, blocks, 3 / V::SQUARES, self.to_odd),
        ]
    }
}

#[inline(always)]
fn gather_vector<S: Simd, V: Lanes<S>>(
    simd: S,
    blocks: [&Block; 4],
    vector: usize,
    to_odd: bool,
) -> V {
    let own: V = blocks[0].vector(simd, vector);
    let beside: V = blocks[1].vector(simd, vector);
    let vertical: V = blocks[2].vector(simd, vector);
    let diagonal: V = blocks[3].vector(simd, vector);
    let all = u32::MAX;
    if to_odd {
        let south = (vertical | diagonal << 24).shift_elements_right::<6>(0);
        own | beside << 24 | south & V::repeated(simd, [0, 0, 0, 0, 0, 0, all, all])
    } else {
        let north = (diagonal >> 16 | vertical << 8).shift_elements_left::<4>(0);
        let south = (beside >> 16 | own << 8).rotate_elements_right::<2>();
        north & V::repeated(simd, [all, all, all, all, 0, 0, 0, 0]) | south
    }
}
