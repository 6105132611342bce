//! A search for cases in which Lifeloom is slower than bgolly: soups in random rules of every
//! family, and every pattern of Golly's collection, on one thread.

mod calibration;
mod random_rules;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::programs::{Lifeloom, golly_patterns};
use crate::random::Random;
use crate::timing::{check_answers, format_mb, format_ms, format_ratio};
use crate::workloads::is_chosen;
use calibration::{Calibrated, LeftOut, calibrate};
use random_rules::{FAMILIES, Family};

const RULES: usize = 100;
const SOUP_SIDES: [u32; 3] = [32, 128, 512];
/// How many rules are drawn for one case, to find one whose soup lasts.
const MOST_DRAWS: u32 = 50;
const WORST_SHOWN: usize = 10;
/// A case whose ratio is below this is run again, in both programs.
const DOUBTFUL: f64 = 1.5;
/// Lifeloom alone is run again if its time is below this, which the noise in loading may outweigh.
const NOISY_SECONDS: f64 = 0.005;
const EXTRA_TURNS: u32 = 4;
/// Lifeloom is stopped when it has taken this many times as long as bgolly, loading included.
const TIMEOUT: f64 = 20.0;
/// A shorter time cannot be told from the noise in starting a process.
const RESOLUTION_SECONDS: f64 = 1e-4;

/// One pattern in both programs.
struct Case {
    name: String,
    generations: u64,
    algorithm: &'static str,
    /// Lifeloom's and bgolly's. After a timeout, Lifeloom's is the timeout.
    seconds: [f64; 2],
    peak_bytes: [u64; 2],
    timed_out: bool,
}

/// Prints the tables, and says whether Lifeloom is at least as fast as bgolly in every case.
pub fn report(lifeloom: &Lifeloom, folder: &Path) -> Result<bool> {
    let (mut cases, mut left_out, mut failures) = (Vec::new(), Vec::new(), 0);
    let mut record = |name: &str, outcome: Result<Result<Case, LeftOut>>| match outcome {
        Ok(Ok(case)) => {
            eprintln!("{}", case.row());
            cases.push(case);
        }
        Ok(Err(cause)) => {
            eprintln!("{name} is left out: {}", cause.reason());
            left_out.push(cause);
        }
        Err(error) => {
            eprintln!("{name} failed: {error:#}");
            failures += 1;
        }
    };
    for (index, family) in FAMILIES.iter().cycle().take(RULES).enumerate() {
        let name = format!("random/{}-{:02}", family.0, index / FAMILIES.len());
        if is_chosen(&name) {
            record(&name, measure_rule(lifeloom, &name, family, folder).map(Ok));
        }
    }
    let collection = golly_patterns()?;
    for file in pattern_files(&collection)? {
        let name = file.strip_prefix(&collection)?.display().to_string();
        if is_chosen(&name) {
            record(&name, measure_pattern(lifeloom, &name, &file));
        }
    }
    ensure!(!cases.is_empty(), "no case was measured");
    cases.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    print_summary(&cases, &left_out);
    ensure!(failures == 0, "{failures} cases failed");
    Ok(cases[0].ratio() >= 1.0)
}

