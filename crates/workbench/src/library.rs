//! The pattern library, as the page lists it and pastes from it.

use lifeloom_core::library::{self, Entry, Language};
use lifeloom_core::{Document, Pattern, Universe};

use crate::board::Clip;
use crate::protocol::{LibraryEntry, Notice, Translations};

/// A pattern that starts from one cell is shown at this generation.
const SEED_GENERATIONS: u32 = 14;

pub(crate) fn find(id: &str) -> Result<&'static Entry, Notice> {
    library::find(id).ok_or(Notice::NoSuchBoard)
}

pub(crate) fn search(query: &str) -> Vec<LibraryEntry> {
    library::search(query).into_iter().map(Into::into).collect()
}

/// An entry's cells, to paste.
pub(crate) fn clip(id: &str) -> Result<Clip, Notice> {
    let Document { pattern, rule, .. } = find(id)?.document();
    Clip::of(pattern, &rule).ok_or(Notice::NothingToPaste)
}

impl Translations {
    pub(crate) fn of<T: Into<String>>(translate: impl Fn(Language) -> T) -> Self {
        Self {
            en: translate(Language::English).into(),
            zh: translate(Language::Chinese).into(),
        }
    }
}

impl From<&Entry> for LibraryEntry {
    fn from(entry: &Entry) -> Self {
        let document = entry.document();
        Self {
            id: entry.id().into(),
            kind: entry.kind().id().into(),
            kind_name: Translations::of(|language| entry.kind().name(language)),
            name: Translations::of(|language| entry.name(language)),
            description: Translations::of(|language| entry.description(language)),
            facts: Translations::of(|language| entry.facts(language)),
            discoverer: entry.discoverer().map(Into::into),
            year: entry.year().map(Into::into),
            rule: document.rule.to_string(),
            thumbnail: (&cells_to_show(&document)).into(),
        }
    }
}

/// The cells for a thumbnail: for a lone cell, what it grows into.
fn cells_to_show(document: &Document) -> Pattern {
    let mut universe = Universe::from_document(document);
    if universe.population() == 1u8.into() && universe.advance(SEED_GENERATIONS).is_ok() {
        return universe.pattern();
    }
    document.pattern.clone()
}
