//! The speed suite: Lifeloom's time and memory beside bgolly's and lifelib's, on one thread.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::chart::{self, Bar};
use crate::lifelib;
use crate::programs::{Lifeloom, bgolly_advance};
use crate::timing::{Job, TURNS, check_answers, format_mb, format_ms, format_ratio, take_turns};
use crate::workloads::{Row, chosen_rows};

/// A fixed engine is left out if it takes this many times as long as `--engine auto`.
pub const FIXED_ENGINE_TIMEOUT: f64 = 3.0;
/// lifelib is stopped when it has taken this many times as long as bgolly.
const LIFELIB_TIMEOUT: f64 = 4.0;
/// Enough for every row, and well below what the large ones take without a limit.
const TIGHT_MEMORY: &str = "32M";
/// From here on bgolly's memory is that of its HashLife, even where QuickLife is faster.
const LONG_RUN: u64 = 1 << 16;

/// Prints the table, and writes its chart to the file that `CHART` names, if any.
pub fn report(lifeloom: &Lifeloom, folder: &Path) -> Result<()> {
    let mut columns = vec![
        "Time",
        "bgolly",
        "Ratio",
        "Target",
        "Memory",
        "bgolly's memory",
        "Auto ÷ best",
        "Tight memory",
    ];
    columns.extend(lifelib::python().map(|_| "lifelib"));
    println!("| Workload | {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len()));
    let (mut bars, mut logarithms) = (Vec::new(), [Vec::new(), Vec::new()]);
    for row in chosen_rows() {
        let bar = report_row(lifeloom, row, folder)?;
        logarithms[usize::from(!row.is_life_like())].push((bar.ratio / row.target).ln());
        bars.push(bar);
    }
    ensure!(!bars.is_empty(), "WORKLOAD matches no workload");
    println!();
    let groups = ["Life-like rules", "Larger than Life and rule files"];
    for (group, values) in groups.iter().zip(logarithms).filter(|it| !it.1.is_empty()) {
        let mean = (values.iter().sum::<f64>() / values.len() as f64).exp();
        println!("For {group}, the geometric mean of ratio ÷ target is {mean:.2}.");
    }
    if let Some(path) = std::env::var_os("CHART") {
        std::fs::write(path, chart::svg(&bars)?)?;
    }
    Ok(())
}

fn report_row(lifeloom: &Lifeloom, row: &Row, folder: &Path) -> Result<Bar> {
    let workload = &row.workload;
    let file = &lifeloom.input_file(workload, folder)?;
    let with = |options: &str| {
        lifeloom.advance(
            workload.generations,
            file,
            &format!("--threads 1 {options}"),
        )
    };

    let mut auto = with("--engine auto");
    auto.run_once()?;
    let timeout = Duration::from_secs_f64(auto.whole_seconds() * FIXED_ENGINE_TIMEOUT);
    let mut jobs = vec![auto, bgolly_advance(workload, file, row.algorithm)];
    if row.has_two_engines() {
        for mut fixed in [with("--engine tiles"), with("--engine hashlife")] {
            if fixed.succeeds_within(timeout)? {
                jobs.push(fixed);
            }
        }
    }
    take_turns(&mut jobs, TURNS)?;
    let best_fixed = jobs[2..].iter().map(Job::seconds).reduce(f64::min);

    let mut tight = with(&format!("--memory {TIGHT_MEMORY}"));
    tight.run_once()?;
    let tight_cell = [
        format_ms(tight.whole_seconds()),
        format_mb(tight.peak_bytes),
    ]
    .join(", ");
    jobs.push(tight);
    check_answers(&jobs)?;

    let (auto, bgolly) = (&jobs[0], &jobs[1]);
    let mut bgolly_bytes = bgolly.peak_bytes;
    if workload.generations >= LONG_RUN && row.algorithm == "QuickLife" {
        let mut hashlife = bgolly_advance(workload, file, "HashLife");
        hashlife.run_once()?;
        bgolly_bytes = hashlife.peak_bytes;
    }

    let mut bar = Bar {
        name: workload.name,
        ratio: bgolly.seconds() / auto.seconds(),
        lifelib_ratio: None,
    };
    let mut cells = vec![
        format_ms(auto.seconds()),
        format_ms(bgolly.seconds()),
        format_ratio(bar.ratio),
        format!("{}×", row.target),
        format_mb(auto.peak_bytes),
        format_mb(bgolly_bytes),
        best_fixed.map_or(String::new(), |best| {
            format!("{:.2}", auto.seconds() / best)
        }),
        tight_cell,
    ];
    // lifelib has no bounded grids, and treats neither B0 nor rule files as Golly does.
    let suits_lifelib = !workload.is_bounded() && !workload.has_b0() && row.is_life_like();
    if let Some(python) = lifelib::python().filter(|_| suits_lifelib) {
        let timeout = bgolly.seconds() * LIFELIB_TIMEOUT;
        let seconds = lifelib::time(&python, workload, file, folder, timeout, &bgolly.answer)?;
        bar.lifelib_ratio = seconds.map(|seconds| bgolly.seconds() / seconds);
        let too_slow = format!("< {}×", 1.0 / LIFELIB_TIMEOUT);
        cells.push(bar.lifelib_ratio.map_or(too_slow, format_ratio));
    }
    println!("| {} | {} |", workload.name, cells.join(" | "));
    Ok(bar)
}
