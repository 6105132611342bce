//! How long a pattern file takes to load, against bgolly and against a file a tenth of its size.
//!
//! `cargo bench --bench loading`. Each time is the best of several whole runs of 0 generations, so
//! it includes starting the program and reading the file. The two programs take turns.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

const RUNS: usize = 5;

/// The size of a soup, its density, and the file that it is saved as. The second of each pair has
/// ten times the cells of the first.
const FILES: [(&str, &str, &str); 8] = [
    ("4096x4096", "0.5", "soup.rle"),
    ("12953x12953", "0.5", "soup.rle"),
    ("4096x4096", "0.002", "sparse.rle"),
    ("12953x12953", "0.002", "sparse.rle"),
    ("1295x1295", "0.5", "soup.mc"),
    ("4096x4096", "0.5", "soup.mc"),
    ("648x648", "0.5", "soup.lif"),
    ("2048x2048", "0.5", "soup.lif"),
];

fn main() -> Result<()> {
    let folder = TempDir::new()?;
    println!("| File | Size | Time | Per byte | bgolly | Ratio |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (size, density, name) in FILES {
        let file = folder.path().join(name);
        let soup = ["random", size, "--density", density, "--seed", "1", "-o"];
        time(lifeloom().args(soup), &file)?;
        let (ours, golly) = best_seconds(&file)?;
        let bytes = fs::metadata(&file)?.len() as f64;
        println!(
            "| {size} {name} | {:.1} MB | {:.0} ms | {:.1} ns | {:.0} ms | {:.1}× |",
            bytes / 1e6,
            ours * 1e3,
            ours * 1e9 / bytes,
            golly * 1e3,
            golly / ours
        );
    }
    Ok(())
}

fn lifeloom() -> Command {
    Command::new(env!("CARGO_BIN_EXE_lifeloom"))
}

/// Lifeloom's time and bgolly's, which must both print the same population.
fn best_seconds(file: &Path) -> Result<(f64, f64)> {
    // QuickLife loads cells faster than HashLife, but cannot read a tree.
    let is_tree = file.extension().is_some_and(|suffix| suffix == "mc");
    let arguments = [
        "-m",
        "0",
        "-M",
        "4000",
        "-a",
        if is_tree { "HashLife" } else { "QuickLife" },
    ];
    let mut best = (f64::MAX, f64::MAX);
    for _ in 0..RUNS {
        let ours = time(lifeloom().arg("bgolly").args(arguments), file)?;
        let golly = time(Command::new("bgolly").args(arguments), file)?;
        ensure!(
            ours.1 == golly.1,
            "{file:?}: {:?}, but bgolly has {:?}",
            ours.1,
            golly.1
        );
        best = (best.0.min(ours.0), best.1.min(golly.0));
    }
    Ok(best)
}

/// The seconds that `command` takes on `file`, and its last line.
fn time(command: &mut Command, file: &Path) -> Result<(f64, String)> {
    let started = Instant::now();
    let output = command.arg(file).output();
    let seconds = started.elapsed().as_secs_f64();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    let text = String::from_utf8(output.stdout)?;
    Ok((seconds, text.lines().last().unwrap_or("").to_owned()))
}
