//! The commands that make Lifeloom and bgolly do a piece of work, and how to read their answers.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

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
        let seed = std::env::var("SEED").unwrap_or("1".into());
        let mut random = self.command(&format!("random {side} {options} --json"));
        run(random.args(["--seed", &seed, "-o"]).arg(file))?;
        Ok(())
    }

    /// The workload's pattern file. A soup is made in `folder`.
    pub fn input_file(&self, workload: &Workload, folder: &Path) -> Result<PathBuf> {
        match workload.input {
            Input::Golly(name) => {
                let patterns = std::env::var_os("GOLLY_PATTERNS");
                Ok(Path::new(&patterns.context("GOLLY_PATTERNS is not set")?).join(name))
            }
            Input::Soup(side, rule) => {
                let file = folder.join(workload.name).with_extension("rle");
                self.make_soup(side, &format!("--rule {rule}"), &file)?;
                Ok(file)
            }
        }
    }

    /// Advances a workload. The answer is the population, and loading is not counted.
    pub fn advance(&self, workload: &Workload, file: &Path, options: &str) -> Job {
        let command = |generations: u64| {
            let mut command = self.command(&format!("run --json -g {generations} {options}"));
            command.arg(file);
            command
        };
        let read_population = |output: &str| {
            let report: serde_json::Value = serde_json::from_str(output).ok()?;
            Some(report["population"].as_str()?.to_owned())
        };
        Job::new(command(workload.generations), read_population).with_baseline(command(0))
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

/// Advances a workload in bgolly. The answer is the population, and loading is not counted.
pub fn bgolly_advance(workload: &Workload, file: &Path, algorithm: &str) -> Job {
    let command = |generations: u64| {
        // A bounded grid can only step by 1.
        let step: u64 = if workload.is_bounded() {
            1
        } else {
            1 << workload.generations.trailing_zeros()
        };
        let mut command = Command::new("bgolly");
        command.args(["-i", &step.to_string()]);
        // Golly's rule files lie beside its patterns.
        if let Some(patterns) = std::env::var_os("GOLLY_PATTERNS") {
            command
                .arg("-s")
                .arg(Path::new(&patterns).join("../Rules/"));
        }
        with_bgolly_arguments(command, file, algorithm, generations)
    };
    Job::new(command(workload.generations), read_bgolly_population).with_baseline(command(0))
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
