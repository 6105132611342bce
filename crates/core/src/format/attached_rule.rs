//! Rule files that come with a pattern, from a line `@RULE NAME` after its cells to the end of its
//! text, or that are opened by themselves.

use std::io::{self, Write};

use memchr::memmem;

use super::lines::Lines;
use super::rule_library::{RuleLibrary, joined};
use super::{Problem, ReadError, encoding};
use crate::rule::{self, Rule, RuleError, RuleFault};

/// Cuts the rule files off the end of `lines`, and adds them to `rules`.
pub(super) fn split_off(lines: &mut Lines<'_>, rules: &mut RuleLibrary) {
    /// A post may have several rules, of which the pattern needs one.
    const MAX_FILES: usize = 16;
    if memmem::find(lines.rest(), b"@RULE").is_none() {
        return;
    }
    let (mut later, mut starts) = (lines.clone(), Vec::new());
    // A text that starts with a rule file is not a pattern.
    later.find(|line| !line.trimmed().is_empty());
    while let Some(line) = later.peek().filter(|_| starts.len() < MAX_FILES) {
        if let Some(name) = str::from_utf8(line.trimmed())
            .ok()
            .and_then(rule::declared_name)
        {
            starts.push((name, line, later.clone()));
        }
        later.next();
    }
    let mut end = 0;
    for (name, line, file) in starts.into_iter().rev() {
        let mut text = joined(file.without_last(end));
        // A post may indent all its lines, but a section starts in the first column.
        let indent = String::from_utf8_lossy(&line.bytes[..line.indent()]);
        text = text.trim_start().replace(&format!("\n{indent}"), "\n");
        let file_name = RuleLibrary::file_name(name, "rule");
        rules.attach(&file_name, "@RULE", text.into_bytes(), line.number - 1);
        end = file.rest().len();
    }
    *lines = lines.without_last(end);
}

/// Writes the rule's file after a pattern, if the pattern could not be read again without it.
pub(super) fn write(rule: &Rule, out: &mut dyn Write) -> io::Result<()> {
    (rule.attached_text()).map_or(Ok(()), |text| write!(out, "\n{text}"))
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
