//! A document's name, author and comments, as the lines that a writer puts above the cells.

use crate::pattern::Document;

/// The name, the author and the comments behind their three prefixes. Every line of a text gets a
/// prefix, so that none can be read back as cells or as a setting.
pub(super) fn description_lines(
    document: &Document,
    [name, author, comment]: [&str; 3],
) -> Vec<String> {
    let is_unprintable =
        |c: char| c.is_control() && c != '\t' || matches!(c, '\u{2028}' | '\u{2029}');
    let one_line = |text: &String| text.replace(is_unprintable, " ");
    let name = document.name.iter().map(|text| (name, one_line(text)));
    let author = document.author.iter().map(|text| (author, one_line(text)));
    let comments = document
        .comments
        .iter()
        .flat_map(|text| text.split(['\n', '\r']));
    let comments = comments.map(|text| (comment, text.replace(is_unprintable, " ")));
    let line = |(prefix, text)| format!("{prefix}{text}").trim_end().to_owned();
    name.chain(author).chain(comments).map(line).collect()
}
