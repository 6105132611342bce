//! One pattern, and what the library says about it.

use super::facts::Facts;
use super::kind::Kind;
use super::language::{Language, Text};
use crate::format;
use crate::pattern::Document;

/// A pattern in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) id: &'static str,
    pub(super) kind: Kind,
    pub(super) name: Text,
    /// Other names that people search for, in either language.
    pub(super) aliases: &'static [&'static str],
    pub(super) description: Text,
    pub(super) discoverer: Option<&'static str>,
    pub(super) year: Option<u16>,
    pub(super) rule: &'static str,
    /// The body of an RLE file.
    pub(super) cells: &'static str,
    pub(super) population: u32,
    pub(super) facts: Facts,
}

impl Entry {
    /// The default fields of an entry of `kind`.
    pub(super) const fn of(kind: Kind) -> Self {
        Self {
            id: "",
            kind,
            name: Text("", ""),
            aliases: &[],
            description: Text("", ""),
            discoverer: None,
            year: None,
            rule: "B3/S23",
            cells: "",
            population: 0,
            facts: Facts::Still,
        }
    }

    /// A name for programs and command lines, in lower case with hyphens: `gosper-glider-gun`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The group that it is listed in.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The name that people know it by.
    pub fn name(&self, language: Language) -> &'static str {
        self.name.get(language)
    }

    /// One sentence on why it is worth a look.
    pub fn description(&self, language: Language) -> &'static str {
        self.description.get(language)
    }

    /// Its facts in words, such as "period 30" or "c/4 diagonal, period 4".
    pub fn facts(&self, language: Language) -> String {
        match language {
            Language::English => self.facts.in_english(self.population),
            Language::Chinese => self.facts.in_chinese(self.population),
        }
    }

    /// Who found it, where that is on record.
    pub fn discoverer(&self) -> Option<&'static str> {
        self.discoverer
    }

    /// When it was found, where that is on record.
    pub fn year(&self) -> Option<u16> {
        self.year
    }

    /// Its cells, with their top-left corner at the origin, and its rule. The document has the
    /// English name, the discoverer as its author, and the English description as a comment.
    pub fn document(&self) -> Document {
        let rle = format!("x = 0, y = 0, rule = {}\n{}", self.rule, self.cells);
        let reading = format::read(rle.as_bytes()).expect("the tests read every entry");
        Document {
            name: Some(self.name(Language::English).to_owned()),
            author: self.discoverer.map(str::to_owned),
            comments: vec![self.description(Language::English).to_owned()],
            ..reading.document
        }
    }
}
