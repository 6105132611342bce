//! Leaves of 16×16 cells, and the base case: four leaves in, the middle one out.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u32x4, u32x8, u32x16};

use super::arena::{Arena, Id, Item, mix};
use crate::engine::kernel::{Kernel, KernelLoop, Lanes, MultiStateWindow, States, Window};

/// The rows of a leaf in the order 0, 4, 8, 12, 1, 5, …: each four are half a vector of a window.
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct Cells([u16; 16]);

pub(super) type Leaves = Arena<Cells, 4>;

impl Cells {
    pub const BLANK: Self = Self([0; 16]);

    pub fn from_rows(rows: &[u16; 16]) -> Self {
        Self(transposed(rows))
    }

    pub fn rows(&self) -> [u16; 16] {
        transposed(&self.0)
    }

    /// The number of cells that are set in any of `planes`.
    pub fn population(planes: impl Iterator<Item = Self>) -> u32 {
        let either = |sum: [u64; 4], plane: Self| array::from_fn(|i| sum[i] | plane.words()[i]);
        planes
            .fold([0; 4], either)
            .iter()
            .map(|word| word.count_ones())
            .sum()
    }
}

fn transposed(rows: &[u16; 16]) -> [u16; 16] {
    array::from_fn(|i| rows[i % 4 * 4 + i / 4])
}

impl Item<4> for Cells {
    const LAST_WORD_KEY: u64 = u64::MAX;

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        bytemuck::cast(words)
    }

    #[inline(always)]
    fn words(&self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.words();
        mix(mix(a, b), mix(c, d))
    }

    #[inline(always)]
    fn is_blank(&self) -> bool {
        *self == Self::BLANK
    }
}

/// Advances several squares of four leaves, by 0 to 8 generations. One square's generations depend
/// on each other, so a batch keeps more of the processor busy.
pub(super) struct AdvanceLeaves<'a> {
    pub leaves: &'a Leaves,
    /// The planes of each square lie side by side.
    pub squares: &'a [[Id; 4]],
    /// Filled in, one for each of `squares`.
    pub middles: &'a mut [Cells],
    pub states: States,
    pub generations: u32,
}

impl KernelLoop for AdvanceLeaves<'_> {
    #[inline(always)]
    fn run<S: Simd, K: Kernel>(self, simd: S, kernel: &K) {
        if const { S::u32s::LEN == 16 } {
            self.advance::<S, u32x16<S>>(simd, kernel);
        } else {
            self.advance::<S, u32x8<S>>(simd, kernel);
        }
    }
}

impl AdvanceLeaves<'_> {
    #[inline(always)]
    fn advance<S: Simd, V: Lanes<S>>(self, simd: S, kernel: &impl Kernel) {
        if self.states == States::Plain {
            for (squares, middles) in self
                .squares
                .chunks(V::SQUARES)
                .zip(self.middles.chunks_mut(V::SQUARES))
            {
                let mut window: Window<V> = windows_of(simd, self.leaves, squares, 0, 1);
                for _ in 0..self.generations {
                    window = kernel.step(window);
                }
                keep_middles(simd, window, middles, 0, 1);
            }
            return;
        }
        let planes = self.states.planes();
        let mut windows: MultiStateWindow<S, V> = MultiStateWindow::new(simd);
        for (squares, middles) in self
            .squares
            .chunks(V::SQUARES * planes)
            .zip(self.middles.chunks_mut(V::SQUARES * planes))
        {
            for plane in 0..planes {
                windows.set_plane(plane, windows_of(simd, self.leaves, squares, plane, planes));
            }
            windows.advance(kernel, self.states, self.generations);
            for plane in 0..planes {
                keep_middles(simd, windows.plane(plane), middles, plane, planes);
            }
        }
    }
}

/// One plane of one or two squares.
#[inline(always)]
fn windows_of<S: Simd, V: Lanes<S>>(
    simd: S,
    leaves: &Leaves,
    squares: &[[Id; 4]],
    plane: usize,
    planes: usize,
) -> Window<V> {
    let first = window_of(simd, leaves, &squares[plane]);
    if V::SQUARES == 1 {
        return Window::join(first, first);
    }
    Window::join(
        first,
        window_of(simd, leaves, &squares[squares.len() - planes + plane]),
    )
}

#[inline(always)]
fn window_of<S: Simd>(simd: S, leaves: &Leaves, &[nw, ne, sw, se]: &[Id; 4]) -> Window<u32x8<S>> {
    let north = side_by_side(simd, &leaves.get(nw), &leaves.get(ne));
    let south = side_by_side(simd, &leaves.get(sw), &leaves.get(se));
    Window([
        north[0].combine(south[0]),
        north[1].combine(south[1]),
        north[2].combine(south[2]),
        north[3].combine(south[3]),
    ])
}

/// The reverse of [`windows_of`], for the middles of the squares.
#[inline(always)]
fn keep_middles<S: Simd, V: Lanes<S>>(
    simd: S,
    windows: Window<V>,
    middles: &mut [Cells],
    plane: usize,
    planes: usize,
) {
    for square in 0..V::SQUARES {
        if let Some(middle) = middles.get_mut(square * planes + plane) {
            keep_middle(simd, windows.part(square), middle);
        }
    }
}

#[inline(always)]
fn keep_middle<S: Simd>(simd: S, Window([a, b, c, d]): Window<u32x8<S>>, middle: &mut Cells) {
    simd.narrow_u32x4(inner(a), inner(b))
        .store_slice(&mut middle.0[..8]);
    simd.narrow_u32x4(inner(c), inner(d))
        .store_slice(&mut middle.0[8..]);
}

/// Half of each vector of a window.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, west: &Cells, east: &Cells) -> [u32x4<S>; 4] {
    let (a, b) =
        u16x8::from_slice(simd, &west.0[..8]).interleave(u16x8::from_slice(simd, &east.0[..8]));
    let (c, d) =
        u16x8::from_slice(simd, &west.0[8..]).interleave(u16x8::from_slice(simd, &east.0[8..]));
    [a.bitcast(), b.bitcast(), c.bitcast(), d.bitcast()]
}

/// Rows 8 to 23 of a window's vector, from column 8 on.
#[inline(always)]
fn inner<S: Simd>(rows: u32x8<S>) -> u32x4<S> {
    let (north, south) = (rows >> 8).split();
    north.slide::<2>(south)
}
