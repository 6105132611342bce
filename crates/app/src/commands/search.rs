//! `lifeloom search`: find a parent, a still life, an oscillator or a spaceship.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use lifeloom_core::format::{self, Format};
use lifeloom_core::{Document, Rule};
use lifeloom_files::RuleFolders;
use lifeloom_search::{Limit, Outcome, Symmetry};
use serde::Serialize;

use crate::output::{self, Destination, StdoutConflict};
use crate::progress::Spinner;
use crate::report::{Bounds, counted, grouped};
use crate::{input, interrupt, warnings};

/// The work between two checks of the clock and of Ctrl-C: a few milliseconds.
const SLICE_FUEL: u64 = 100_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom search parent acorn --generations 2          what becomes an acorn
  lifeloom search periodic 7x7 --period 4 -o p4.rle     an oscillator
  lifeloom search periodic 16x6 --period 3 --shift 0,1  a spaceship, going down")]
pub struct Search {
    #[command(subcommand)]
    question: Question,
}

#[derive(clap::Subcommand)]
enum Question {
    Parent(Parent),
    Periodic(Periodic),
}

/// Find a pattern that becomes this one, or prove that it is a Garden of Eden
#[derive(clap::Args)]
struct Parent {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// How far the parent may reach beyond the pattern's bounding box
    #[arg(long, value_name = "CELLS", default_value_t = lifeloom_search::Parent::DEFAULT_MARGIN)]
    margin: u32,
    /// How many generations to go back
    #[arg(short, long, value_name = "N", default_value_t = 1)]
    generations: u32,
    #[command(flatten)]
    options: Options,
}

/// Find a still life, an oscillator or a spaceship in a box
#[derive(clap::Args)]
struct Periodic {
    /// The box that holds every generation of a period, such as 16x6
    #[arg(value_name = "WxH", value_parser = input::parse_size)]
    size: (u32, u32),
    /// The least period; 1 for a still life
    #[arg(short, long, value_name = "P")]
    period: u32,
    /// How far a spaceship moves in a period, right and down
    #[arg(long, value_name = "DX,DY", value_parser = parse_pair::<i32>, allow_hyphen_values = true)]
    shift: Option<(i32, i32)>,
    /// C1 (none), C2, C4, D2|, D2-, D2\, D2/, D4+, D4x, D8, or a name of Catagolue's such as D2_+1
    #[arg(long, default_value_t)]
    symmetry: Symmetry,
    /// A cell that is live in generation 0, from the box's top left; may be repeated
    #[arg(long, value_name = "X,Y", value_parser = parse_pair::<u32>)]
    live: Vec<(u32, u32)>,
    /// A cell that is dead in generation 0; may be repeated
    #[arg(long, value_name = "X,Y", value_parser = parse_pair::<u32>)]
    dead: Vec<(u32, u32)>,
    /// Any rule with two states and a range of 1 [default: B3/S23]
    #[arg(short, long)]
    rule: Option<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
struct Options {
    /// Give up after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// Save what is found instead of printing it: .rle, .mc, .cells or .lif, with .gz to compress
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    rle: Option<String>,
    population: Option<String>,
    bounds: Option<Bounds>,
    /// What a search that gave up ran out of.
    limit: Option<&'static str>,
}

impl Search {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let (Question::Parent(Parent { options, .. })
        | Question::Periodic(Periodic { options, .. })) = &self.question;
        let destination = options
            .output
            .as_deref()
            .map(Destination::new)
            .transpose()?;
        let is_piped = (destination.as_ref()).is_some_and(Destination::is_standard_output);
        ensure!(!is_piped || !options.json, StdoutConflict("--json"));

        let memory_bytes = options.memory.limit_bytes();
        let search = match &self.question {
            Question::Parent(it) => lifeloom_search::Parent::new(it.margin, it.generations)
                .start(&it.pattern.load(rules)?, memory_bytes)?,
            Question::Periodic(it) => {
                let rule: Option<Rule> = input::rule(it.rule.as_deref(), rules)?;
                it.question()
                    .start(&rule.unwrap_or_default(), memory_bytes)?
            }
        };
        let outcome = finish(search, options.timeout)?;

