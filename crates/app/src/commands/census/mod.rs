//! `lifeloom census`: run random soups until they settle, and count what they leave.

pub(super) mod output;
mod table;

use std::num::NonZero;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use lifeloom_core::census::Tally;
use lifeloom_core::{Symmetry, parse_generations};
use lifeloom_files::RuleFolders;
use lifeloom_files::census::{self, CensusFile, MAX_SOUPS, Request};

use crate::input;
use crate::interrupt::{self, Interrupted};
use crate::output::{Destination, print_message};
use crate::progress::DelayedBar;
use crate::report::grouped;
use output::CensusOutput;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom census --soups 1000 --seed a -o a.json  search, and save as it goes
  lifeloom census --soups 2000 -o a.json           go on from there
  lifeloom census --seed a --sample 7              print one of its soups
  lifeloom census --catagolue --soups 1000         count soups as Catagolue does")]
pub struct Census {
    /// How many soups: 100000, 100,000 or 1e5
    #[arg(long, value_name = "N", value_parser = parse_soups, required_unless_present = "sample")]
    soups: Option<u64>,
    /// Any number or word; the same seed gives the same soups [default: the file's, or a new one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// Any two-state or Generations rule whose soups settle [default: the file's, or B3/S23]
    #[arg(short, long)]
    rule: Option<String>,
    /// C1 (none), C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1,
    /// D4_x4, D8_1, D8_4, 8x32, 4x64, 2x128 or 1x256 [default: the file's, or C1]
    #[arg(long)]
    symmetry: Option<Symmetry>,
    /// Use Catagolue's soups and names, with --seed as the root of the soups' ids; nothing is uploaded
    #[arg(long)]
    catagolue: bool,
    /// With --catagolue, save the result as apgsearch logs a haul, in this file or folder
    #[arg(long, value_name = "FILE")]
    haul: Option<PathBuf>,
    /// Search only the I-th of N equal parts of the soups, from 1/N to N/N
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,
    /// The most threads to use; the result is the same with any [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Save the census as it goes; if the file exists, go on from there
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the census as JSON, which is also what the file holds
    #[arg(long)]
    json: bool,
    /// Search nothing, and print the soup with this number as RLE
    #[arg(long, value_name = "SOUP", requires = "seed")]
    #[arg(conflicts_with_all = ["soups", "shard", "threads", "output", "json", "haul"])]
    sample: Option<u64>,
}

#[derive(Clone, Copy)]
struct Shard {
    /// Which of the `parts` this is, counted from 1.
    part: u64,
    parts: u64,
}

impl Census {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let request = Request {
            rule: input::rule(self.rule.as_deref(), rules)?,
            symmetry: self.symmetry,
            seed: self.seed.clone(),
            catagolue: self.catagolue.then_some(true),
        };
        if let Some(soup) = self.sample {
            return Destination::STANDARD_OUTPUT.save(&request.settings()?.soup(soup));
        }
        let mut destination =
            CensusOutput::new(self.output.as_deref(), self.haul.as_deref(), self.json)?;
        let shard = self.shard.unwrap_or(Shard { part: 1, parts: 1 });
        let soups = shard.of(self.soups.unwrap_or_default());
        interrupt::listen(true)?;
        let mut tally = self.starting_tally(&request, destination.file.as_mut(), &soups)?;
        ensure!(
            self.haul.is_none() || tally.settings().is_catagolue(),
            "only Catagolue's soups have a haul: add --catagolue"
        );

        let mut bar = DelayedBar::new(census::count_missing(&tally, soups.clone()));
        let on_progress = move |searched| -> Result<()> {
            if let Some(bar) = bar.visible() {
                let rate = grouped((searched as f64 / bar.elapsed().as_secs_f64()) as u64);
                bar.set_position(searched);
                bar.set_message(format!("{} soups, {rate} a second", grouped(searched)));
            }
            Ok(interrupt::check()?)
        };
        let outcome = census::search(
            &mut tally,
            soups,
            self.threads,
            destination.file.as_mut(),
            on_progress,
        );
        let stop = format!("stopped after {} soups", grouped(tally.soups()));
        match (outcome, &mut destination.file) {
            (Ok(()), _) => destination.finish(&tally),
            (Err(error), _) if !error.is::<Interrupted>() => Err(error),
            (Err(error), None) => {
                // With no file to go on from, the soups so far would be lost.
                let _ = destination.finish(&tally);
                Err(error.context(stop))
            }
            (Err(error), Some(file)) => {
                file.save(&tally)?;
                let advice = "the same command resumes";
                Err(error.context(format!("{stop} and saved them to {file}; {advice}")))
            }
        }
    }

    /// The file's tally if there is one, or else an empty one.
    fn starting_tally(
        &self,
        request: &Request,
        file: Option<&mut CensusFile>,
        soups: &Range<u64>,
    ) -> Result<Tally> {
        if let Some(file) = file
            && let Some(stored) = file.resume(request)?
        {
            print_message(format_args!(
                "resuming {file}: it has {} soups, and {} are left to search",
                grouped(stored.soups()),
                grouped(census::count_missing(&stored, soups.clone()))
            ));
            return Ok(stored);
        }
        let settings = request.settings()?;
        if self.seed.is_none() {
            let advice = self
                .shard
                .map_or("", |_| ": give it to the other shards with --seed");
            print_message(format_args!("seed {}{advice}", settings.seed()));
        }
        Ok(Tally::new(settings))
    }
}

impl Shard {
    fn of(self, soups: u64) -> Range<u64> {
        let end = |part| (u128::from(soups) * u128::from(part) / u128::from(self.parts)) as u64;
        end(self.part - 1)..end(self.part)
    }
}

fn parse_soups(text: &str) -> Result<u64, &'static str> {
    let soups = parse_generations(text)
        .ok()
        .and_then(|soups| soups.try_into().ok());
    (soups.filter(|soups| (1..=MAX_SOUPS).contains(soups)))
        .ok_or("expected a whole number from 1 to 1e14, such as 100000 or 1e5")
}

fn parse_shard(text: &str) -> Result<Shard, &'static str> {
    let shard = text.split_once('/').and_then(|(part, parts)| {
        let (part, parts) = (part.parse().ok()?, parts.parse().ok()?);
        (1..=parts).contains(&part).then_some(Shard { part, parts })
    });
    shard.ok_or("expected I/N with I from 1 to N, such as 1/4")
}
