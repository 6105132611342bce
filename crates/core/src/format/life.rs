//! Life 1.05, which draws blocks of `.` and `*` at given places, and Life 1.06, which lists the
//! coordinates of each cell. One reader takes both, even mixed, as Golly's does.

use std::io::{self, Write};

use super::builder::LimitedBuilder;
use super::cell_list::CellList;
use super::description::write_description;
use super::limits::MAX_EXTENT;
use super::lines::{Line, Lines, after, integer, setting};
use super::metadata::Metadata;
use super::{Problem, ReadError};
use crate::pattern::{Document, Pattern};
use crate::rule::Rule;

const SIGNATURE: &str = "#Life 1.06";

/// Whether `text` is the line `#Life 1.05` or `#Life 1.06`, or close to it.
pub(super) fn is_signature(text: &[u8]) -> bool {
    after(text, "#Life")
        .is_some_and(|version| matches!(version.trim_ascii(), [] | [b'1', b'.', ..]))
}

/// The two whole numbers that make up `text`.
pub(super) fn coordinates(text: &[u8]) -> Option<[&[u8]; 2]> {
    let words = text.split(|byte| b" \t,".contains(byte));
    let mut words = words.filter(|word| !word.is_empty());
    let is_number = |word: &&[u8]| match *word {
        [b'+' | b'-', digits @ ..] | digits => {
            !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
        }
    };
    let pair = [
        words.next().filter(is_number)?,
        words.next().filter(is_number)?,
    ];
    words.next().is_none().then_some(pair)
}

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Pattern, ReadError> {
    if lines.rest().trim_ascii() == SIGNATURE.as_bytes() {
        metadata.expect_no_cells();
    }
    let mut builder = LimitedBuilder::default();
    let (mut left, mut y) = (0, 0);
    for line in lines {
        let text = line.trimmed();
        match text {
            [] => {}
            [b'#', ..] => match setting(text, "#P") {
                Some([]) => {}
                Some(corner) => (left, y) = point(line, corner)?,
                None => read_setting(line, metadata)?,
            },
            [b'0'..=b'9' | b'-' | b'+', ..] => {
                (left, y) = point(line, text)?;
                builder
                    .add_run(left, y, 1, 1)
                    .map_err(|problem| line.error(problem))?;
            }
            _ => {
                read_row(line, left, y, &mut builder)?;
                y += 1;
            }
        }
    }
    builder.finish()
}

fn read_setting(line: Line<'_>, metadata: &mut Metadata) -> Result<(), ReadError> {
    let text = line.trimmed();
    if let Some(rule) = setting(text, "#R") {
        return metadata.read_rule(line, rule);
    }
    if setting(text, "#N").is_some() {
        metadata.set_rule(Rule::default());
    }
    match setting(text, "#D") {
        Some(_) => metadata.add_keyed_comment(&text["#D".len()..]),
        None if is_signature(text) => {}
        None => metadata.add_tagged_comment(&text[1..]),
    }
    Ok(())
}

fn point(line: Line<'_>, text: &[u8]) -> Result<(i64, i64), ReadError> {
    let malformed = || line.error_at(text, Problem::Malformed("two whole numbers, x and y"));
    let [x, y] = coordinates(text).ok_or_else(malformed)?.map(|word| {
        let near = integer::<i64>(word).filter(|at| at.unsigned_abs() <= MAX_EXTENT);
        near.ok_or_else(|| line.error_at(word, Problem::CoordinateTooLarge))
    });
    Ok((x?, y?))
}

fn read_row(
    line: Line<'_>,
    left: i64,
    y: i64,
    builder: &mut LimitedBuilder,
) -> Result<(), ReadError> {
    let row = line.trimmed();
    for (index, byte) in row.iter().enumerate() {
        match byte {
            b'*' | b'O' | b'o' => {
                let added = builder.add_run(left + index as i64, y, 1, 1);
                added.map_err(|problem| line.error_at(&row[index..], problem))?;
            }
            b'.' | b' ' => {}
            _ => {
                return Err(line.unexpected(&row[index..], ". for a dead cell or * for a live one"));
            }
        }
    }
    Ok(())
}

/// Writes Life 1.06. Cells too far out for its reader are written from the origin.
pub(super) fn write(
    document: &Document,
    cell_list: &CellList,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{SIGNATURE}")?;
    write_description(document, ["#D Name: ", "#D Author: ", "#D "], out)?;
    if document.rule != Rule::default() {
        writeln!(out, "#R {}", document.rule)?;
    }
    let (left, top) = cell_list.near_corner().unwrap_or_default();
    cell_list.try_for_each_run(|run| {
        let (first, y) = (left + run.x, top + run.y);
        (first..first + run.length as i64).try_for_each(|x| writeln!(out, "{x} {y}"))
    })
}
