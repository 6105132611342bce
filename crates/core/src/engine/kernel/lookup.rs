//! The kernel for any table at all: it looks cells up with byte shuffles, at the same cost for every
//! rule.
//!
//! A *triple* is a cell with its west and east neighbours, as three bits of a byte. The triples of
//! two rows are an index into a table of 64 bytes, and the triple of the third row picks one bit of
//! the byte that is found there. That computes one cell in each byte of a vector, so it is done
//! eight times.

use fearless_simd::prelude::*;

use super::shuffle::{ByteTable, one_hot};
use super::ternary::{CHOICE, ternary};
use super::{Bits, Kernel, Lanes, Window};
use crate::rule::Table;

/// An index has the triple of an upper row in its low bits, and that of the row below above them.
#[derive(Clone)]
pub(super) struct Lookup {
    /// The next state of the upper row's cell, with a bit for each triple above it.
    upper: ByteTable,
    /// The next state of the lower row's cell, with a bit for each triple below it.
    lower: ByteTable,
}

impl Lookup {
    pub fn new(table: &Table) -> Self {
        // A triple starts in the west, and a row of a mask in the east.
        let row = |triple: u8| u16::from(triple.reverse_bits() >> 5);
        let lives = |a, b, c| u8::from(table.lives(row(a) << 6 | row(b) << 3 | row(c)));
        Self {
            upper: ByteTable::new(|i| (0..8).map(|a| lives(a, i % 8, i / 8) << a).sum()),
            lower: ByteTable::new(|i| (0..8).map(|c| lives(i % 8, i / 8, c) << c).sum()),
        }
    }

    /// The next generation of the middle two of four rows, which share their indices. The cells of
    /// a lane lie side by side, so a shift brings the next triple to the bottom of each byte.
    #[inline(always)]
    fn next_two<S: Simd, V: Bits<S>>(&self, [above, upper, lower, below]: [V; 4]) -> (V, V) {
        let none = V::splat(above.token(), 0);
        let (mut next_upper, mut next_lower) = (none, none);
        for bit in 0..8 {
            let index = index(upper >> bit, lower >> bit);
            next_upper = with_cell(next_upper, bit, self.upper.get(index), above >> bit);
            next_lower = with_cell(next_lower, bit, self.lower.get(index), below >> bit);
        }
        // A triple's own cell is its second bit.
        (next_upper << 1, next_lower << 1)
    }
}

impl Kernel for Lookup {
    /// The triples of a byte's cells. Vector `n` has those of cell `n` and of cell `n + 4`, in the
    /// low and the high half of the byte.
    type Row<V: Copy> = [V; 4];

    #[inline(always)]
    fn row<S: Simd, V: Bits<S>>(west: V, centre: V, east: V) -> [V; 4] {
        let even = merge(0x55, west, centre << 1);
        let odd = merge(0x55, west >> 1, centre);
        [
            merge(0x33, even, east << 2),
            merge(0x33, odd, east << 1),
            merge(0x33, even >> 2, east),
            merge(0x33, odd >> 2, east >> 1),
        ]
    }

    #[inline(always)]
    fn next<S: Simd, V: Bits<S>>(&self, above: &[V; 4], row: &[V; 4], below: &[V; 4]) -> V {
        let mut next = V::splat(row[0].token(), 0);
        for bit in 0..8 {
            let (n, half) = (bit as usize % 4, bit & 4);
            let choices = self.lower.get(index(above[n] >> half, row[n] >> half));
            next = with_cell(next, bit, choices, below[n] >> half);
        }
        next
    }

    #[inline(always)]
    fn step<S: Simd, V: Lanes<S>>(&self, Window([a, b, c, d]): Window<V>) -> Window<V> {
        let (next_a, next_b) = self.next_two([d.rotate_elements_right::<1>(), a, b, c]);
        let (next_c, next_d) = self.next_two([b, c, d, a.rotate_elements_left::<1>()]);
        Window([next_a, next_b, next_c, next_d])
    }
}

/// In each byte, the bits of `inside` that are in `mask`, and the others of `outside`.
#[inline(always)]
fn merge<S: Simd, V: Bits<S>>(mask: u8, inside: V, outside: V) -> V {
    let mask = V::splat(inside.token(), u32::from_ne_bytes([mask; 4]));
    ternary::<CHOICE, S, V>(mask, inside, outside).unwrap_or(inside & mask | outside & !mask)
}

/// Joins the triples at the bottom of each byte. The top two bits are left as they come.
#[inline(always)]
fn index<S: Simd, V: Bits<S>>(upper: V, lower: V) -> V {
    merge(0b111, upper, lower << 3)
}

/// Sets `bit` in those bytes of `cells` where the triple picks a set bit of `choices`.
#[inline(always)]
fn with_cell<S: Simd, V: Bits<S>>(cells: V, bit: u32, choices: V, triples: V) -> V {
    let none = V::ByteVector::splat(cells.token(), 0);
    let is_dead = (choices & one_hot(triples)).to_bytes().simd_eq(none);
    V::from_bytes(cells.to_bytes() + is_dead.select(none, none + (1 << bit)))
}
