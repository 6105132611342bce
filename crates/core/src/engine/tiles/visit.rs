//! The arithmetic of a step: gather each awake tile's window, advance it, and note what changed.

use fearless_simd::{Simd, SimdBase, SimdMask, u32x8, u32x16};

use super::block::{Block, ROW_MASK, WakeMask};
use super::store::{Links, TileId};
use crate::engine::kernel::{Kernel, KernelLoop, Lanes, MultiStateWindow, States, Window};
use crate::engine::memory::prefetch;

/// From this many tiles on, several times more than fit in a core's own cache, blocks are
/// prefetched [`AHEAD`] visits early.
const CACHED_TILES: usize = 12_000;
const AHEAD: usize = 8;

/// Advances each of `tiles` by `span` generations, from one phase into the other.
pub(super) struct Visit<'a> {
    /// Each tile's planes lie side by side.
    pub from: &'a [Block],
    /// The blocks to write, from those of the tile `first` on.
    pub to: &'a mut [Block],
    pub first: TileId,
    pub links: &'a [Links],
    pub tiles: &'a [TileId],
    /// Filled in, one for each of `tiles`.
    pub changes: &'a mut [WakeMask],
    pub states: States,
    pub to_odd: bool,
    pub span: u32,
}

impl KernelLoop for Visit<'_> {
    #[inline(always)]
    fn run<S: Simd, K: Kernel>(self, simd: S, kernel: &K) {
        if const { S::u32s::LEN == 16 } {
            self.visit::<S, u32x16<S>>(simd, kernel);
        } else {
            self.visit::<S, u32x8<S>>(simd, kernel);
        }
    }
}

impl Visit<'_> {
    #[inline(always)]
    fn visit<S: Simd, V: Lanes<S>>(self, simd: S, kernel: &impl Kernel) {
        match (self.states, self.to_odd) {
            (States::Plain, true) => self.visit_plain::<S, V, true>(simd, kernel),
            (States::Plain, false) => self.visit_plain::<S, V, false>(simd, kernel),
            _ => self.visit_with_states::<S, V>(simd, kernel),
        }
    }

    /// No branch in here depends on the cells, so the processor overlaps one tile with the next.
    #[inline(always)]
    fn visit_plain<S: Simd, V: Lanes<S>, const TO_ODD: bool>(self, simd: S, kernel: &impl Kernel) {
        let source = Source {
            blocks: self.from,
            links: self.links,
            planes: 1,
            to_odd: TO_ODD,
        };
        let is_cached = self.from.len() < CACHED_TILES;
        let mut ahead = self
            .tiles
            .iter()
            .skip(if is_cached { usize::MAX } else { AHEAD });
        for (tiles, changes) in self
            .tiles
            .chunks(V::SQUARES)
            .zip(self.changes.chunks_mut(V::SQUARES))
        {
            for &tile in ahead.by_ref().take(V::SQUARES) {
                prefetch(self.from, tile as usize);
                prefetch(self.to, (tile - self.first) as usize);
                for neighbour in self.links[tile as usize] {
                    prefetch(self.from, neighbour as usize);
                }
            }
            let mut window: Window<V> = source.windows(simd, tiles, 0);
            for _ in 0..self.span {
                window = kernel.step(window);
            }
            for square in 0..V::SQUARES {
                if let (Some(tile), Some(change)) = (tiles.get(square), changes.get_mut(square)) {
                    let block = &mut self.to[(tile - self.first) as usize];
                    *change = store(simd, window.part(square), block, TO_ODD);
                }
            }
        }
    }

    #[inline(always)]
    fn visit_with_states<S: Simd, V: Lanes<S>>(self, simd: S, kernel: &impl Kernel) {
        let (planes, to_odd) = (self.states.planes(), self.to_odd);
        let source = Source {
            blocks: self.from,
            links: self.links,
            planes,
            to_odd,
        };
        let mut windows: MultiStateWindow<S, V> = MultiStateWindow::new(simd);
        for (tiles, changes) in self
            .tiles
            .chunks(V::SQUARES)
            .zip(self.changes.chunks_mut(V::SQUARES))
        {
            for plane in 0..planes {
                windows.set_plane(plane, source.windows(simd, tiles, plane));
            }
            windows.advance(kernel, self.states, self.span);
            for (square, (tile, change)) in tiles.iter().zip(changes).enumerate() {
                *change = WakeMask::NOTHING;
                let blocks = &mut self.to[(tile - self.first) as usize * planes..][..planes];
                for (plane, block) in blocks.iter_mut().enumerate() {
                    *change =
                        *change | store(simd, windows.plane(plane).part(square), block, to_odd);
                }
            }
        }
    }
}

