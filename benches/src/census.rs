//! How fast the census is beside apgsearch, what a second thread adds, and how its memory grows.

use std::path::Path;

use anyhow::Result;

use crate::programs::{Lifeloom, bgolly_advance};
use crate::timing::{check_answers, format_mb, format_ratio, take_turns};
use crate::workloads::SOUP_1024;

const TURNS: u32 = 3;
const SOUPS: u32 = 50_000;
/// apgsearch is not packaged, so its speed is estimated: on an AMD Zen 3 it searched this many soups
/// in the time that bgolly took for the workload `soup1024`.
const APGSEARCH_SOUPS: f64 = 2750.0;
/// How many times as fast as apgsearch one thread aims to be.
const TARGET: f64 = 4.0;

pub fn report(lifeloom: &Lifeloom, folder: &Path) -> Result<()> {
    let file = lifeloom.input_file(&SOUP_1024.workload, folder)?;
    let mut jobs = [
        bgolly_advance(&SOUP_1024.workload, &file, SOUP_1024.algorithm),
        lifeloom.census(SOUPS, 1),
        lifeloom.census(SOUPS, 2),
    ];
    take_turns(&mut jobs, TURNS)?;
    check_answers(&jobs[1..])?;
    let [bgolly, one_thread, two_threads] = jobs;
    let mut long = lifeloom.census(10 * SOUPS, 2);
    long.run_once()?;

    println!("| Soups | Threads | Soups a second | Against apgsearch on one core | Memory |");
    println!("|--:|--:|--:|--:|--:|");
    for (soups, threads, job) in [
        (SOUPS, 1, one_thread),
        (SOUPS, 2, two_threads),
        (10 * SOUPS, 2, long),
    ] {
        let rate = f64::from(soups) / job.seconds();
        let ratio = format_ratio(rate / (APGSEARCH_SOUPS / bgolly.seconds()));
        let memory = format_mb(job.peak_bytes);
        println!("| {soups} | {threads} | {rate:.0} | {ratio} | {memory} |");
    }
    println!("\nThe target is {TARGET}× on one thread.");
    Ok(())
}
