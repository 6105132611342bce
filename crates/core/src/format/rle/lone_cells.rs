//! The fast path for a sparse two-state body: a gap and then one live cell, as in `123bo`.
//!
//! A loop over the digits would often be mispredicted where it ends, so they are read at once.

/// If `text` starts with a gap of up to four digits and one live cell: the gap, and the rest of the
/// text. It may also give `None` in the last few bytes.
#[inline]
pub(super) fn next(text: &[u8]) -> Option<(u64, &[u8])> {
    let values = u32::from_le_bytes(*text.first_chunk()?) ^ u32::from_le_bytes([b'0'; 4]);
    // A byte was a digit if it is now below 16, and still is after adding 6.
    let not_digits = (values | values.wrapping_add(0x0606_0606)) & 0xf0f0_f0f0;
    let digits = not_digits.trailing_zeros() / 8;
    // With zeros before them, the digits are joined in twos, and then the twos.
    let values = values.unbounded_shl(32 - 8 * digits);
    let twos = (10 * values + (values >> 8)) & 0x00ff_00ff;
    let gap = 100 * (twos & 0xff) + (twos >> 16);
    let rest = text[digits as usize..].strip_prefix(b"bo")?;
    (gap > 0).then_some((gap.into(), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_gap_of_up_to_four_digits_is_read() {
        for gap in 1..10_000 {
            assert_eq!(next(format!("{gap}bo$").as_bytes()), Some((gap, &b"$"[..])));
        }
    }

    #[test]
    fn anything_else_is_left_to_the_general_reader() {
        for text in ["bobo", "0bo$", "12345bo", "12b2o", "12obo", "12b", "1 2bo"] {
            assert_eq!(next(text.as_bytes()), None, "{text}");
        }
        for byte in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
            assert_eq!(next(&[b'1', byte, b'2', b'b', b'o']), None, "{byte}");
        }
    }
}
