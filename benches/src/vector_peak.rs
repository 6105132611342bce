//! The most cell updates that one core could do: its rate of vector logic, with no memory at all.

use std::hint::black_box;
use std::time::Instant;

use fearless_simd::{Level, Simd, SimdBase, dispatch};

const ROUNDS: u32 = 2_000_000;
const RUNS: usize = 20;
/// Enough to keep every unit busy, and few enough for sixteen registers.
const REGISTERS: usize = 12;

pub struct VectorPeak {
    pub vector_bits: usize,
    pub updates_per_second: f64,
}

impl VectorPeak {
    pub fn measure() -> Self {
        let run = |_| dispatch!(Level::new(), simd => time_logic(simd));
        let (vector_bits, seconds) = (0..RUNS)
            .map(run)
            .fold((0, f64::MAX), |best, (bits, seconds)| {
                (bits, seconds.min(best.1))
            });
        // The operations in one step of `time_logic`, and in Conway's kernel for one vector of
        // cells. AVX-512 does any function of three inputs in one operation.
        let (per_step, per_kernel) = if vector_bits == 512 {
            (1.0, 9.0)
        } else {
            (2.0, 19.0)
        };
        let operations_per_second = per_step * f64::from(ROUNDS) * REGISTERS as f64 / seconds;
        Self {
            vector_bits,
            updates_per_second: operations_per_second / per_kernel * vector_bits as f64,
        }
    }
}

/// Runs a recurrence that the compiler cannot shorten, and in which no step waits for the one
/// before. Returns the bits in a vector, and the seconds taken.
#[inline(always)]
fn time_logic<S: Simd>(simd: S) -> (usize, f64) {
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
