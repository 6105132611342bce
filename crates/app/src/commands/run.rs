//! `lifeloom run`: advance a pattern and describe the result.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use lifeloom_core::{BigUint, EngineError, EngineKind, Universe, parse_generations};
use lifeloom_files::RuleFolders;

use crate::output::{self, Destination, StdoutConflict};
use crate::progress::RunProgress;
use crate::report::{Report, StateCounts, grouped};
use crate::{input, interrupt};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom run acorn -g 5206 -o ash.rle            save the result
  lifeloom run ash.rle -g 10^12                    go on from there
  lifeloom run diehard -g 130 --every 10 --json    follow the population
  lifeloom run glider -g 80 --rule B3/S23:T20,20   once around a torus")]
pub struct Run {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// How far to advance: 1000000, 1,000,000, 1e6, 10^6 or 2^20
    #[arg(short, long, value_name = "N", value_parser = parse_generations)]
    generations: BigUint,
    /// The engine; the result is the same with any
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    engine: EngineChoice,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// The most threads to use; the result is the same with any [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print a line every N generations, as well as at the end
    #[arg(long, value_name = "N", value_parser = parse_interval)]
    every: Option<BigUint>,
    /// Save the result, or what was reached on Ctrl-C: .rle, .mc, .cells or .lif, with .gz to compress
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Count the cells in each state too
    #[arg(long)]
    states: bool,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum EngineChoice {
    /// Whichever is faster at the time
    #[default]
    Auto,
    /// Every generation of every changing cell: best for chaos
    Tiles,
    /// Remembers and leaps: best for patterns that repeat themselves
    Hashlife,
}

impl Run {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let destination = self.output.as_deref().map(Destination::new).transpose()?;
        // A pattern on standard output is the whole result.
        let prints = !destination
            .as_ref()
            .is_some_and(Destination::is_standard_output);
        ensure!(prints || !self.json, StdoutConflict("--json"));
        ensure!(prints || self.every.is_none(), StdoutConflict("--every"));
        ensure!(prints || !self.states, StdoutConflict("--states"));
        let mut document = self.pattern.load(rules)?;
        let mut universe = self.memory.universe(&mut document);
        universe.set_threads(self.threads);
        universe.set_engine(match self.engine {
            EngineChoice::Auto => None,
            EngineChoice::Tiles => Some(EngineKind::Tiles),
            EngineChoice::Hashlife => Some(EngineKind::HashLife),
        })?;

        interrupt::listen(destination.is_some())?;
        let outcome = self.advance(&mut universe);
        let stop = format!("stopped at generation {}", grouped(universe.generation()));
        let report = (prints && outcome.is_ok())
            .then(|| self.report(universe.rule().to_string(), &mut universe));
        let saved = if let Some(destination) = destination {
            document.pattern = universe.pattern();
            document.advance_script(&(universe.generation() - &document.generation));
            document.generation = universe.generation().clone();
            // The writer needs the engine's share of the memory.
            drop(universe);
            Some(match destination.save(&document) {
                Ok(()) => Ok(format!("{stop} and saved it to {destination}")),
                Err(error) => Err(destination.keep_if_too_large(error, &document)),
            })
        } else {
            input::free_at_exit(universe);
            None
        };
        input::free_at_exit(document);
        let stop = match (saved.transpose(), &outcome) {
            (Err(unsaved), Err(error)) => bail!("{error}{}; {stop}; {unsaved}", advice(error)),
            (Err(unsaved), Ok(())) => return Err(unsaved),
            (Ok(saved), _) => saved.unwrap_or(stop),
        };
        match outcome {
            Ok(()) => Ok(report.map_or(Ok(()), |report| report.print(self.json))?),
            Err(error) if output::is_closed_pipe(&error) && self.output.is_none() => Err(error),
            Err(error) if error.is::<interrupt::Interrupted>() => Err(error.context(stop)),
            Err(error) => Err(anyhow!("{error}{}; {stop}", advice(&error))),
        }
    }

    fn report(&self, rule: String, universe: &mut Universe) -> Report {
        let mut report = Report::with_rule(rule, universe);
        report.states = (self.states).then(|| StateCounts(universe.pattern().state_populations()));
        report
    }

    /// Runs to the end, and prints the lines before the last.
    fn advance(&self, universe: &mut Universe) -> Result<()> {
        let mut progress =
            RunProgress::new(universe.generation().clone(), self.generations.clone());
        let outcome = self.advance_in_stages(universe, &mut progress);
        let printed = progress.print_lines();
        outcome.and(printed.map_err(Into::into))
    }

    fn advance_in_stages(&self, universe: &mut Universe, progress: &mut RunProgress) -> Result<()> {
        let end = universe.generation() + &self.generations;
        let rule = universe.rule().to_string();
        loop {
            let target = universe.generation() + self.every.as_ref().unwrap_or(&self.generations);
            if target >= end {
                return progress.advance_to(universe, &end);
            }
            progress.advance_to(universe, &target)?;
            (self.report(rule.clone(), universe)).write(&mut progress.lines, self.json)?;
        }
    }
}

fn advice(error: &anyhow::Error) -> &'static str {
    match error.downcast_ref() {
        Some(EngineError::OutOfMemory { .. }) => " (--memory allows more)",
        _ => "",
    }
}

fn parse_interval(text: &str) -> Result<BigUint> {
    let interval = parse_generations(text)?;
    ensure!(interval != BigUint::ZERO, "expected at least 1");
    Ok(interval)
}
