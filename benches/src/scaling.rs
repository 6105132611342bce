//! Lifeloom against itself: on more threads, on more cells, and on next to nothing.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::limit::Limit;
use crate::measure::{Measurement, Program, measure};
use crate::workloads::{Input, Workload};

const ONE_THREAD: Program = Program::Lifeloom(&["--threads", "1"]);
const START_UP_RUNS: usize = 200;

fn soup(side: u32, rule: &'static str, generations_log2: u32) -> Workload {
    Workload {
        name: "soup",
        input: Input::Soup(side, rule),
        generations_log2,
        algorithm: "QuickLife",
    }
}

fn run(programs: &[Program], workload: &Workload, folder: &Path) -> Result<Vec<Measurement>> {
    let results = measure(programs, &workload.file(folder)?, workload)?;
    ensure!(
        results
            .iter()
            .all(|it| it.population == results[0].population),
        "the populations differ"
    );
    Ok(results)
}

/// Cell updates a second on a torus, over a run that loading is a small part of.
fn torus_rate(side: u32, rule: &'static str, generations_log2: u32, folder: &Path) -> Result<f64> {
    let seconds = run(&[ONE_THREAD], &soup(side, rule, generations_log2), folder)?[0].seconds;
    Ok(f64::from(side).powi(2) * 2f64.powi(generations_log2 as i32) / seconds)
}

pub fn against_the_limit(folder: &Path) -> Result<()> {
    let rate = torus_rate(2048, "B3/S23:T2048,2048", 12, folder)?;
    let limit = Limit::measure();
    println!(
        "A 2048² torus: {:.0} billion cell updates a second, {:.0}% of the limit of {:.0} billion \
         ({:.1} billion operations a second on {} bits, {} to an update).",
        rate / 1e9,
        100.0 * rate / limit.updates_per_second(),
        limit.updates_per_second() / 1e9,
        limit.operations_per_second / 1e9,
        limit.vector_bits,
        limit.operations_per_update,
    );
    Ok(())
}

pub fn threads(folder: &Path) -> Result<()> {
    println!("| Soup | Generations | One thread | Two threads | Gain |");
    println!("|---|--:|--:|--:|--:|");
    for (side, rule, generations_log2) in [
        (8192, "B3/S23", 10),
        (8192, "B3/S23:T8192,8192", 12),
        (2048, "B3/S23", 12),
        (256, "B3/S23", 12),
    ] {
        let programs = [ONE_THREAD, Program::Lifeloom(&["--threads", "2"])];
        let results = run(&programs, &soup(side, rule, generations_log2), folder)?;
        let [one, two] = [0, 1].map(|index| results[index].seconds * 1e3);
        let (generations, gain) = (1 << generations_log2, one / two);
        println!("| {side}², {rule} | {generations} | {one:.1} ms | {two:.1} ms | {gain:.2}× |");
    }
    Ok(())
}

pub fn scale(folder: &Path) -> Result<()> {
    let small = torus_rate(2048, "B3/S23:T2048,2048", 10, folder)?;
    let large = torus_rate(16384, "B3/S23:T16384,16384", 10, folder)?;
    let share = 100.0 * large / small;
    println!("A 16384² torus keeps {share:.0}% of a 2048² torus's rate for each cell.");

    let time = |workload: Workload| anyhow::Ok(run(&[ONE_THREAD], &workload, folder)?[0].seconds);
    let factor = time(soup(3238, "B3/S23", 11))? / time(soup(1024, "B3/S23", 11))?;
    println!("A soup of ten times the area of 1024² takes {factor:.1} times as long.");
    // This rule's soups boil for ever, and neither shrink nor spread.
    let steady = |generations_log2| time(soup(1024, "B34/S34:T1024,1024", generations_log2));
    let factor = steady(15)? / steady(12)?;
    println!("Eight times the generations of a steady soup take {factor:.1} times as long.");
    Ok(())
}

pub fn start_up(_: &Path) -> Result<()> {
    let mut glider = Command::new(env!("CARGO_BIN_EXE_lifeloom"));
    glider.args(["run", "glider", "-g", "4"]);
    let mut commands = [glider, Command::new("true")];
    let mut times = [const { Vec::new() }; 2];
    for _ in 0..START_UP_RUNS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let started = Instant::now();
            ensure!(
                command.stdout(Stdio::null()).status()?.success(),
                "{command:?} failed"
            );
            times.push(started.elapsed());
        }
    }
    let [ours, empty] = times.map(|mut times| {
        times.sort();
        times[START_UP_RUNS / 2].as_secs_f64() * 1e3
    });
    println!("`lifeloom run glider -g 4` takes {ours:.1} ms, and an empty process {empty:.1} ms.");
    Ok(())
}
