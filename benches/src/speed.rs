//! Runs workloads in Lifeloom and its peers, checks that they agree, and compares time and memory.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::chart::{self, Bar};
use crate::lifelib::{self, Outcome};
use crate::measure::{Program, measure};
use crate::workloads::Workload;

/// A fixed engine is stopped when it has taken this many times as long as the chooser.
const PATIENCE: f64 = 10.0;
/// Enough for every row, and well below what the large ones take when they are let.
const TIGHT_MEMORY: &str = "32M";

/// lifelib is stopped when it has taken this many times as long as bgolly.
const LIFELIB_PATIENCE: f64 = 4.0;

/// Prints the table, and writes its chart to the file that `CHART` names, if any.
pub fn compare(workloads: &[&(Workload, f64)], folder: &Path) -> Result<()> {
    println!(
        "| Workload | Time | bgolly | Ratio | Target | lifelib | Memory | bgolly | Auto ÷ best | In {TIGHT_MEMORY} |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (mut bars, mut log_sum) = (Vec::new(), 0.0);
    for (workload, target) in workloads {
        let bar = row(workload, *target, folder)?;
        log_sum += (bar.ratio / target).ln();
        bars.push(bar);
    }
    let mean = (log_sum / bars.len() as f64).exp();
    println!("\nThe geometric mean of ratio ÷ target is {mean:.2}.");
    if let Some(path) = std::env::var_os("CHART") {
        std::fs::write(path, chart::svg(&bars)?)?;
    }
    Ok(())
}

fn row(workload: &Workload, target: f64, folder: &Path) -> Result<Bar> {
    let file = &workload.file(folder)?;
    let auto = Program::Lifeloom(&["--threads", "1", "--engine", "auto"]);
    let first = auto.run_once(file, workload, None)?.context("no result")?;
    let mut programs = vec![auto, Program::Bgolly(workload.algorithm)];
    if !workload.is_bounded() {
        let limit = Duration::from_secs_f64(first.seconds * PATIENCE);
        for fixed in [
            &["--threads", "1", "--engine", "tiles"],
            &["--threads", "1", "--engine", "hashlife"],
        ]
        .map(|flags| Program::Lifeloom(flags))
        {
            programs.extend(fixed.run_once(file, workload, Some(limit))?.map(|_| fixed));
        }
    }
    let results = measure(&programs, file, workload)?;
    let [ours, golly, fixed @ ..] = &results[..] else {
        unreachable!()
    };
    let once = |program: Program| program.run_once(file, workload, None)?.context("no result");
    let tight = once(Program::Lifeloom(&[
        "--threads",
        "1",
        "--memory",
        TIGHT_MEMORY,
    ]))?;
    // On the long runs the memory to beat is HashLife's, even where QuickLife is faster.
    let golly_memory = match workload.is_long() && workload.algorithm != "HashLife" {
        true => once(Program::Bgolly("HashLife"))?.peak_bytes,
        false => golly.peak_bytes,
    };
    let lifelib = lifelib::measure(workload, file, folder, golly.seconds * LIFELIB_PATIENCE)?;
    let (lifelib_ratio, lifelib_population) = match &lifelib {
        Outcome::Took {
            seconds,
            population,
        } => (Some(golly.seconds / seconds), Some(population)),
        _ => (None, None),
    };
    let populations = results
        .iter()
        .chain([&tight])
        .map(|result| &result.population);
    for population in populations.chain(lifelib_population) {
        let (name, expected) = (workload.name, &golly.population);
        ensure!(
            population == expected,
            "{name}: the population is {population}, but bgolly's is {expected}"
        );
    }

    let best_fixed = fixed.iter().map(|result| result.seconds).reduce(f64::min);
    let time = |seconds: f64| format!("{:.*} ms", usize::from(seconds < 0.1), seconds * 1e3);
    let memory = |bytes: u64| format!("{:.0} MB", bytes as f64 / 1e6);
    let times = |ratio: f64| format!("{ratio:.*}×", usize::from(ratio < 100.0));
    let ratio = golly.seconds / ours.seconds;
    let cells = [
        workload.name.to_owned(),
        time(ours.seconds),
        time(golly.seconds),
        times(ratio),
        format!("{target}×"),
        match lifelib {
            Outcome::TooSlow => format!("< {}×", 1.0 / LIFELIB_PATIENCE),
            _ => lifelib_ratio.map_or(String::new(), times),
        },
        memory(ours.peak_bytes),
        memory(golly_memory),
        best_fixed.map_or(String::new(), |best| format!("{:.2}", ours.seconds / best)),
        format!("{}, {}", time(tight.seconds), memory(tight.peak_bytes)),
    ];
    println!("| {} |", cells.join(" | "));
    Ok(Bar {
        name: workload.name,
        ratio,
        lifelib_ratio,
    })
}
