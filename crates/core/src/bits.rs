//! Words as sets of bits: listing them, and changing between a byte's bits and eight bytes.

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
const LOW_SEVEN: u64 = 0x7f * LOW_BITS;

/// The positions of the bits that are set, from the lowest up.
#[inline(always)]
pub(crate) fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = u32> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The lowest bit of each byte of `word`, as the bits of one byte.
#[inline(always)]
pub(crate) fn bits_of_bytes(word: u64) -> u8 {
    ((word & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// A bit for each byte of `word` that is not 0.
#[inline(always)]
pub(crate) fn nonzero_bytes(word: u64) -> u8 {
    bits_of_bytes((((word & LOW_SEVEN) + LOW_SEVEN) | word) >> 7)
}

/// The reverse of [`bits_of_bytes`]: each byte is 0 or 1.
#[inline(always)]
pub(crate) fn bytes_of_bits(bits: u8) -> u64 {
    // Each byte keeps a different bit of its copy, and a carry takes that bit to the top.
    let kept = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
    (kept + LOW_SEVEN) >> 7 & LOW_BITS
}
