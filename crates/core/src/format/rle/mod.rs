//! Run-length encoded files: `#` lines, an optional header, and a body such as `bo$2bo$3o!`.

mod body;
mod header;
mod lone_cells;
mod short_runs;
mod size;
mod write;

use num_bigint::BigInt;

pub(super) use body::{Body, Letters};
pub(super) use header::is_header;
pub(super) use write::write;

use super::lines::{Line, Lines, after, integer, setting};
use super::metadata::Metadata;
use super::{Problem, ReadError, Warning};
use crate::pattern::{Pattern, Point};
use crate::rule::Grid;
use header::Header;

/// Reads RLE. If its header's line number is given, every line above that is a comment.
pub(super) fn read(
    mut lines: Lines<'_>,
    header_line: Option<usize>,
    metadata: &mut Metadata,
) -> Result<Pattern, ReadError> {
    let position = read_extension(&mut lines, metadata)?;

    let (mut rule_line, mut ignored_rule) = (None, None);
    let first = loop {
        let line = lines.next().ok_or(Problem::Empty)?;
        match line.trimmed() {
            [] => {}
            [b'#', b'r', b' ' | b'\t', text @ ..] => rule_line = Some((line, text.trim_ascii())),
            [b'#', text @ ..] => {
                let is_rule = setting(text, "R").is_some_and(|value| value.contains(&b'/'));
                ignored_rule = ignored_rule.or(is_rule.then_some(line.number));
                metadata.add_tagged_comment(text);
            }
            text if Some(line.number) < header_line => metadata.add_comment(text),
            _ => break line,
        }
    };
    let header = Header::parse(first)?;
    // A remark beside the header is kept only if it may be a script.
    if let Some(text) = header.comment.filter(|text| text.contains(&b'[')) {
        metadata.add_tagged_comment(text);
    }
    if let Some((line, text)) = header.rule.map(|text| (first, text)).or(rule_line) {
        metadata.read_rule(line, text)?;
    } else if let Some(line) = ignored_rule.filter(|_| !metadata.has_given_rule()) {
        metadata.warn(Warning::RuleIgnored { line });
    }

    let corner = position.unwrap_or_else(|| default_corner(metadata.rule().grid(), header.size));
    let states = metadata.rule().states();
    let mut body = Body::new(corner.clone(), states, Letters::Rle);
    let (mut epilogue, mut last) = (body.read(first, header.rest)?, first);
    while epilogue.is_none()
        && let Some(line) = lines.next()
    {
        match line.trimmed() {
            [] => {}
            [b'#', text @ ..] => metadata.add_tagged_comment(text),
            text => (epilogue, last) = (body.read(line, text)?, line),
        }
    }
    let (written, is_full) = (body.size(), body.fills(header.size));
    let pattern = body.finish()?;
    let mut damage = size::check(header.size, written, &corner, &pattern);
    match epilogue {
        Some(rest_of_line) => {
            let later = lines.map(|line| line.trimmed());
            let texts = [rest_of_line.trim_ascii()].into_iter().chain(later);
            let texts = texts.filter(|text| !text.is_empty());
            if texts
                .clone()
                .next()
                .is_some_and(|text| is_runs(text, states))
            {
                damage.get_or_insert(Warning::CellsAfterEnd { line: last.number });
            }
            read_epilogue(texts, metadata);
            if (header.size, written) == ((0, 0), (0, 0)) {
                metadata.expect_no_cells();
            }
        }
        None if !is_full => damage = Some(Warning::Unfinished),
        None => {}
    }
    if let Some(warning) = damage {
        metadata.warn(warning);
    }
    Ok(pattern)
}

/// Whether `text` starts with more of a body, and not with a word or a number.
fn is_runs(text: &[u8], states: u16) -> bool {
    let word = text.split(u8::is_ascii_whitespace).next().unwrap_or(text);
    let is_live = |byte: &u8| *byte == b'o' || states > 2 && matches!(byte, b'A'..=b'X');
    let is_mark = |byte: &u8| byte.is_ascii_digit() || b"$!".contains(byte);
    let is_item = |byte: &u8| is_live(byte) || is_mark(byte) || b"b.".contains(byte);
    word.iter().all(is_item) && word.iter().any(is_live) && word.iter().any(is_mark)
}

/// Keeps the lines that follow the `!` as comments.
fn read_epilogue<'a>(texts: impl Iterator<Item = &'a [u8]>, metadata: &mut Metadata) {
    for text in texts {
        match text {
            [b'#', text @ ..] => metadata.add_tagged_comment(text),
            _ => metadata.add_comment(text),
        }
        if is_header(text) {
            metadata.warn(Warning::MorePatterns);
        }
    }
}

/// Reads the `#CXRLE` lines, which count only at the very top, and returns the position in them.
fn read_extension(
    lines: &mut Lines<'_>,
    metadata: &mut Metadata,
) -> Result<Option<Point>, ReadError> {
    let mut position = None;
    while let Some(line) = lines.peek() {
        match after(line.trimmed(), "#CXRLE") {
            Some(settings) => read_settings(line, settings, &mut position, metadata)?,
            None if line.trimmed().is_empty() => {}
            None => break,
        }
        lines.next();
    }
    Ok(position)
}

fn read_settings(
    line: Line<'_>,
    settings: &[u8],
    position: &mut Option<Point>,
    metadata: &mut Metadata,
) -> Result<(), ReadError> {
    let malformed = || line.error(Problem::Malformed("#CXRLE Pos=X,Y Gen=N"));
    let words = settings.split(|byte| b" \t=,".contains(byte));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    while let Some(key) = words.next() {
        if key.eq_ignore_ascii_case(b"Pos") {
            let mut number = || words.next().and_then(integer::<BigInt>);
            let (x, y) = number().zip(number()).ok_or_else(malformed)?;
            *position = Some(Point::new(x, y));
        } else if key.eq_ignore_ascii_case(b"Gen") {
            // Commas between groups of digits have split the number into several words.
            let mut digits = Vec::new();
            while let Some(group) = words.next_if(|word| word[0].is_ascii_digit()) {
                digits.extend(group);
            }
            metadata.set_generation(integer(&digits).ok_or_else(malformed)?);
        }
    }
    Ok(())
}

/// Where Golly puts a body without a position: centred in a grid that its header's size fits, and
/// otherwise in the grid's corner.
fn default_corner(grid: Grid, size: (u64, u64)) -> Point {
    let [width, height] = [size.0, size.1].map(|side| u32::try_from(side).unwrap_or(0));
    let fits = |size: u32, side: u32| size > 0 && (side == 0 || size <= side);
    let centred =
        grid != Grid::UNBOUNDED && fits(width, grid.width()) && fits(height, grid.height());
    let (width, height) = match centred {
        true => (width, height),
        false => (grid.width(), grid.height()),
    };
    Point::new(-i64::from(width / 2), -i64::from(height / 2))
}
