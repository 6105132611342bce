//! A square of 32×32 cells that advances inside vector registers.
//!
//! Rows are interleaved across four vectors, so the rows above and below one vector's are whole
//! other vectors, and only the first and the last need a shuffle:
//!
//! ```text
//!            lane 0  lane 1  ...  lane 7
//! vector 0   row 0   row 4        row 28
//! vector 1   row 1   row 5        row 29
//! vector 2   row 2   row 6        row 30
//! vector 3   row 3   row 7        row 31
//! ```
//!
//! Nothing is known outside the square, so each generation invalidates one more cell along each
//! side.
//!
//! A vector of sixteen lanes holds two squares, one below the other. Each corrupts only those cells
//! of the other that are invalid anyway.

use std::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u32x16};

use super::{Bits, Kernel, Row, States};
use crate::pattern::MAX_PLANES;

/// A vector that has eight lanes for each of one or two squares.
pub(crate) trait Lanes<S: Simd>: Bits<S> {
    const SQUARES: usize;

    /// With room for one square, `second` is left out.
    fn join(first: u32x8<S>, second: u32x8<S>) -> Self;

    fn part(self, square: usize) -> u32x8<S>;

    /// The same lanes for each square.
    #[inline(always)]
    fn repeated(simd: S, lanes: [u32; 8]) -> Self {
        let lanes = u32x8::load_array(simd, lanes);
        Self::join(lanes, lanes)
    }
}

impl<S: Simd> Lanes<S> for u32x8<S> {
    const SQUARES: usize = 1;

    #[inline(always)]
    fn join(first: Self, _: Self) -> Self {
        first
    }

    #[inline(always)]
    fn part(self, _: usize) -> Self {
        self
    }
}

impl<S: Simd> Lanes<S> for u32x16<S> {
    const SQUARES: usize = 2;

    #[inline(always)]
    fn join(first: u32x8<S>, second: u32x8<S>) -> Self {
        first.combine(second)
    }

    #[inline(always)]
    fn part(self, square: usize) -> u32x8<S> {
        let (first, second) = self.split();
        if square == 0 { first } else { second }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Window<V>(pub [V; 4]);

impl<V: Copy> Window<V> {
    #[inline(always)]
    pub fn join<S: Simd>(Window(a): Window<u32x8<S>>, Window(b): Window<u32x8<S>>) -> Self
    where
        V: Lanes<S>,
    {
        Self([
            V::join(a[0], b[0]),
            V::join(a[1], b[1]),
            V::join(a[2], b[2]),
            V::join(a[3], b[3]),
        ])
    }

    #[inline(always)]
    pub fn part<S: Simd>(self, square: usize) -> Window<u32x8<S>>
    where
        V: Lanes<S>,
    {
        let [a, b, c, d] = self.0;
        Window([
            a.part(square),
            b.part(square),
            c.part(square),
            d.part(square),
        ])
    }

    /// The rows of the four vectors, between those above the first and those below the last.
    #[inline(always)]
    pub(super) fn rows<S: Simd>(self) -> [Row<V>; 6]
    where
        V: Lanes<S>,
    {
        let [a, b, c, d] = self.0;
        let (a, b, c, d) = (row(a), row(b), row(c), row(d));
        let above_a = d.map(
            #[inline(always)]
            |rows| rows.rotate_elements_right::<1>(),
        );
        let below_d = a.map(
            #[inline(always)]
            |rows| rows.rotate_elements_left::<1>(),
        );
        [above_a, a, b, c, d, below_d]
    }
}

/// A window of cells with several bit planes: for each of its four vectors, the planes in use.
pub(crate) struct MultiStateWindow<S, V, const PLANES: usize = MAX_PLANES>(
    [[V; PLANES]; 4],
    PhantomData<S>,
);

impl<S: Simd, V: Lanes<S>, const PLANES: usize> MultiStateWindow<S, V, PLANES> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self([[V::splat(simd, 0); PLANES]; 4], PhantomData)
    }

    #[inline(always)]
    pub fn plane(&self, plane: usize) -> Window<V> {
        Window([
            self.0[0][plane],
            self.0[1][plane],
            self.0[2][plane],
            self.0[3][plane],
        ])
    }

    #[inline(always)]
    pub fn set_plane(&mut self, plane: usize, window: Window<V>) {
        [
            self.0[0][plane],
            self.0[1][plane],
            self.0[2][plane],
            self.0[3][plane],
        ] = window.0;
    }

    #[inline(always)]
    pub fn advance(&mut self, kernel: &impl Kernel, states: States, generations: u32) {
        if cfg!(target_family = "wasm") {
            return self.advance_by_calls(&|window| kernel.step(window), states, generations);
        }
        self.advance_by(
            #[inline(always)]
            |window| kernel.step(window),
            states,
            generations,
        );
    }

    /// In WebAssembly a call keeps the instruction set, and the code is downloaded. So there all
    /// kernels and engines share one copy of the loops.
    #[inline(never)]
    fn advance_by_calls(
        &mut self,
        step: &dyn Fn(Window<V>) -> Window<V>,
        states: States,
        generations: u32,
    ) {
        self.advance_by(step, states, generations);
    }

    #[inline(always)]
    fn advance_by(
        &mut self,
        step: impl Fn(Window<V>) -> Window<V>,
        states: States,
        generations: u32,
    ) {
        match states {
            // Most Generations rules in use have three or four states. Two planes stay in registers.
            States::Generations { last: last @ 2..=3 } => {
                let mut small = MultiStateWindow::<S, V, 2>::new(self.0[0][0].token());
                small.set_plane(0, self.plane(0));
                small.set_plane(1, self.plane(1));
                small.advance_planes(step, States::Generations { last }, 2, generations);
                self.set_plane(0, small.plane(0));
                self.set_plane(1, small.plane(1));
            }
            _ => self.advance_planes(step, states, states.planes(), generations),
        }
    }

    #[inline(always)]
    fn advance_planes(
        &mut self,
        step: impl Fn(Window<V>) -> Window<V>,
        mut states: States,
        planes: usize,
        generations: u32,
    ) {
        let mut beside_walls = self.plane(0);
        if let Some(any_neighbour) = states.beside_walls() {
            for (walls, vectors) in beside_walls.0.iter_mut().zip(&self.0) {
                *walls = States::walls(vectors);
            }
            beside_walls = any_neighbour.step(beside_walls);
        }
        let [a, b, c, d] = &mut self.0;
        let (a, b, c, d) = (
            &mut a[..planes],
            &mut b[..planes],
            &mut c[..planes],
            &mut d[..planes],
        );
        for _ in 0..generations {
            let live = Window([
                states.live(a),
                states.live(b),
                states.live(c),
                states.live(d),
            ]);
            let lives = step(live);
            states.advance(a, lives.0[0], beside_walls.0[0]);
            states.advance(b, lives.0[1], beside_walls.0[1]);
            states.advance(c, lives.0[2], beside_walls.0[2]);
            states.advance(d, lives.0[3], beside_walls.0[3]);
            states.add_generations(1);
        }
    }
}

#[inline(always)]
fn row<S: Simd, V: Bits<S>>(cells: V) -> Row<V> {
    Row::new(cells << 1, cells, cells >> 1)
}
