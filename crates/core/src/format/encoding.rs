//! From a file's bytes to UTF-8 in which everything but prose is ASCII.
//!
//! Web pages, word processors and input methods swap ASCII characters for ones that look the same.
//! Those are swapped back here, so that no reader needs to know of them.

use std::borrow::Cow;

use super::Problem;
use super::lines::after;
use crate::full_width;

/// How the `#` lines that are not comments start.
const SETTINGS: [&str; 8] = [
    "#CXRLE", "#P", "#R", "#G", "#L", "#MCell", "#BOARD", "#WRAP",
];

/// The text of a file, whichever encoding it was saved in.
pub(super) fn decode(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, [u8]>, Problem> {
    let text = match &*bytes {
        [b'P', b'K', 3, 4, ..] => return Err(Problem::ZipArchive),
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
    let lines = || text.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let decode_legacy = legacy_decoder(lines().filter(|line| str::from_utf8(line).is_err()));
    let mut plain = String::with_capacity(text.len());
    for line in lines() {
        match str::from_utf8(line) {
            Ok(line) if line.is_ascii() => plain.push_str(line),
            Ok(line) => {
                let line = line.replace(['\u{2028}', '\u{2029}'], "\n");
                line.split_inclusive('\n')
                    .for_each(|line| push_plain(line, &mut plain));
            }
            Err(_) => push_plain(&decode_legacy(line), &mut plain),
        }
    }
    Ok(Cow::Owned(plain.into_bytes()))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, [u8]> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    utf8(char::decode_utf16(units).map(Result::ok))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'static, [u8]> {
    utf8(
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&quad| char::from_u32(unit(quad))),
    )
}

fn utf8(characters: impl Iterator<Item = Option<char>>) -> Cow<'static, [u8]> {
    let characters = characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    Cow::Owned(String::from_iter(characters).into_bytes())
}

type Decoder = fn(&[u8]) -> Cow<'_, str>;

/// Chooses between GBK and Windows-1252, which extends Latin-1. Chinese is made of pairs of high
/// bytes, whereas accented letters come alone or inside a word.
#[cfg(feature = "legacy-encodings")]
fn legacy_decoder<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Decoder {
    let is_in_word = |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphabetic();
    let (mut chinese, mut western) = (0, 0);
    for word in lines.flat_map(|line| line.split(|byte| !is_in_word(byte))) {
        for high in word.split(u8::is_ascii) {
            let is_pairs = high.len() >= 4 || high.len() == 2 && word.len() == 2;
            match is_pairs && high.iter().any(|&byte| byte != 0xa0) {
                true => chinese += high.len(),
                false => western += high.len(),
            }
        }
    }
    match chinese > western {
        true => |line| encoding_rs::GBK.decode_without_bom_handling(line).0,
        false => |line| {
            encoding_rs::WINDOWS_1252
                .decode_without_bom_handling(line)
                .0
        },
    }
}

#[cfg(not(feature = "legacy-encodings"))]
fn legacy_decoder<'a>(_: impl Iterator<Item = &'a [u8]>) -> Decoder {
    |line| line.iter().copied().map(char::from).collect()
}

/// Appends `line` with its look-alikes replaced. Prose keeps its own punctuation.
fn push_plain(line: &str, text: &mut String) {
    let is_shown = |c: char| !c.is_whitespace() && !is_invisible(c);
    let (indent, content) = line.split_at(line.find(is_shown).unwrap_or(line.len()));
    let start = String::from_iter(content.chars().take(6).map(look_alike));
    let is_prose = match start.as_bytes() {
        [b'#', ..] => !SETTINGS
            .iter()
            .any(|tag| after(start.as_bytes(), tag).is_some()),
        [b'!', ..] => true,
        _ => content
            .chars()
            .any(|c| c.is_alphabetic() && !look_alike(c).is_ascii()),
    };
    // The mark that starts a comment is not part of its prose.
    let mark = content
        .chars()
        .next()
        .filter(|_| start.starts_with(['#', '!']));
    let mark = mark.map_or(0, char::len_utf8);
    let end = if is_prose {
        indent.len() + mark
    } else {
        line.len()
    };
    for c in line[..end].chars().filter(|&c| !is_invisible(c)) {
        match c {
            '…' => text.push_str("..."),
            _ => text.push(look_alike(c)),
        }
    }
    text.extend(
        line[end..]
            .chars()
            .map(|c| if c.is_whitespace() { look_alike(c) } else { c }),
    );
}

/// Byte-order marks, soft hyphens, zero-width spaces and direction marks.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'
    )
}

fn look_alike(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        '。' => '.',
        '￥' => '$',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => full_width::to_ascii(c),
    }
}
