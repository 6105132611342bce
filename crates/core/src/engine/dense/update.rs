//! For rules with more than two states or with B0: the pass that updates a dense grid's bit planes,
//! and writes the array that the next sweep reads.

use fearless_simd::{Simd, SimdBase};

use super::layout::{Layout, Words};
use crate::engine::kernel::{SimdLoop, States};
use crate::pattern::MAX_PLANES;

#[derive(Clone, Copy)]
pub(super) enum UpdateKind {
    /// Writes the live cells to that array.
    WriteLive,
    /// Writes the walls of a History rule to it.
    WriteWalls,
    /// Applies the result of a sweep to the states, and then writes the live cells.
    Advance,
}

pub(super) struct Update<'a> {
    pub layout: &'a Layout,
    pub live: &'a mut Words,
    /// These are never swept, so they all start at slot 0.
    pub planes: &'a mut [Words],
    pub beside_walls: Option<&'a Words>,
    pub states: States,
    pub kind: UpdateKind,
}

impl SimdLoop for Update<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let (lanes, body) = (S::u32s::LEN, self.layout.body(self.live));
        let start = self.layout.slot_words();
        let beside_walls = self
            .beside_walls
            .map(|words| &words[self.layout.body(words)]);
        let mut later = self.states;
        later.add_generations(1);
        let mut vectors = [S::u32s::splat(simd, 0); MAX_PLANES];
        let vectors = &mut vectors[..self.planes.len()];
        for (at, live) in (0..)
            .step_by(lanes)
            .zip(self.live[body].chunks_exact_mut(lanes))
        {
            for (vector, plane) in vectors.iter_mut().zip(&*self.planes) {
                *vector = S::u32s::from_slice(simd, &plane[start + at..][..lanes]);
            }
            let result = match self.kind {
                UpdateKind::WriteLive => self.states.live(vectors),
                UpdateKind::WriteWalls => States::walls(vectors),
                UpdateKind::Advance => {
                    let lives = S::u32s::from_slice(simd, live);
                    let beside_wall = match beside_walls {
                        Some(words) => S::u32s::from_slice(simd, &words[at..][..lanes]),
                        None => S::u32s::splat(simd, 0),
                    };
                    self.states.advance(vectors, lives, beside_wall);
                    for (vector, plane) in vectors.iter().zip(&mut *self.planes) {
                        vector.store_slice(&mut plane[start + at..][..lanes]);
                    }
                    later.live(vectors)
                }
            };
            result.store_slice(live);
        }
    }
}
