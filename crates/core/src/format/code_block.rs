//! Finding the code block in a pasted post: between a forum's `[code]` tags, or Markdown's fences
//! or backticks.

use memchr::{memchr, memchr_iter};

use super::lines::{Lines, after};

/// The text between a code block's delimiters.
pub(super) struct CodeBlock<'a> {
    pub lines: Lines<'a>,
    /// Whether another block comes later.
    pub has_another: bool,
}

/// The block that opens in the next line, if one does. Without a closing delimiter it runs to the
/// end.
pub(super) fn starting_at<'a>(lines: &Lines<'a>) -> Option<CodeBlock<'a>> {
    let (start, opening, closing) = opening(lines.peek()?.bytes)?;
    let text = lines.rest();
    let end = find(&text[start..], closing).map_or(text.len(), |length| start + length);
    let later = text.get(end + closing.len()..).unwrap_or(&[]);
    Some(CodeBlock {
        lines: lines.part(start..end),
        has_another: find(later, opening).is_some(),
    })
}

/// Where the block's content starts in `line`, and the delimiters that open and close it.
fn opening(line: &[u8]) -> Option<(usize, &'static str, &'static str)> {
    let text = line.trim_ascii_start();
    for fence in ["```", "~~~"] {
        if text.starts_with(fence.as_bytes()) {
            let marks = text.iter().take_while(|&&byte| byte == text[0]).count();
            let rest = &text[marks..];
            // A word after the fence names the language, but chat programs let the content start there.
            let is_language = rest.trim_ascii().iter().all(u8::is_ascii_alphanumeric);
            return Some((
                line.len() - if is_language { 0 } else { rest.len() },
                fence,
                fence,
            ));
        }
    }
    if text.len() > 1 && text.starts_with(b"`") && text.trim_ascii_end().ends_with(b"`") {
        return Some((line.len() - text.len() + 1, "`", "`"));
    }
    let tag = find(line, "[code")? + "[code".len();
    let length = memchr(b']', &line[tag..]).filter(|_| b"]= ".contains(&line[tag]))?;
    (!text.starts_with(b"#") && !text.starts_with(b"!")).then_some((
        tag + length + 1,
        "[code",
        "[/code]",
    ))
}

/// Where `delimiter`, which starts with punctuation, first stands in `text`, in either letter case.
fn find(text: &[u8], delimiter: &str) -> Option<usize> {
    memchr_iter(delimiter.as_bytes()[0], text).find(|&at| after(&text[at..], delimiter).is_some())
}
