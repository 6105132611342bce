//! Pattern files: reading any known format by its content, and writing a chosen one.
//!
//! A file is decompressed and decoded to UTF-8, and any prose that was pasted around the pattern is
//! skipped. Its first lines then choose a reader: RLE, plaintext, Life 1.05 and 1.06, macrocell,
//! MCell or apgcode.

mod apgcode;
mod builder;
mod cell_list;
mod code_block;
mod description;
mod detect;
mod encoding;
mod error;
mod gzip;
mod kind;
mod life;
mod limits;
mod lines;
mod locate;
mod look_alikes;
mod macrocell;
mod mcell;
mod metadata;
mod plaintext;
mod rle;
#[cfg(test)]
mod tests;
mod write;

pub use apgcode::is_apgcode;
pub use error::{Problem, ReadError, Warning};
pub use kind::Format;
pub use limits::MAX_FILE_BYTES;
pub use write::{Loss, WriteError, write};

use crate::pattern::Document;
use crate::rule::Rule;
use detect::Syntax;
use metadata::Metadata;

/// A file that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What the file holds.
    pub document: Document,
    /// What the user should know about it.
    pub warnings: Vec<Warning>,
    /// Whether the file, or the caller, gave the rule. If not, the document has Conway's.
    pub names_rule: bool,
}

/// Reads a pattern file, or an apgcode. The format is found from the content.
///
/// ```
/// let glider = lifeloom_core::format::read(b"#N Glider\nx = 3, y = 3\nbo$2bo$3o!")?.document;
/// assert_eq!(glider.name.as_deref(), Some("Glider"));
/// assert_eq!(glider.pattern.population(), 5u32.into());
/// # Ok::<(), lifeloom_core::format::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_any(bytes, None)
}

/// Reads a pattern file as if it named `rule`. The rule that it does name need not be a known one.
pub fn read_with_rule(bytes: &[u8], rule: &Rule) -> Result<Reading, ReadError> {
    read_any(bytes, Some(rule))
}

fn read_any(bytes: &[u8], rule: Option<&Rule>) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::FileTooLarge.into());
    }
    let text = encoding::decode(gzip::decompress(bytes)?)?;
    let mut metadata = Metadata::new(rule);
    let location = locate::locate(lines::Lines::new(&text));
    for warning in location.warnings {
        metadata.warn(warning);
    }
    let (syntax, lines) = detect::detect(location.lines, location.header, &mut metadata)?;
    let pattern = match syntax {
        Syntax::Rle { header } => rle::read(lines, header, &mut metadata),
        Syntax::Plaintext => plaintext::read(lines, &mut metadata),
        Syntax::Life => life::read(lines, &mut metadata),
        Syntax::Macrocell => macrocell::read(lines, &mut metadata),
        Syntax::MCell => mcell::read(lines, &mut metadata),
        Syntax::Apgcode => apgcode::read(lines, &mut metadata),
    };
    Ok(metadata.finish(&pattern?))
}
