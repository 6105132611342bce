//! `lifeloom random`: make a soup.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use lifeloom_core::format::{self, Format};
use lifeloom_core::{Document, Grid, Pattern, Point, Soup, Symmetry, Universe};
use lifeloom_files::RuleFolders;

use crate::input;
use crate::output::Destination;
use crate::report::Report;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom random 256x256 --seed 1 -o soup.rle                  the same soup every time
  lifeloom random 16x16 --symmetry D8_4 | lifeloom run - -g 99  a symmetric one, advanced")]
pub struct Random {
    /// Width and height, such as 64x48
    #[arg(value_name = "WxH", value_parser = input::parse_size)]
    size: (u32, u32),
    /// The chance that a cell is alive, from 0 to 1
    #[arg(long, default_value_t = 0.5, allow_negative_numbers = true)]
    density: f64,
    /// Any number or word; the same seed gives the same soup [default: a new one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// C1 (none), C2_4, C4_4, D2_+2, D2_x, D4_+4, D4_x4 or D8_4; or, for an odd side, C2_1, C2_2,
    /// C4_1, D2_+1, D4_+1, D4_+2, D4_x1 or D8_1
    #[arg(long, default_value_t)]
    symmetry: Symmetry,
    /// The rule to write into the file; in a bounded grid the soup is centred
    #[arg(short, long)]
    rule: Option<String>,
    /// Save the soup instead of printing it: .rle, .mc, .cells or .lif, with .gz to compress
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON that describes the soup, with its RLE unless that is saved
    #[arg(long)]
    json: bool,
}

impl Random {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let rule = input::rule(self.rule.as_deref(), rules)?.unwrap_or_default();
        let destination = self.output.as_deref().map(Destination::new).transpose()?;
        let seed = match &self.seed {
            Some(seed) => seed.clone(),
            None => getrandom::u32()
                .map_err(|error| anyhow!("cannot pick a seed: {error}"))?
                .to_string(),
        };
        let mut document = Document::new(self.soup(&seed, rule.grid())?, rule);
        let ((width, height), density, symmetry) = (self.size, self.density, self.symmetry);
        let recipe =
            format!("{width}x{height} soup, density {density}, symmetry {symmetry}, seed {seed}");
        document.comments.push(recipe);

        let file = destination.filter(|destination| !destination.is_standard_output());
        if file.is_none() && !self.json {
            return Destination::STANDARD_OUTPUT.save(&document);
        }
        let mut report = Report::new(&mut Universe::from_document(&document));
        report.seed = Some(seed);
        match file {
            Some(file) => file.save(&document)?,
            None => {
                let mut rle = Vec::new();
                format::write(&document, Format::Rle, &mut rle)?;
                report.rle = Some(String::from_utf8(rle)?);
            }
        }
        Ok(report.print(self.json)?)
    }

    fn soup(&self, seed: &str, grid: Grid) -> Result<Pattern> {
        let (width, height) = self.size;
        let fits = |size, side| side == 0 || size <= side;
        ensure!(
            fits(width, grid.width()) && fits(height, grid.height()),
            "a soup of {width}x{height} does not fit in the grid {grid}"
        );
        let soup = Soup::new(width, height)
            .density(self.density)
            .symmetry(self.symmetry);
        let soup = soup.seed(Soup::seed_from_text(seed)).generate()?;
        if grid == Grid::UNBOUNDED {
            return Ok(soup);
        }
        Ok(soup.translated(&Point::new(-i64::from(width / 2), -i64::from(height / 2)))?)
    }
}
