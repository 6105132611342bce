//! Looking up every byte of a vector in a small table, in the way that suits the instruction set.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x64};

use super::Bits;

const LOW_THREE_BITS: u32 = 0x0707_0707;
const LOW_SIX_BITS: u32 = 0x3f3f_3f3f;

/// The largest table that one instruction can look bytes up in.
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "each target has only some of these")]
enum Shuffle {
    /// AVX-512: 64 bytes, and the top two bits of an index are ignored.
    Wrapping64,
    /// NEON: 64 bytes.
    Exact64,
    /// SSSE3, AVX2 and wasm: 16 bytes. A negative index gives 0. One above 15 gives 0 in wasm, and
    /// wraps around on x86.
    Sixteen,
    /// There is no such instruction.
    None,
}

impl Shuffle {
    #[inline(always)]
    fn of(simd: impl Simd) -> Self {
        match simd.level() {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => Self::Wrapping64,
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) | Level::Sse4_2(_) => Self::Sixteen,
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => Self::Exact64,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => Self::Sixteen,
            other => {
                let _: Level = other;
                Self::None
            }
        }
    }
}

#[derive(Clone)]
#[repr(align(64))]
pub(super) struct ByteTable {
    bytes: [u8; 64],
    /// Tables of 16 whose answers, with the index less 16 for each, XOR to the right byte.
    quarters: [[u8; 16]; 4],
}

impl ByteTable {
    pub fn new(byte: impl Fn(u8) -> u8) -> Self {
        let bytes: [u8; 64] = array::from_fn(|index| byte(index as u8));
        let mut quarters = bytes;
        // On x86 the earlier quarters answer too, so each must cancel the one before.
        if cfg!(target_arch = "x86_64") {
            (16..64).for_each(|index| quarters[index] ^= bytes[index - 16]);
        }
        let quarters = bytemuck::cast(quarters);
        Self { bytes, quarters }
    }

    /// The table's byte for the low six bits of each byte of `indices`.
    #[inline(always)]
    pub fn get<S: Simd, V: Bits<S>>(&self, indices: V) -> V {
        let exact = indices & LOW_SIX_BITS;
        match Shuffle::of(indices.token()) {
            Shuffle::Wrapping64 => shuffle_64(&self.bytes, indices),
            Shuffle::Exact64 => shuffle_64(&self.bytes, exact),
            Shuffle::Sixteen => {
                let ([a, b, c, d], bytes) = (&self.quarters, exact.to_bytes());
                shuffle_16(a, exact)
                    ^ shuffle_16(b, V::from_bytes(bytes - 16))
                    ^ shuffle_16(c, V::from_bytes(bytes - 32))
                    ^ shuffle_16(d, V::from_bytes(bytes - 48))
            }
            Shuffle::None => one_by_one(&self.bytes, indices),
        }
    }
}

/// Turns each byte into the one bit that its low three bits number.
#[inline(always)]
pub(super) fn one_hot<S: Simd, V: Bits<S>>(numbers: V) -> V {
    const POWERS: [u8; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
    match Shuffle::of(numbers.token()) {
        Shuffle::Wrapping64 => shuffle_64(&bytemuck::cast([POWERS; 8]), numbers),
        Shuffle::Exact64 | Shuffle::Sixteen => {
            shuffle_16(&bytemuck::cast([POWERS; 2]), numbers & LOW_THREE_BITS)
        }
        Shuffle::None => one_by_one(&bytemuck::cast([POWERS; 8]), numbers),
    }
}

#[inline(always)]
fn shuffle_16<S: Simd, V: Bits<S>>(table: &[u8; 16], indices: V) -> V {
    let table = V::ByteVector::block_splat(u8x16::load_array_ref(indices.token(), table));
    V::from_bytes(table.swizzle_dyn_within_blocks(indices.to_bytes()))
}

/// The compiler drops the work on the bytes that a narrower vector lacks.
#[inline(always)]
fn shuffle_64<S: Simd, V: Bits<S>>(table: &[u8; 64], indices: V) -> V {
    let (simd, len) = (indices.token(), V::ByteVector::LEN);
    let mut wide = u8x64::splat(simd, 0);
    indices
        .to_bytes()
        .store_slice(&mut wide.as_mut_slice()[..len]);
    let found = u8x64::load_array_ref(simd, table).swizzle_dyn(wide);
    V::from_bytes(V::ByteVector::from_slice(simd, &found.as_slice()[..len]))
}

#[inline(always)]
fn one_by_one<S: Simd, V: Bits<S>>(table: &[u8; 64], indices: V) -> V {
    #[inline(never)]
    fn replace(table: &[u8; 64], bytes: &mut [u8]) {
        for byte in bytes {
            *byte = table[usize::from(*byte % 64)];
        }
    }
    let mut bytes = indices.to_bytes();
    replace(table, bytes.as_mut_slice());
    V::from_bytes(bytes)
}
