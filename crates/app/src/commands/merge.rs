//! `lifeloom merge`: add census files up.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lifeloom_core::census::Tally;
use lifeloom_files::{Error, census};

use super::census::output::CensusOutput;
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom census --soups 1000 --seed a --shard 1/2 -o 1.json
  lifeloom census --soups 1000 --seed a --shard 2/2 -o 2.json
  lifeloom merge 1.json 2.json -o all.json")]
pub struct Merge {
    /// Files from `lifeloom census -o`, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Save the sum, which may replace one of the files
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Save the sum of censuses of Catagolue's soups as apgsearch logs a haul, in this file or folder
    #[arg(long, value_name = "FILE")]
    haul: Option<PathBuf>,
    /// Print the sum as JSON, which is also what the file holds
    #[arg(long)]
    json: bool,
}

impl Merge {
    pub fn run(self) -> Result<()> {
        let mut destination =
            CensusOutput::new(self.output.as_deref(), self.haul.as_deref(), self.json)?;
        let (first, others) = self.files.split_first().context("no file to merge")?;
        let mut sum = read(first)?;
        if self.haul.is_some() && !sum.settings().is_catagolue() {
            return Err(Error::NoHaul.into());
        }
        for (index, path) in others.iter().enumerate() {
            sum.merge(&read(path)?).with_context(|| match index {
                0 => format!("cannot add {} to {}", path.display(), first.display()),
                _ => format!("cannot add {} to the files before it", path.display()),
            })?;
        }
        destination.finish(&sum)
    }
}

fn read(path: &Path) -> lifeloom_files::Result<Tally> {
    match output::is_dash(path) {
        true => census::read_stream("standard input", io::stdin().lock()),
        false => census::read(path),
    }
}
