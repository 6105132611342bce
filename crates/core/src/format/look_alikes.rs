//! Restoring the ASCII characters that web pages, word processors and input methods replace by
//! ones that look the same, so that no reader needs to know of those.

use super::lines::after;
use crate::full_width;

/// How the `#` lines that are not comments start.
const SETTINGS: [&str; 8] = [
    "#CXRLE", "#P", "#R", "#G", "#L", "#MCell", "#BOARD", "#WRAP",
];

/// Appends `lines` to `text` with their look-alikes replaced. Prose keeps its own punctuation.
pub(super) fn push_normalized(lines: &str, text: &mut String) {
    if lines.is_ascii() {
        return text.push_str(lines);
    }
    for line in lines
        .replace(['\u{2028}', '\u{2029}'], "\n")
        .split_inclusive('\n')
    {
        push_line(line, text);
    }
}

fn push_line(line: &str, text: &mut String) {
    let is_shown = |c: char| !c.is_whitespace() && !is_invisible(c);
    let (indent, content) = line.split_at(line.find(is_shown).unwrap_or(line.len()));
    let start = String::from_iter(content.chars().take(6).map(to_ascii));
    let is_prose = match start.as_bytes() {
        [b'#', ..] => !SETTINGS
            .iter()
            .any(|tag| after(start.as_bytes(), tag).is_some()),
        [b'!', ..] => true,
        _ => content
            .chars()
            .any(|c| c.is_alphabetic() && !to_ascii(c).is_ascii()),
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
            _ => text.push(to_ascii(c)),
        }
    }
    text.extend(
        line[end..]
            .chars()
            .map(|c| if c.is_whitespace() { to_ascii(c) } else { c }),
    );
}

/// Byte-order marks, soft hyphens, zero-width spaces and direction marks.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'
    )
}

fn to_ascii(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        '。' => '.',
        '￥' => '$',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => full_width::to_ascii(c),
    }
}
