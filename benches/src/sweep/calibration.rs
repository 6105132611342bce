//! Finding how far to run a pattern, so that bgolly's best algorithm takes between 0.1 and 10 s.
//!
//! The generations double for as long as any algorithm is quicker than that. The algorithm that was
//! last the fastest runs first, and the others run only once it is slow enough, with its time as
//! their timeout.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;

use crate::programs::{bgolly_command, bgolly_run};
use crate::timing::{Job, run_within};
use crate::workloads::{LARGER_THAN_LIFE, RULE_LOADER};

const LEAST_SECONDS: f64 = 0.1;
const MOST_SECONDS: f64 = 10.0;
/// A pattern that is still quick here is one whose time hardly grows under HashLife.
const MOST_GENERATIONS_LOG2: u32 = 40;

/// bgolly's algorithms, grouped by the rules that they run. A file gets the first group that loads it.
const ALGORITHMS: [&[&str]; 5] = [
    &["HashLife", "QuickLife"],
    &["Generations"],
    &[LARGER_THAN_LIFE],
    &["JvN"],
    &[RULE_LOADER],
];

/// A run of bgolly that takes a time in the range.
pub struct Calibrated {
    pub algorithm: &'static str,
    pub generations: u64,
    /// It has already run.
    pub job: Job,
}

/// Why a pattern has no such run.
#[derive(Clone, Copy, PartialEq)]
pub enum LeftOut {
    Unreadable,
    TooQuick,
    TooSlow,
}

impl LeftOut {
    pub const ALL: [Self; 3] = [Self::TooQuick, Self::TooSlow, Self::Unreadable];

    pub fn reason(self) -> String {
        match self {
            Self::Unreadable => "bgolly cannot load it".into(),
            Self::TooQuick => format!(
                "bgolly takes under {LEAST_SECONDS} s for 2^{MOST_GENERATIONS_LOG2} generations"
            ),
            Self::TooSlow => format!("bgolly takes over {MOST_SECONDS} s"),
        }
    }
}

/// An algorithm that loads the file.
struct Candidate {
    algorithm: &'static str,
    /// The generation that the file names.
    start: u64,
    load_seconds: f64,
}

pub fn calibrate(file: &Path) -> Result<Result<Calibrated, LeftOut>> {
    let mut groups = ALGORITHMS.iter().map(|group| {
        Vec::from_iter(
            group
                .iter()
                .filter_map(|algorithm| Candidate::load(file, algorithm)),
        )
    });
    let Some(mut candidates) = groups.find(|group| !group.is_empty()) else {
        return Ok(Err(LeftOut::Unreadable));
    };
    let mut generations = 1;
    'doubling: while generations <= 1 << MOST_GENERATIONS_LOG2 {
        let mut best: Option<Calibrated> = None;
        for index in 0..candidates.len() {
            let limit = best
                .as_ref()
                .map_or(MOST_SECONDS, |best| best.job.seconds());
            match candidates[index].run(file, generations, limit)? {
                Some(run) if run.job.seconds() < LEAST_SECONDS => {
                    candidates.swap(0, index);
                    // A run this quick would still be too quick at twice the length.
                    let is_instant = run.job.seconds() < LEAST_SECONDS / 16.0;
                    let has_room = generations < 1 << (MOST_GENERATIONS_LOG2 - 1);
                    generations *= if is_instant && has_room { 4 } else { 2 };
                    continue 'doubling;
                }
                Some(run) if run.job.seconds() < limit => best = Some(run),
                _ => {}
            }
        }
        return Ok(best.ok_or(LeftOut::TooSlow));
    }
    Ok(Err(LeftOut::TooQuick))
}

impl Candidate {
    fn load(file: &Path, algorithm: &'static str) -> Option<Self> {
        let mut command = bgolly_command(file, algorithm, 0, 1);
        let timeout = Duration::from_secs_f64(MOST_SECONDS);
        let run = run_within(command.stderr(Stdio::null()), timeout).ok()??;
        let (start, _) = run.output.lines().last()?.split_once(": ")?;
        Some(Self {
            algorithm,
            start: start.replace(',', "").parse().ok()?,
            load_seconds: run.seconds,
        })
    }

    /// Returns `None` if the stepping takes longer than the limit.
    fn run(&self, file: &Path, generations: u64, limit_seconds: f64) -> Result<Option<Calibrated>> {
        let Self {
            algorithm,
            start,
            load_seconds,
        } = *self;
        let timeout = Duration::from_secs_f64(load_seconds + limit_seconds);
        let mut job = bgolly_run(file, algorithm, start + generations, generations);
        if !job.run_once_within(timeout)? {
            return Ok(None);
        }
        let mut job = job.with_timed_baseline(bgolly_command(file, algorithm, 0, 1), load_seconds);
        // One slow run on a busy machine would end the doubling early, and flatter Lifeloom.
        if (LEAST_SECONDS..limit_seconds).contains(&job.seconds()) {
            job.run_once()?;
        }
        Ok(Some(Calibrated {
            algorithm,
            generations,
            job,
        }))
    }
}
