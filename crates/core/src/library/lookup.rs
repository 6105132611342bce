//! Finding entries: by id, by words, and by a misspelt name.

use strsim::osa_distance;

use super::{Entry, Language, entries};
use crate::full_width;
use crate::sort;

/// The entry with exactly this id.
pub fn find(id: &str) -> Option<&'static Entry> {
    entries().iter().find(|entry| entry.id == id)
}

/// The entries that have every word of `query` in their id, names, aliases, kind or discoverer.
///
/// Case, hyphens and apostrophes do not matter. An entry that `query` names in full comes first,
/// and the rest are in display order. An empty query finds them all.
///
/// ```
/// use lifeloom_core::library;
///
/// assert_eq!(library::search("Gosper gun")[0].id(), "gosper-glider-gun");
/// assert_eq!(library::search("轻型飞船")[0].id(), "lwss");
/// ```
pub fn search(query: &str) -> Vec<&'static Entry> {
    let words = Vec::from_iter(query.split_whitespace().map(normalized));
    let mut found = Vec::from_iter(entries().iter().filter(|entry| {
        let terms = Vec::from_iter(terms(entry).map(normalized));
        let has = |word: &String| terms.iter().any(|term| term.contains(word));
        words.iter().all(has)
    }));
    let whole = words.concat();
    sort::by_key(&mut found, |entry| {
        let names = Vec::from_iter(names(entry).map(normalized));
        let starts_a_name = names.iter().any(|name| name.starts_with(&whole));
        (!names.contains(&whole), !starts_a_name)
    });
    found
}

/// The entry that `text` most likely means, if it is one of its names or a typo or two from one.
///
/// ```
/// assert_eq!(lifeloom_core::library::suggest("acron").unwrap().id(), "acorn");
/// ```
pub fn suggest(text: &str) -> Option<&'static Entry> {
    let typed = normalized(text);
    let letters = typed.chars().count();
    let allowed = (letters / 4).min(2);
    // How many letters must be added, dropped, changed or swapped with the next.
    let distance = |name| {
        let name = normalized(name);
        (name.chars().count().abs_diff(letters) <= allowed).then(|| osa_distance(&typed, &name))
    };
    entries()
        .iter()
        .filter_map(|entry| Some((names(entry).filter_map(distance).min()?, entry)))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, entry)| entry)
}

fn names(entry: &Entry) -> impl Iterator<Item = &'static str> {
    let names = [entry.id, entry.name.0, entry.name.1];
    names.into_iter().chain(entry.aliases.iter().copied())
}

fn terms(entry: &Entry) -> impl Iterator<Item = &'static str> {
    let kind = [Language::English, Language::Chinese].map(|language| entry.kind.name(language));
    names(entry).chain(kind).chain(entry.discoverer)
}

/// Lower case, without separators, and with a Chinese keyboard's full-width forms as ASCII.
fn normalized(text: &str) -> String {
    text.chars()
        .map(full_width::to_ascii)
        .filter(|&letter| !letter.is_whitespace() && !"-_'’".contains(letter))
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}
