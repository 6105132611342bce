//! Any bytes are read or refused, and what is read comes back the same through every writer.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lifeloom_core::format::{self, Format, Loss, WriteError};
use lifeloom_core::{Document, Pattern, Point};

/// Writing a cell at a time is slow by nature, so larger patterns go through macrocell only.
const MAX_LISTED_CELLS: u32 = 20_000;
const MAX_DRAWN_AREA: u32 = 200_000;

fuzz_target!(|bytes: &[u8]| {
    let document = match format::read(bytes) {
        Ok(reading) => reading.document,
        Err(error) => return drop(error.to_string()),
    };
    let is_listed = document.pattern.population() <= MAX_LISTED_CELLS.into();
    let area = document
        .pattern
        .bounds()
        .map(|bounds| bounds.width * bounds.height);
    let formats = [
        (Format::Macrocell, true),
        (Format::Rle, is_listed),
        (Format::Life106, is_listed),
        (Format::Plaintext, area <= Some(MAX_DRAWN_AREA.into())),
    ];
    for (format, _) in formats.into_iter().filter(|format| format.1) {
        round_trip(&document, format);
    }
});

fn round_trip(original: &Document, format: Format) {
    let mut file = Vec::new();
    let losses = match format::write(original, format, &mut file) {
        Err(WriteError::TooLarge(_)) if format != Format::Macrocell => return,
        outcome => outcome.unwrap(),
    };
    let reading = format::read(&file).unwrap();
    let back = reading.document;
    // Comments can draw other warnings, but no file that is written may look damaged.
    let signs_of_damage = ["cut-off", "size-differs", "cells-after-end", "spreadsheet"];
    for warning in reading.warnings {
        assert!(
            !signs_of_damage.contains(&warning.code()),
            "{format}: {warning}"
        );
    }
    let keeps = |part| !losses.contains(&part);
    assert!(!keeps(Loss::Rule) || back.rule == original.rule, "{format}");
    assert!(
        !keeps(Loss::Generation) || back.generation == original.generation,
        "{format}"
    );
    assert_eq!(
        back.pattern.population(),
        original.pattern.population(),
        "{format}"
    );
    match (keeps(Loss::States), keeps(Loss::Position)) {
        (true, true) => assert_eq!(back.pattern, original.pattern, "{format}"),
        (true, false) => assert_eq!(back.pattern, at_origin(&original.pattern), "{format}"),
        (false, _) => {}
    }
}

fn at_origin(pattern: &Pattern) -> Pattern {
    let corner = pattern.bounds().unwrap().corner();
    pattern
        .translated(&Point::new(-corner.x, -corner.y))
        .unwrap()
}
