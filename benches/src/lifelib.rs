//! Timing lifelib's HashLife, inside Python.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workloads::{Input, Workload};

const RUNS: usize = 3;

/// Takes a rule, a file, the generations and a timeout. Prints the seconds and the population, or
/// is ended by the alarm. lifelib compiles each rule the first time, which is not counted.
const SCRIPT: &str = "
import signal, sys, time, lifelib
rule, file, generations, timeout = sys.argv[1:]
tree = lifelib.load_rules(lifelib.sanirule(rule)).lifetree(memory=4000)
pattern = tree.load(file, tempfile=file + '.unpacked')
signal.setitimer(signal.ITIMER_REAL, float(timeout))
start = time.perf_counter()
population = pattern[int(generations)].population
print(time.perf_counter() - start, population)
";

/// A Python that has `python-lifelib`, if `LIFELIB_PYTHON` names one.
pub fn python() -> Option<OsString> {
    std::env::var_os("LIFELIB_PYTHON")
}

/// The seconds of lifelib's fastest run, or `None` if it was stopped at the timeout.
pub fn time(
    python: &OsStr,
    workload: &Workload,
    file: &Path,
    folder: &Path,
    timeout_seconds: f64,
    expected_population: &str,
) -> Result<Option<f64>> {
    let rule = match workload.input {
        Input::Soup(_, rule) => rule,
        Input::Golly(_) | Input::Scattered(..) => "B3/S23",
    };
    // It unpacks a file beside itself, and the collection's folder may not be writable.
    let copy = folder
        .join("lifelib")
        .with_extension(file.extension().unwrap_or_default());
    std::fs::copy(file, &copy)?;
    let mut command = Command::new(python);
    command.args(["-c", SCRIPT, rule]).arg(&copy);
    command.arg(workload.generations.to_string());
    command.arg(timeout_seconds.to_string()).current_dir(folder);

    let mut times = Vec::new();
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
        ensure!(
            population == expected_population,
            "{}: lifelib's population is {population}, not {expected_population}",
            workload.name
        );
        times.push(seconds.parse()?);
    }
    Ok(times.into_iter().reduce(f64::min))
}
