//! `lifeloom rewind`: take spaceships and oscillators back in time.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use lifeloom_core::building::{self, BuildError};
use lifeloom_core::{BigUint, Universe, parse_generations};
use lifeloom_files::RuleFolders;

use crate::output::{Destination, StdoutConflict, rle_text};
use crate::report::{Report, counted, grouped};
use crate::{input, interrupt, work};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom rewind glider -g 100                print where it was
  lifeloom rewind lwss -g 10^30 -o far.mc      any distance")]
pub struct Rewind {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// How far to go back: 1000000, 1,000,000, 1e6, 10^6 or 2^20
    #[arg(short, long, value_name = "N", value_parser = parse_generations)]
    generations: BigUint,
    /// Save the result: .rle, .mc, .cells or .lif, with .gz to compress [default: print it as RLE]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

impl Rewind {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        interrupt::clean_up_on_exit();
        let destination = self.output.as_deref().map(Destination::new).transpose()?;
        let is_piped = (destination.as_ref()).is_some_and(Destination::is_standard_output);
        ensure!(!(is_piped && self.json), StdoutConflict("--json"));
        let rewinding = building::rewind(&self.pattern.load(rules)?, &self.generations);
        let earlier = work::finish(rewinding, &self.memory, "rewinding");
        let earlier = earlier.map_err(|error| self.explained(error))?;
        let mut report = Report::new(&mut Universe::from_document(&earlier));
        match destination.filter(|_| !is_piped) {
            Some(file) => {
                (file.save(&earlier)).map_err(|error| file.keep_if_too_large(error, &earlier))?;
            }
            None if self.json => report.rle = Some(rle_text(&earlier)?),
            None => return Destination::STANDARD_OUTPUT.save(&earlier),
        }
        Ok(report.print(self.json)?)
    }

    fn explained(&self, error: anyhow::Error) -> anyhow::Error {
        let most = match error.downcast_ref() {
            Some(BuildError::WouldHaveMet(meetings)) => {
                format!(
                    " (the most is {})",
                    grouped(meetings[0].generations_ago - 1)
                )
            }
            _ => String::new(),
        };
        let distance = counted(&self.generations, "generation");
        error.context(format!("cannot rewind by {distance}{most}"))
    }
}
