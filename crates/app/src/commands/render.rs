//! `lifeloom render`: draw a pattern as a PNG, an SVG or an animated GIF.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lifeloom_core::picture::{
    AGE_GENERATIONS, Colouring, Format, Look, Options, Picture, Renderer, Theme,
};
use lifeloom_core::{BigUint, Document, Rect, parse_generations};
use lifeloom_files::{Error, RuleFolders, Warning, atomic, split_gzip_suffix};
use serde_json::json;

use crate::output::{StdoutConflict, is_dash};
use crate::progress::{DelayedBar, RunProgress};
use crate::report::{Bounds, grouped};
use crate::{input, interrupt, warnings};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom render lwss -o lwss.gif             one seamless loop
  lifeloom render acorn -g 5206 -o ash.png     a later generation
  lifeloom render pulsar --dark -o pulsar.svg  for a dark page
  lifeloom render acorn -g 900 --theme ember --colouring age -o fire.png")]
pub struct Render {
    #[command(flatten)]
    pattern: input::PatternArgs,
    /// The picture: .png, .svg or .gif, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The format, whatever the file's name
    #[arg(short, long, ignore_case = true, value_parser = formats())]
    format: Option<Format>,
    /// How far to advance first: 1000000, 1,000,000, 1e6, 10^6 or 2^20
    #[arg(short, long, value_name = "N", value_parser = parse_generations, default_value = "0")]
    generations: BigUint,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// Describe the picture as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    animation: Animation,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Size and look")]
struct Style {
    /// A cell's width in pixels, up to 256 [default: what makes the picture about 800 wide]
    #[arg(long, value_name = "PX", conflicts_with = "size")]
    cell: Option<u32>,
    /// The most pixels on the longer side, up to 8192; a larger pattern is shaded by density
    #[arg(long, value_name = "PX")]
    size: Option<u32>,
    /// The cells to show [default: the whole pattern, or its grid]
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = input::parse_area, allow_hyphen_values = true)]
    area: Option<Rect>,
    /// The cells to add on every side [default: 2 around a small pattern]
    #[arg(long, value_name = "CELLS")]
    margin: Option<u32>,
    /// The colours [default: light]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = named(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// The same as --theme dark
    #[arg(long, conflicts_with = "theme")]
    dark: bool,
    /// Colour cells by their age, with a glow where they died, or mark the next births and deaths
    #[arg(long, alias = "coloring", value_name = "NAME", ignore_case = true, default_value = "plain", value_parser = named(Colouring::ALL, Colouring::name))]
    colouring: Colouring,
    /// Draw discs in place of squares
    #[arg(long)]
    stones: bool,
    /// Leave out the lines between the cells
    #[arg(long)]
    no_grid: bool,
    /// Draw every tenth line stronger
    #[arg(long, conflicts_with = "no_grid")]
    major_lines: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "GIF")]
struct Animation {
    /// How many frames, up to 2000 [default: one seamless loop if there is one, or else up to 200]
    #[arg(long, value_name = "N")]
    frames: Option<u32>,
    /// The generations from one frame to the next [default: 1]
    #[arg(long, value_name = "N", value_parser = parse_step)]
    step: Option<u64>,
    /// How long a frame shows, in milliseconds; browsers need at least 20 [default: 100]
    #[arg(long, value_name = "MS")]
    delay: Option<u32>,
}

impl Render {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let name = self.output.display();
        let is_piped = is_dash(&self.output);
        ensure!(!(is_piped && self.json), StdoutConflict("--json"));
        let format = (self.format(is_piped)).with_context(|| format!("cannot write {name}"))?;
        let options = self.options(format).memory_limit(self.memory.limit_bytes());
        // A mistake in the options or the destination should not wait for a long run.
        Renderer::new(&Document::default(), &options)?;
        if !is_piped {
            atomic::check_writable(&self.output)?;
        }
        let mut document = self.pattern.load(rules)?;
        let loses_labels = format != Format::Svg && !document.script().labels.is_empty();
        warnings::give(loses_labels.then(|| Warning {
            code: Warning::FORMAT_LOSES,
            message: format!("{name}: the labels are left out; .svg shows them"),
        }));
        document.advance_script(&self.generations);

