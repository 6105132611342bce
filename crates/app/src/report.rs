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
        Self {
            rule: universe.rule().to_string(),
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
        match as_json {
            true => writeln!(io::stdout(), "{}", warnings::in_json(self)?),
            false => writeln!(io::stdout(), "{self}"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "generation {}: ", grouped(&self.generation))?;
        match &self.bounds {
            None => write!(f, "no cells")?,
            Some(bounds) => {
                let cells = counted(&self.population, "cell");
                let [width, height] = [&bounds.width, &bounds.height].map(grouped);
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
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A whole number with a comma between thousands.
pub fn grouped(number: impl fmt::Display) -> String {
    let digits = number.to_string();
    let groups = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    Vec::from_iter(groups).join(",")
}
