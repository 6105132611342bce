//! `lifeloom edit`: crop, turn, flip, shift and join patterns.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use lifeloom_core::{BigInt, BigUint, Document, Grid, Pattern, Point, Rect, Turn};
use lifeloom_files::RuleFolders;

use crate::output::Destination;
use crate::report::counted;
use crate::{input, interrupt};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom edit glider --rotate 90                      print it turned clockwise
  lifeloom edit pulsar --crop 0,0,6,6 -o corner.rle     keep one corner
  lifeloom edit glider --shift -10,-10 --add block      aim a glider at a block")]
pub struct Edit {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// Keep only the cells in this rectangle, where they are
    #[arg(long, value_name = "X,Y,W,H", value_parser = input::parse_area, allow_hyphen_values = true)]
    crop: Option<Rect>,
    /// Turn clockwise about the centre of the bounding box: 90, 180, 270 or -90
    #[arg(long, value_name = "DEGREES", value_parser = parse_angle, allow_hyphen_values = true)]
    rotate: Option<&'static [Turn]>,
    /// Mirror within the bounding box
    #[arg(long, value_enum, value_name = "AXIS", ignore_case = true)]
    flip: Option<Axis>,
    /// Move right by DX and down by DY
    #[arg(long, value_name = "DX,DY", value_parser = parse_offset, allow_hyphen_values = true)]
    shift: Option<Point>,
    /// Put this pattern's cells on top, where they are; may be repeated
    #[arg(long, value_name = "OTHER")]
    add: Vec<PathBuf>,
    /// Save the result: .rle, .mc, .cells or .lif, with .gz to compress [default: print it as RLE]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Axis {
    /// Left and right change places
    X,
    /// Top and bottom change places
    Y,
}

impl Edit {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        interrupt::clean_up_on_exit();
        let destination = self.output.as_deref().map(Destination::new).transpose()?;
        let mut document = self.pattern.load(rules)?;
        let mut cells = self.transformed(&mut document)?;
        let unbounded = document.rule.with_grid(Grid::UNBOUNDED);
        for path in &self.add {
            let other = self.pattern.load_other(path, rules)?;
            cells = cells.union(&other.pattern.converted(&other.rule, &unbounded));
        }
        let outside = cells.population() - cells.fitted_to(&document.rule).population();
        ensure!(
            outside == BigUint::ZERO,
            "{} would lie outside the grid of {}; --rule {unbounded} has no edges",
            counted(outside, "cell"),
            document.rule
        );
        document.pattern = cells;
        (destination.unwrap_or(Destination::STANDARD_OUTPUT)).save(&document)
    }

    /// Takes the cells out of `document`, and moves its labels along with them.
    fn transformed(&self, document: &mut Document) -> Result<Pattern> {
        let mut cells = std::mem::take(&mut document.pattern);
        if let Some(area) = &self.crop {
            cells = cells.cropped(area);
        }
        let flip = self.flip.map(|axis| match axis {
            Axis::X => Turn::FlipX,
            Axis::Y => Turn::FlipY,
        });
        for &turn in self.rotate.into_iter().flatten().chain(&flip) {
            if let Some(frame) = cells.bounds() {
                cells = cells.turned(turn, &frame)?;
                document.turn_labels(turn, &frame);
            }
        }
        let offset = self.shift.clone().unwrap_or_default();
        document.translate_labels(&offset);
        Ok(cells.translated(&offset)?)
    }
}

fn parse_angle(text: &str) -> Result<&'static [Turn], &'static str> {
    match text.parse().map(|degrees: i64| degrees.rem_euclid(360)) {
        Ok(0) => Ok(&[]),
        Ok(90) => Ok(&[Turn::Clockwise]),
        Ok(180) => Ok(&[Turn::FlipX, Turn::FlipY]),
        Ok(270) => Ok(&[Turn::Anticlockwise]),
        _ => Err("expected a multiple of 90"),
    }
}

fn parse_offset(text: &str) -> Result<Point> {
    let number = |text: &str| text.trim().parse::<BigInt>().ok();
    let offset = (text.split_once(',')).and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    offset.context("expected two whole numbers, such as 10,-4")
}
