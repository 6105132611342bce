//! `lifeloom collide`: list every way in which two objects can meet.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use lifeloom_core::analysis::Analyzer;
use lifeloom_core::building::{self, Collision};
use lifeloom_core::{BigUint, parse_generations};
use lifeloom_files::RuleFolders;
use serde::Serialize;

use super::analyze::examine::{Examined, Request};
use super::analyze::{json, words};
use crate::output::{print_message, rle_text};
use crate::progress::DelayedBar;
use crate::{input, interrupt, warnings, work};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lifeloom collide glider block                    six collisions
  lifeloom collide glider glider | grep eater      how to make an eater")]
pub struct Collide {
    #[command(flatten)]
    first: input::PatternArgs,
    /// The other object, which is tried in every orientation, phase and place
    #[arg(value_name = "OTHER")]
    second: PathBuf,
    /// How far to run each before answering "unknown" [default: 1e6]
    #[arg(long, value_name = "GENERATIONS", value_parser = parse_generations)]
    limit: Option<BigUint>,
    #[command(flatten)]
    memory: input::MemoryArgs,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    outcome: json::Report<'a>,
    meets_at: u64,
    rle: String,
}

impl Collide {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        interrupt::clean_up_on_exit();
        let second = self.first.load_other(&self.second, rules)?;
        let listing = building::collisions(&self.first.load(rules)?, &second);
        let collisions = work::finish(listing, &self.memory, "placing the objects")?;
        if collisions.is_empty() {
            print_message("these objects cannot meet, as neither moves towards the other");
        }
        let limit = (self.limit.as_ref()).map(|limit| limit.try_into().unwrap_or(u64::MAX));
        let request = Request {
            limit: limit.unwrap_or(Analyzer::DEFAULT_LIMIT),
            memory_bytes: self.memory.limit_bytes(),
            wants_statistics: false,
        };
        let mut bar = DelayedBar::new(collisions.len() as u64);
        for (done, collision) in (1..).zip(collisions.iter()) {
            let line = self.line(collision, &request.examine(&collision.document, |_| {})?)?;
            let print = || writeln!(io::stdout(), "{line}");
            match bar.visible() {
                Some(bar) => {
                    bar.set_position(done);
                    bar.suspend(print)?;
                }
                None => print()?,
            }
        }
        Ok(())
    }

    fn line(&self, collision: &Collision, examined: &Examined) -> Result<String> {
        let rle = rle_text(&collision.document)?;
        if !self.json {
            let body = rle.lines().filter(|line| !line.starts_with(['#', 'x']));
            let (verdict, body) = (words::verdict(&examined.analysis), String::from_iter(body));
            return Ok(format!("{verdict}  {body}"));
        }
        Ok(serde_json::to_string(&Report {
            outcome: json::Report::new("", examined, &warnings::so_far()),
            meets_at: collision.meets_at,
            rle,
        })?)
    }
}
