//! The full-width forms of ASCII characters, such as `Ｂ３`, which Chinese input methods type.

/// The ASCII character for a full-width form. Any other character is returned as it is.
pub(crate) fn to_ascii(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}
