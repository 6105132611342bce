//! The format of a census file: one line of JSON.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use lifeloom_core::analysis;
use lifeloom_core::census::{Settings, Sightings, Tally};
use lifeloom_core::library::Language;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Error, Result};

/// The format's version. Raise it when a field, or the soups that a seed stands for, change their
/// meaning.
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    rule: String,
    symmetry: String,
    seed: String,
    soups: u64,
    /// Each is its first soup, and the one after its last.
    ranges: Vec<[u64; 2]>,
    unsettled: Unsettled,
    objects: Vec<Object>,
}

#[derive(Serialize, Deserialize)]
struct Unsettled {
    count: u64,
    samples: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct Object {
    apgcode: String,
    /// For people: it is looked up afresh whenever a file is written.
    name: Option<String>,
    count: u64,
    samples: Vec<u64>,
}

/// An object's common name, if it has one under this rule.
pub fn object_name(apgcode: &str, settings: &Settings) -> Option<&'static str> {
    analysis::name(apgcode, Language::English)
        .filter(|_| analysis::has_name(apgcode, settings.rule()))
}

/// Writes `tally`, with a line break at the end.
pub fn write(tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
    let mut line = serde_json::to_vec(&to_json(tally))?;
    line.push(b'\n');
    out.write_all(&line)
}

/// The object that a census file holds.
pub fn to_json(tally: &Tally) -> impl Serialize {
    let (settings, unsettled) = (tally.settings(), tally.unsettled());
    let object = |(apgcode, seen): (&str, &Sightings)| Object {
        apgcode: apgcode.to_owned(),
        name: object_name(apgcode, settings).map(Into::into),
        count: seen.count(),
        samples: seen.samples().to_vec(),
    };
    Stored {
        version: VERSION,
        rule: settings.rule().to_string(),
        symmetry: settings.symmetry().to_string(),
        seed: settings.seed().to_owned(),
        soups: tally.soups(),
        ranges: (tally.ranges().iter())
            .map(|range| [range.start, range.end])
            .collect(),
        unsettled: Unsettled {
            count: unsettled.count(),
            samples: unsettled.samples().to_vec(),
        },
        objects: tally.objects().into_iter().map(object).collect(),
    }
}

/// The census in the file at `path`.
pub fn read(path: &Path) -> Result<Tally> {
    let file = File::open(path).map_err(|cause| Error::reading(path.display(), cause))?;
    read_stream(path.display(), file)
}

/// The census in a stream that messages call `name`.
pub fn read_stream(name: impl Display, stream: impl Read) -> Result<Tally> {
    let bad_census = |fault: &str| Error::BadCensus {
        name: name.to_string(),
        fault: fault.to_owned(),
    };
    let json: Value = match serde_json::from_reader(BufReader::new(stream)) {
        Ok(json) => json,
        Err(error) if error.is_io() => return Err(Error::reading(&name, error.into())),
        Err(error) if error.is_eof() => {
            return Err(bad_census("it is cut short, or not a census file"));
        }
        Err(_) => Value::Null,
    };
    match json["version"].as_u64() {
        Some(VERSION) => Stored::deserialize(json)
            .map_err(AnyError::from)
            .and_then(Stored::into_tally)
            .map_err(|error| bad_census(&format!("it is damaged: {error}"))),
        Some(version) => Err(bad_census(&format!(
            "it has version {version} of the census format, and this Lifeloom knows only {VERSION}"
        ))),
        None => Err(bad_census("it is not a census file")),
    }
}

type AnyError = Box<dyn std::error::Error>;

impl Stored {
    fn into_tally(self) -> Result<Tally, AnyError> {
        let settings = Settings::new(self.rule.parse()?, self.symmetry.parse()?, &self.seed)?;
        for Object { apgcode, .. } in &self.objects {
            let is_plain = apgcode
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            if !is_plain || apgcode.is_empty() {
                return Err(format!("{apgcode:?} is not an apgcode").into());
            }
        }
        let ranges = self.ranges.into_iter().map(|[start, end]| start..end);
        let objects = (self.objects.into_iter())
            .map(|object| (object.apgcode, Sightings::new(object.count, object.samples)));
        let unsettled = Sightings::new(self.unsettled.count, self.unsettled.samples);
        let tally = Tally::from_parts(settings, ranges, objects, unsettled)?;
        if tally.soups() != self.soups {
            return Err("its ranges do not add up to its soups".into());
        }
        Ok(tally)
    }
}
