//! Timing lifelib's HashLife, if `LIFELIB_PYTHON` names a Python that has `python-lifelib`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workloads::{Input, Workload};

const RUNS: usize = 3;

/// Takes a rule, a file, the generations and a time limit. Prints the seconds and the population,
/// or is ended by the alarm. lifelib compiles each rule the first time, which is not counted.
const SCRIPT: &str = "
import signal, sys, time, lifelib
rule, file, generations, limit = sys.argv[1:]
tree = lifelib.load_rules(lifelib.sanirule(rule)).lifetree(memory=4000)
pattern = tree.load(file, tempfile=file + '.unpacked')
signal.setitimer(signal.ITIMER_REAL, float(limit))
start = time.perf_counter()
population = pattern[int(generations)].population
print(time.perf_counter() - start, population)
";

pub enum Outcome {
    /// It is not installed, or has no such grid.
    NotRun,
    TooSlow,
    Took {
        seconds: f64,
        population: String,
    },
}

pub fn measure(workload: &Workload, file: &Path, folder: &Path, limit_s: f64) -> Result<Outcome> {
    let Some(python) = std::env::var_os("LIFELIB_PYTHON").filter(|_| !workload.is_bounded()) else {
        return Ok(Outcome::NotRun);
    };
    let rule = match workload.input {
        Input::Soup(_, rule) => rule,
        Input::Golly(_) => "B3/S23",
    };
    // It unpacks a file beside itself, and the collection's folder may not be writable.
    let copy = folder
        .join("lifelib")
        .with_extension(file.extension().unwrap_or_default());
    std::fs::copy(file, &copy)?;
    let generations = 1u64 << workload.generations_log2;
    let mut command = Command::new(python);
    command
        .args(["-c", SCRIPT, rule])
        .arg(&copy)
        .current_dir(folder);
    command.args([generations.to_string(), limit_s.to_string()]);

    let mut best = Outcome::TooSlow;
    for _ in 0..RUNS {
        let output = command.output().context("cannot start LIFELIB_PYTHON")?;
        if output.status.code().is_none() {
            break;
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "lifelib failed: {errors}");
        let text = String::from_utf8(output.stdout)?;
        let last_line = text.lines().last().and_then(|line| line.split_once(' '));
        let (seconds, population) = last_line.context("lifelib gave no result")?;
        let (seconds, population) = (seconds.parse()?, population.into());
        if !matches!(best, Outcome::Took { seconds: least, .. } if least < seconds) {
            best = Outcome::Took {
                seconds,
                population,
            };
        }
    }
    Ok(best)
}
