//! The options of Golly's batch program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{ArgAction, Parser};
use lifeloom_core::{BigInt, BigUint, GenerationsError, parse_generations};

use crate::input::MemberArgs;

/// Run a pattern with the options and the output of Golly's batch program
#[derive(Parser)]
#[command(
    name = "bgolly",
    bin_name = "lifeloom bgolly",
    disable_help_flag = true,
    args_override_self = true
)]
pub struct Options {
    /// A pattern file, a library id, an apgcode, or - for standard input
    pub pattern: PathBuf,
    /// The generation to stop at [default: none]
    #[arg(short = 'm', long, value_name = "N", value_parser = parse_signed, allow_negative_numbers = true)]
    generation: Option<BigInt>,
    /// The generations in a step
    #[arg(short = 'i', long, value_name = "N", value_parser = parse_generations)]
    pub stepsize: Option<BigUint>,
    /// Double the generation with each step
    #[arg(short = '2', long)]
    pub exponential: bool,
    /// The most memory to use [default: half of the machine's]
    #[arg(short = 'M', long, value_name = "MEGABYTES")]
    maxmemory: Option<usize>,
    /// Stop after the first step that ends later than this
    #[arg(short = 'T', long, value_name = "SECONDS")]
    maxtime: Option<u64>,
    /// Put the seconds since the start before each line
    #[arg(short, long)]
    pub benchmark: bool,
    /// Print no populations; twice, print no generations either
    #[arg(short, long, action = ArgAction::Count)]
    pub quiet: u8,
    /// The rule, in place of the file's
    #[arg(short, long)]
    pub rule: Option<String>,
    /// Save the last generation, or without -m every step: .rle or .mc, with .gz to compress
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Accepted; Lifeloom chooses the engine
    #[arg(short, long, value_name = "NAME", value_parser = ALGORITHMS, ignore_case = true)]
    algorithm: Option<String>,
    /// Accepted; Lifeloom chooses the engine
    #[arg(short, long)]
    hashlife: bool,
    /// A folder in which to look for NAME.rule
    #[arg(short, long, value_name = "FOLDER")]
    pub search: Option<PathBuf>,
    #[command(flatten)]
    pub member: MemberArgs,
    /// Accepted; prints nothing more
    #[arg(short, long)]
    verbose: bool,
    /// Print this help
    #[arg(long, action = ArgAction::Help)]
    help: Option<bool>,
}

const ALGORITHMS: [&str; 7] = [
    "QuickLife",
    "HashLife",
    "Generations",
    "Larger than Life",
    "JvN",
    "Super",
    "RuleLoader",
];

impl Options {
    /// Reads the arguments after the program's name. `--help` ends the program.
    pub fn read(arguments: &[OsString]) -> Result<Self> {
        let name = OsString::from("bgolly");
        match Self::try_parse_from([&name].into_iter().chain(arguments)) {
            Ok(options) => Ok(options),
            Err(error) if !error.use_stderr() => error.exit(),
            Err(error) => {
                let message = error.to_string();
                bail!("{}", message.trim_start_matches("error: ").trim_end())
            }
        }
    }

    /// The generation to stop at. A negative one means none, as in bgolly.
    pub fn last_generation(&self) -> Option<BigUint> {
        self.generation.as_ref()?.to_biguint()
    }

    pub fn memory_limit_bytes(&self) -> Option<usize> {
        let megabytes = self.maxmemory.filter(|&megabytes| megabytes > 0)?;
        Some(megabytes.saturating_mul(1 << 20))
    }

    pub fn time_limit(&self) -> Option<Duration> {
        self.maxtime
            .filter(|&seconds| seconds > 0)
            .map(Duration::from_secs)
    }
}

fn parse_signed(text: &str) -> Result<BigInt, GenerationsError> {
    match text.strip_prefix('-') {
        Some(digits) => Ok(-BigInt::from(parse_generations(digits)?)),
        None => Ok(parse_generations(text)?.into()),
    }
}
