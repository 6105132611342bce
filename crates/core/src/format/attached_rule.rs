//! Rule files that come in a pattern's text, or that are opened by themselves.
//!
//! Such a file starts at a line `@RULE NAME`. It may follow the cells, stand above an RLE header, or
//! fill a code block of its own.

use std::io::{self, Write};

use memchr::memmem;

use super::lines::{Line, Lines};
use super::locate::Location;
use super::rule_library::{RuleLibrary, joined};
use super::{Format, Problem, ReadError, code_block, encoding, rle};
use crate::rule::{self, Rule, RuleError, RuleFault};

/// A post may have several rules, of which the pattern needs one.
const MAX_FILES: usize = 16;
/// Starts each line of a rule file in macrocell, where Golly skips nothing but comments.
const COMMENT_MARK: &str = "#|";

/// Adds the rule files of `text` to `rules`, and cuts them off the lines of its pattern.
pub(super) fn take_all(text: Lines<'_>, pattern: &mut Location<'_>, rules: &mut RuleLibrary) {
    if memmem::find(text.rest(), b"@RULE").is_none() {
        return;
    }
    let blocks = code_block::blocks(text).map(|block| block.lines);
    let mut files = Vec::from_iter(blocks.filter(is_rule_file).take(MAX_FILES));
    files.extend(pattern.rule_above.take());

    let (mut later, mut starts) = (pattern.lines.clone(), Vec::new());
    // A text that starts with a rule file is not a pattern.
    later.find(|line| !line.trimmed().is_empty() && Some(line.number) >= pattern.header);
    while let Some(line) = later.peek().filter(|_| starts.len() < MAX_FILES) {
        starts.extend(declared_name(line).map(|_| later.clone()));
        later.next();
    }
    let mut end = 0;
    for file in starts.into_iter().rev() {
        files.push(file.without_last(end));
        end = file.rest().len();
    }
    pattern.lines = pattern.lines.without_last(end);
    files.into_iter().for_each(|file| attach(file, rules));
}

fn attach(mut file: Lines<'_>, rules: &mut RuleLibrary) {
    skip_blank_lines(&mut file);
    let Some((line, name)) = file.peek().and_then(|it| Some((it, declared_name(it)?))) else {
        return;
    };
    // A post may indent all its lines, but a section starts in the first column.
    let text = format!("\n{}", joined(file));
    let margin = &text[..text.find('@').unwrap_or(1)];
    let bytes = text.replace(margin, "\n")[1..].into();
    rules.attach(
        &RuleLibrary::file_name(name, "rule"),
        "@RULE",
        bytes,
        line.number - 1,
    );
}

/// The name in a line that starts a rule file.
pub(super) fn declared_name(line: Line<'_>) -> Option<&str> {
    let text = line.trimmed();
    let text = text.strip_prefix(COMMENT_MARK.as_bytes()).unwrap_or(text);
    rule::declared_name(str::from_utf8(text.starts_with(b"@").then_some(text)?).ok()?)
}

/// Whether `lines` are a rule file, with no pattern below it.
pub(super) fn is_rule_file(lines: &Lines<'_>) -> bool {
    let mut lines = lines.clone();
    skip_blank_lines(&mut lines);
    lines.peek().and_then(declared_name).is_some() && pattern_below(lines).is_none()
}

/// RLE below the last section of the rule file that `lines` start with: its lines, with the tagged
/// comments just above its header, and the header's number. RLE in the description is only an example.
pub(super) fn pattern_below(mut lines: Lines<'_>) -> Option<(Lines<'_>, usize)> {
    let (mut pattern, mut comments, mut is_description) = (None, None, true);
    while let Some(line) = lines.peek() {
        let (here, text) = (lines.clone(), line.trimmed());
        lines.next();
        match text {
            [b'#', b'A'..=b'Z', ..] => _ = comments.get_or_insert(here),
            [b'@', ..] => {
                (pattern, comments, is_description) = (None, None, text.starts_with(b"@RULE"))
            }
            _ if !is_description && rle::is_header(text) => {
                pattern.get_or_insert((comments.take().unwrap_or(here), line.number));
            }
            _ => comments = None,
        }
    }
    pattern
}

fn skip_blank_lines(lines: &mut Lines<'_>) {
    while lines.peek().is_some_and(|line| line.trimmed().is_empty()) {
        lines.next();
    }
}

/// Writes the rule's file after a pattern, if the pattern could not be read again without it.
pub(super) fn write(rule: &Rule, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match (rule.attached_text(), format) {
        (None, _) | (_, Format::Plaintext) => Ok(()),
        (Some(text), Format::Macrocell) => {
            (text.lines()).try_for_each(|line| writeln!(out, "{COMMENT_MARK}{line}"))
        }
        (Some(text), _) => write!(out, "\n{text}"),
    }
}

/// Reads a rule file by itself. The rule has the name in its `@RULE` line.
pub fn read_rule_file(bytes: &[u8]) -> Result<Rule, ReadError> {
    let text = encoding::decode(bytes.into())?;
    let mut lines = Lines::new(&text).map(|line| line.trimmed());
    let first = lines.find(|line| !line.is_empty()).unwrap_or_default();
    let first = String::from_utf8_lossy(first);
    let Some(name) = rule::declared_name(&first).filter(|name| !name.contains(':')) else {
        let error = RuleError::BadFile {
            file: "@RULE".into(),
            line: Some(1),
            fault: RuleFault::Expected("@RULE Name").into(),
        };
        return Err(Problem::of_rule(&first, error).into());
    };
    let mut rules = RuleLibrary::default();
    rules.add_file(&RuleLibrary::file_name(name, "rule"), bytes.to_vec());
    Ok((rules.parse(name)).map_err(|error| Problem::of_rule(name, error))?)
}
