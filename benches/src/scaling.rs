//! Lifeloom against itself: on more cells, for more generations, on next to nothing, and on more
//! threads.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::programs::Lifeloom;
use crate::timing::{Job, check_answers, format_ms, take_turns};
use crate::vector_peak::VectorPeak;
use crate::workloads::{Input, Workload, is_chosen, rows};

/// Fewer than usual, because the largest soups take seconds to load.
const TURNS: u32 = 3;

fn soup(side: u32, rule: &'static str, generations_log2: u32) -> Workload {
    Workload {
        name: "soup",
        input: Input::Soup(side, rule),
        generations: 1 << generations_log2,
    }
}

pub fn report_sizes(lifeloom: &Lifeloom, folder: &Path) -> Result<()> {
    let seconds = |side, rule, generations_log2| {
        let workload = soup(side, rule, generations_log2);
        let file = lifeloom.input_file(&workload, folder)?;
        let mut jobs = [lifeloom.advance(workload.generations, &file, "--threads 1")];
        take_turns(&mut jobs, TURNS)?;
        anyhow::Ok(jobs[0].seconds())
    };
    let updates_per_second = |side: u32, rule, generations_log2| {
        let updates = f64::from(side).powi(2) * f64::from(1u32 << generations_log2);
        anyhow::Ok(updates / seconds(side, rule, generations_log2)?)
    };
    println!("| Measure | Result |\n|---|---|");

    let peak = VectorPeak::measure();
    println!(
        "| The core's peak | {:.0} billion cell updates a second, with {}-bit vectors |",
        peak.updates_per_second / 1e9,
        peak.vector_bits
    );
    let rate = updates_per_second(2048, "B3/S23:T2048,2048", 12)?;
    let (billions, percent) = (rate / 1e9, 100.0 * rate / peak.updates_per_second);
    println!("| A 2048² torus | {billions:.0} billion, {percent:.0}% of the peak |");
    let percent = 100.0 * updates_per_second(16384, "B3/S23:T16384,16384", 10)?
        / updates_per_second(2048, "B3/S23:T2048,2048", 10)?;
    println!("| A 16384² torus | {percent:.0}% of the 2048² torus's rate |");

    let factor = seconds(3238, "B3/S23", 11)? / seconds(1024, "B3/S23", 11)?;
    println!("| A soup of ten times the area of 1024² | {factor:.1} times as long |");
    // This rule's soups stay active for ever, and neither shrink nor spread.
    let steady = |generations_log2| seconds(1024, "B34/S34:T1024,1024", generations_log2);
    let factor = steady(15)? / steady(12)?;
    println!("| Eight times the generations of a steady soup | {factor:.1} times as long |");

    let mut jobs = [lifeloom.command("run glider -g 4"), Command::new("true")]
        .map(|command| Job::new(command, |_| Some(String::new())));
    take_turns(&mut jobs, TURNS)?;
    let [ours, empty] = jobs.map(|job| format_ms(job.seconds()));
    println!("| `lifeloom run glider -g 4` | {ours}, where an empty process takes {empty} |");
    Ok(())
}

pub fn report_threads(lifeloom: &Lifeloom, folder: &Path) -> Result<()> {
    println!("| Workload | Generations | One thread | Two threads | Gain |\n|---|--:|--:|--:|--:|");
    let soups = [
        ("8192² soup", soup(8192, "B3/S23", 10)),
        (
            "8192² soup, on a torus",
            soup(8192, "B3/S23:T8192,8192", 12),
        ),
        ("2048² soup", soup(2048, "B3/S23", 12)),
        ("256² soup", soup(256, "B3/S23", 12)),
    ];
    let on_hashlife = rows()
        .map(|row| (row.workload.name, &row.workload))
        .filter(|(name, _)| ["gotts", "jagged", "demonoid"].contains(name));
    let workloads = soups
        .iter()
        .map(|(name, soup)| (*name, soup))
        .chain(on_hashlife);
    for (name, workload) in workloads.filter(|(name, _)| is_chosen(name)) {
        let file = lifeloom.input_file(workload, folder)?;
        let mut jobs = ["--threads 1", "--threads 2"]
            .map(|options| lifeloom.advance(workload.generations, &file, options));
        take_turns(&mut jobs, TURNS)?;
        check_answers(&jobs)?;
        let [one, two] = jobs.map(|job| job.seconds());
        println!(
            "| {name} | {} | {} | {} | {:.2}× |",
            workload.generations,
            format_ms(one),
            format_ms(two),
            one / two
        );
    }
    Ok(())
}
