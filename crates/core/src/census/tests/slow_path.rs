//! The objects of a pattern, found by running it in a [`Universe`] for far longer than it needs.

use std::collections::BTreeMap;

use crate::analysis::tests::identify;
use crate::testing::cells_of;
use crate::{Pattern, Rule, Universe};

pub type Counts = BTreeMap<String, u64>;

const LONG_AFTER: u32 = 1 << 17;
/// By then, ships that are not of one flotilla are further apart than this.
const FLOTILLA_GAP: i64 = 30;

/// The ash must have a period that divides `period`.
pub fn objects(pattern: &Pattern, rule: &Rule, period: u32) -> Counts {
    let mut universe = Universe::new(pattern.clone(), rule.clone());
    universe.advance(LONG_AFTER).unwrap();
    let cells = cells_of(&universe.pattern());
    // Long enough for any flotilla to leave the place where it was.
    universe.advance(period * 1024).unwrap();
    let later = cells_of(&universe.pattern());
    let (in_place, mut moving): (Vec<_>, Vec<_>) =
        cells.into_keys().partition(|cell| later.contains_key(cell));

    let mut groups = vec![in_place];
    while let Some(first) = moving.pop() {
        let (mut flotilla, mut next) = (vec![first], 0);
        while let Some(&(x, y)) = flotilla.get(next) {
            let is_near =
                |cell: &mut (i64, i64)| (cell.0 - x).abs().max((cell.1 - y).abs()) <= FLOTILLA_GAP;
            flotilla.extend(moving.extract_if(.., is_near));
            next += 1;
        }
        groups.push(flotilla);
    }
    let objects = groups
        .iter()
        .map(|cells| identify(cells, rule, period).expect("it has settled"));
    let objects = Vec::from_iter(objects.flatten());
    counts(objects.iter().map(|object| object.apgcode()))
}

pub fn counts<'a>(apgcodes: impl IntoIterator<Item = &'a str>) -> Counts {
    let mut counts = Counts::new();
    for apgcode in apgcodes {
        *counts.entry(apgcode.to_owned()).or_default() += 1;
    }
    counts
}
