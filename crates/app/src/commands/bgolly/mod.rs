//! `lifeloom bgolly`: a stand-in for Golly's batch program. The differences are listed in
//! `docs/command-line.md`.

mod options;
mod steps;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use lifeloom_core::format::Format;
use lifeloom_core::{BigInt, BigUint, Document, Grid, Point, Universe};
use lifeloom_files::{RuleFolders, split_gzip_suffix};

use crate::output::{self, Destination};
use crate::report::grouped;
use crate::{heap, input};
use options::Options;
use steps::Steps;

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Bgolly {
    /// bgolly's own; `lifeloom bgolly --help` lists them
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Bgolly {
    /// The exit status of every failure, usage errors included.
    pub const FAILURE_STATUS: u8 = 10;

    /// The command with all the program's arguments, if the program was started under the name
    /// `bgolly`.
    pub fn by_program_name() -> Option<Self> {
        let mut words = env::args_os();
        let program = PathBuf::from(words.next()?);
        let is_bgolly = program.file_stem()?.eq_ignore_ascii_case("bgolly");
        is_bgolly.then(|| Self {
            arguments: words.collect(),
        })
    }

    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let started = Instant::now();
        self.print_banner()?;
        let options = Options::read(&self.arguments)?;
        let destination = options
            .output
            .as_deref()
            .map(Destination::new)
            .transpose()?;
        let mut universe = load(&options, rules)?;
        let mut steps = Steps::new(&options, universe.rule().grid());
        if steps.overrides(&options) {
            // bgolly prints this among its results, so scripts may count on the line.
            writeln!(
                io::stdout(),
                "Warning: Step size must be 1 for a bounded grid"
            )?;
        }
        let last = options.last_generation();
        // If no step prints anything, they can all be taken at once.
        let is_silent = options.quiet >= 2 && !options.benchmark && options.time_limit().is_none();

        for frame in 0u64.. {
            if options
                .time_limit()
                .is_some_and(|limit| started.elapsed() > limit)
            {
                if let Some(destination) = destination.filter(|_| last.is_some()) {
                    output::print_message(format_args!(
                        "warning: the time ran out, so {destination} was not written"
                    ));
                }
                return Ok(());
            }
            print_step(&mut universe, &options, started)?;
            let now = universe.generation();
            let target = match &last {
                Some(last) if now >= last => break,
                Some(last) if is_silent => steps.end(now, last),
                _ => steps.after(now),
            };
            universe.advance(target - now)?;
            if let (None, Some(path)) = (&last, &options.output) {
                save(&mut universe, &Destination::new(&numbered(path, frame))?)?;
            }
        }
        let saved = destination.map_or(Ok(()), |destination| save(&mut universe, &destination));
        input::free_at_exit(universe);
        saved
    }

    fn print_banner(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let version = env!("CARGO_PKG_VERSION");
        write!(
            out,
            "This is Lifeloom {version}, standing in for bgolly.\n- bgolly"
        )?;
        for argument in &self.arguments {
            write!(out, " {}", argument.display())?;
        }
        writeln!(out)
    }
}

/// bgolly places the cells by the file's own rule, and only then changes to the one of `-r`.
fn load(options: &Options, rules: &RuleFolders) -> Result<Universe> {
    // bgolly's own folder of rules is the one in the current folder.
    let mut choices = options.member.choices(rules);
    let folders = options
        .search
        .as_deref()
        .into_iter()
        .chain([Path::new("Rules")]);
    choices.folders = folders.fold(choices.folders, RuleFolders::with);
    let source = input::open(&options.pattern)?;
    let mut rule = None;
    if let Some(text) = &options.rule {
        let own_grid = source.read(&choices).map(|(it, _)| it.rule.grid());
        let (name, _) = text.split_once(':').unwrap_or((text, ""));
        choices.rule = Some(text.clone());
        rule = Some(source.read(&choices)?.0.rule);
        choices.rule = Some(format!("{name}{}", own_grid.unwrap_or(Grid::UNBOUNDED)));
    }
    let mut universe = Universe::from_document(&input::read(&source, &choices)?);
    if let Some(rule) = rule {
        let before = universe.population();
        universe.set_rule(rule);
        let dropped = before - universe.population();
        if dropped != BigUint::ZERO {
            output::print_message(format_args!(
                "warning: dropped the cells that lie outside the grid of -r ({dropped})"
            ));
        }
    }
    universe.set_memory_limit(heap::set_up_limit(options.memory_limit_bytes()));
    Ok(universe)
}

fn print_step(universe: &mut Universe, options: &Options, started: Instant) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let seconds = || format!("{:.6}", started.elapsed().as_secs_f64());
    if options.benchmark {
        write!(out, "{} ", seconds())?;
    }
    let generation = grouped(universe.generation());
    let mut population = || grouped(universe.population());
    match options.quiet {
        0 if options.benchmark => {
            let population = population();
            writeln!(out, "{generation}\n{} pop {population}", seconds())
        }
        0 => writeln!(out, "{generation}: {}", population()),
        1 => writeln!(out, "{generation}"),
        _ => out.flush(),
    }
}

/// Saves the cells as bgolly does: without comments, and in RLE without a position or a generation,
/// so that a script which runs the file again starts from 0.
fn save(universe: &mut Universe, destination: &Destination) -> Result<()> {
    let mut document = Document::new(universe.pattern(), universe.rule().clone());
    let mut in_full = document.clone();
    in_full.generation = universe.generation().clone();
    if destination.format() == Format::Macrocell {
        document.generation = universe.generation().clone();
    } else if let Some(bounds) = document.pattern.bounds() {
        // A file without a position is centred in a grid, and starts at the origin elsewhere.
        let is_bounded = document.rule.grid() != Grid::UNBOUNDED;
        let shift = |at: BigInt, size: BigUint| match is_bounded {
            true => -at - BigInt::from(size / 2u8),
            false => -at,
        };
        let offset = Point::new(
            shift(bounds.x, bounds.width),
            shift(bounds.y, bounds.height),
        );
        document.pattern = document.pattern.translated(&offset)?;
    }
    (destination.save(&document))
        .map_err(|error| destination.keep_if_too_large(error, &in_full))?;
    let _ = write!(io::stderr(), "(->{destination})");
    Ok(())
}

/// `out.rle.gz` as `out-7.rle.gz`.
fn numbered(path: &Path, frame: u64) -> PathBuf {
    let (unpacked, gzip_suffix) = split_gzip_suffix(path);
    let mut name = unpacked.with_extension("").into_os_string();
    name.push(format!("-{frame}"));
    for suffix in unpacked.extension().into_iter().chain(gzip_suffix) {
        name.push(".");
        name.push(suffix);
    }
    name.into()
}
