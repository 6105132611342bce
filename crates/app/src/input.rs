//! The arguments that several commands share: a pattern with its rule, and a memory limit.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use lifeloom_core::{Document, Rule, Universe};
use lifeloom_files::{Source, memory, parse_rule};

use crate::{output, warnings};

#[derive(clap::Args)]
pub struct PatternArgs {
    /// A pattern file, a library id, an apgcode, or - for standard input
    pattern: PathBuf,
    /// The rule, in place of the pattern's: B36/S23, or B3/S23:T100,100 for a torus
    #[arg(short, long)]
    rule: Option<String>,
}

impl PatternArgs {
    pub fn load(&self) -> Result<Document> {
        let rule = rule(self.rule.as_deref())?;
        read(open(&self.pattern)?, rule.as_ref())
    }
}

#[derive(clap::Args)]
pub struct MemoryArgs {
    /// The most memory to use, such as 512M or 2G [default: half of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = memory::parse_limit)]
    memory: Option<usize>,
}

impl MemoryArgs {
    pub fn limit_bytes(&self) -> usize {
        self.memory.unwrap_or_else(memory::default_limit_bytes)
    }

    /// A universe with this limit. It takes the cells out of `document`, so that no copy of them
    /// counts against the memory.
    pub fn universe(&self, document: &mut Document) -> Universe {
        let mut universe = Universe::from_document(document);
        document.pattern = Default::default();
        universe.set_memory_limit(self.limit_bytes());
        universe
    }
}

/// Standard input for `-`, or else a file, a library entry or an apgcode.
pub fn open(path: &Path) -> Result<Source> {
    Ok(match output::is_dash(path) {
        true => Source::from_stream("standard input", io::stdin().lock())?,
        false => Source::find(path)?,
    })
}

/// Reads the pattern, under `rule` if one is given, and prints any warnings about it.
pub fn read(source: Source, rule: Option<&Rule>) -> Result<Document> {
    let (document, warnings) = source.read(rule)?;
    warnings::give(warnings);
    Ok(document)
}

/// Reads a `--rule`. A mistake in it is bad input, as it would be in a file, and not a usage error.
pub fn rule(text: Option<&str>) -> Result<Option<Rule>> {
    Ok(text.map(parse_rule).transpose()?)
}
