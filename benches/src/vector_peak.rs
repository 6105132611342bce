//! The most cell updates that one core could do: its rate of vector logic, with no memory at all.

use std::hint::black_box;
use std::time::Instant;

use fearless_simd::{Level, Simd, SimdBase, dispatch};

const ROUNDS: u32 = 2_000_000;
const RUNS: usize = 20;
/// Enough to keep every unit busy, and few enough for sixteen registers.
const REGISTERS: usize = 12;

pub struct Limit {
    pub vector_bits: usize,
    pub operations_per_second: f64,
    /// What Conway's kernel takes for a vector of cells.
    pub operations_per_update: f64,
}

impl Limit {
    pub fn measure() -> Self {
        let run = |_| dispatch!(Level::new(), simd => churn(simd));
        let (vector_bits, seconds) = (0..RUNS)
            .map(run)
            .fold((0, f64::MAX), |best, (bits, seconds)| {
                (bits, seconds.min(best.1))
            });
        // AVX-512 does any function of three inputs in one operation.
        let (per_step, operations_per_update) = if vector_bits == 512 {
            (1.0, 10.0)
        } else {
            (2.0, 19.0)
        };
        Self {
            vector_bits,
            operations_per_second: per_step * f64::from(ROUNDS) * REGISTERS as f64 / seconds,
            operations_per_update,
        }
    }

    pub fn updates_per_second(&self) -> f64 {
        self.operations_per_second / self.operations_per_update * self.vector_bits as f64
    }
}

/// A recurrence that the compiler cannot shorten, in which no step waits for the one before.
#[inline(always)]
fn churn<S: Simd>(simd: S) -> (usize, f64) {
    let mut registers = [S::u32s::splat(simd, 0); REGISTERS];
    for register in &mut registers {
        *register = S::u32s::from_slice(simd, &black_box([0x9e37_79b9; 16])[..S::u32s::LEN]);
    }
    let started = Instant::now();
    for _ in 0..ROUNDS {
        for i in 0..REGISTERS {
            registers[i] ^= registers[(i + 1) % REGISTERS] & registers[(i + 2) % REGISTERS];
        }
    }
    let mut all = S::u32s::splat(simd, 0);
    for register in registers {
        all |= register;
    }
    black_box(all);
    (32 * S::u32s::LEN, started.elapsed().as_secs_f64())
}
