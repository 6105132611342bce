//! The rules as Boolean circuits, which compute one cell for every bit of a vector.
//!
//! A [`Kernel`] says which cells will be live. It sees three [`Row`]s, and knows nothing of how an
//! engine lays its cells out. For a rule whose cells are more than live or dead, [`States`] says
//! which cells the kernel is to see, and what its answer makes of them.
//!
//! Each kernel is written once, over any vector type. [`Stepper`] compiles each engine's loop for
//! every pair of kernel and instruction set, and picks the pair at run time. Everything that such a
//! loop calls must be `#[inline(always)]`, closures included: code that is not inlined into the
//! dispatched function is compiled without the instruction set.

mod diagram;
mod plan;
mod states;
mod stepper;
mod ternary;
mod totalistic;
mod window;

use fearless_simd::{Simd, SimdInt};

pub(crate) use states::States;
pub(crate) use stepper::{InstructionSet, KernelLoop, SimdLoop, Stepper};
use ternary::{MAJORITY, PARITY, ternary};
pub(crate) use window::{Lanes, MultiStateWindow, Window};

/// A vector of cells, one to a bit. An operation with a `u32` applies it to every lane.
pub(crate) trait Bits<S: Simd>: SimdInt<S, Element = u32> {}

impl<S: Simd, V: SimdInt<S, Element = u32>> Bits<S> for V {}

/// Cells with their west and east neighbours, and the sum of the three in binary.
///
/// A row serves three rows of output, so its sum is made once. The compiler drops the fields that
/// a kernel does not read.
#[derive(Clone, Copy)]
pub(crate) struct Row<V> {
    west: V,
    centre: V,
    east: V,
    ones: V,
    twos: V,
}

impl<V: Copy> Row<V> {
    #[inline(always)]
    pub fn new<S: Simd>(west: V, centre: V, east: V) -> Self
    where
        V: Bits<S>,
    {
        let (ones, twos) = add(west, east, centre);
        Self {
            west,
            centre,
            east,
            ones,
            twos,
        }
    }

    #[inline(always)]
    fn map(&self, change: impl Fn(V) -> V) -> Self {
        Self {
            west: change(self.west),
            centre: change(self.centre),
            east: change(self.east),
            ones: change(self.ones),
            twos: change(self.twos),
        }
    }
}

/// A full adder: the low and the high bit of a + b + c.
#[inline(always)]
fn add<S: Simd, V: Bits<S>>(a: V, b: V, c: V) -> (V, V) {
    let odd = a ^ b;
    (
        ternary::<PARITY, S, V>(a, b, c).unwrap_or(odd ^ c),
        ternary::<MAJORITY, S, V>(a, b, c).unwrap_or(a & b | odd & c),
    )
}

pub(crate) trait Kernel {
    /// Which of the centre cells of `row` are live in the next generation.
    fn next<S: Simd, V: Bits<S>>(&mut self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V;

    /// The same for the middle four of six rows.
    #[inline(always)]
    fn next_four<S: Simd, V: Bits<S>>(&mut self, [a, b, c, d, e, f]: &[Row<V>; 6]) -> [V; 4] {
        [
            self.next(a, b, c),
            self.next(b, c, d),
            self.next(c, d, e),
            self.next(d, e, f),
        ]
    }
}
