//! Kernels for rules that only count neighbours.

use std::ops::{BitAnd, BitXor};

use fearless_simd::Simd;

use super::ternary::ternary;
use super::{Bits, Circuit, Row, add};
use crate::rule::{Counts, Neighbourhood};

/// The number of live neighbours, as `ones + 2 × (twos[0] + twos[1]) + 4 × fours`.
struct Sum<V> {
    ones: V,
    twos: [V; 2],
    fours: V,
}

#[inline(always)]
fn neighbours<S: Simd, V: Bits<S>>(above: &Row<V>, row: &Row<V>, below: &Row<V>) -> Sum<V> {
    // The sum of west and east alone comes free with the sum of all three.
    let (ones, carry) = add(above.ones, below.ones, row.west ^ row.east);
    let (twos, fours) = add(above.twos, below.twos, row.west & row.east);
    let twos = [carry, twos];
    Sum { ones, twos, fours }
}

/// B3/S23 in 19 two-input operations, the row's sum included. AVX-512 takes 9 of its three-input ones,
/// or 8 for each of two rows that are computed together.
///
/// Those circuits work on the sum of all nine cells, which must be 3, or 4 with the cell live. Their
/// last gates were found by trying every combination, and have no meaning one by one.
pub(super) struct Conway;

impl Conway {
    #[inline(always)]
    fn by_two_inputs<S: Simd, V: Bits<S>>(above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V {
        let sum = neighbours(above, row, below);
        let two_or_three = (sum.twos[0] ^ sum.twos[1]) & !sum.fours;
        two_or_three & (sum.ones | row.centre)
    }

    #[inline(always)]
    fn by_three_inputs<S: Simd, V: Bits<S>>(
        above: &Row<V>,
        row: &Row<V>,
        below: &Row<V>,
    ) -> Option<V> {
        let (ones, carry) = add(above.ones, below.ones, row.ones);
        let (twos, fours) = add(above.twos, below.twos, row.twos);
        let a = ternary::<0x86, S, V>(fours, twos, carry)?;
        let b = ternary::<0x90, S, V>(row.centre, twos, carry)?;
        ternary::<0x18, S, V>(b, a, ones)
    }

    /// From the sum of the cells' own row and one beside it, in binary, and the `third` row.
    #[inline(always)]
    fn by_shared_sum<S: Simd, V: Bits<S>>(
        centre: V,
        [ones, twos, fours]: [V; 3],
        third: &Row<V>,
    ) -> Option<V> {
        let a = ternary::<0x92, S, V>(third.twos, fours, twos)?;
        let b = ternary::<0xe6, S, V>(centre, third.ones, ones)?;
        let c = ternary::<0x82, S, V>(twos, third.twos, centre)?;
        ternary::<0x18, S, V>(c, a, b)
    }
}

impl Circuit for Conway {
    #[inline(always)]
    fn output<S: Simd, V: Bits<S>>(&self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V {
        Self::by_three_inputs(above, row, below).unwrap_or(Self::by_two_inputs(above, row, below))
    }

    #[inline(always)]
    fn two_outputs<S: Simd, V: Bits<S>>(
        &self,
        [above, upper, lower, below]: [&Row<V>; 4],
    ) -> (V, V) {
        let (twos, fours) = add(upper.twos, lower.twos, upper.ones & lower.ones);
        let sum = [upper.ones ^ lower.ones, twos, fours];
        (
            Self::by_shared_sum(upper.centre, sum, above)
                .unwrap_or(Self::by_two_inputs(above, upper, lower)),
            Self::by_shared_sum(lower.centre, sum, below)
                .unwrap_or(Self::by_two_inputs(upper, lower, below)),
        )
    }
}

/// Any totalistic rule, as a polynomial over GF(2) in the bits of the count.
///
/// Each coefficient is one of the four functions of the cell itself, chosen when the rule is set.
/// Reading it from an array of those costs no logic, so every rule takes the same eight ANDs and
/// eight XORs.
#[derive(Clone)]
pub(super) struct Totalistic {
    neighbourhood: Neighbourhood,
    /// The bits of the index say which bits of the count a term multiplies. A coefficient has its
    /// value for a dead cell in bit 0, and for a live one in bit 1.
    coefficients: [u8; 9],
}

impl Totalistic {
    pub fn new(counts: Counts, neighbourhood: Neighbourhood) -> Self {
        let value =
            |count| u8::from(counts.lives(false, count)) | u8::from(counts.lives(true, count)) << 1;
        // A term's coefficient is the parity of the values at all subsets of its variables.
        let coefficient = |term: usize| {
            let subsets = (0..=term as u32).filter(|&subset| subset & !(term as u32) == 0);
            subsets.fold(0, |parity, subset| parity ^ value(subset))
        };
        Self {
            neighbourhood,
            coefficients: std::array::from_fn(coefficient),
        }
    }
}

impl Circuit for Totalistic {
    #[inline(always)]
    fn output<S: Simd, V: Bits<S>>(&self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V {
        let none = V::splat(row.centre.token(), 0);
        let of_cell = [none, !row.centre, row.centre, !none];
        let polynomial = Polynomial {
            coefficients: &self.coefficients,
            of_cell,
        };
        match self.neighbourhood {
            Neighbourhood::Moore => {
                let Sum {
                    ones,
                    twos: [a, b],
                    fours,
                } = neighbours(above, row, below);
                let (twos, carry) = (a ^ b, a & b);
                polynomial.four_terms(0, ones, twos)
                    ^ (fours ^ carry) & polynomial.four_terms(4, ones, twos)
                    ^ fours & carry & polynomial.term(8)
            }
            Neighbourhood::Hexagonal => {
                let (a, a_twos) = add(above.west, above.centre, row.west);
                let (b, b_twos) = add(below.east, below.centre, row.east);
                let (ones, (twos, fours)) = (a ^ b, add(a_twos, b_twos, a & b));
                polynomial.four_terms(0, ones, twos) ^ fours & polynomial.four_terms(4, ones, twos)
            }
            Neighbourhood::VonNeumann => {
                let (ones, a) = add(above.centre, below.centre, row.west ^ row.east);
                let b = row.west & row.east;
                polynomial.four_terms(0, ones, a ^ b) ^ a & b & polynomial.term(4)
            }
        }
    }
}

/// A rule's coefficients, and their four possible values for a vector of cells.
struct Polynomial<'a, V> {
    coefficients: &'a [u8; 9],
    of_cell: [V; 4],
}

impl<V: Copy + BitAnd<Output = V> + BitXor<Output = V>> Polynomial<'_, V> {
    #[inline(always)]
    fn term(&self, index: usize) -> V {
        self.of_cell[usize::from(self.coefficients[index] % 4)]
    }

    /// The sum of the four terms from `first` on, in the low two bits of the count.
    #[inline(always)]
    fn four_terms(&self, first: usize, ones: V, twos: V) -> V {
        self.term(first)
            ^ ones & self.term(first + 1)
            ^ twos & (self.term(first + 2) ^ ones & self.term(first + 3))
    }
}
