//! Saving a command's pattern to a file or standard output, and printing messages on standard
//! error.

use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::Result;
use lifeloom_core::Document;
use lifeloom_core::format::Format;
use lifeloom_files::{PatternFile, write_pattern};

use crate::interrupt;

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn print_message(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        print_message(format_args!("warning: {warning}"));
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(lifeloom_files::Error::System { cause, .. }) => Some(cause),
        _ => error.downcast_ref(),
    };
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

/// The usage error for `-o -` together with this option, which would print to standard output too.
#[derive(Debug, thiserror::Error)]
#[error("{0} cannot be used with -o -, because both need standard output")]
pub struct StdoutConflict(pub &'static str);

/// Whether an argument stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Where a pattern is to be saved.
pub enum Destination {
    File(PatternFile),
    StandardOutput(Format),
}

impl Destination {
    pub const STANDARD_OUTPUT: Self = Self::StandardOutput(Format::Rle);

    /// The file at `path`, in the format of its suffix, or standard output for `-`.
    pub fn new(path: &Path) -> Result<Self> {
        Self::with_format(path, None)
    }

    /// The same, but in `format` if one is given.
    pub fn with_format(path: &Path, format: Option<Format>) -> Result<Self> {
        Ok(match is_dash(path) {
            true => format.map_or(Self::STANDARD_OUTPUT, Self::StandardOutput),
            false => Self::File(PatternFile::new(path, format)?),
        })
    }

    pub fn is_standard_output(&self) -> bool {
        matches!(self, Self::StandardOutput(_))
    }

    pub fn format(&self) -> Format {
        match self {
            Self::File(file) => file.format(),
            Self::StandardOutput(format) => *format,
        }
    }

    pub fn save(&self, document: &Document) -> Result<()> {
        warn(match self {
            Self::File(file) => {
                interrupt::clean_up_on_exit();
                file.save(document, || Ok(()))?
            }
            Self::StandardOutput(format) => {
                write_pattern(document, *format, io::stdout().lock(), &self.to_string())?
            }
        });
        Ok(())
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(file) => file.fmt(f),
            Self::StandardOutput(_) => f.write_str("standard output"),
        }
    }
}
