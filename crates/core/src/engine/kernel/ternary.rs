//! AVX-512's instruction for any function of three bits.
//!
//! The compiler finds it for most expressions, but not where two of them share a term, as the two
//! halves of an adder do.

use fearless_simd::Simd;

use super::Bits;

/// Truth tables: bit `4a + 2b + c` is the result for those inputs.
pub(super) const PARITY: i32 = 0x96;
pub(super) const MAJORITY: i32 = 0xe8;
/// b where a is set, and otherwise c.
pub(super) const CHOICE: i32 = 0xca;

/// The function `TABLE` of each bit of three vectors, if the processor has an instruction for it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn ternary<const TABLE: i32, S: Simd, V: Bits<S>>(a: V, b: V, c: V) -> Option<V> {
    use std::arch::x86_64::{_mm256_ternarylogic_epi32, _mm512_ternarylogic_epi32};

    use fearless_simd::prelude::*;
    use fearless_simd::{u32x8, u32x16};

    fearless_simd::kernel!(
        #[inline(always)]
        fn apply<const TABLE: i32>(simd: Avx512, a: &[u32], b: &[u32], c: &[u32], out: &mut [u32]) {
            if out.len() == 8 {
                let load = |lanes| u32x8::from_slice(simd, lanes).into();
                let result = _mm256_ternarylogic_epi32::<TABLE>(load(a), load(b), load(c));
                u32x8::simd_from(simd, result).store_slice(out);
            } else {
                let load = |lanes| u32x16::from_slice(simd, lanes).into();
                let result = _mm512_ternarylogic_epi32::<TABLE>(load(a), load(b), load(c));
                u32x16::simd_from(simd, result).store_slice(out);
            }
        }
    );
    let (simd, mut result) = (a.token().level().as_avx512()?, a);
    apply::<TABLE>(
        simd,
        a.as_slice(),
        b.as_slice(),
        c.as_slice(),
        result.as_mut_slice(),
    );
    Some(result)
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(super) fn ternary<const TABLE: i32, S: Simd, V: Bits<S>>(_: V, _: V, _: V) -> Option<V> {
    None
}
