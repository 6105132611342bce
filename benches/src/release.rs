//! This checkout beside the last release: the speed suite and the census, on one thread.
//!
//! Noise only ever adds time, so the fastest of many runs approaches the true time. The runs of each
//! workload are spread over several passes through them all, so that one busy spell cannot spoil
//! them. Workloads that still look slower then get the remaining time.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::programs::Lifeloom;
use crate::timing::{Job, check_answers};
use crate::workloads::{chosen_rows, is_chosen};

/// The most that a time may be, as a multiple of the release's.
const GOAL: f64 = 1.05;
/// A workload whose ratio is above this is measured again, while there is time.
const DOUBTFUL: f64 = 1.02;
const PASSES: u32 = 8;
/// The most passes that a doubtful workload gets in addition.
const EXTRA_PASSES: u32 = 24;
/// In each pass, a quick workload is repeated for this long.
const SHORTEST_PASS: Duration = Duration::from_millis(700);
/// No extra pass starts after this.
const TIME_LIMIT: Duration = Duration::from_secs(270);
const CENSUS_SOUPS: u32 = 10_000;

/// One workload in both programs.
struct Comparison {
    name: &'static str,
    /// This checkout's job, and then the release's.
    jobs: [Job; 2],
    runs: u32,
}

impl Comparison {
    fn ratio(&self) -> f64 {
        self.jobs[0].seconds() / self.jobs[1].seconds()
    }

    fn run_pass(&mut self) -> Result<()> {
        let started = Instant::now();
        while started.elapsed() < SHORTEST_PASS {
            // Each goes first in every second pair of runs.
            let first = self.runs as usize % 2;
            self.jobs[first].run_once()?;
            self.jobs[1 - first].run_once()?;
            self.runs += 1;
        }
        check_answers(&self.jobs)
    }
}

/// Prints the table, and says whether every workload meets the goal.
pub fn keeps_up(checkout: &Lifeloom, released: &Lifeloom, folder: &Path) -> Result<bool> {
    let started = Instant::now();
    let programs = [checkout, released];
    let mut comparisons = Vec::new();
    let mut add = |name, jobs| {
        comparisons.push(Comparison {
            name,
            jobs,
            runs: 0,
        })
    };
    for workload in chosen_rows()
        .filter(|row| row.is_life_like())
        .map(|row| &row.workload)
    {
        let file = released.input_file(workload, folder)?;
        let jobs =
            programs.map(|program| program.advance(workload.generations, &file, "--threads 1"));
        add(workload.name, jobs);
    }
    if is_chosen("census") {
        let jobs = programs.map(|program| program.census(CENSUS_SOUPS, 1));
        add("census", jobs);
    }
    ensure!(!comparisons.is_empty(), "WORKLOAD matches no workload");

    for pass in 0..PASSES + EXTRA_PASSES {
        for comparison in &mut comparisons {
            if pass < PASSES || comparison.ratio() > DOUBTFUL && started.elapsed() < TIME_LIMIT {
                comparison.run_pass()?;
            }
        }
    }

    println!("| Workload | Runs | This checkout | The release | Ratio |\n|---|--:|--:|--:|--:|");
    for comparison in &comparisons {
        let Comparison { name, jobs, runs } = comparison;
        let [ours, theirs] = jobs.each_ref().map(|job| job.seconds() * 1e3);
        let ratio = comparison.ratio();
        let mark = if ratio > GOAL { ", too slow" } else { "" };
        println!("| {name} | {runs} | {ours:.2} ms | {theirs:.2} ms | {ratio:.3}{mark} |");
    }
    Ok(comparisons.iter().all(|it| it.ratio() <= GOAL))
}
