//! The arguments that several commands share: a pattern with its rule, and a memory limit.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use lifeloom_core::format::Problem;
use lifeloom_core::{BigUint, Document, Grid, Point, Rect, Rule, Universe};
use lifeloom_files::{Choices, Error, RuleFolders, Source, memory};

use crate::{output, warnings};

#[derive(clap::Args)]
pub struct PatternArgs {
    /// A pattern file, a library id, an apgcode, a Catagolue address, or - for standard input
    pattern: PathBuf,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl PatternArgs {
    pub fn load(&self, folders: &RuleFolders) -> Result<Document> {
        read(&open(&self.pattern)?, &self.reading.choices(folders))
    }

    /// Reads a second pattern, to which `--rule` applies too.
    pub fn load_alike(&self, path: &Path, folders: &RuleFolders) -> Result<Document> {
        self.load_under(self.reading.rule.as_deref(), path, folders)
    }

    /// Reads an object that is used with this pattern. `--rule` applies to it, but for its grid.
    pub fn load_other(&self, path: &Path, folders: &RuleFolders) -> Result<Document> {
        let rule = (self.reading.rule.as_deref()).map(|text| match folders.parse(text) {
            Ok(rule) if rule.grid() != Grid::UNBOUNDED => {
                text.rsplit_once(':').map_or(text, |(rule, _)| rule)
            }
            _ => text,
        });
        self.load_under(rule, path, folders)
    }

    fn load_under(
        &self,
        rule: Option<&str>,
        path: &Path,
        folders: &RuleFolders,
    ) -> Result<Document> {
        let is_input_twice = output::is_dash(path) && output::is_dash(&self.pattern);
        ensure!(
            !is_input_twice,
            "only one pattern can come from standard input"
        );
        let choices = Choices {
            rule: rule.map(Into::into),
            ..MemberArgs::default().choices(folders)
        };
        read(&open(path)?, &choices)
    }
}

#[derive(clap::Args)]
pub struct ReadingArgs {
    /// The rule, in place of the pattern's: B36/S23, B3/S23:T100,100 for a torus, or a rule file
    #[arg(short, long)]
    rule: Option<String>,
    #[command(flatten)]
    member: MemberArgs,
}

impl ReadingArgs {
    pub fn choices(&self, folders: &RuleFolders) -> Choices {
        Choices {
            rule: self.rule.clone(),
            ..self.member.choices(folders)
        }
    }
}

#[derive(clap::Args, Default)]
pub struct MemberArgs {
    /// The pattern to take from a zip that has several
    #[arg(long, value_name = "NAME")]
    member: Option<String>,
}

impl MemberArgs {
    pub fn choices(&self, folders: &RuleFolders) -> Choices {
        Choices {
            rule: None,
            member: self.member.clone(),
            folders: folders.clone(),
        }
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
        crate::heap::set_up_limit(self.memory)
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

/// Disposes of a command's cells when it has finished with them and is about to exit. The system frees
/// them at once, where dropping a large tree would visit every node.
pub fn free_at_exit<T>(cells: T) {
    std::mem::forget(cells);
}

/// Standard input for `-`, or else a file, a library entry or an apgcode.
pub fn open(path: &Path) -> Result<Source, Error> {
    match output::is_dash(path) {
        true => Source::from_stream("standard input", io::stdin().lock()),
        false => Source::find(path),
    }
}

/// Reads the pattern, and prints any warnings about it.
pub fn read(source: &Source, choices: &Choices) -> Result<Document> {
    let (document, warnings) = source.read(choices).map_err(with_members_listed)?;
    warnings::give(warnings);
    Ok(document)
}

/// Puts the patterns of a zip on a line each, and says how to choose one.
fn with_members_listed(error: Error) -> anyhow::Error {
    let Error::BadPattern(zip, cause) = &error else {
        return error.into();
    };
    let (fault, paths) = match &cause.problem {
        Problem::SeveralPatterns(paths) => (format!("holds {} patterns", paths.len()), paths),
        Problem::NoSuchMember(name, paths) => (format!("holds no pattern called {name:?}"), paths),
        _ => return error.into(),
    };
    let paths = paths.join("\n  ");
    anyhow!("{zip} {fault}; choose one of these with --member NAME:\n  {paths}")
}

/// Reads a `--rule`. A mistake in it is bad input, as it would be in a file, and not a usage error.
pub fn rule(text: Option<&str>, folders: &RuleFolders) -> Result<Option<Rule>> {
    Ok(text.map(|text| folders.parse(text)).transpose()?)
}

/// Reads X,Y,WIDTH,HEIGHT.
pub fn parse_area(text: &str) -> Result<Rect> {
    let area = || {
        let [x, y, width, height] = Vec::from_iter(text.split(',').map(str::trim))[..] else {
            return None;
        };
        let (x, y) = (x.parse().ok()?, y.parse().ok()?);
        let (width, height): (BigUint, BigUint) = (width.parse().ok()?, height.parse().ok()?);
        Some(Rect::new(Point { x, y }, width, height))
    };
    area().context("expected four whole numbers, such as -10,-10,40,20")
}

/// Reads a width and a height, or one side of a square.
pub fn parse_size(text: &str) -> Result<(u32, u32), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    side(width)
        .zip(side(height))
        .ok_or("expected a width and a height, such as 64x48")
}
