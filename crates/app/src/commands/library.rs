//! `lifeloom library`: list and search the built-in patterns.

use std::io::{self, Write};

use anyhow::Result;
use lifeloom_core::library::Language::{Chinese, English};
use lifeloom_core::library::{self, Entry};
use serde::Serialize;

use crate::{output, report};

/// A longer id or name sticks out, and does not widen every row.
const WIDEST_COLUMN: usize = 30;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom library                 the classics and the landmarks
  lifeloom library guns            one kind
  lifeloom library period 3 1970   by period, speed (c/2) or year
  lifeloom library acorn           one pattern, in full")]
pub struct Library {
    /// Words to look for in ids, names, kinds and discoverers, in English or Chinese; or a period,
    /// a speed or a year
    query: Vec<String>,
    /// Without a query, list every named object too, as --json does
    #[arg(long)]
    all: bool,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

impl Library {
    pub fn run(self) -> Result<()> {
        let query = self.query.join(" ");
        let is_overview = query.trim().is_empty() && !self.all && !self.json;
        let found = match is_overview {
            true => library::featured(),
            false => library::search(&query),
        };
        let out = &mut io::stdout().lock();
        if found.is_empty() {
            let advice = match library::suggest(&query) {
                Some(entry) => format!("did you mean {}?", entry.id()),
                None => "`lifeloom library --all` lists them all".to_owned(),
            };
            output::print_message(format_args!("no pattern matches {query:?}; {advice}"));
        } else if self.json {
            for entry in found {
                writeln!(out, "{}", serde_json::to_string(&Record::of(entry))?)?;
            }
        } else {
            write_table(out, &found)?;
            let is_named = |entry: &Entry| {
                let names = [entry.id(), entry.name(English), entry.name(Chinese)];
                names.iter().any(|name| name.eq_ignore_ascii_case(&query))
            };
            if found.len() == 1 || is_named(found[0]) {
                write_details(out, found[0])?;
            }
            if is_overview {
                let more = report::grouped(library::entries().len() - found.len());
                writeln!(
                    out,
                    "\nA query, or --all, finds {more} more objects, with names from LifeWiki."
                )?;
            }
        }
        Ok(())
    }
}

/// An entry as JSON. The population is a decimal string, as it is for `run`.
#[derive(Serialize)]
struct Record {
    id: &'static str,
    kind: &'static str,
    name: &'static str,
    name_zh: &'static str,
    description: &'static str,
    description_zh: &'static str,
    facts: String,
    facts_zh: String,
    discoverer: Option<&'static str>,
    year: Option<u16>,
    rule: String,
    population: String,
    featured: bool,
}

impl Record {
    fn of(entry: &Entry) -> Self {
        let document = entry.document();
        Self {
            id: entry.id(),
            kind: entry.kind().id(),
            name: entry.name(English),
            name_zh: entry.name(Chinese),
            description: entry.description(English),
            description_zh: entry.description(Chinese),
            facts: entry.facts(English),
            facts_zh: entry.facts(Chinese),
            discoverer: entry.discoverer(),
            year: entry.year(),
            rule: document.rule.to_string(),
            population: document.pattern.population().to_string(),
            featured: entry.is_featured(),
        }
    }
}

/// A row for each entry, under a heading for each kind.
fn write_table(out: &mut impl Write, entries: &[&Entry]) -> io::Result<()> {
    let names = |entry: &Entry| match [English, Chinese].map(|language| entry.name(language)) {
        [english, chinese] if chinese == english => [entry.id(), english, ""],
        [english, chinese] => [entry.id(), english, chinese],
    };
    let widths = [0, 1, 2].map(|column| {
        let widths = entries.iter().map(|entry| width(names(entry)[column]));
        widths
            .filter(|&width| width <= WIDEST_COLUMN)
            .max()
            .unwrap_or(0)
    });
    for (index, group) in library::by_kind(entries).iter().enumerate() {
        let (gap, kind) = (if index == 0 { "" } else { "\n" }, group[0].kind());
        writeln!(out, "{gap}{} {}", kind.name(English), kind.name(Chinese))?;
        for entry in group {
            for (text, column_width) in names(entry).into_iter().zip(widths) {
                write!(
                    out,
                    "  {text}{}",
                    " ".repeat(column_width.saturating_sub(width(text)))
                )?;
            }
            writeln!(out, "  {}", entry.facts(English))?;
        }
    }
    Ok(())
}

/// What the table has no room for.
fn write_details(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    write!(
        out,
        "\n{}, rule {}",
        entry.name(English),
        entry.document().rule
    )?;
    match (entry.discoverer(), entry.year()) {
        (Some(discoverer), Some(year)) => writeln!(out, ", found by {discoverer} in {year}")?,
        (Some(discoverer), None) => writeln!(out, ", found by {discoverer}")?,
        (None, Some(year)) => writeln!(out, ", found in {year}")?,
        (None, None) => writeln!(out)?,
    }
    writeln!(out, "  {}", entry.description(English))?;
    writeln!(out, "  {}", entry.description(Chinese))
}

/// The columns that a name takes in a terminal. Names are ASCII and Chinese, which is twice as wide.
fn width(name: &str) -> usize {
    let columns = |letter: char| if letter.is_ascii() { 1 } else { 2 };
    name.chars().map(columns).sum()
}
