//! `lifeloom analyze`: say what a pattern is, or what becomes of it.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use lifeloom_core::analysis::{Analysis, Analyzer, Kind, Tally};
use lifeloom_core::library::Language::English;
use lifeloom_core::{BigUint, Rule, parse_generations, speed_notation};
use lifeloom_files::RuleFolders;
use serde::Serialize;

use crate::report::{counted, grouped};
use crate::{input, interrupt, progress, warnings};

/// Say whether a pattern is a still life, an oscillator, a spaceship or a gun, or how it ends
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom analyze r-pentomino                   when it settles, and into what
  echo 'bo$2bo$3o!' | lifeloom analyze - --json  for a script")]
pub struct Analyze {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// How far to run before answering "unknown"; more also allows more work [default: 1e6]
    #[arg(long, value_name = "GENERATIONS", value_parser = parse_generations)]
    limit: Option<BigUint>,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let document = self.pattern.load(rules)?;
        let mut analyzer = Analyzer::new(&document);
        analyzer.set_memory_limit(self.memory.limit_bytes());
        if let Some(limit) = self.limit {
            analyzer.set_limit(limit.try_into().unwrap_or(u64::MAX));
        }
        let analysis = run_to_end(analyzer)?;
        let text = match self.json {
            true => warnings::in_json(&Report::new(&analysis, &document.rule))?,
            false => in_words(&analysis),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn run_to_end(mut analyzer: Analyzer) -> Result<Analysis> {
    interrupt::listen(false)?;
    // It leaves the screen when it is dropped.
    let spinner = ProgressBar::new_spinner();
    loop {
        if let Some(analysis) = analyzer.advance(interrupt::SLICE_FUEL) {
            return Ok(analysis);
        }
        interrupt::check()?;
        if spinner.elapsed() >= progress::DELAY {
            let generation = grouped(analyzer.generations_run());
            spinner.set_message(format!("generation {generation}"));
        }
    }
}

/// Numbers that can pass 2^53 are decimal strings.
#[derive(Serialize)]
struct Report<'a> {
    kind: &'static str,
    period: Option<u64>,
    dx: Option<i64>,
    dy: Option<i64>,
    settles_at: Option<String>,
    apgcode: Option<&'a str>,
    name: Option<&'static str>,
    objects: Vec<Count<'a>>,
    other_cells: String,
    emits: Vec<Count<'a>>,
    rule: String,
    generations_run: String,
}

#[derive(Serialize)]
struct Count<'a> {
    apgcode: &'a str,
    name: Option<&'static str>,
    count: u64,
}

impl<'a> Report<'a> {
    fn new(analysis: &'a Analysis, rule: &Rule) -> Self {
        let count = |tally: &'a Tally| Count {
            apgcode: &tally.apgcode,
            name: tally.name(English),
            count: tally.count,
        };
        let (dx, dy) = analysis.displacement.unzip();
        Self {
            kind: analysis.kind.id(),
            period: analysis.period,
            dx,
            dy,
            settles_at: analysis.settles_at.as_ref().map(BigUint::to_string),
            apgcode: analysis.apgcode.as_deref(),
            name: analysis.name(English),
            objects: analysis.objects.iter().map(count).collect(),
            other_cells: analysis.other_cells.to_string(),
            emits: analysis.emits.iter().map(count).collect(),
            rule: rule.to_string(),
            generations_run: analysis.generations_run.to_string(),
        }
    }
}

fn in_words(analysis: &Analysis) -> String {
    let at = grouped(analysis.settles_at.clone().unwrap_or_default());
    let (motion, contents) = (motion(analysis), contents(analysis));
    let output = listed(&analysis.emits).join(", ");
    match analysis.kind {
        Kind::Empty => "empty".into(),
        Kind::StillLife => format!("still life: {contents}"),
        Kind::Oscillator => format!("oscillator, {motion}: {contents}"),
        Kind::Spaceship => format!("spaceship, {motion}: {contents}"),
        Kind::Gun => format!("gun, {motion}: emits {output} in each period"),
        Kind::Puffer => format!("puffer, {motion}: leaves {output} in each period"),
        Kind::Dies => format!("dies at generation {at}"),
        Kind::Settles => format!("settles at generation {at}: {contents}"),
        Kind::Grows => "grows for ever".into(),
        _ => format!(
            "unknown: nothing was proved by generation {}",
            grouped(analysis.generations_run)
        ),
    }
}

/// "period 30", or "period 4, c/4 diagonal, moving by (1, 1)".
fn motion(analysis: &Analysis) -> String {
    let (Some(period), Some((dx, dy))) = (analysis.period, analysis.displacement) else {
        return "period above 2^53".into();
    };
    let repeats = format!("period {}", grouped(period));
    match speed_notation((dx, dy), period) {
        Some((speed, direction)) => {
            format!(
                "{repeats}, {speed} {}, moving by ({dx}, {dy})",
                direction.name()
            )
        }
        None => repeats,
    }
}

/// "glider (xq4_153)" for one whole object, or else "8 blocks, 1 boat, 2 × xs19_69bo7pic".
fn contents(analysis: &Analysis) -> String {
    if let (Some(name), Some(apgcode)) = (analysis.name(English), &analysis.apgcode) {
        return format!("{name} ({apgcode})");
    }
    let mut items = match &analysis.objects[..] {
        [only] if analysis.apgcode.as_ref() == Some(&only.apgcode) => vec![only.apgcode.clone()],
        objects => listed(objects),
    };
    if analysis.other_cells != BigUint::ZERO {
        let other = if items.is_empty() { "" } else { "other " };
        items.push(counted(&analysis.other_cells, &format!("{other}cell")));
    }
    items.join(", ")
}

fn listed(tallies: &[Tally]) -> Vec<String> {
    let item = |tally: &Tally| match tally.counted_name(English) {
        Some(name) => format!("{} {name}", grouped(tally.count)),
        None => format!("{} × {}", grouped(tally.count), tally.apgcode),
    };
    tallies.iter().map(item).collect()
}
