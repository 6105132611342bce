//! Cells drawn as rows of characters: `.cells` files, dblife (the same with counts), and bare
//! pictures.

use std::io::{self, Read, Write};

use super::builder::LimitedBuilder;
use super::cell_list::CellList;
use super::description::write_description;
use super::limits::MAX_EXTENT;
use super::lines::{Line, Lines, after};
use super::metadata::Metadata;
use super::{Problem, ReadError, Warning};
use crate::pattern::{Document, Pattern};

/// How the rows of one file are drawn.
struct Layout {
    /// Whether this is a bare picture, with no `!` comment first. A picture has no counts, and
    /// accepts more characters for dead cells.
    is_picture: bool,
    /// How much white space at the start of every row is indentation, not dead cells.
    indent: usize,
    /// Whether cells are set apart, as in `. O .`.
    is_spaced: bool,
    is_double_spaced: bool,
}

impl Layout {
    fn of(lines: Lines<'_>) -> Self {
        let is_picture = !lines
            .peek()
            .is_some_and(|line| line.trimmed().starts_with(b"!"));
        let (mut row_indent, mut comment_indent) = (usize::MAX, None);
        let (mut has_dots, mut is_spaced, mut is_double_spaced) = (false, true, true);
        let (mut count, mut previous) = (0, None);
        for line in lines.filter(|line| !line.trimmed().is_empty()) {
            is_double_spaced &= previous.is_none_or(|previous| line.number == previous + 2);
            (count, previous) = (count + 1, Some(line.number));
            let (text, indent) = (
                line.trimmed(),
                line.bytes.len() - line.bytes.trim_ascii_start().len(),
            );
            if let [b'!' | b'#', ..] = text {
                comment_indent = comment_indent.or(Some(indent));
                continue;
            }
            row_indent = row_indent.min(indent);
            has_dots = has_dots || text.contains(&b'.');
            let is_gap = |byte: &u8| b" \t,".contains(byte);
            is_spaced = is_spaced
                && text
                    .iter()
                    .enumerate()
                    .all(|(i, byte)| is_gap(byte) == (i % 2 == 1));
        }
        // Where dots draw the dead cells, white space that every row has is only layout.
        Self {
            is_picture,
            indent: match has_dots {
                true => row_indent,
                false => row_indent.min(comment_indent.unwrap_or(0)),
            },
            is_spaced: is_spaced && has_dots,
            is_double_spaced: is_double_spaced && count >= 3,
        }
    }
}

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Pattern, ReadError> {
    let layout = Layout::of(lines.clone());
    if layout.is_double_spaced {
        metadata.warn(Warning::DoubleSpaced);
    }
    let mut builder = LimitedBuilder::default();
    let mut y = 0;
    for line in lines {
        match line.trimmed() {
            [b'!', text @ ..] => read_comment(line, text, metadata),
            [b'#', text @ ..] if layout.is_picture && builder.is_blank() => {
                metadata.add_tagged_comment(text);
                y = 0;
            }
            [] => y += 1,
            // dblife's cursor commands have no cells, but Golly gives them a row.
            text if !layout.is_picture && is_cursor_command(text) => y += 1,
            _ => {
                read_row(line, y, &layout, &mut builder)?;
                y += 1;
            }
        }
    }
    builder.finish()
}

/// Whether `text` is a line such as `19k47h@!`.
fn is_cursor_command(text: &[u8]) -> bool {
    let moves = text.strip_suffix(b"@!").or(text.strip_suffix(b"@"));
    moves.is_some_and(|moves| {
        moves
            .iter()
            .all(|byte| byte.is_ascii_digit() || b"hjkl ".contains(byte))
    })
}

/// Stores a `!` comment, and warns if it names a rule that is not the one in use.
fn read_comment(line: Line<'_>, text: &[u8], metadata: &mut Metadata) {
    let named = after(text.trim_ascii_start(), "Rule").and_then(|rest| match rest.trim_ascii() {
        [b':' | b'=', rule @ ..] => line.rule(rule.trim_ascii()).ok(),
        _ => None,
    });
    if !metadata.has_given_rule() && named.is_some_and(|rule| rule != *metadata.rule()) {
        metadata.warn(Warning::RuleIgnored { line: line.number });
    }
    metadata.add_keyed_comment(text);
}

fn read_row(
    line: Line<'_>,
    y: i64,
    layout: &Layout,
    builder: &mut LimitedBuilder,
) -> Result<(), ReadError> {
    let row = &line.bytes.trim_ascii_end()[layout.indent..];
    let is_picture = layout.is_picture;
    let (mut x, mut count) = (0, None);
    for (index, byte) in row.iter().enumerate() {
        let fault = |problem| line.error_at(&row[index..], problem);
        let (alive, width) = match byte {
            b'0'..=b'9' if !is_picture => {
                let longer = count.unwrap_or(0) * 10 + u64::from(byte - b'0');
                count = Some(longer.min(MAX_EXTENT + 1));
                continue;
            }
            b'O' | b'o' | b'*' | b'X' | b'x' => (true, 1),
            b' ' | b'\t' | b',' if layout.is_spaced => continue,
            b'.' | b' ' => (false, 1),
            b',' | b'\t' if is_picture => (false, 1),
            b'$' if is_picture => (false, 10),
            b'\t' => continue,
            _ => {
                return Err(line.unexpected(&row[index..], ". for a dead cell or O for a live one"));
            }
        };
        let length = count.take().unwrap_or(width);
        if length == 0 {
            return Err(fault(Problem::ZeroCount));
        }
        if x + length > MAX_EXTENT {
            return Err(fault(Problem::TooWide));
        }
        builder
            .add_run(x as i64, y, length, alive.into())
            .map_err(fault)?;
        x += length;
    }
    match count {
        Some(_) => Err(line.unexpected(&[], ". or O after a count")),
        None => Ok(()),
    }
}

pub(super) fn write(
    document: &Document,
    cell_list: &CellList,
    out: &mut dyn Write,
) -> io::Result<()> {
    // The first `!` is what marks the format.
    if document.name.is_none() && document.author.is_none() && document.comments.is_empty() {
        writeln!(out, "!")?;
    }
    write_description(document, ["!Name: ", "!Author: ", "! "], out)?;
    let (mut x, mut y) = (0, 0);
    cell_list.try_for_each_run(|run| {
        while y < run.y {
            out.write_all(if x == 0 { b".\n" } else { b"\n" })?;
            (x, y) = (0, y + 1);
        }
        io::copy(&mut io::repeat(b'.').take(run.x.abs_diff(x)), out)?;
        x = run.x + run.length as i64;
        io::copy(&mut io::repeat(b'O').take(run.length), out).map(drop)
    })?;
    out.write_all(if x == 0 { b"" } else { b"\n" })
}
