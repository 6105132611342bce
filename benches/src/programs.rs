//! The commands that make Lifeloom and bgolly do a piece of work, and how to read their answers.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::random::seed;
use crate::scattered;
use crate::timing::{Job, run};
use crate::workloads::{Input, Workload};

/// A build of the `lifeloom` program.
pub struct Lifeloom(PathBuf);

impl Lifeloom {
    pub fn from_env(variable: &str) -> Result<Self> {
        let path = std::env::var_os(variable)
            .with_context(|| format!("{variable} names no program: use scripts/bench"))?;
        Ok(Self(path.into()))
    }

    /// The program with these arguments, which are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args(arguments.split(' '));
        command
    }

    /// Writes a square soup to `file`. `SEED` chooses another soup.
    pub fn make_soup(&self, side: u32, options: &str, file: &Path) -> Result<()> {
        let mut random = self.command(&format!("random {side} {options} --json"));
        run(random.args(["--seed", &seed(), "-o"]).arg(file))?;
        Ok(())
    }

    /// The workload's pattern file. One that is not Golly's is made in `folder`.
    pub fn input_file(&self, workload: &Workload, folder: &Path) -> Result<PathBuf> {
        let file = folder.join(workload.name).with_extension("rle");
        match workload.input {
            Input::Golly(name) => return Ok(golly_patterns()?.join(name)),
            Input::Soup(side, rule) => self.make_soup(side, &format!("--rule {rule}"), &file)?,
            Input::Scattered(count, object, side) => {
                std::fs::write(&file, scattered::rle(count, object, side))?
            }
        }
        Ok(file)
    }

    /// Advances a pattern. The answer is the population, and loading is not counted.
    pub fn advance(&self, generations: u64, file: &Path, options: &str) -> Job {
        let command = |generations: u64| {
            let mut command = self.command(&format!("run --json -g {generations} {options}"));
            command.arg(file);
            command
        };
        let read_population = |output: &str| {
            let report: serde_json::Value = serde_json::from_str(output).ok()?;
            Some(report["population"].as_str()?.to_owned())
        };
        Job::new(command(generations), read_population).with_baseline(command(0))
    }

    /// Takes a census. The answer is the count of each object.
    pub fn census(&self, soups: u32, threads: u32) -> Job {
        let arguments = format!("census --json --seed 1 --soups {soups} --threads {threads}");
        Job::new(self.command(&arguments), |output| {
            let census: serde_json::Value = serde_json::from_str(output).ok()?;
            let objects = census["objects"].as_array()?.iter();
            let counts = objects.map(|it| format!("{}: {} ", it["apgcode"], it["count"]));
            Some(counts.collect())
        })
    }
}

/// The folder of Golly's pattern collection.
pub fn golly_patterns() -> Result<PathBuf> {
    let folder = std::env::var_os("GOLLY_PATTERNS");
    Ok(folder.context("GOLLY_PATTERNS is not set")?.into())
}

/// Advances a workload in bgolly. The answer is the population, and loading is not counted.
pub fn bgolly_advance(workload: &Workload, file: &Path, algorithm: &str) -> Job {
    // A bounded grid can only step by 1.
    let step = if workload.is_bounded() {
        1
    } else {
        1 << workload.generations.trailing_zeros()
    };
    bgolly_run(file, algorithm, workload.generations, step)
        .with_baseline(bgolly_command(file, algorithm, 0, step))
}

/// Runs bgolly up to generation `end`, counting the file's own. The answer is the population.
pub fn bgolly_run(file: &Path, algorithm: &str, end: u64, step: u64) -> Job {
    Job::new(
        bgolly_command(file, algorithm, end, step),
        read_bgolly_population,
    )
}

pub fn bgolly_command(file: &Path, algorithm: &str, end: u64, step: u64) -> Command {
    let mut command = Command::new("bgolly");
    command.args(["-i", &step.to_string()]);
    // Golly's rule files lie beside its patterns.
    if let Ok(patterns) = golly_patterns() {
        command.arg("-s").arg(patterns.join("../Rules/"));
    }
    with_bgolly_arguments(command, file, algorithm, end)
}

/// Only loads a file, in `program`: bgolly or `lifeloom bgolly`. The answer is the population.
pub fn bgolly_load(program: Command, file: &Path, algorithm: &str) -> Job {
    let command = with_bgolly_arguments(program, file, algorithm, 0);
    Job::new(command, read_bgolly_population)
}

fn with_bgolly_arguments(
    mut command: Command,
    file: &Path,
    algorithm: &str,
    generations: u64,
) -> Command {
    command.args([
        "-a",
        algorithm,
        "-M",
        "4000",
        "-m",
        &generations.to_string(),
    ]);
    command.arg(file);
    command
}

fn read_bgolly_population(output: &str) -> Option<String> {
    Some(output.lines().last()?.split_once(": ")?.1.replace(',', ""))
}