        interrupt::listen(false)?;
        let picture = self
            .advance(&mut document)
            .and_then(|history| draw(&document, &options.history(history)))
            .map_err(|error| match error.is::<interrupt::Interrupted>() {
                true => error.context("stopped, and wrote no picture"),
                false => error,
            })?;
        let write = |out: &mut dyn Write| out.write_all(&picture.bytes).and_then(|()| out.flush());
        if is_piped {
            return Ok(write(&mut io::stdout().lock())?);
        }
        atomic::replace(&self.output, write).map_err(|cause| Error::writing(name, cause))?;
        if !atomic::is_device(&self.output) {
            writeln!(io::stdout(), "{}", self.report(&picture, format)?)?;
        }
        Ok(())
    }

    /// Returns what the ages of the new cells are counted from, if they are shown.
    fn advance(&self, document: &mut Document) -> Result<Vec<Document>> {
        let mut universe = self.memory.universe(document);
        let mut progress = RunProgress::new(document.generation.clone(), self.generations.clone());
        let end = &document.generation + &self.generations;
        let mut history = Vec::new();
        if self.style.colouring == Colouring::Age {
            document.generation = &end - self.generations.clone().min(AGE_GENERATIONS.into());
            progress.advance_to(&mut universe, &document.generation)?;
            document.pattern = universe.pattern();
            history.push(document.clone());
        }
        document.generation = end;
        progress.advance_to(&mut universe, &document.generation)?;
        document.pattern = universe.pattern();
        Ok(history)
    }

    fn format(&self, is_piped: bool) -> Result<Format> {
        let suffix = self.output.extension().and_then(|suffix| suffix.to_str());
        match self.format.or(suffix.and_then(Format::from_suffix)) {
            _ if split_gzip_suffix(&self.output).1.is_some() => {
                bail!("pictures are not gzipped, so leave out the .gz")
            }
            None if is_piped => bail!("choose a format with --format png, svg or gif"),
            None => bail!("end its name with .png, .svg or .gif to choose a format"),
            Some(format) if format != Format::Gif && self.animation.is_asked_for() => {
                bail!("only a .gif has frames, a step and a delay")
            }
            Some(format) => Ok(format),
        }
    }

    fn options(&self, format: Format) -> Options {
        let (style, animation) = (&self.style, &self.animation);
        let theme = match style.dark {
            true => Theme::Dark,
            false => style.theme.unwrap_or_default(),
        };
        let look = match style.stones {
            true => Look::Stones,
            false => Look::Squares,
        };
        let mut options = Options::new(format).theme(theme).look(look);
        options = options.colouring(style.colouring);
        options = options
            .grid_lines(!style.no_grid)
            .major_lines(style.major_lines);
        options = style.cell.into_iter().fold(options, Options::cell_px);
        options = style.size.into_iter().fold(options, Options::size_px);
        options = style.area.iter().cloned().fold(options, Options::area);
        options = style.margin.into_iter().fold(options, Options::margin);
        options = animation.frames.into_iter().fold(options, Options::frames);
        options = animation.step.into_iter().fold(options, Options::step);
        animation.delay.into_iter().fold(options, Options::delay_ms)
    }

    fn report(&self, picture: &Picture, format: Format) -> Result<String> {
        let (width, height, frames) = (picture.width, picture.height, picture.frames);
        let generation = picture.generation.to_string();
        if self.json {
            let report = json!({
                "format": format.suffix(),
                "width": width,
                "height": height,
                "frames": frames,
                "seamless": picture.is_seamless,
                "generation": generation,
                "area": Bounds::from(picture.area.clone()),
            });
            return Ok(warnings::in_json(&report)?);
        }
        let what = match (frames, picture.is_seamless) {
            (1, _) => String::new(),
            (_, true) => format!("a seamless loop of {frames} frames from "),
            (_, false) => format!("{frames} frames from "),
        };
        let (name, generation) = (self.output.display(), grouped(&generation));
        Ok(format!(
            "{name}: {width} × {height} pixels, {what}generation {generation}"
        ))
    }
}

impl Animation {
    /// Whether an option asks for an animation. `--frames 1` does not.
    fn is_asked_for(&self) -> bool {
        self.frames.is_some_and(|frames| frames != 1) || self.step.is_some() || self.delay.is_some()
    }
}

fn draw(document: &Document, options: &Options) -> Result<Picture> {
    let mut renderer = Renderer::new(document, options)?;
    let mut bar = DelayedBar::new(100);
    loop {
        interrupt::check()?;
        if let Some(picture) = renderer.advance(interrupt::SLICE_FUEL)? {
            return Ok(picture);
        }
        if let Some(bar) = bar.visible() {
            bar.set_message("drawing");
            bar.set_position((100.0 * renderer.progress()) as u64);
        }
    }
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let suffixes = PossibleValuesParser::new(["png", "svg", "gif"]);
    suffixes.try_map(|suffix| Format::from_suffix(&suffix).ok_or("expected png, svg or gif"))
}

/// Parses the name of one of `all`.
fn named<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |given| {
        let found = all
            .iter()
            .find(|&&it| name(it).eq_ignore_ascii_case(&given));
        found.copied().ok_or("expected one of the listed names")
    })
}

fn parse_step(text: &str) -> Result<u64> {
    let step = u64::try_from(parse_generations(text)?);
    step.ok().context("expected less than 2^64")
}
