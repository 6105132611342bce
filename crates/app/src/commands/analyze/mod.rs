//! `lifeloom analyze`: say what each pattern is, or what becomes of it.

mod batch;
pub mod examine;
pub mod json;
pub mod words;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use lifeloom_core::analysis::Analyzer;
use lifeloom_core::{BigUint, parse_generations};
use lifeloom_files::{Choices, RuleFolders};

use crate::output::print_message;
use crate::progress::DelayedBar;
use crate::report::grouped;
use crate::{input, interrupt, progress, warnings};
use batch::{Batch, Outcome};
use examine::{Request, Stage};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom analyze r-pentomino                   when it settles, and into what
  lifeloom analyze pulsar --stats                its heat, symmetry and range of rules
  lifeloom analyze glider loafer acorn           several at once, as with *.rle
  echo 'bo$2bo$3o!' | lifeloom analyze - --json  for a script")]
pub struct Analyze {
    /// Pattern files, library ids, apgcodes, or - for standard input
    #[arg(required = true, value_name = "PATTERN")]
    patterns: Vec<PathBuf>,
    #[command(flatten)]
    reading: input::ReadingArgs,
    /// Also give LifeWiki's figures: mod, heat, volatility, populations, box, symmetry and rules
    #[arg(long)]
    stats: bool,
    /// How far to run before answering "unknown"; more also allows more work [default: 1e6]
    #[arg(long, value_name = "GENERATIONS", value_parser = parse_generations)]
    limit: Option<BigUint>,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// The most patterns to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let limit = (self.limit.as_ref()).map(|limit| limit.try_into().unwrap_or(u64::MAX));
        let request = Request {
            limit: limit.unwrap_or(Analyzer::DEFAULT_LIMIT),
            memory_bytes: self.memory.limit_bytes(),
            wants_statistics: self.stats,
        };
        let choices = self.reading.choices(rules);
        match &self.patterns[..] {
            [only] => self.run_one(only, &choices, request),
            _ => self.run_several(choices, request),
        }
    }

    fn run_one(&self, path: &Path, choices: &Choices, request: Request) -> Result<()> {
        let document = input::read(&input::open(path)?, choices)?;
        interrupt::listen(false)?;
        let spinner = ProgressBar::new_spinner();
        let examined = request.examine(&document, |stage| match stage {
            _ if spinner.elapsed() < progress::DELAY => {}
            Stage::Analysing(age) => spinner.set_message(format!("generation {}", grouped(age))),
            Stage::Measuring => spinner.set_message("statistics"),
        })?;
        // It leaves the screen when it is dropped.
        drop(spinner);

        let text = if self.json {
            let (file, warnings) = (path.to_string_lossy(), warnings::so_far());
            serde_json::to_string(&json::Report::new(&file, &examined, &warnings))?
        } else {
            let figures = examined.statistics.iter().flat_map(words::figures);
            let rows = figures.map(|(name, value)| format!("\n  {name:<20} {value}"));
            words::verdict(&examined.analysis) + &String::from_iter(rows)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    fn run_several(&self, choices: Choices, request: Request) -> Result<()> {
        interrupt::listen(false)?;
        let cores = || thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        let threads = self.threads.unwrap_or_else(cores);
        let mut batch = Batch::start(&self.patterns, choices, request, threads)?;
        let (total, mut failures) = (self.patterns.len(), 0);
        let mut bar = DelayedBar::new(total as u64);
        for path in &self.patterns {
            let outcome = batch.next_outcome(|finished| {
                if let Some(bar) = bar.visible() {
                    bar.set_position(finished as u64);
                    bar.set_message(path.display().to_string());
                }
            })?;
            failures += usize::from(outcome.is_err());
            let print = || self.print_line(&path.to_string_lossy(), &outcome);
            bar.visible().map_or_else(print, |bar| bar.suspend(print))?;
        }
        ensure!(
            failures == 0,
            "{} of {} patterns could not be read",
            grouped(failures),
            grouped(total)
        );
        Ok(())
    }

    /// Prints the line of one pattern among several, after its warnings or its error.
    fn print_line(&self, file: &str, outcome: &Outcome) -> Result<()> {
        match outcome {
            Ok((_, warnings)) => warnings.iter().for_each(warnings::print),
            Err(error) => print_message(format_args!("error: {error}")),
        }
        let line = match outcome {
            Ok((examined, warnings)) if self.json => {
                serde_json::to_string(&json::Report::new(file, examined, warnings))?
            }
            Err(error) if self.json => serde_json::to_string(&json::Failure::new(file, error))?,
            Ok((examined, _)) => {
                let figures = examined.statistics.iter().flat_map(words::figures);
                let figures = figures.map(|(name, value)| format!("; {name} {value}"));
                let verdict = words::verdict(&examined.analysis);
                format!("{file}: {verdict}{}", String::from_iter(figures))
            }
            Err(_) => return Ok(()),
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }
}