        let found = match &outcome {
            Outcome::Found(document) => Some(&**document),
            _ => None,
        };
        if let Some((destination, document)) = destination.as_ref().zip(found) {
            destination.save(document)?;
        }
        let mut out = io::stdout();
        match (found, &destination) {
            _ if options.json => {
                writeln!(out, "{}", warnings::in_json(&report(&outcome, found)?)?)?
            }
            (Some(document), None) => Destination::STANDARD_OUTPUT.save(document)?,
            _ if is_piped => output::print_message(self.question.describe(&outcome)),
            _ => writeln!(out, "{}", self.question.describe(&outcome))?,
        }
        Ok(())
    }
}

impl Question {
    fn describe(&self, outcome: &Outcome) -> String {
        let text = match (outcome, self) {
            (Outcome::Found(document), _) => counted(document.pattern.population(), "cell"),
            (Outcome::None, Self::Parent(it)) => {
                let (margin, back) = (it.margin, counted(it.generations, "generation"));
                format!("nothing within a margin of {margin} becomes this pattern in {back}")
            }
            (Outcome::None, Self::Periodic(it)) => {
                let (width, height) = it.size;
                format!(
                    "no such pattern of period {} fits in {width} × {height}",
                    it.period
                )
            }
            (Outcome::GardenOfEden, _) => "this pattern has no parent of any size".into(),
            (Outcome::GaveUp(Limit::Time), _) => "out of time (--timeout allows more)".into(),
            (Outcome::GaveUp(Limit::Memory), _) => "out of memory (--memory allows more)".into(),
        };
        format!("{}: {text}", outcome.name())
    }
}

impl Periodic {
    fn question(&self) -> lifeloom_search::Periodic {
        let ((width, height), (dx, dy)) = (self.size, self.shift.unwrap_or_default());
        lifeloom_search::Periodic::new(width, height, self.period)
            .shift(dx, dy)
            .symmetry(self.symmetry)
            .fixed(self.live.iter().map(|&(x, y)| (x, y, true)))
            .fixed(self.dead.iter().map(|&(x, y)| (x, y, false)))
    }
}

fn finish(search: lifeloom_search::Search, timeout: Option<Duration>) -> Result<Outcome> {
    // Freeing a large solver takes longer than Ctrl-C should, and the program is about to end.
    let mut search = ManuallyDrop::new(search);
    interrupt::listen(false)?;
    let (started, mut spinner) = (Instant::now(), Spinner::new());
    loop {
        if let Some(outcome) = search.advance(SLICE_FUEL)? {
            return Ok(outcome);
        }
        interrupt::check()?;
        if timeout.is_some_and(|timeout| started.elapsed() >= timeout) {
            return Ok(search.outcome_so_far());
        }
        spinner.show(|| format!("searching: {} dead ends", grouped(search.dead_ends())));
    }
}

fn report(outcome: &Outcome, found: Option<&Document>) -> Result<Report> {
    let rle = found.map(|document| -> Result<String> {
        let mut rle = Vec::new();
        format::write(document, Format::Rle, &mut rle)?;
        Ok(String::from_utf8(rle)?)
    });
    Ok(Report {
        result: outcome.name(),
        rle: rle.transpose()?,
        population: found.map(|document| document.pattern.population().to_string()),
        bounds: found.and_then(|document| Some(document.pattern.bounds()?.into())),
        limit: match outcome {
            Outcome::GaveUp(limit) => Some(limit.name()),
            _ => None,
        },
    })
}

fn parse_pair<T: std::str::FromStr>(text: &str) -> Result<(T, T), &'static str> {
    let numbers = text.split_once(',');
    let pair = numbers.and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    pair.ok_or("expected two whole numbers, such as 0,1")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 30 or 0.5")
}
