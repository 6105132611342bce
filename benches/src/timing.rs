//! Timing whole processes. Those that are compared take turns, so that a busy spell on the machine
//! slows them all, and the fastest run of each counts.

use std::io::read_to_string;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// How many turns a job usually gets.
pub const TURNS: u32 = 5;
/// A quick job is repeated until its turn has lasted this long.
const SHORTEST_TURN: Duration = Duration::from_millis(300);

/// Picks the answer, such as a population, out of a program's output.
pub type ReadAnswer = fn(&str) -> Option<String>;

/// A command to time, and the best of its runs so far.
pub struct Job {
    command: Command,
    /// A command that only starts and loads the input. Its time is subtracted.
    baseline: Option<Command>,
    read_answer: ReadAnswer,
    best_seconds: f64,
    best_baseline_seconds: f64,
    /// The peak resident memory of the fastest run.
    pub peak_bytes: u64,
    pub answer: String,
}

impl Job {
    pub fn new(command: Command, read_answer: ReadAnswer) -> Self {
        Self {
            command,
            baseline: None,
            read_answer,
            best_seconds: f64::INFINITY,
            best_baseline_seconds: 0.0,
            peak_bytes: 0,
            answer: String::new(),
        }
    }

    pub fn with_baseline(self, baseline: Command) -> Self {
        self.with_timed_baseline(baseline, f64::INFINITY)
    }

    /// With a baseline that has already run once, in `seconds`.
    pub fn with_timed_baseline(self, baseline: Command, seconds: f64) -> Self {
        Self {
            baseline: Some(baseline),
            best_baseline_seconds: seconds,
            ..self
        }
    }

    /// The fastest run, less the fastest run of the baseline.
    pub fn seconds(&self) -> f64 {
        self.best_seconds - self.best_baseline_seconds
    }

    /// The fastest run, with starting and loading.
    pub fn whole_seconds(&self) -> f64 {
        self.best_seconds
    }

    pub fn run_once(&mut self) -> Result<()> {
        self.run_once_within(Duration::MAX).map(drop)
    }

    /// Returns `false`, and records nothing of the run, if it was killed at the timeout.
    pub fn run_once_within(&mut self, timeout: Duration) -> Result<bool> {
        if let Some(baseline) = &mut self.baseline {
            self.best_baseline_seconds = self.best_baseline_seconds.min(run(baseline)?.seconds);
        }
        let Some(run) = run_within(&mut self.command, timeout)? else {
            return Ok(false);
        };
        self.answer = (self.read_answer)(&run.output)
            .with_context(|| format!("{:?} printed no answer", self.command))?;
        if run.seconds < self.best_seconds {
            (self.best_seconds, self.peak_bytes) = (run.seconds, run.peak_bytes);
        }
        Ok(true)
    }

    /// Tries the command without timing it, and kills it at the timeout.
    pub fn succeeds_within(&mut self, timeout: Duration) -> Result<bool> {
        let started = Instant::now();
        let mut child = self.command.stdout(Stdio::null()).spawn()?;
        while child.try_wait()?.is_none() && started.elapsed() < timeout {
            thread::sleep(Duration::from_millis(5));
        }
        child.kill()?;
        Ok(child.wait()?.success())
    }
}

pub fn take_turns(jobs: &mut [Job], turns: u32) -> Result<()> {
    for _ in 0..turns {
        for job in &mut *jobs {
            let started = Instant::now();
            while started.elapsed() < SHORTEST_TURN {
                job.run_once()?;
            }
        }
    }
    Ok(())
}

/// Fails unless the jobs all gave the same answer.
pub fn check_answers(jobs: &[Job]) -> Result<()> {
    for (first, second) in jobs.iter().zip(&jobs[1..]) {
        ensure!(
            first.answer == second.answer,
            "{:?} gave {}, but {:?} gave {}",
            first.command,
            first.answer,
            second.command,
            second.answer
        );
    }
    Ok(())
}

pub struct Run {
    pub seconds: f64,
    peak_bytes: u64,
    pub output: String,
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<Run> {
    run_within(command, Duration::MAX)?.context("the command timed out")
}

/// Runs a command, and fails if it does. Returns `None` if it was killed at the timeout.
pub fn run_within(command: &mut Command, timeout: Duration) -> Result<Option<Run>> {
    let started = Instant::now();
    let child = command.stdout(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot start {command:?}"))?;
    let stdout = child.stdout.take().context("no output")?;
    let (sender, outputs) = mpsc::channel();
    thread::spawn(move || sender.send(read_to_string(stdout)));
    let Ok(output) = outputs.recv_timeout(timeout) else {
        child.kill()?;
        child.wait()?;
        return Ok(None);
    };
    let usage = child.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(usage.status.success(), "{command:?} failed");
    Ok(Some(Run {
        seconds,
        peak_bytes: usage.rusage.maxrss,
        output: output?,
    }))
}

pub fn format_ms(seconds: f64) -> String {
    format!("{:.*} ms", usize::from(seconds < 0.1), seconds * 1e3)
}

pub fn format_mb(bytes: u64) -> String {
    format!("{:.0} MB", bytes as f64 / 1e6)
}

pub fn format_ratio(ratio: f64) -> String {
    // A ratio just under 1 must not read as 1.0.
    format!(
        "{ratio:.*}×",
        usize::from(ratio < 100.0) + usize::from(ratio < 1.0)
    )
}