/// The phase that a step reads.
struct Source<'a> {
    blocks: &'a [Block],
    links: &'a [Links],
    planes: usize,
    to_odd: bool,
}

impl Source<'_> {
    /// One plane of the windows of one or two tiles.
    #[inline(always)]
    fn windows<S: Simd, V: Lanes<S>>(&self, simd: S, tiles: &[TileId], plane: usize) -> Window<V> {
        let first = self.window(simd, tiles[0], plane);
        if V::SQUARES == 1 {
            return Window::join(first, first);
        }
        Window::join(first, self.window(simd, tiles[tiles.len() - 1], plane))
    }

    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, tile: TileId, plane: usize) -> Window<u32x8<S>> {
        let [beside, vertical, diagonal] = self.links[tile as usize];
        let blocks = [
            &self.blocks[tile as usize * self.planes + plane],
            &self.blocks[beside as usize * self.planes + plane],
            &self.blocks[vertical as usize * self.planes + plane],
            &self.blocks[diagonal as usize * self.planes + plane],
        ];
        Window([
            gather_vector(simd, blocks, 0, self.to_odd),
            gather_vector(simd, blocks, 1, self.to_odd),
            gather_vector(simd, blocks, 2, self.to_odd),
            gather_vector(simd, blocks, 3, self.to_odd),
        ])
    }
}

#[inline(always)]
fn gather_vector<S: Simd>(simd: S, blocks: [&Block; 4], vector: usize, to_odd: bool) -> u32x8<S> {
    let own = u32x8::load_array_ref(simd, &blocks[0].0[vector]);
    let beside = u32x8::load_array_ref(simd, &blocks[1].0[vector]);
    let vertical = u32x8::load_array_ref(simd, &blocks[2].0[vector]);
    let diagonal = u32x8::load_array_ref(simd, &blocks[3].0[vector]);
    if to_odd {
        let south = vertical | diagonal << 24;
        own | beside << 24 | south.shift_elements_right::<6>(0)
    } else {
        let (north, south) = (diagonal >> 16 | vertical << 8, beside >> 16 | own << 8);
        north.shift_elements_left::<4>(0) | south.rotate_elements_right::<2>()
    }
}

/// Writes the middle of the window to `block`, and returns the tiles that the change wakes.
#[inline(always)]
fn store<S: Simd>(simd: S, window: Window<u32x8<S>>, block: &mut Block, to_odd: bool) -> WakeMask {
    let m = ROW_MASK;
    let inside = u32x8::load_array(simd, [m, m, m, m, m, m, 0, 0]);
    let mut changed = u32x8::splat(simd, 0);
    for (rows, stored) in window.0.into_iter().zip(&mut block.0) {
        let rows = rows.rotate_elements_left::<1>() >> 4 & inside;
        changed |= rows ^ u32x8::load_array_ref(simd, stored);
        rows.store_array(stored);
    }
    let any = changed.simd_ne(0).to_bitmask();
    let shared = (changed & WakeMask::shared_columns(to_odd))
        .simd_ne(0)
        .to_bitmask();
    WakeMask::from_lanes(any as u32, shared as u32, to_odd)
}
