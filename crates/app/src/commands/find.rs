//! `lifeloom find`: count, list and replace the copies of one pattern in another.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use lifeloom_core::building::{self, Match, Matches};
use lifeloom_core::{BigUint, parse_generations};
use lifeloom_files::RuleFolders;
use serde::{Serialize, Serializer};

use crate::output::{Destination, StdoutConflict, print_message, rle_text};
use crate::report::grouped;
use crate::{input, interrupt, warnings, work};

/// How many matches are listed unless `--limit` says otherwise.
const LISTED_IN_WORDS: usize = 20;
const LISTED_IN_JSON: usize = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom run acorn -g 5206 -o ash.rle                        make some ash
  lifeloom find blinker ash.rle                                where its blinkers are
  lifeloom find block ash.rle --replace tub -o tubs.rle        turn its blocks into tubs")]
pub struct Find {
    /// What to look for: a file, a library id or an apgcode. No other live cell may touch a match
    needle: PathBuf,
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// Put this in place of each match, in the same orientation and phase
    #[arg(long, value_name = "NEW")]
    replace: Option<PathBuf>,
    /// Save the result of --replace: .rle, .mc, .cells or .lif [default: print it as RLE]
    #[arg(short, long, value_name = "FILE", requires = "replace")]
    output: Option<PathBuf>,
    /// The most matches to list; all are counted and replaced [default: 20, or 1e6 with --json]
    #[arg(long, value_name = "N", value_parser = parse_generations)]
    limit: Option<BigUint>,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

impl Find {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        interrupt::clean_up_on_exit();
        let destination = self.output.as_deref().map(Destination::new).transpose()?;
        let is_piped = (destination.as_ref()).is_some_and(Destination::is_standard_output);
        ensure!(!(is_piped && self.json), StdoutConflict("--json"));
        let needle = self.pattern.load_other(&self.needle, rules)?;
        let new = (self.replace.as_ref()).map(|path| self.pattern.load_other(path, rules));
        let (new, mut document) = (new.transpose()?, self.pattern.load(rules)?);
        let Some(new) = new else {
            let search = building::find(&needle, &document);
            return self.print(&work::finish(search, &self.memory, "searching")?, None);
        };
        let search = building::replace(&needle, &new, &document);
        let replaced = work::finish(search, &self.memory, "replacing")?;
        document.pattern = replaced.pattern;
        match destination.filter(|_| !is_piped) {
            Some(file) => {
                (file.save(&document)).map_err(|error| file.keep_if_too_large(error, &document))?;
                self.print(&replaced.matches, None)
            }
            None if self.json => self.print(&replaced.matches, Some(rle_text(&document)?)),
            None => {
                print_message(self.summary(&replaced.matches));
                Destination::STANDARD_OUTPUT.save(&document)
            }
        }
    }

    fn summary(&self, matches: &Matches) -> String {
        let count = grouped(matches.count());
        let ending = if count == "1" { "" } else { "es" };
        match self.replace {
            Some(_) => format!("{count} match{ending} replaced"),
            None => format!("{count} match{ending}"),
        }
    }

    /// The list is written as it is made, since it can be longer than memory.
    fn print(&self, matches: &Matches, rle: Option<String>) -> Result<()> {
        let limit = match &self.limit {
            Some(limit) => limit.try_into().unwrap_or(usize::MAX),
            None if self.json => LISTED_IN_JSON,
            None => LISTED_IN_WORDS,
        };
        let truncated = *matches.count() > limit.into();
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            let report = Report {
                count: matches.count().to_string(),
                matches: Listed(matches, limit),
                truncated,
                rle,
                warnings: warnings::so_far(),
            };
            serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            writeln!(out, "{}", self.summary(matches))?;
            for found in matches.iter().take(limit) {
                let (at, orientation, phase) = (found.bounds, found.orientation, found.phase);
                writeln!(out, "  ({}, {}) {orientation}, phase {phase}", at.x, at.y)?;
            }
            if truncated && limit > 0 {
                let rest = grouped(matches.count() - limit);
                writeln!(out, "  and {rest} more, which --limit lists")?;
            }
        }
        Ok(out.flush()?)
    }
}

/// Numbers that can pass 2^53 are decimal strings.
#[derive(Serialize)]
struct Report<'a> {
    count: String,
    matches: Listed<'a>,
    truncated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rle: Option<String>,
    warnings: Vec<lifeloom_files::Warning>,
}

/// The first so many matches.
struct Listed<'a>(&'a Matches, usize);

impl Serialize for Listed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().take(self.1).map(Place::from))
    }
}

#[derive(Serialize)]
struct Place {
    x: String,
    y: String,
    orientation: &'static str,
    phase: u32,
}

impl From<Match> for Place {
    fn from(found: Match) -> Self {
        Self {
            x: found.bounds.x.to_string(),
            y: found.bounds.y.to_string(),
            orientation: found.orientation,
            phase: found.phase,
        }
    }
}
