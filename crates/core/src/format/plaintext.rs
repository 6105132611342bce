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

/// The characters that a picture is drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marks {
    /// `.` and `O`, or others that mean the same.
    Letters,
    /// Only `.` and `#`, which elsewhere starts a comment.
    Hashes,
    /// Only `0` and `1`, which elsewhere are counts.
    Digits,
}

impl Marks {
    pub fn of(lines: &Lines<'_>) -> Self {
        let is_drawn_with = |marks: Self| {
            let rows = lines.clone().map(|line| line.trimmed());
            let rows = rows.filter(|text| !text.is_empty() && !marks.is_comment(text));
            let is_mark = |&byte: &u8| marks.as_letter(byte).is_some();
            let is_spaced = |row: &[u8]| is_spaced(row) && row.iter().step_by(2).all(is_mark);
            // One line of only `#` is a comment, and one of digits is a number.
            let is_enough = |(index, row): (usize, &[u8])| index > 0 || row.contains(&b'.');
            (rows.clone().all(|row| row.iter().all(is_mark)) || rows.clone().all(is_spaced))
                && rows.clone().enumerate().any(is_enough)
                && (rows.flatten()).any(|&byte| marks.as_letter(byte) == Some(b'O'))
        };
        let mut others = [Self::Hashes, Self::Digits].into_iter();
        (others.find(|&marks| is_drawn_with(marks))).unwrap_or(Self::Letters)
    }

    /// `.` or `O` for the two marks of [`Self::Hashes`] or [`Self::Digits`].
    fn as_letter(self, byte: u8) -> Option<u8> {
        match (self, byte) {
            (Self::Hashes, b'.') | (Self::Digits, b'0') => Some(b'.'),
            (Self::Hashes, b'#') | (Self::Digits, b'1') => Some(b'O'),
            _ => None,
        }
    }

    fn is_comment(self, text: &[u8]) -> bool {
        text.starts_with(b"!") || text.starts_with(b"#") && self != Self::Hashes
    }
}

/// How the rows of one file are drawn.
struct Layout {
    marks: Marks,
    /// Whether this is a bare picture, with no `!` comment first. A picture has no counts, and
    /// accepts more characters for dead cells.
    is_picture: bool,
    /// How much white space at the start of every row is indentation, not dead cells.
    indent: usize,
    /// Whether cells are set apart, as in `. O .`.
    is_spaced: bool,
    is_double_spaced: bool,
    /// Whether commas or tabs stand between all cells, and some of the cells are left blank.
    may_be_spreadsheet: bool,
}

impl Layout {
    fn of(lines: Lines<'_>) -> Self {
        let is_picture = !lines
            .peek()
            .is_some_and(|line| line.trimmed().starts_with(b"!"));
        let marks = Marks::of(&lines);
        let (mut row_indent, mut comment_indent) = (usize::MAX, None);
        let (mut has_dots, mut are_spaced, mut is_double_spaced) =
            (marks == Marks::Digits, true, true);
        let (mut has_long_row, mut are_separated) = (false, true);
        let (mut count, mut previous) = (0, None);
        for line in lines.filter(|line| !line.trimmed().is_empty()) {
            is_double_spaced &= previous.is_none_or(|previous| line.number == previous + 2);
            (count, previous) = (count + 1, Some(line.number));
            let (text, indent) = (line.trimmed(), line.indent());
            if marks.is_comment(text) {
                comment_indent = comment_indent.or(Some(indent));
                continue;
            }
            row_indent = row_indent.min(indent);
            has_dots = has_dots || text.contains(&b'.');
            are_spaced = are_spaced && is_spaced(text);
            let mut fields = text.split(|byte| b"\t,".contains(byte));
            are_separated = are_separated && fields.all(|field| field.len() <= 1);
            has_long_row |= text.len() > 1;
        }
        let is_spaced = are_spaced && has_dots;
        // Where dots draw the dead cells, white space that every row has is only layout.
        Self {
            marks,
            is_picture,
            indent: match has_dots {
                true => row_indent,
                false => row_indent.min(comment_indent.unwrap_or(0)),
            },
            is_spaced,
            is_double_spaced: is_double_spaced && count >= 3,
            may_be_spreadsheet: are_separated && has_long_row && !is_spaced,
        }
    }
}

/// Whether every second character of a row is a gap, as in `. O .`.
fn is_spaced(row: &[u8]) -> bool {
    let is_gap = |byte: &u8| b" \t,".contains(byte);
    (row.iter().enumerate()).all(|(index, byte)| is_gap(byte) == (index % 2 == 1))
}

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Pattern, ReadError> {
    let layout = Layout::of(lines.clone());
    if layout.is_double_spaced {
        metadata.warn(Warning::DoubleSpaced);
    }
    if layout.may_be_spreadsheet {
        metadata.warn(Warning::Spreadsheet);
    }
    if lines.rest().trim_ascii() == b"!" {
        metadata.expect_no_cells();
    }
    let has_hash_comments = layout.is_picture && layout.marks != Marks::Hashes;
    let mut builder = LimitedBuilder::default();
    let mut y = 0;
    for line in lines {
        match line.trimmed() {
            [b'!', text @ ..] => read_comment(line, text, metadata),
            [b'#', text @ ..] if has_hash_comments && builder.is_blank() => {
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
    // A stray `#` line was not measured as a row, and may be indented less than the rows are.
    let row = &line.bytes.trim_ascii_end()[layout.indent.min(line.indent())..];
    let is_picture = layout.is_picture;
    let (mut x, mut count) = (0, None);
    for (index, byte) in row.iter().enumerate() {
        let fault = |problem| line.error_at(&row[index..], problem);
        let (alive, width) = match layout.marks.as_letter(*byte).unwrap_or(*byte) {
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
