//! How fast the census is beside apgsearch, what a second thread adds, and how its memory grows.
//!
//! `cargo bench --bench census`. apgsearch is not packaged, so bgolly is the clock: apgsearch does
//! about 2,750 soups in the time that bgolly takes to step a large soup. The programs take turns, so
//! that a busy spell on the machine slows them all.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;

const RUNS: usize = 5;
const APGSEARCH_SOUPS: f64 = 2750.0;
const TARGET: f64 = 2.5;
const SOUPS: u32 = 100_000;

#[derive(Clone, Copy)]
struct Usage {
    seconds: f64,
    peak_bytes: u64,
}

fn main() -> Result<()> {
    let folder = TempDir::new()?;
    let soup = &folder.path().join("soup1024.rle");
    run(lifeloom("random 1024x1024 --seed 1 -o").arg(soup))?;

    let mut commands = [
        bgolly(soup, 0),
        bgolly(soup, 1 << 15),
        census(SOUPS, 1),
        census(SOUPS, 2),
    ];
    let mut best = [f64::INFINITY; 4];
    for _ in 0..RUNS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            *best = best.min(run(command)?.seconds);
        }
    }
    let [loading, whole, one_thread, two_threads] = best;
    let apgsearch_rate = APGSEARCH_SOUPS / (whole - loading);
    println!("bgolly steps soup1024 in {:.3} s,", whole - loading);
    println!("so apgsearch would do {apgsearch_rate:.0} soups a second on one core.\n");

    println!("| Threads | Soups a second | Against apgsearch | Against one thread |");
    println!("|---|---|---|---|");
    for (threads, seconds) in [(1, one_thread), (2, two_threads)] {
        let rate = f64::from(SOUPS) / seconds;
        let (ratio, gain) = (rate / apgsearch_rate, one_thread / seconds);
        println!("| {threads} | {rate:.0} | {ratio:.2}× | {gain:.2}× |");
    }
    println!("\nThe target for one thread is {TARGET}×.\n");

    println!("| Soups, on one thread | Peak memory | Against apgsearch |");
    println!("|---|---|---|");
    for soups in [SOUPS / 10, SOUPS, 3 * SOUPS, 10 * SOUPS] {
        let usage = run(&mut census(soups, 1))?;
        let megabytes = usage.peak_bytes as f64 / 1e6;
        let ratio = f64::from(soups) / usage.seconds / apgsearch_rate;
        println!("| {soups} | {megabytes:.1} MB | {ratio:.2}× |");
    }
    Ok(())
}

fn lifeloom(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lifeloom"));
    command.args(arguments.split(' '));
    command
}

fn census(soups: u32, threads: u32) -> Command {
    lifeloom(&format!(
        "census --seed 1 --soups {soups} --threads {threads}"
    ))
}

fn bgolly(file: &Path, generations: u32) -> Command {
    let mut command = Command::new("bgolly");
    let count = generations.to_string();
    command.args(["-a", "QuickLife", "-M", "4000", "-m", &count]);
    if generations > 0 {
        command.args(["-i", &count]);
    }
    command.arg(file);
    command
}

fn run(command: &mut Command) -> Result<Usage> {
    let started = Instant::now();
    let child = command.stdout(Stdio::null()).spawn();
    let usage = child
        .with_context(|| format!("cannot start {command:?}"))?
        .wait4()?;
    ensure!(usage.status.success(), "{command:?} failed");
    Ok(Usage {
        seconds: started.elapsed().as_secs_f64(),
        peak_bytes: usage.rusage.maxrss,
    })
}
