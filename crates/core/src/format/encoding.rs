//! Decoding a file's bytes to UTF-8.

use std::borrow::Cow;

use super::{Problem, look_alikes};

/// The text of a file, in UTF-8 in which everything but prose is ASCII.
pub(super) fn decode(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, [u8]>, Problem> {
    let text = match &*bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        [0xff, 0xfe, rest @ ..] | rest @ [1..=255, 0, _, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=255, 0, _, ..] => utf16(rest, u16::from_be_bytes),
        _ => bytes,
    };
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    if text.iter().take(512).any(is_control) {
        return Err(Problem::Binary);
    }
    if text.is_ascii() {
        return Ok(text);
    }

    // Line by line, because an old file that was edited later can be in two encodings.
    let lines = || text.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let decode_legacy = legacy_decoder(lines().filter(|line| str::from_utf8(line).is_err()));
    let mut decoded = String::with_capacity(text.len());
    for line in lines() {
        let line = str::from_utf8(line).map_or_else(|_| decode_legacy(line), Cow::Borrowed);
        look_alikes::push_normalized(&line, &mut decoded);
    }
    Ok(Cow::Owned(decoded.into_bytes()))
}

/// Not with `encoding_rs`, whose decoder links the tables of every encoding into the static site.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, [u8]> {
    let units = Vec::from_iter(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
    Cow::Owned(String::from_utf16_lossy(&units).into_bytes())
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'static, [u8]> {
    let character = |&quad| char::from_u32(unit(quad)).unwrap_or(char::REPLACEMENT_CHARACTER);
    Cow::Owned(String::from_iter(bytes.as_chunks().0.iter().map(character)).into_bytes())
}

/// The decoder for `lines`, which are not UTF-8: GBK or Windows-1252, whichever they look like.
#[cfg(feature = "legacy-encodings")]
fn legacy_decoder<'a>(lines: impl Iterator<Item = &'a [u8]>) -> impl Fn(&[u8]) -> Cow<'_, str> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    use encoding_rs::{GBK, WINDOWS_1252};

    const SAMPLE_BYTES: usize = 1 << 16;
    let sample = Vec::from_iter(lines.flatten().copied().take(SAMPLE_BYTES));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    // The detector knows too many encodings to name the right one from a few words, so it is only
    // asked whether they are Western, as on a British site.
    let is_western = detector.guess(Some(b"uk"), Utf8Detection::Deny) == WINDOWS_1252;
    // It misses a short name, and cells that are typed with full-width punctuation. Windows-1252
    // would read those as a word with no ASCII letter, or as a symbol before a non-ASCII character.
    let mut words = sample.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let is_gbk = !is_western
        || words.any(|word| word.len() > 1 && !word.iter().any(u8::is_ascii))
        || (sample.windows(2)).any(|pair| matches!(pair, [0xa1..=0xbf, 0xa1..=0xfe]));
    let encoding = if is_gbk { GBK } else { WINDOWS_1252 };
    move |line| encoding.decode_without_bom_handling(line).0
}

/// Without the tables of the other encodings, such lines are read as Latin-1.
#[cfg(not(feature = "legacy-encodings"))]
fn legacy_decoder<'a>(_: impl Iterator<Item = &'a [u8]>) -> fn(&[u8]) -> Cow<'_, str> {
    |line| line.iter().copied().map(char::from).collect()
}
