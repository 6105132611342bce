//! `lifeloom convert`: write a pattern in another format.

use std::path::PathBuf;

use anyhow::Result;
use lifeloom_core::format::Format;
use lifeloom_core::{BigUint, Document, Grid, Rule};
use lifeloom_files::{RuleFolders, Warning};

use crate::output::Destination;
use crate::{input, warnings};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom convert gosper-glider-gun gun.mc.gz    save a library pattern
  lifeloom convert gun.mc.gz gun.rle              change a file's format
  lifeloom convert xq4_153 - --format plaintext   print an apgcode's cells
  lifeloom convert glider g.rle --to-rule LifeSuper  change the rule")]
pub struct Convert {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// The file to write: .rle, .mc, .cells or .lif, with .gz to compress; - for standard output
    file: PathBuf,
    /// The format, in place of the one that FILE's suffix names
    #[arg(short, long, value_enum, ignore_case = true)]
    format: Option<FormatChoice>,
    /// Convert the cells to this rule, as from LifeHistory to Life; the grid stays unless it names one
    #[arg(long, value_name = "RULE")]
    to_rule: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatChoice {
    /// Run-length encoding, which every Life program reads
    Rle,
    /// Golly's quadtree, for patterns of any size
    #[value(alias = "mc")]
    Macrocell,
    /// Rows of . and O
    #[value(alias = "cells")]
    Plaintext,
    /// Life 1.06: a line of coordinates for each cell
    #[value(aliases = ["lif", "life"])]
    Life106,
}

impl Convert {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let format = self.format.map(|choice| match choice {
            FormatChoice::Rle => Format::Rle,
            FormatChoice::Macrocell => Format::Macrocell,
            FormatChoice::Plaintext => Format::Plaintext,
            FormatChoice::Life106 => Format::Life106,
        });
        let destination = Destination::with_format(&self.file, format)?;
        let mut document = self.pattern.load(rules)?;
        if let Some(text) = &self.to_rule {
            let rule = match rules.parse_beside(text, &document.rule)? {
                rule if text.contains(':') => rule,
                rule => rule.with_grid(document.rule.grid()),
            };
            change_rule(&mut document, rule);
        }
        let saved = destination.save(&document);
        input::free_at_exit(document);
        saved
    }
}

/// Converts the cells to `rule`, and warns of what that loses besides marks.
fn change_rule(document: &mut Document, rule: Rule) {
    let (cells, from) = (&document.pattern, &document.rule);
    let everywhere = cells.converted(from, &rule.with_grid(Grid::UNBOUNDED));
    let converted = everywhere.fitted_to(&rule);
    let dropped = everywhere.population() - converted.population();
    let outside = (dropped != BigUint::ZERO).then(|| Warning {
        code: "outside-grid",
        message: format!("dropped the cells that lie outside the grid ({dropped})"),
    });
    let loses_walls = !cells.follows_base_of(from) && converted.follows_base_of(&rule);
    let walls = loses_walls.then(|| Warning {
        code: "walls-lost",
        message: format!("{rule} lacks the states that acted on the live cells, such as walls"),
    });
    warnings::give(outside.into_iter().chain(walls));
    (document.pattern, document.rule) = (converted, rule);
}