/// The files under `folder`, in order, without scripts and zips.
fn pattern_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let suffix = path.extension().unwrap_or_default();
        if path.is_dir() {
            files.extend(pattern_files(&path)?);
        } else if ["rle", "mc", "mcl", "lif", "gz"]
            .iter()
            .any(|known| suffix == *known)
        {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn measure_rule(lifeloom: &Lifeloom, name: &str, family: &Family, folder: &Path) -> Result<Case> {
    let (mut random, file) = (Random::new(name), &folder.join("soup.rle"));
    for _ in 0..MOST_DRAWS {
        let (rule, side) = (family.1(&mut random), random.pick(&SOUP_SIDES));
        lifeloom.make_soup(side, &format!("--rule {rule}"), file)?;
        match calibrate(file)? {
            Ok(bgolly) if bgolly.job.answer != "0" => {
                return compare(
                    lifeloom,
                    format!("{name}: {side}² in `{rule}`"),
                    file,
                    bgolly,
                );
            }
            Err(LeftOut::Unreadable) => bail!("bgolly cannot load a soup in {rule}"),
            _ => {}
        }
    }
    bail!("none of {MOST_DRAWS} rules has a soup that lasts")
}

fn measure_pattern(lifeloom: &Lifeloom, name: &str, file: &Path) -> Result<Result<Case, LeftOut>> {
    Ok(match calibrate(file)? {
        Ok(bgolly) => Ok(compare(lifeloom, name.into(), file, bgolly)?),
        Err(cause) => Err(cause),
    })
}

fn compare(lifeloom: &Lifeloom, name: String, file: &Path, bgolly: Calibrated) -> Result<Case> {
    let Calibrated {
        algorithm,
        generations,
        job,
    } = bgolly;
    let timeout = Duration::from_secs_f64(job.whole_seconds() * TIMEOUT);
    let mut jobs = [lifeloom.advance(generations, file, "--threads 1"), job];
    let timed_out = !jobs[0].run_once_within(timeout)?;
    if !timed_out {
        check_answers(&jobs)?;
        for _ in 0..EXTRA_TURNS {
            if jobs[1].seconds() < jobs[0].seconds() * DOUBTFUL {
                jobs.iter_mut().try_for_each(|job| job.run_once())?;
            } else if jobs[0].seconds() < NOISY_SECONDS {
                jobs[0].run_once()?;
            }
        }
    }
    let seconds = jobs.each_ref().map(|job| job.seconds());
    Ok(Case {
        name,
        generations,
        algorithm,
        seconds: [
            seconds[0].clamp(RESOLUTION_SECONDS, timeout.as_secs_f64()),
            seconds[1],
        ],
        peak_bytes: jobs.map(|job| job.peak_bytes),
        timed_out,
    })
}

/// `cases` has the lowest ratio first.
fn print_summary(cases: &[Case], left_out: &[LeftOut]) {
    let median = (cases[(cases.len() - 1) / 2].ratio() + cases[cases.len() / 2].ratio()) / 2.0;
    let slower = cases.iter().filter(|case| case.ratio() < 1.0).count();
    println!("| Measure | Result |\n|---|---|");
    println!("| Cases | {} |", cases.len());
    println!("| Median ratio to bgolly | {} |", format_ratio(median));
    println!("| Cases under 1× | {slower} |");
    for (index, program) in ["Lifeloom", "bgolly"].iter().enumerate() {
        if let Some(case) = cases.iter().max_by_key(|case| case.peak_bytes[index]) {
            let memory = format_mb(case.peak_bytes[index]);
            println!("| {program}'s peak memory | {memory}, on {} |", case.name);
        }
    }
    for cause in LeftOut::ALL {
        let count = left_out.iter().filter(|&&other| other == cause).count();
        if count > 0 {
            println!("| Left out: {} | {count} |", cause.reason());
        }
    }
    println!();
    println!(
        "| The worst cases | Generations | Time | bgolly | Algorithm | Ratio | Memory | bgolly's memory |"
    );
    println!("|---|--:|--:|--:|---|--:|--:|--:|");
    for case in cases.iter().take(WORST_SHOWN) {
        println!("{}", case.row());
    }
}

impl Case {
    fn ratio(&self) -> f64 {
        self.seconds[1] / self.seconds[0]
    }

    fn row(&self) -> String {
        let Self {
            name,
            generations,
            algorithm,
            ..
        } = self;
        let [mut time, bgolly_time] = self.seconds.map(format_ms);
        let [mut memory, bgolly_memory] = self.peak_bytes.map(format_mb);
        let mut ratio = format_ratio(self.ratio());
        if self.timed_out {
            (time, ratio, memory) = (format!("> {time}"), format!("< {ratio}"), String::new());
        }
        let log2 = generations.ilog2();
        format!(
            "| {name} | 2^{log2} | {time} | {bgolly_time} | {algorithm} | {ratio} | {memory} | {bgolly_memory} |"
        )
    }
}
