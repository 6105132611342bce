//! The line that describes a universe, for people or as JSON.

use std::fmt;
use std::io::{self, Write};

use lifeloom_core::{BigUint, Rect, Universe};
use serde::{Serialize, Serializer};

use crate::warnings;

/// Numbers are decimal strings, because they can pass 2^53.
#[derive(Serialize)]
pub struct Report {
    rule: String,
    generation: String,
    population: String,
    bounds: Option<Bounds>,
    engine: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub states: Option<StateCounts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rle: Option<String>,
}

/// Each state that occurs, with its number of cells. In JSON it is an object.
pub struct StateCounts(pub Vec<(u8, BigUint)>);

impl Serialize for StateCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0
                .iter()
                .map(|(state, cells)| (state, cells.to_string())),
        )
    }
}

#[derive(Serialize)]
pub struct Bounds {
    x: String,
    y: String,
    width: String,
    height: String,
}

impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        Self {
            x: rect.x.to_string(),
            y: rect.y.to_string(),
            width: rect.width.to_string(),
            height: rect.height.to_string(),
        }
    }
}

impl Report {
    pub fn new(universe: &mut Universe) -> Self {
        Self::with_rule(universe.rule().to_string(), universe)
    }

    /// For a series of reports: spelling the rule takes longer than all the rest.
    pub fn with_rule(rule: String, universe: &mut Universe) -> Self {
        Self {
            rule,
            generation: universe.generation().to_string(),
            population: universe.population().to_string(),
            bounds: universe.bounds().map(Bounds::from),
            engine: universe.engine().to_string(),
            states: None,
            seed: None,
            rle: None,
        }
    }

    pub fn print(&self, as_json: bool) -> io::Result<()> {
        self.write(&mut io::stdout(), as_json)
    }

    pub fn write(&self, out: &mut impl Write, as_json: bool) -> io::Result<()> {
        match as_json {
            true => writeln!(out, "{}", warnings::in_json(self)?),
            false => writeln!(out, "{self}"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "generation {}: ", Grouped(&self.generation))?;
        match &self.bounds {
            None => write!(f, "no cells")?,
            Some(bounds) => {
                let cells = counted(&self.population, "cell");
                let [width, height] = [Grouped(&bounds.width), Grouped(&bounds.height)];
                write!(f, "{cells} in a {width} × {height} box")?;
                write!(f, " at ({}, {})", bounds.x, bounds.y)?;
            }
        }
        write!(f, ", rule {}", self.rule)?;
        let mut counts = self.states.iter().flat_map(|states| &states.0);
        counts.try_for_each(|(state, cells)| write!(f, "; state {state}: {}", grouped(cells)))
    }
}

/// "1 cell" or "1,000 cells".
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{} {noun}{ending}", Grouped(&count))
}

/// A whole number with a comma between thousands.
pub fn grouped(number: impl fmt::Display) -> String {
    Grouped(&number.to_string()).to_string()
}

/// Shows digits with a comma between thousands.
struct Grouped<'a>(&'a str);

impl fmt::Display for Grouped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, mut rest) = self
            .0
            .split_at(self.0.len().min((self.0.len() + 2) % 3 + 1));
        f.write_str(first)?;
        while let Some((group, after)) = rest.split_at_checked(3) {
            f.write_str(",")?;
            f.write_str(group)?;
            rest = after;
        }
        Ok(())
    }
}
