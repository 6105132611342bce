//! `lifeloom convert`: write a pattern in another format.

use std::path::PathBuf;

use anyhow::Result;
use lifeloom_core::format::Format;

use crate::input;
use crate::output::Destination;

/// Write a pattern in another format, and say what that format cannot hold
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom convert gosper-glider-gun gun.mc.gz    save a library pattern
  lifeloom convert gun.mc.gz gun.rle              change a file's format
  lifeloom convert xq4_153 - --format plaintext   print an apgcode's cells")]
pub struct Convert {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// The file to write: .rle, .mc, .cells or .lif, with .gz to compress; - for standard output
    file: PathBuf,
    /// The format, in place of the one that FILE's suffix names
    #[arg(short, long, value_enum, ignore_case = true)]
    format: Option<FormatChoice>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatChoice {
    /// Run-length encoding, which every Life program reads
    Rle,
    /// Golly's quadtree, for patterns of any size
    #[value(alias = "mc")]
    Macrocell,
    /// Rows of . and O
    #[value(alias = "cells")]
    Plaintext,
    /// Life 1.06: a line of coordinates for each cell
    #[value(aliases = ["lif", "life"])]
    Life106,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let format = self.format.map(|choice| match choice {
            FormatChoice::Rle => Format::Rle,
            FormatChoice::Macrocell => Format::Macrocell,
            FormatChoice::Plaintext => Format::Plaintext,
            FormatChoice::Life106 => Format::Life106,
        });
        let destination = Destination::with_format(&self.file, format)?;
        destination.save(&self.pattern.load()?)
    }
}
