//! The rules as vector code, which computes one cell for every bit of a vector.
//!
//! A [`Kernel`] says which cells will be live. It sees three rows or a [`Window`], and knows
//! nothing else of how an engine lays its cells out. For a rule whose cells are more than live or
//! dead, [`States`] says which cells the kernel is to see, and what its answer makes of them.
//!
//! Each kernel is written once, over any vector type. [`Stepper`] compiles each engine's loop for
//! every pair of kernel and instruction set, and picks the pair at run time. Everything that such a
//! loop calls must be `#[inline(always)]`, closures included: code that is not inlined into the
//! dispatched function is compiled without the instruction set.

mod lookup;
mod shuffle;
mod states;
mod stepper;
mod ternary;
mod totalistic;
mod window;

use fearless_simd::{Simd, SimdInt, u8x16};

pub(crate) use states::States;
pub(crate) use stepper::{InstructionSet, KernelLoop, SimdLoop, Stepper};
use ternary::{MAJORITY, PARITY, ternary};
pub(crate) use window::{Lanes, MultiStateWindow, Window};

/// A vector of cells, one to a bit. An operation with a `u32` applies it to every lane.
pub(crate) trait Bits<S: Simd>:
    SimdInt<S, Element = u32, ByteVector: SimdInt<S, Block = u8x16<S>>>
{
}

impl<S: Simd, V: SimdInt<S, Element = u32, ByteVector: SimdInt<S, Block = u8x16<S>>>> Bits<S>
    for V
{
}

/// Cells with their west and east neighbours, and the sum of the three in binary.
///
/// A row serves three rows of output, so its sum is made once. The compiler drops the fields that
/// a circuit does not read.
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
    /// A row of cells in the form that suits the kernel. It serves three rows of output.
    type Row<V: Copy>: Copy;

    fn row<S: Simd, V: Bits<S>>(west: V, centre: V, east: V) -> Self::Row<V>;

    /// Which of the centre cells of `row` are live in the next generation.
    fn next<S: Simd, V: Bits<S>>(
        &self,
        above: &Self::Row<V>,
        row: &Self::Row<V>,
        below: &Self::Row<V>,
    ) -> V;

    /// Which cells of a window are live in the next generation.
    fn step<S: Simd, V: Lanes<S>>(&self, window: Window<V>) -> Window<V>;
}

/// A kernel that is made of logic operations alone.
pub(crate) trait Circuit {
    /// Which of the centre cells of `row` are live in the next generation.
    fn output<S: Simd, V: Bits<S>>(&self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V;

    /// The same for the middle two of four rows.
    #[inline(always)]
    fn two_outputs<S: Simd, V: Bits<S>>(
        &self,
        [above, upper, lower, below]: [&Row<V>; 4],
    ) -> (V, V) {
        (
            self.output(above, upper, lower),
            self.output(upper, lower, below),
        )
    }
}

impl<C: Circuit> Kernel for C {
    type Row<V: Copy> = Row<V>;

    #[inline(always)]
    fn row<S: Simd, V: Bits<S>>(west: V, centre: V, east: V) -> Row<V> {
        Row::new(west, centre, east)
    }

    #[inline(always)]
    fn next<S: Simd, V: Bits<S>>(&self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V {
        self.output(above, row, below)
    }

    #[inline(always)]
    fn step<S: Simd, V: Lanes<S>>(&self, window: Window<V>) -> Window<V> {
        let [above, a, b, c, d, below] = &window.rows();
        let (next_a, next_b) = self.two_outputs([above, a, b, c]);
        let (next_c, next_d) = self.two_outputs([b, c, d, below]);
        Window([next_a, next_b, next_c, next_d])
    }
}
