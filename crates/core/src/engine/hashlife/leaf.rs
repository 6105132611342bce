//! Leaves of 16×16 cells, and the base case: four leaves in, the middle one out.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u32x4, u32x8};

use super::arena::{Arena, Id, Item, mix};
use crate::engine::kernel::{Kernel, KernelLoop, MultiStateWindow, States, Window};

/// The rows of a leaf in the order 0, 4, 8, 12, 1, 5, …: each four are half a vector of a window.
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct Cells([u16; 16]);

impl Cells {
    pub fn from_rows(rows: &[u16; 16]) -> Self {
        Self(transposed(rows))
    }

    pub fn rows(&self) -> [u16; 16] {
        transposed(&self.0)
    }

    #[inline(always)]
    fn words(&self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }

    /// The number of cells that are set in any of `planes`.
    pub fn population<'a>(planes: impl Iterator<Item = &'a Self>) -> u32 {
        let either = |sum: [u64; 4], plane: &Self| array::from_fn(|i| sum[i] | plane.words()[i]);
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

impl Item for Cells {
    const BLANK: Self = Self([0; 16]);

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.words();
        mix(mix(a, b), mix(c, d))
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        self == other
    }
}

/// Advances several squares of four leaves, by 0 to 8 generations. One square's generations depend
/// on each other, so a batch keeps more of the processor busy.
pub(super) struct BaseCase<'a> {
    pub leaves: &'a Arena<Cells>,
    /// With more than two states, these are the planes of one square.
    pub squares: &'a [[Id; 4]],
    /// Filled in, one for each of `squares`.
    pub middles: &'a mut [Cells],
    pub states: States,
    pub generations: u32,
}

impl KernelLoop for BaseCase<'_> {
    #[inline(always)]
    fn run<S: Simd, K: Kernel>(self, simd: S, mut kernel: K) {
        if self.states == States::Plain {
            for (square, middle) in self.squares.iter().zip(self.middles) {
                let mut window = window_of(simd, self.leaves, square);
                for _ in 0..self.generations {
                    window = window.step(&mut kernel);
                }
                keep_middle(simd, window, middle);
            }
            return;
        }
        let mut windows: MultiStateWindow<S, u32x8<S>> = MultiStateWindow::new(simd);
        for (plane, square) in self.squares.iter().enumerate() {
            windows.set_plane(plane, window_of(simd, self.leaves, square));
        }
        windows.advance(&mut kernel, self.states, self.generations);
        for (plane, middle) in self.middles.iter_mut().enumerate() {
            keep_middle(simd, windows.plane(plane), middle);
        }
    }
}

#[inline(always)]
fn window_of<S: Simd>(
    simd: S,
    leaves: &Arena<Cells>,
    &[nw, ne, sw, se]: &[Id; 4],
) -> Window<u32x8<S>> {
    let north = side_by_side(simd, leaves.get(nw), leaves.get(ne));
    let south = side_by_side(simd, leaves.get(sw), leaves.get(se));
    Window([
        north[0].combine(south[0]),
        north[1].combine(south[1]),
        north[2].combine(south[2]),
        north[3].combine(south[3]),
    ])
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
