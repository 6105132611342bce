//! Timing one program on one workload.

use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::workloads::Workload;

/// Every program runs this often, and a quick one until it has had `LEAST_TIME`.
const LEAST_RUNS: u32 = 5;
const LEAST_TIME: f64 = 1.5;

#[derive(Clone, Copy)]
pub enum Program {
    /// With its flags.
    Lifeloom(&'static [&'static str]),
    /// With the name of its algorithm.
    Bgolly(&'static str),
}

pub struct Measurement {
    pub seconds: f64,
    pub peak_bytes: u64,
    pub population: String,
}

/// The time that each program takes for stepping only: its best whole run less its best run of 0
/// generations. The programs take turns, so that a busy spell on the machine slows them all.
pub fn measure(programs: &[Program], file: &Path, workload: &Workload) -> Result<Vec<Measurement>> {
    let mut series: Vec<Series> = programs.iter().map(|_| Series::default()).collect();
    for _ in 0..LEAST_RUNS {
        for (program, series) in programs.iter().zip(&mut series) {
            let started = Instant::now();
            while started.elapsed().as_secs_f64() < LEAST_TIME / f64::from(LEAST_RUNS) {
                series.loading.extend(program.run(file, workload, 0, None)?);
                series.whole.extend(program.run_once(file, workload, None)?);
            }
        }
    }
    series
        .into_iter()
        .map(|series| series.best().context("no result"))
        .collect()
}

#[derive(Default)]
struct Series {
    loading: Vec<Measurement>,
    whole: Vec<Measurement>,
}

impl Series {
    fn best(self) -> Option<Measurement> {
        let best = |runs: Vec<Measurement>| {
            runs.into_iter()
                .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
        };
        let (loading, whole) = (best(self.loading)?, best(self.whole)?);
        let seconds = whole.seconds - loading.seconds;
        Some(Measurement { seconds, ..whole })
    }
}

impl Program {
    /// One whole run, or `None` if it was stopped at `limit`.
    pub fn run_once(
        &self,
        file: &Path,
        workload: &Workload,
        limit: Option<Duration>,
    ) -> Result<Option<Measurement>> {
        self.run(file, workload, 1 << workload.generations_log2, limit)
    }

    fn run(
        &self,
        file: &Path,
        workload: &Workload,
        generations: u64,
        limit: Option<Duration>,
    ) -> Result<Option<Measurement>> {
        let mut command = self.command(workload, generations);
        command.arg(file).stdout(Stdio::piped());
        let started = Instant::now();
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot start {command:?}"))?;
        let stdout = child.stdout.take().context("no output")?;
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(read_to_string(stdout)));
        let Ok(output) = receiver.recv_timeout(limit.unwrap_or(Duration::MAX)) else {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        };
        let usage = child.wait4()?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(usage.status.success(), "{command:?} failed");
        Ok(Some(Measurement {
            seconds,
            peak_bytes: usage.rusage.maxrss,
            population: self
                .population(&output?)
                .context("no population in the output")?,
        }))
    }

    fn command(&self, workload: &Workload, generations: u64) -> Command {
        let count = generations.to_string();
        match self {
            Self::Lifeloom(flags) => {
                let mut command = Command::new(env!("CARGO_BIN_EXE_lifeloom"));
                command.args(["run", "--json", "-g", &count]).args(*flags);
                command
            }
            Self::Bgolly(algorithm) => {
                let mut command = Command::new("bgolly");
                command.args(["-a", algorithm, "-M", "4000", "-m", &count]);
                // A bounded grid can only step by 1.
                if generations > 0 && !workload.is_bounded() {
                    command.args(["-i", &count]);
                }
                command
            }
        }
    }

    fn population(&self, output: &str) -> Option<String> {
        let line = output.lines().last()?;
        match self {
            Self::Lifeloom(_) => {
                let report: serde_json::Value = serde_json::from_str(line).ok()?;
                Some(report["population"].as_str()?.to_owned())
            }
            Self::Bgolly(_) => Some(line.split_once(": ")?.1.replace(',', "")),
        }
    }
}
