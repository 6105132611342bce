//! Catagolue's names for objects, such as `xq4_153` for the glider.
//!
//! After the underscore comes extended Wechsler code. The box is cut into strips five rows high,
//! joined by `z`. Each column of a strip is a base-32 digit with the top cell in its lowest bit, and
//! `w`, `x` and `y` stand for runs of empty columns.

use num_bigint::BigUint;

use super::builder::LimitedBuilder;
use super::lines::{Line, Lines, after, integer};
use super::metadata::Metadata;
use super::{Problem, ReadError};
use crate::pattern::Pattern;

const STRIP_ROWS: i64 = 5;

/// Whether `text` has the look of an apgcode, such as `xs4_33`. [`read`](super::read) decodes it.
///
/// ```
/// use lifeloom_core::format;
///
/// assert!(format::is_apgcode("xp2_7") && !format::is_apgcode("xp2_7.rle"));
/// assert_eq!(format::read(b"xp2_7")?.document.pattern.population(), 3u32.into());
/// # Ok::<(), format::ReadError>(())
/// ```
pub fn is_apgcode(text: &str) -> bool {
    has_prefix(text.as_bytes())
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

pub(super) fn has_prefix(text: &[u8]) -> bool {
    let numbered = ["xs", "xp", "xq", "yl"]
        .iter()
        .filter_map(|kind| after(text, kind));
    numbered.filter_map(split_number).next().is_some()
        || ["ov_", "zz_"]
            .iter()
            .any(|kind| after(text, kind).is_some())
}

/// The digits before an underscore, and the text after it.
fn split_number(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (digits, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((digits, rest.strip_prefix(b"_")?)).filter(|_| !digits.is_empty())
}

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Pattern, ReadError> {
    for line in lines {
        match line.trimmed() {
            [] => {}
            [b'#', b'r', b' ', rule @ ..] => metadata.read_rule(line, rule.trim_ascii())?,
            [b'#', text @ ..] => metadata.add_tagged_comment(text),
            _ => return read_code(line),
        }
    }
    Err(Problem::Empty.into())
}

fn read_code(line: Line<'_>) -> Result<Pattern, ReadError> {
    let text = line.trimmed();
    let parts = after(text, "x").and_then(|rest| split_number(rest.get(1..)?));
    let (number, mut code) = parts.ok_or_else(|| line.error(Problem::CodeWithoutCells))?;
    let digit = |code: &[u8]| {
        let value = code.first().and_then(|&byte| char::from(byte).to_digit(36));
        value
            .map(i64::from)
            .ok_or_else(|| line.unexpected(code, "a digit or a letter"))
    };
    digit(code)?;

    let mut builder = LimitedBuilder::default();
    let (mut x, mut top) = (0, 0);
    while let [symbol, rest @ ..] = code {
        let here = std::mem::replace(&mut code, rest);
        match symbol.to_ascii_lowercase() {
            b'w' => x += 2,
            b'x' => x += 3,
            b'y' => {
                x += 4 + digit(rest)?;
                code = &rest[1..];
            }
            b'z' => (x, top) = (0, top + STRIP_ROWS),
            _ => {
                let column = digit(here)?;
                for row in (0..STRIP_ROWS).filter(|row| column >> row & 1 == 1) {
                    builder
                        .add_run(x, top + row, 1, 1)
                        .map_err(|problem| line.error_at(here, problem))?;
                }
                x += 1;
            }
        }
    }
    let pattern = builder.finish()?;
    if after(text, "xs").is_some() && integer::<BigUint>(number) != Some(pattern.population()) {
        return Err(line.error_at(number, Problem::WrongPopulation(pattern.population())));
    }
    Ok(pattern)
}
