//! A pattern as text. That can be far larger than its tree, so writing stops at a limit.

use std::fmt;
use std::io::{self, ErrorKind, Write};

use lifeloom_core::Document;
use lifeloom_core::format::{self, Format, Loss};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::board::Board;
use crate::protocol::{Event, FileFormat, MAX_FILE_BYTES};

/// No format but macrocell lists more cells than this in a byte, unless they lie in long runs.
const CELLS_PER_BYTE: usize = 64;

/// The answer to an `export` command.
pub(crate) fn export(board: &mut Board, format: FileFormat, page_limit: Option<u32>) -> Event {
    let max_bytes = page_limit.map_or(MAX_FILE_BYTES, |it| MAX_FILE_BYTES.min(it as usize));
    // A page that asks for a short text may be asking at every frame, so give up early.
    let may_fit = page_limit.is_none() || board.population() <= (max_bytes * CELLS_PER_BYTE).into();
    let written = may_fit.then(|| text_of(&board.document(), format.into(), max_bytes));
    let (text, losses) = written.flatten().unzip();
    Event::Exported {
        format,
        text,
        losses: losses.into_iter().flatten().map(Into::into).collect(),
    }
}

/// Nothing if the text would be longer than `max_bytes`.
pub(crate) fn text_of(
    document: &Document,
    format: Format,
    max_bytes: usize,
) -> Option<(String, Vec<Loss>)> {
    let mut text = LimitedText::new(max_bytes);
    let losses = format::write(document, format, &mut text).ok()?;
    Some((text.into_string(), losses))
}

/// A writer that collects text, and fails once that would pass its limit.
pub(crate) struct LimitedText {
    bytes: Vec<u8>,
    max_bytes: usize,
}

impl LimitedText {
    pub fn new(max_bytes: usize) -> Self {
        let bytes = Vec::new();
        Self { bytes, max_bytes }
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.bytes).expect("only text is written")
    }
}

impl Write for LimitedText {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() > self.max_bytes - self.bytes.len() {
            return Err(ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A document that serializes as one string of macrocell, with no copy of that text on the way.
pub(crate) struct Macrocell(pub Document);

impl fmt::Display for Macrocell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A board's cells suit its rule, so only the destination can fail.
        let written = format::write(&self.0, Format::Macrocell, FormatterWriter(f));
        written.map(drop).map_err(|_| fmt::Error)
    }
}

impl Serialize for Macrocell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Macrocell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let reading = format::read(String::deserialize(deserializer)?.as_bytes());
        Ok(Self(reading.map_err(de::Error::custom)?.document))
    }
}

/// Passes text on to a formatter. Each write must be whole UTF-8.
struct FormatterWriter<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl Write for FormatterWriter<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.0.write_str(text).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
