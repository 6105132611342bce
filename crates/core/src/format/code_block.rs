//! The code in a pasted post: between a forum's `[code]` tags, or Markdown's fences or backticks.

use memchr::{memchr, memchr_iter};

use super::attached_rule::is_rule_file;
use super::lines::{Lines, after};

/// The text between two delimiters. Without the second, it runs to the end.
pub(super) struct Code<'a> {
    pub lines: Lines<'a>,
    /// All that follows the closing delimiter.
    pub later: &'a [u8],
    opening: &'static str,
}

impl<'a> Code<'a> {
    /// The code whose text begins with `start`, which is the end of the next line.
    fn new(lines: &Lines<'a>, start: &[u8], opening: &'static str, closing: &str) -> Self {
        let (text, start) = (lines.rest(), lines.offset_of(start));
        let end = find(&text[start..], closing).map_or(text.len(), |length| start + length);
        Self {
            lines: lines.part(start..end),
            later: &text[text.len().min(end + closing.len())..],
            opening,
        }
    }

    /// Whether more code of the same kind comes later, other than rule files.
    pub fn has_another(&self) -> bool {
        let mut later = blocks(Lines::new(self.later)).peekable();
        find(self.later, self.opening).is_some()
            && (later.peek().is_none() || later.any(|block| !is_rule_file(&block.lines)))
    }
}

/// The block that a `[code]` tag opens in the next line, or a fence at its start.
pub(super) fn block<'a>(lines: &Lines<'a>) -> Option<Code<'a>> {
    let line = lines.peek()?.bytes.trim_ascii_start();
    let mut fences = ["```", "~~~"].into_iter();
    if let Some(fence) = fences.find(|fence| line.starts_with(fence.as_bytes())) {
        return Some(Code::new(lines, after_fence(line), fence, fence));
    }
    let tag = &line[find(line, "[code")? + "[code".len()..];
    let length = memchr(b']', tag).filter(|_| b"]= ".contains(&tag[0]))?;
    Some(Code::new(lines, &tag[length + 1..], "[code", "[/code]"))
}

/// Every block in `lines`.
pub(super) fn blocks(mut lines: Lines<'_>) -> impl Iterator<Item = Code<'_>> {
    std::iter::from_fn(move || {
        loop {
            let found = block(&lines);
            lines.next()?;
            if let Some(found) = found {
                lines.skip_until(found.later);
                return Some(found);
            }
        }
    })
}

/// The code that each opening backtick in the next line starts. The last may end in a later line.
pub(super) fn spans<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Code<'a>> {
    let line = lines.peek().map_or(&[][..], |line| line.bytes);
    let mut unread = line;
    std::iter::from_fn(move || {
        let (start, delimiter) = match &unread[memchr(b'`', unread)?..] {
            text @ [_, b'`', b'`', ..] => (after_fence(text), "```"),
            text @ [_, b'`', ..] => (&text[2..], "``"),
            text => (&text[1..], "`"),
        };
        let code = Code::new(lines, start, delimiter, delimiter);
        let read = lines.offset_of(code.later) - lines.offset_of(line);
        unread = line.get(read..).unwrap_or(&[]);
        Some(code)
    })
}

/// Where the code starts in `text`, which is a fence and the rest of its line.
fn after_fence(text: &[u8]) -> &[u8] {
    let rest = &text[text.iter().take_while(|&&byte| byte == text[0]).count()..];
    // A word after the fence names the language, but chat programs let the code start there.
    let is_language = rest.trim_ascii().iter().all(u8::is_ascii_alphanumeric);
    &rest[if is_language { rest.len() } else { 0 }..]
}

/// Where `delimiter`, which starts with punctuation, first stands in `text`, in either letter case.
fn find(text: &[u8], delimiter: &str) -> Option<usize> {
    memchr_iter(delimiter.as_bytes()[0], text).find(|&at| after(&text[at..], delimiter).is_some())
}
