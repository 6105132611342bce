//! `lifeloom diff`: count and draw the cells in which two patterns differ.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lifeloom_core::building::{self, Difference};
use lifeloom_core::picture::Format;
use lifeloom_core::{BigUint, Rect};
use lifeloom_files::{Error, RuleFolders, atomic};
use serde::Serialize;

use crate::report::{Bounds, counted, grouped};
use crate::{input, interrupt, warnings, work};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom run pulsar -g 3 -o - | lifeloom diff pulsar -   has it come back?
  lifeloom diff lwss mwss -o ships.png                     draw the differences")]
pub struct Diff {
    #[command(flatten)]
    first: input::PatternArgs,
    /// The pattern to compare it with
    #[arg(value_name = "OTHER")]
    second: PathBuf,
    /// Draw both, with the first's own cells in orange and the second's in blue: .png, .svg or .gif
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

/// Numbers that can pass 2^53 are decimal strings.
#[derive(Serialize)]
struct Report {
    equal: bool,
    only_first: String,
    only_second: String,
    other_state: String,
    /// The box that holds every difference.
    bounds: Option<Bounds>,
    same_rule: bool,
    /// The width in cells of a square of the picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    scale: Option<String>,
}

impl Diff {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        interrupt::clean_up_on_exit();
        let picture = self.output.as_deref().map(PictureFile::new).transpose()?;
        let second = self.first.load_alike(&self.second, rules)?;
        let first = self.first.load(rules)?;
        let comparison = building::diff(&first.pattern, &second.pattern);
        let difference = work::finish(comparison, &self.memory, "comparing")?;
        let scale = picture.map(|file| file.save(&difference)).transpose()?;

        let layers = [
            &difference.only_first,
            &difference.only_second,
            &difference.other_state,
        ];
        let bounds = (layers.iter().filter_map(|layer| layer.bounds()))
            .reduce(|all, bounds| all.covering(&bounds));
        let counts = layers.map(|layer| layer.population());
        let text = if self.json {
            let [only_first, only_second, other_state] = counts.map(|count| count.to_string());
            warnings::in_json(&Report {
                equal: difference.is_empty(),
                only_first,
                only_second,
                other_state,
                bounds: bounds.map(Bounds::from),
                same_rule: first.rule == second.rule,
                scale: scale.map(|scale| scale.to_string()),
            })?
        } else {
            let mut text = in_words(&counts, bounds);
            if first.rule != second.rule {
                text += &format!("; the rules are {} and {}", first.rule, second.rule);
            }
            if let Some(side) = scale.filter(|scale| scale.bits() > 1).map(grouped) {
                text += &format!("; a square of the picture is {side} × {side} cells");
            }
            text
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn in_words([first, second, other_state]: &[BigUint; 3], bounds: Option<Rect>) -> String {
    let Some(bounds) = bounds else {
        return "the cells are equal".into();
    };
    let states = match other_state.bits() {
        0 => String::new(),
        _ => format!(", {} in another state", grouped(other_state)),
    };
    format!(
        "{} only in the first, {} only in the second{states}, in a {} × {} box at ({}, {})",
        counted(first, "cell"),
        grouped(second),
        grouped(bounds.width),
        grouped(bounds.height),
        bounds.x,
        bounds.y
    )
}

struct PictureFile<'a>(&'a Path, Format);

impl<'a> PictureFile<'a> {
    fn new(path: &'a Path) -> Result<Self> {
        let suffix = path.extension().and_then(|suffix| suffix.to_str());
        let format = suffix.and_then(Format::from_suffix).with_context(|| {
            let name = path.display();
            format!("cannot write {name}: end its name with .png, .svg or .gif to choose a format")
        })?;
        atomic::check_writable(path)?;
        Ok(Self(path, format))
    }

    /// Returns the width in cells of one of the picture's squares.
    fn save(self, difference: &Difference) -> Result<BigUint> {
        let (picture, scale) = difference.picture(self.1)?;
        let write = |out: &mut dyn Write| out.write_all(&picture.bytes).and_then(|()| out.flush());
        atomic::replace(self.0, write).map_err(|cause| Error::writing(self.0.display(), cause))?;
        Ok(scale)
    }
}
