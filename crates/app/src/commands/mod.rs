//! The subcommands, one to a file. A test runs the examples that end each `--help`.

mod analyze;
pub mod bgolly;
mod census;
mod collide;
mod completions;
mod convert;
mod diff;
mod edit;
mod find;
mod library;
mod merge;
mod play;
mod random;
mod render;
mod rewind;
mod run;
mod search;

use std::path::PathBuf;

use lifeloom_files::RuleFolders;

/// Conway's Game of Life: a playground in your browser and a fast command line.
#[derive(clap::Parser)]
#[command(version)]
#[command(after_help = "Examples:
  lifeloom                                       open the playground
  lifeloom run acorn -g 5206                     advance a pattern
  lifeloom analyze gosper-glider-gun             find out what it is
  lifeloom render pulsar -o pulsar.gif           make a picture
  lifeloom random 64x64 | lifeloom run - -g 1e4  advance a random soup")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A folder in which to look for NAME.rule; may be repeated
    #[arg(long, global = true, value_name = "FOLDER", display_order = 100)]
    pub rules: Vec<PathBuf>,
}

// Building the options of every subcommand would be a fifth of a short run.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Open the playground in your browser (this is what `lifeloom` alone does)
    Play(play::Play),
    /// Advance a pattern, and print its population and bounding box
    Run(run::Run),
    /// Write a pattern in another format, and say what that format cannot hold
    Convert(convert::Convert),
    /// Make a random soup, and print it as RLE
    Random(random::Random),
    /// Draw a pattern as a PNG, an SVG or an animated GIF
    Render(render::Render),
    /// Run small random soups until they settle, and count the objects that they leave
    Census(census::Census),
    /// Add up census files that have the same settings and no soup in common
    Merge(merge::Merge),
    /// Say whether a pattern is a still life, an oscillator, a spaceship or a gun, or how it ends
    Analyze(analyze::Analyze),
    /// Crop, turn, flip and shift a pattern, and add others to it, in that order
    Edit(edit::Edit),
    /// Compare the cells of two patterns of any size, in place
    Diff(diff::Diff),
    /// Find a pattern inside another, in any orientation and phase, and replace it if asked
    Find(find::Find),
    /// Take still lifes, oscillators and spaceships back in time, and check by running forwards
    Rewind(rewind::Rewind),
    /// List every way in which two still lifes, oscillators or spaceships can meet, and what each makes
    Collide(collide::Collide),
    /// Find a parent, a still life, an oscillator or a spaceship, or prove that there is none
    Search(search::Search),
    /// List the built-in patterns, whose ids any command takes as its PATTERN
    Library(library::Library),
    /// Run a pattern with the options and the output of Golly's batch program
    Bgolly(bgolly::Bgolly),
    /// Print the script that makes a shell complete Lifeloom's commands and options
    Completions(completions::Completions),
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(play::Play::default())
    }
}

impl Command {
    pub fn run(self, rule_folders: Vec<PathBuf>) -> anyhow::Result<()> {
        let rules = &RuleFolders::new(rule_folders)?;
        match self {
            Self::Play(command) => command.run(rules),
            Self::Run(command) => command.run(rules),
            Self::Convert(command) => command.run(rules),
            Self::Random(command) => command.run(rules),
            Self::Render(command) => command.run(rules),
            Self::Census(command) => command.run(rules),
            Self::Merge(command) => command.run(),
            Self::Analyze(command) => command.run(rules),
            Self::Edit(command) => command.run(rules),
            Self::Diff(command) => command.run(rules),
            Self::Find(command) => command.run(rules),
            Self::Rewind(command) => command.run(rules),
            Self::Collide(command) => command.run(rules),
            Self::Search(command) => command.run(rules),
            Self::Library(command) => command.run(),
            Self::Bgolly(command) => command.run(rules),
            Self::Completions(command) => command.run(),
        }
    }
}
