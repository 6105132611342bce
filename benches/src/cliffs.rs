//! Two kinds of run in which an engine's overhead outweighs its stepping, beside bgolly: a report
//! after every generation, and many small oscillators far apart.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::programs::{Lifeloom, bgolly_advance, bgolly_run};
use crate::scattered::BLINKER;
use crate::timing::{Job, TURNS, check_answers, format_ms, format_ratio, take_turns};
use crate::workloads::{Input, Workload, is_chosen};

const EVERY_GENERATION: &str = "every1";
const R_PENTOMINO: &str = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n";
const R_PENTOMINO_GENERATIONS: u64 = 100_000;

/// Each row's name, and the side of the square that its blinkers lie in.
const BLINKER_ROWS: [(&str, u32); 2] = [("blinkers-near", 10_000), ("blinkers-far", 1_000_000)];

/// Prints the table, and says whether Lifeloom is at least as fast as bgolly in every row.
pub fn report(lifeloom: &Lifeloom, folder: &Path) -> Result<bool> {
    let mut rows = Vec::new();
    if is_chosen(EVERY_GENERATION) {
        rows.push((EVERY_GENERATION, every_generation(lifeloom, folder)?));
    }
    for (name, side) in BLINKER_ROWS.into_iter().filter(|row| is_chosen(row.0)) {
        let workload = &Workload {
            name,
            input: Input::Scattered(50_000, BLINKER, side),
            generations: 1 << 20,
        };
        let file = &lifeloom.input_file(workload, folder)?;
        let ours = lifeloom.advance(workload.generations, file, "--threads 1");
        rows.push((name, [ours, bgolly_advance(workload, file, "QuickLife")]));
    }
    ensure!(!rows.is_empty(), "WORKLOAD matches no workload");

    println!("| Workload | Time | bgolly | Ratio |\n|---|--:|--:|--:|");
    let mut meets_goal = true;
    for (name, mut jobs) in rows {
        take_turns(&mut jobs, TURNS)?;
        check_answers(&jobs)?;
        let [ours, bgolly] = jobs.map(|job| job.seconds());
        let ratio = format_ratio(bgolly / ours);
        println!(
            "| {name} | {} | {} | {ratio} |",
            format_ms(ours),
            format_ms(bgolly)
        );
        meets_goal &= ours <= bgolly;
    }
    Ok(meets_goal)
}

/// Lifeloom's job and bgolly's. Both print a line of text for each generation.
fn every_generation(lifeloom: &Lifeloom, folder: &Path) -> Result<[Job; 2]> {
    let file = &folder.join("r-pentomino.rle");
    std::fs::write(file, R_PENTOMINO)?;
    let mut run = lifeloom.command(&format!(
        "run --threads 1 --every 1 -g {R_PENTOMINO_GENERATIONS}"
    ));
    run.arg(file);
    let ours = Job::new(run, |output| {
        let (_, report) = output.lines().last()?.split_once(": ")?;
        Some(report.split_once(' ')?.0.replace(',', ""))
    });
    Ok([
        ours,
        bgolly_run(file, "QuickLife", R_PENTOMINO_GENERATIONS, 1),
    ])
}
