//! A document's name, author and comments, as the lines that a writer puts above the cells.

use std::io::{self, Write};

use crate::pattern::Document;

/// Writes the name, the author and the comments behind their three prefixes. Every line of a text
/// gets a prefix, so that none can be read back as cells or as a setting.
pub(super) fn write_description(
    document: &Document,
    [name, author, comment]: [&str; 3],
    out: &mut dyn Write,
) -> io::Result<()> {
    let is_unprintable =
        |c: char| c.is_control() && c != '\t' || matches!(c, '\u{2028}' | '\u{2029}');
    let name = document.name.as_deref().map(|text| (name, text));
    let author = document.author.as_deref().map(|text| (author, text));
    let comments = document
        .comments
        .iter()
        .flat_map(|text| text.split(['\n', '\r']));
    let comments = comments.map(|text| (comment, text));
    for (prefix, text) in name.into_iter().chain(author).chain(comments) {
        let line = format!("{prefix}{}", text.replace(is_unprintable, " "));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
